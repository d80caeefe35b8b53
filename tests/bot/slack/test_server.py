import json
import time
from urllib.parse import urlencode

import aiohttp
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from slack_bolt.request.internals import parse_body
from slack_sdk.signature import SignatureVerifier

from bot.errors import Refusal
from bot.sandbox import delivery
from bot.slack.server import _tap_in


@pytest.fixture
async def over_http(stopped_world):
    world = stopped_world
    await world.start(slack_app_token=None, slack_signing_secret=world.slack.signing_secret)
    world.slack.events_url = f"http://127.0.0.1:{world.app.port}/slack/events"
    return world


async def fetch(world, path, **post):
    async with aiohttp.request(
        "POST" if post else "GET", f"http://127.0.0.1:{world.app.port}{path}", **post
    ) as reply:
        return reply.status, await reply.text()


async def test_the_main_job_runs_over_signed_http(over_http):
    await over_http.mina.picks("Queue", await over_http.post())
    await over_http.mina.types("/quiz")
    await over_http.mina.types("/quiz leaderboard")

    assert "Mina (you)  *10*" in over_http.mina.sees


@pytest.mark.parametrize(("secret", "age", "status"), [(None, 0, 200), (None, 301, 401), ("wrong", 0, 401)])
async def test_only_a_fresh_and_rightly_signed_request_is_taken(over_http, secret, age, status):
    body, timestamp = '{"type": "url_verification", "challenge": "c"}', str(int(time.time()) - age)
    signature = SignatureVerifier(secret or over_http.slack.signing_secret).generate_signature(
        timestamp=timestamp, body=body
    )
    headers = {
        "X-Slack-Request-Timestamp": timestamp,
        "X-Slack-Signature": signature,
        "Content-Type": "application/json",
    }

    assert (await fetch(over_http, "/slack/events", data=body, headers=headers))[0] == status


@pytest.mark.parametrize("headers", [{}, {"X-Slack-Request-Timestamp": "soon", "X-Slack-Signature": "v0=é"}])
async def test_an_unsigned_request_is_refused_before_it_is_read(over_http, headers):
    assert (await fetch(over_http, "/slack/events", data=b"payload={\xff", headers=headers))[0] == 401


async def test_a_wrongly_signed_tap_uses_up_no_answer(over_http, monkeypatch):
    post = await over_http.post()

    with monkeypatch.context() as patch:
        patch.setattr(delivery, "SIGNING_SECRET", "wrong")
        with pytest.raises(AssertionError, match="HTTP 401"):
            await over_http.mina.picks("Stack", post)
    over_http.slack.refusals.clear()
    await over_http.mina.picks("Queue", post)

    assert "Correct" in over_http.mina.sees
    assert "already answered" not in over_http.mina.sees


@given(typed=st.text(), is_ascii=st.booleans())
@example(typed="a+b =41 100% %41 x_y &z= é 🙂 \r\n=\n\t ", is_ascii=False)
def test_a_tap_is_read_as_bolt_reads_it(typed, is_ascii):
    tap = {"type": "block_actions", "typed": typed}
    body = urlencode({"payload": json.dumps(tap, ensure_ascii=is_ascii)})

    assert _tap_in(body.encode()) == parse_body(body, None) == tap


@pytest.mark.parametrize(
    "body",
    [
        b'payload={"type":"view_submission"}',
        b'text={"type":"block_actions"}',
        b'payload={"type":"block_actions"}&more=1',
        b'payload={"type":"block_actions","typed":"x=41"}',
        b'payload={"type":"block_actions","typed":"100%"}',
        b'payload={"type":"block_actions","typed":"%FF"}',
        b"payload=[]",
        b"",
    ],
)
def test_what_is_not_a_well_encoded_tap_is_left_to_bolt(body):
    assert _tap_in(body) is None


async def test_socket_mode_takes_no_requests_but_serves_health_and_metrics(world):
    await world.mina.picks("Queue", await world.post())

    assert (await fetch(world, "/slack/events", data="command=/quiz"))[0] == 404
    assert await fetch(world, "/healthz") == await fetch(world, "/readyz") == (200, "ok")
    metrics = (await fetch(world, "/metrics"))[1]
    for name in (
        'answers_total{mode="round"}',
        "ack_seconds_count",
        "queue_depth",
        "late_posts",
        "slack_errors",
        "note_hits",
    ):
        assert f"quizbot_{name}" in metrics
    assert world.mina.id not in metrics


@pytest.mark.parametrize("setting", ["slack_bot_token", "slack_app_token"])
async def test_a_bad_token_stops_the_start_with_its_name(stopped_world, setting):
    with pytest.raises(Refusal, match=f"Slack refused {setting.upper()} .invalid_auth."):
        await stopped_world.start(**{setting: "xapp-wrong" if "app" in setting else "xoxb-wrong"})
    stopped_world.slack.refusals.clear()


async def test_without_a_gpu_or_an_address_the_start_says_once_how_to_add_a_model(
    stopped_world, monkeypatch, tmp_path
):
    monkeypatch.setenv("PATH", str(tmp_path))

    await stopped_world.start(llm_url=None)
    await stopped_world.mina.picks("Stack", await stopped_world.post())

    assert ["QUIZBOT_LLM_URL" in line for line in stopped_world.said if "GPU" in line] == [True]
