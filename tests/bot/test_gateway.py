import asyncio
from collections import deque
from datetime import timedelta

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from slack_sdk.web.async_client import AsyncWebClient
from structlog.testing import capture_logs

from bot.errors import Later
from bot.services.messaging import CutOff, Refused, Undelivered, Unreachable
from bot.slack.gateway import Gateway
from tests.faults.processes import until
from tests.support.world import MONDAY_8AM


def refusing(error):
    return web.json_response({"ok": False, "error": error})


def limiting(seconds):
    return web.json_response(
        {"ok": False, "error": "ratelimited"}, status=429, headers={"Retry-After": seconds}
    )


class Wire:
    """A server that says yes to anything unless told otherwise, so every limit seen is the gateway's own."""

    def __init__(self):
        self.now, self.heard, self.replies = MONDAY_8AM, [], deque()
        self.is_answering = asyncio.Event()
        self.is_answering.set()

    async def handle(self, request):
        self.heard.append(request.match_info["method"])
        await self.is_answering.wait()
        return self.replies.popleft() if self.replies else web.json_response({"ok": True})

    def passes(self, seconds):
        self.now += timedelta(seconds=seconds)

    async def wait_for(self, method, **arguments):
        """0 if the call went through."""
        try:
            await self.gateway.call(method, **arguments)
        except Later as later:
            return later.seconds
        return 0


@pytest.fixture
async def wire():
    wire, app = Wire(), web.Application()
    app.router.add_post("/{method}", wire.handle)
    async with TestServer(app, host="127.0.0.1") as wire.server, aiohttp.ClientSession() as session:
        wire.url = str(wire.server.make_url("/"))
        client = AsyncWebClient("xoxb-test", wire.url, session=session, retry_handlers=[])
        wire.gateway = Gateway(client, session, lambda: wire.now)
        with capture_logs() as wire.logs:
            yield wire
        wire.is_answering.set()


async def test_each_method_has_a_limit_of_its_own_for_any_minute(wire):
    assert [await wire.wait_for("chat.update") for _ in range(51)] == [0] * 50 + [60]
    assert await wire.wait_for("chat.delete") == 0

    wire.passes(59)
    assert await wire.wait_for("chat.update") == 1
    wire.passes(1)
    assert await wire.wait_for("chat.update") == 0
    assert wire.heard.count("chat.update") == 51


async def test_posts_are_paced_per_channel(wire):
    assert [await wire.wait_for("chat.postMessage", channel="C1") for _ in range(4)] == [0, 0, 0, 3]
    assert await wire.wait_for("chat.postMessage", channel="C2") == 0


async def test_retry_after_holds_back_that_method_alone_for_that_long(wire):
    wire.replies.append(limiting("17"))
    assert await wire.wait_for("chat.update") == 17

    wire.passes(16)
    assert await wire.wait_for("chat.update") == 1
    assert await wire.wait_for("views.open") == 0
    wire.passes(1)
    assert await wire.wait_for("chat.update") == 0
    assert wire.heard == ["chat.update", "views.open", "chat.update"]


async def test_a_shorter_retry_after_does_not_cut_a_longer_one_short(wire):
    wire.replies.extend([limiting("30"), limiting("1")])
    await asyncio.gather(wire.wait_for("chat.update"), wire.wait_for("chat.update"))

    assert await wire.wait_for("chat.update") == 30


async def test_an_unreadable_retry_after_means_half_a_minute(wire):
    wire.replies.append(limiting("soon"))

    assert await wire.wait_for("chat.update") == 30


async def test_what_can_wait_leaves_part_of_a_limit_to_members(wire):
    patient = [await wire.wait_for("chat.update", can_wait=True) for _ in range(50)]
    urgent = [await wire.wait_for("chat.update") for _ in range(50)]

    assert (patient.count(0), urgent.count(0)) == (35, 15)


@pytest.mark.parametrize("as_modals", [True, False])
async def test_counters_and_reminders_give_way_to_a_crowd_of_results(wire, as_modals):
    gateway = wire.gateway
    wire.is_answering.clear()
    results = asyncio.gather(
        *(
            gateway.call("views.open") if as_modals else gateway.respond(f"{wire.url}reply", {})
            for _ in range(50)
        )
    )
    await until(lambda: len(wire.heard) == 50, "the results to be under way")

    async with asyncio.timeout(10):
        assert await wire.wait_for("chat.update", can_wait=True) > 0
        assert await wire.wait_for("chat.postMessage", can_wait=True, channel="U1") > 0
    wire.is_answering.set()
    await results

    assert await wire.wait_for("chat.update", can_wait=True) == 0


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (lambda: web.Response(status=500), Undelivered),
        (lambda: refusing("internal_error"), Undelivered),
        (lambda: web.Response(text="<html>A proxy's page</html>", content_type="text/html"), Undelivered),
        (lambda: web.Response(text='{"ok": tr', content_type="application/json"), Undelivered),
        (lambda: refusing("msg_too_long"), Refused),
        (lambda: refusing("is_archived"), Unreachable),
        (lambda: refusing("token_revoked"), CutOff),
    ],
)
async def test_a_failure_says_whether_the_post_may_stand_and_is_never_resent(wire, reply, kind):
    wire.replies.append(reply())

    with pytest.raises(Undelivered) as caught:
        await wire.gateway.call("chat.postMessage", channel="C1")

    assert caught.type is kind
    assert len(wire.heard) == 1


async def test_a_network_that_is_down_is_no_jobs_fault_and_is_logged_once(wire):
    await wire.server.close()

    for _ in range(2):
        with pytest.raises(CutOff):
            await wire.gateway.call("chat.update")

    assert len(wire.logs) == 1


async def test_a_private_reply_is_tried_three_times_unless_it_is_refused_outright(wire):
    wire.replies.extend([limiting("0"), limiting("0"), web.Response(status=500), web.Response(status=404)])

    with pytest.raises(Undelivered, match="500"):
        await wire.gateway.respond(f"{wire.url}reply", {})
    with pytest.raises(Undelivered, match="404"):
        await wire.gateway.respond(f"{wire.url}reply", {})

    assert len(wire.heard) == 4
