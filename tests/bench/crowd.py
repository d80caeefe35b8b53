"""A bot in a process of its own, and a crowd in this one that taps its post through the stand-in."""

import asyncio
import os
import re
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from redis.asyncio import Redis

from bot.sandbox import StandIn
from bot.slack import manifest
from bot.store.embedded import EmbeddedRedis
from tests.support.driver import Person, posts

# Left on, the gateway would keep to 100 modals a minute and send the other results as private replies.
WITHOUT_LIMITS = (
    "from bot.slack import limits; limits._USUAL_PER_MINUTE = 10**9; from bot.cli import main; main()"
)


async def no_wait():
    pass


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 - what is waited for happens in another process
            await asyncio.sleep(0.01)


def cpu_seconds(pid):
    """From the scheduler's own count, which is finer than /proc/PID/stat's ticks."""
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def quantile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Results(list):
    """Takes the place of the stand-in's log of calls, and keeps only when each result arrived."""

    def __init__(self):
        self.arrived = asyncio.Event()

    def append(self, call):
        if call[0] in ("views.open", "response_url") and call[2] is None:
            super().append(time.perf_counter())
            self.arrived.set()


@dataclass
class Stage:
    slack: StandIn
    folder: Path
    redis_url: str
    results: Results
    admin: Person
    pid: int = 0
    acks: list = field(default_factory=list)

    def crowd(self, size):
        return [Person(self.slack, self.slack.add_member(f"Member {n}"), no_wait) for n in range(size)]

    async def post(self):
        """The next question of the bank, once it stands in the channel with letter buttons."""
        channel = next(iter(self.slack.workspace.channels.values()))
        while True:
            before = len(posts(self.slack, channel))
            await self.admin.types("/quiz post inference")
            await until(lambda before=before: len(posts(self.slack, channel)) > before)
            if "A" in (post := posts(self.slack, channel)[-1]).buttons:
                return post
            await asyncio.sleep(1)

    async def tap(self, member, post, n):
        began = time.perf_counter()
        await member.taps(post.buttons[n % len(post.buttons)], on=post, wait=False)
        self.acks.append(time.perf_counter() - began)

    async def tap_at_rate(self, members, post, per_second):
        """Open loop: taps go out on time whether or not earlier ones have been answered."""
        began, expected = time.perf_counter(), len(self.results) + len(members)
        async with asyncio.TaskGroup() as taps:
            for n, member in enumerate(members):
                await asyncio.sleep(began + n / per_second - time.perf_counter())
                taps.create_task(self.tap(member, post, n))
        await until(lambda: len(self.results) >= expected)

    async def tap_together(self, members, post, at_once):
        """Closed loop: each ack lets the next tap go out."""
        waiting, expected = enumerate(members), len(self.results) + len(members)

        async def one_by_one():
            for n, member in waiting:
                await self.tap(member, post, n)

        await asyncio.gather(*(one_by_one() for _ in range(at_once)))
        await until(lambda: len(self.results) >= expected)

    @property
    def redis_pid(self):
        return int((self.folder / "redis" / "server.pid").read_text())

    async def redis_bytes(self):
        async with Redis.from_url(self.redis_url) as redis:
            return (await redis.info("memory"))["used_memory"]

    @asynccontextmanager
    async def running(self, *python_arguments, python=sys.executable, by_http=False, **more_settings):
        """With `by_http`, payloads go to the address that it yields, until another is set."""
        way_in = (
            {"SLACK_SIGNING_SECRET": self.slack.signing_secret}
            if by_http
            else {"SLACK_APP_TOKEN": self.slack.app_token}
        )
        settings = way_in | {
            "SLACK_BOT_TOKEN": self.slack.bot_token,
            "QUIZBOT_SLACK_API_URL": self.slack.api_url,
            "QUIZBOT_REDIS_URL": self.redis_url,
            "QUIZBOT_LLM_URL": "off",
            "QUIZBOT_TIMEZONE": "UTC",
            "QUIZBOT_PORT": "0",
        }
        process = await asyncio.create_subprocess_exec(
            python,
            *python_arguments,
            cwd=self.folder,
            env=os.environ | settings | more_settings,
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            line = (await process.stdout.readline()).decode()
            assert "running" in line
            self.pid = process.pid
            self.slack.events_url = re.search(r"http\S+/slack/events", line)[0] if by_http else None
            yield self.slack.events_url
        finally:
            process.terminate()
            await process.wait()


@asynccontextmanager
async def stage():
    """With the embedded Redis as it ships, which syncs every write to disk."""
    with tempfile.TemporaryDirectory() as folder:
        server, slack = EmbeddedRedis(Path(folder, "redis")), StandIn(events=manifest.events())
        slack.add_channel("study")
        slack._api.calls = results = Results()
        admin = Person(slack, slack.add_member("Admin", admin=True), no_wait)
        await slack.start()
        try:
            yield Stage(slack, Path(folder), server.join(), results, admin)
        finally:
            await slack.stop()
            server.leave()
