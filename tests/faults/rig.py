"""A workspace in real time, with the bot in other processes, and the checks that every fault must pass."""

import asyncio
import inspect
import json
import os
import secrets
import signal
from collections import Counter
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from bot.clock import system_clock
from bot.rules.rounds import Round
from bot.sandbox import StandIn
from bot.services.importing import Importing
from bot.services.privacy import answer_records
from bot.slack import manifest
from bot.store import Store, connect, locks
from bot.store.db import ms
from bot.store.embedded import EmbeddedRedis
from bot.store.work import LANES
from questions.build import build
from questions.reading import Reading
from tests.faults.cluster import Cluster
from tests.faults.processes import Bot, Server, until
from tests.support.driver import posts
from tests.support.world import Member, choice

TYPED = "marzipan-telescope"
PASSWORD = "quince-harpsichord"
LEASE_SECONDS = 4
_LANES = 6


async def _nothing():
    pass


class Player(Member):
    """A member who remembers every verdict, since the next tap closes the modal that held it."""

    def __init__(self, slack, name, **traits):
        super().__init__(slack, slack.add_member(name, **traits), _nothing)
        self._verdicts = set()

    @property
    def verdicts(self):
        for screen in filter(None, [self.modal, *self.replies]):
            text = screen.text
            self._verdicts |= {right for right, word in enumerate(("Not quite", "Correct")) if word in text}
        return self._verdicts

    async def tries(self, action):
        """In a fault the ack may never come, which is no failure of the test."""
        _ = self.verdicts
        with suppress(AssertionError):
            await action

    async def double_taps(self, post):
        """On different options, so that a second tap that counted would show."""
        picks = ["Queue", "Stack"][:: secrets.choice((1, -1))]
        await asyncio.gather(*(self.tries(self.picks(pick, post)) for pick in picks))

    async def gets_verdict(self, seconds=1):
        with suppress(AssertionError):
            await until(lambda: self.verdicts, "a verdict", seconds)
        return bool(self.verdicts)


class Rig:
    def __init__(self, folder, program):
        self.folder, self._program = folder, program
        self.slack = StandIn(scopes=manifest.scopes(), events=manifest.events())
        self.channel = self.slack.add_channel("study")
        self.redis_url = ""
        self.store = None
        self.bots, self.servers = [], []
        self.tappers, self.typists = [], []
        self._embedded = folder / "data" / "redis"

    def settings(self, **changes):
        ours = {
            "slack_api_url": self.slack.api_url,
            "llm_url": "off",
            "port": 0,
            "data_dir": self.folder / "data",
            "redis_url": self.redis_url,
            "lease_seconds": LEASE_SECONDS,
        }
        tokens = {"SLACK_BOT_TOKEN": self.slack.bot_token, "SLACK_APP_TOKEN": self.slack.app_token}
        return tokens | {f"QUIZBOT_{name.upper()}": str(value) for name, value in (ours | changes).items()}

    async def server(self, *lines, **options):
        self.servers.append(
            Server(self.folder / f"redis-{len(self.servers)}", self._program, lines, **options)
        )
        return await self.servers[-1].start()

    async def outside_redis(self):
        server = await self.server()
        self.redis_url = server.url
        return server

    async def cluster(self, **shape):
        cluster = Cluster(self.folder, self._program, "cluster-node-timeout 2000")
        self.servers.append(cluster)
        return await cluster.start(**shape)

    async def opened(self, url):
        return Store(await connect.connect(url))

    async def command(self, *words):
        """Its exit status and all that it printed."""
        self.bots.append(child := Bot(self.folder / f"bot-{len(self.bots)}", self.settings(), *words))
        child.spawn()
        return await child.ended(), child.log

    async def bot(self, **changes):
        self.bots.append(bot := Bot(self.folder / f"bot-{len(self.bots)}", self.settings(**changes)))
        await bot.start()
        # Connected without joining, so that the test neither revives an embedded Redis nor keeps it alive.
        db = await connect.connect(self.redis_url or EmbeddedRedis(self._embedded).url)
        if self.store:
            await connect.close(db.redis)
        else:
            self.store = Store(db)
        return bot

    @property
    def embedded_pid(self):
        """None unless it runs."""
        if self._embedded.exists() and locks.is_held(self._embedded / "server.lock"):
            with suppress(FileNotFoundError, ValueError):
                return int((self._embedded / "server.pid").read_text())
        return None

    async def close(self):
        for child in [*self.bots, *self.servers]:
            child.kill()
        if pid := self.embedded_pid:
            os.kill(pid, signal.SIGKILL)
        if self.store:
            await connect.close(self.store.db.redis)
        await self.slack.stop()

    def on_call(self, method, react):
        """Runs `react` once Slack has done each call's work, and before it replies."""
        methods = self.slack._api.methods
        original = methods[method]

        def run(arguments):
            reply = original.run(arguments)
            react()
            return reply

        methods[method] = original._replace(run=run)

    def calls(self, method):
        return [call for call in self.slack.calls if call.method == method]

    async def stock(self, *questions, bank="cs"):
        summary = await Importing(self.store).store(Reading([q.changed(bank=bank) for q in questions]))
        return [step.question for step in summary.steps]

    async def open_round(self, question=None, channel=None):
        round_id, now = "r" + secrets.token_hex(6), system_clock()
        (stored,) = await self.stock(question or choice(), bank=round_id)
        round_ = Round(
            id=round_id,
            channel=(channel or self.channel).id,
            question=stored.id,
            order=tuple(option.id for option in stored.options),
            zone="UTC",
            opens=now,
            closes=now + timedelta(days=1),
        )
        assert await self.store.rounds.open(round_, stored.revision)
        return round_id

    def copies(self, round_id):
        return [
            post
            for channel in self.slack.workspace.channels.values()
            for post in posts(self.slack, channel)
            if post.raw.get("metadata", {}).get("event_payload", {}).get("tag") == round_id
        ]

    async def posted(self, round_id):
        message = await until(lambda: self.store.rounds.post(round_id), "the post")
        return next(post for post in self.copies(round_id) if post.raw["ts"] == message)

    async def ask(self):
        """Posts a question with buttons and one with a form, which a member opens."""
        self.round = await self.open_round()
        typed_round = await self.open_round(build("Which word is it?", answers=["Heron"]))
        self.post, form = await self.posted(self.round), await self.posted(typed_round)
        self.typists.append(typist := Player(self.slack, "Typist"))

        async def opens_form():
            if not typist.modal:
                await typist.tries(typist.taps("Answer", on=form))
                await asyncio.sleep(0.2)
            return typist.modal

        await until(opens_form, "the form")

    def tapper(self):
        self.tappers.append(Player(self.slack, f"Member {len(self.tappers)}"))
        return self.tappers[-1]

    @asynccontextmanager
    async def burst(self):
        """New members keep double-tapping, and one keeps sending a typed answer, until the block ends."""
        is_over = asyncio.Event()

        async def tap():
            while not is_over.is_set():
                await (member := self.tapper()).double_taps(self.post)
                await member.gets_verdict()
                await asyncio.sleep(0.03)

        async def submit(typist):
            await typist.tries(typist.submits({"Your answer": TYPED}))
            while not is_over.is_set():
                await typist.tries(typist.repeats())
                await asyncio.sleep(0.1)

        lanes = asyncio.gather(*(tap() for _ in range(_LANES)), *map(submit, self.typists))
        try:
            await self.more_verdicts()
            yield
        finally:
            is_over.set()
            await lanes

    async def more_verdicts(self, count=15):
        """Only from members who tap from now on, so that it proves that the bot is working."""
        start = len(self.tappers)
        await until(lambda: sum(bool(m.verdicts) for m in self.tappers[start:]) >= count, "more verdicts")

    async def stored_answers(self):
        return [
            record
            async for member in self.store.members.everyone()
            async for record in answer_records(self.store, member)
        ]

    async def exported_answers(self):
        export = Bot(self.folder / "export", self.settings(), "export", "answers", "-o", "answers.jsonl")
        self.bots.append(export)
        export.spawn()
        assert await export.ended() == 0, export.log
        return [json.loads(line) for line in (export.folder / "answers.jsonl").read_text().splitlines()]

    async def assert_verdicts_are_stored(self, records=None):
        seen = {m.id: set(m.verdicts) for m in [*self.tappers, *self.typists] if m.verdicts}
        records = await self.stored_answers() if records is None else records
        stored = {record["member"]: record for record in records}
        assert seen and len(stored) == len(records)
        assert seen == {member: {stored[member]["correct"]} for member in seen if member in stored}

    async def assert_recovered(self):
        """No verdict is lost; whoever got none gets one by tapping again; and each counts once."""

        async def takes_writes():
            await self.store.db.watch_replicas()
            await self.store.db.confirm()
            return await self.store.db.redis.ping()

        await until(takes_writes, "Redis")
        # First, since another tap would put a lost answer back.
        await self.assert_verdicts_are_stored()

        async def tap_again(member):
            if not member.verdicts:
                await member.double_taps(self.post)
            return await member.gets_verdict()

        for start in range(0, len(self.tappers), 20):
            some = self.tappers[start : start + 20]
            await asyncio.gather(*(until(lambda m=m: tap_again(m), "a late verdict") for m in some))
        await self.assert_verdicts_are_stored()
        points = [(await self.store.boards.standing(member.id, "all")).points for member in self.tappers]
        assert points == [10 * (member.verdicts == {True}) for member in self.tappers]
        assert (await self.store.rounds.split(self.round)).answered == len(self.tappers)
        await self.posted(await self.open_round(choice("Is the queue of jobs still read?")))
        await self.assert_one_post_per_round()

    async def hurry_until(self, condition, what):
        """Brings forward retries, counters and the search for spare copies, until the condition holds."""

        async def holds():
            await self.store.jobs.fire_timers(system_clock() + timedelta(minutes=20))
            found = condition()
            return await found if inspect.isawaitable(found) else found

        await until(holds, what)

    async def run_timers(self):
        async def is_done():
            db = self.store.db
            soon = ms(system_clock() + timedelta(minutes=20))
            # In one step, since a job that fails moves from the queue back to the timers.
            pipe = db.redis.pipeline().zcount(db.key("timers"), 0, soon)
            for lane in LANES:
                pipe.xlen(db.key(lane))
            return not any(await pipe.execute())

        await self.hurry_until(is_done, "every job to finish")
        assert await self.store.jobs.parked() == {}

    async def assert_one_post_per_round(self):
        await self.run_timers()
        rounds = await self.store.rounds.open_at(system_clock())
        standing = Counter(round_.id for round_ in rounds for _ in self.copies(round_.id))
        assert standing == {round_.id: 1 for round_ in rounds}

    def assert_clean_logs(self):
        for bot in self.bots:
            log = bot.log
            # `"at"` is how a structured line lists an exception's frames.
            for unwanted in ("xoxb-", "xapp-", PASSWORD, TYPED, "Traceback", '"at":', "Warning: coroutine"):
                assert unwanted not in log, log
