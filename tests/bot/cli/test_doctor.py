import asyncio

import pytest
from typer.testing import CliRunner

from bot import logs
from bot.cli import app, checks
from bot.cli.samples import samples
from bot.sandbox.blocks import elements
from bot.slack.views import blocks
from bot.store.jobs import Job
from tests.support.world import numbered


@pytest.fixture
async def scheduled(world):
    await world.stock(*numbered(2))
    await world.admin.types("/quiz schedule 09:00 mon-fri UTC cs")
    return world


async def examined(world, **changes):
    found = checks.examine(world.configured(**changes), {}, world.namespace)
    return {finding.subject: str(finding) async for finding in found}


def failures(lines):
    # The tests' Redis doesn't wait for its disk, which the doctor rightly minds.
    return {subject for subject, line in lines.items() if line.startswith("FAIL")} - {"Durability"}


async def doctor(world, folder, **settings):
    """The real command, on an embedded Redis."""
    own = {"QUIZBOT_SLACK_API_URL": world.slack.api_url, "QUIZBOT_DATA_DIR": str(folder)}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(logs, "configure", lambda log_format: None)
        result = await asyncio.to_thread(
            CliRunner().invoke,
            app,
            "doctor",
            env=own | {"QUIZBOT_LLM_URL": "off"} | settings,
            catch_exceptions=False,
        )
    return result.exit_code, result.output


async def test_a_sound_installation_passes_and_prints_no_token(stopped_world, tmp_path):
    slack = stopped_world.slack

    status, output = await doctor(
        stopped_world, tmp_path, SLACK_BOT_TOKEN=slack.bot_token, SLACK_APP_TOKEN=slack.app_token
    )

    assert status == 0, output
    for subject in ("Redis", "Writes", "Durability", "Jobs", "Bot token", "App token", "Scopes", "Blocks"):
        assert f"ok    {subject}: " in output
    assert "note  Model: " in output
    assert slack.bot_token not in output and slack.app_token not in output


async def test_without_tokens_it_says_so_checks_the_rest_and_leaves_slack_alone(stopped_world, tmp_path):
    status, output = await doctor(stopped_world, tmp_path)

    assert status == 1
    assert "No tokens are set" in output and "quizbot setup" in output and "ok    Redis" in output
    assert stopped_world.slack.calls == []


async def test_it_posts_nothing_and_changes_nothing(scheduled):
    before, calls = await scheduled.contents(), len(scheduled.slack.calls)

    lines = await examined(scheduled)

    assert not failures(lines) and lines["Channel #study"].startswith("ok")
    assert await scheduled.contents() == before
    methods = {call.method for call in scheduled.slack.calls[calls:]}
    assert methods == {"auth.test", "apps.connections.open", "conversations.info", "blocks.validate"}


async def test_each_token_is_judged_by_itself(world):
    lines = await examined(world, slack_bot_token="xoxb-old")
    assert failures(lines) == {"Bot token"} and "OAuth & Permissions" in lines["Bot token"]
    assert lines["App token"].startswith("ok")

    lines = await examined(world, slack_app_token="xapp-old")
    assert failures(lines) == {"App token"} and "connections:write" in lines["App token"]
    assert lines["Blocks"].startswith("ok")


async def test_half_a_configuration_names_what_is_missing(world):
    assert "SLACK_APP_TOKEN" in (await examined(world, slack_app_token=None))["Slack"]
    assert "SLACK_BOT_TOKEN" in (await examined(world, slack_bot_token=None))["Slack"]
    assert not failures(await examined(world, slack_app_token=None, slack_signing_secret="secret"))


async def test_a_missing_scope_is_named(world):
    world.slack.scopes = [scope for scope in world.slack.scopes if scope != "files:read"]

    lines = await examined(world)

    assert failures(lines) == {"Scopes"} and "files:read" in lines["Scopes"]


async def test_every_scheduled_channel_is_checked(scheduled):
    left, archived, stopped = (scheduled.slack.add_channel(name) for name in ("left", "old", "stopped"))
    hidden = scheduled.slack.add_channel("hidden", private=True)
    for channel in (left, archived, stopped, hidden):
        await scheduled.admin.types("/quiz schedule 09:00 mon-fri UTC cs", channel)
    left.bot, hidden.bot, archived.archived = False, False, True
    await scheduled.store.schedules.halt((await scheduled.store.schedules.all(stopped.id))[0], "Read-only.")

    lines = await examined(scheduled)

    assert len(failures(lines)) == 4
    assert "/invite @quizbot" in lines["Channel #left"] and "/invite" in lines[f"Channel {hidden.id}"]
    assert "unarchive" in lines["Channel #old"] and "save it again" in lines["Channel #stopped"]


async def test_a_block_that_slack_refuses_is_named_with_its_place(world, monkeypatch):
    monkeypatch.setattr(blocks, "date_picker", lambda initial: {"type": "sundial"})

    lines = await examined(world)

    assert failures(lines) == {"Blocks"}
    assert "the schedule form" in lines["Blocks"] and "/blocks/6" in lines["Blocks"]


def test_the_samples_cover_each_surface_and_the_rarer_blocks():
    drawn = samples("/quiz").values()
    found = [block for payload in drawn for block in payload["blocks"]]
    kinds = {each["type"] for block in found for each in (block, *elements(block))}

    assert {payload.get("type") for payload in drawn} == {None, "modal", "home"}
    assert kinds >= {"data_visualization", "file_input", "checkboxes", "radio_buttons", "timepicker"}


async def test_a_rate_limit_is_waited_out_and_an_outage_is_not_blamed_on_the_blocks(world):
    world.slack.fail("blocks.validate", "ratelimited", retry_after=0)
    assert not failures(await examined(world))

    world.slack.fail("blocks.validate", "http_500")
    assert "wouldn't check them" in (await examined(world))["Blocks"]


async def test_a_redis_that_could_lose_answers_and_parked_jobs_get_their_fixes(world):
    await world.store.jobs.park(Job("1-1", "send r1"), "Undelivered")

    lines = await examined(world)

    assert lines["Durability"].startswith("FAIL") and "appendfsync always" in lines["Durability"]
    assert failures(lines) == {"Jobs"} and "1 parked" in lines["Jobs"] and "quizbot jobs" in lines["Jobs"]


async def test_it_carries_on_past_a_redis_that_is_away(world, tmp_path):
    lines = await examined(world, redis_url=f"unix://{tmp_path}/none")

    assert failures(lines) == {"Redis"} and lines["Blocks"].startswith("ok") and "Model" in lines


async def test_every_wrong_setting_is_named_and_no_default_is_tried_instead(
    stopped_world, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZBOT_SLACK_API_URL", stopped_world.slack.api_url)
    monkeypatch.setenv("QUIZBOT_DATA_DIR", str(tmp_path))
    names = ("SLACK_BOT_TOKEN", "QUIZBOT_PORT", "QUIZBOT_REDIS_URL", "QUIZBOT_LLM_URL")
    for name in names:
        monkeypatch.setenv(name, "wrong")

    lines = [str(finding) async for finding in checks.examine(*checks.read_settings(), "main")]

    assert [line.split()[2] for line in lines[:4]] == list(names)
    assert all("Not checked" in line for line in lines[4:]) and len(lines) == 7


async def test_the_model_must_write_a_token_and_hit_its_cache(world, model, monkeypatch):
    lines = await examined(world, llm_url=model.url)
    assert not failures(lines) and "tutor wrote a token" in lines["Model"]
    assert lines["Prefix cache"].startswith("ok")

    monkeypatch.setattr("tests.support.fake_vllm._BLOCK_TOKENS", 10**6)
    assert "--enable-prefix-caching" in (await examined(world, llm_url=model.url))["Prefix cache"]

    model.reports_cache = False
    assert "--enable-prompt-tokens-details" in (await examined(world, llm_url=model.url))["Prefix cache"]


async def test_a_model_that_fails_its_first_completion_fails_the_check(world, model):
    model.fail("engine_dead")

    lines = await examined(world, llm_url=model.url)

    assert failures(lines) == {"Model"} and "restart it" in lines["Model"]


async def test_no_model_is_a_note_except_in_a_container(world, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    assert (await examined(world, llm_url=None))["Model"].startswith("note")
    assert failures(await examined(world, llm_url=None, require_addresses=True)) == {"Model"}
