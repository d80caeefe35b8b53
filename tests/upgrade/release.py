"""Redis and Slack as release 849b57f left them, with today's bot started on top.

tests/fixtures/make_release.py tells the story. It ends on Friday 8 January 2027, soon after 09:30 UTC.
"""

import asyncio
import gzip
import json
import re
from datetime import datetime
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from bot.sandbox.workspace import Message
from tests.support.driver import Screen
from tests.support.world import Member

FIXTURES = Path(__file__).parent.parent / "fixtures"
BACKUP = FIXTURES / "release-849b57f-backup.jsonl.gz"
SAVED = json.loads(gzip.decompress((FIXTURES / "release-849b57f.json.gz").read_bytes()))

# Far more than any step needs: it turns an endless loop into a failure.
_STEP_SECONDS = 20
_AN_HOUR_MS = 3_600_000
_DEFAULTS = {
    "handed_in": None,
    "knew": None,
    "halted": "",
    "country": "",
    "author": "model",
    "prompt_version": 0,
    "explanation": "",
    "image": "",
}
_FACT = re.compile(
    "|".join([r"\d+", *(member["name"] for member in SAVED["slack"]["members"]), "Owls|Foxes"])
)


def in_other_bytes(text):
    """The same record, spaced differently and without some defaulted fields, as if they were added since."""

    def older(fields):
        return {name: value for name, value in fields.items() if (name, value) not in _DEFAULTS.items()}

    return json.dumps(json.loads(text, object_hook=older)) if text.startswith(("{", "[")) else text


def load_redis(redis, rewrite=str):
    pipe = redis.pipeline()
    for key, saved in SAVED["redis"].items():
        value = saved["value"]
        match saved["type"]:
            case "hash":
                pipe.hset(key, mapping={name: rewrite(text) for name, text in value.items()})
            case "list":
                pipe.rpush(key, *map(rewrite, value))
            case "set":
                pipe.sadd(key, *value)
            case "zset":
                pipe.zadd(key, value)
            case "string":
                pipe.set(key, value)
            case "stream":
                _load_stream(pipe, key, value)
        if saved["expires_ms"] > 0:
            pipe.pexpire(key, saved["expires_ms"])
    pipe.execute()


def _load_stream(pipe, key, stream):
    for entry, fields in stream["entries"]:
        pipe.xadd(key, fields, entry)
    for name, group in stream["groups"].items():
        pipe.xgroup_create(key, name, group["delivered"])
        for entry, consumer in group["taken"].items():
            pipe.xclaim(key, name, consumer, 0, [entry], idle=_AN_HOUR_MS, force=True, justid=True)


async def _in_time(step):
    """Cancels until it works: the Redis client can swallow the one cancellation of `asyncio.timeout`."""
    task = asyncio.create_task(step)
    done, _ = await asyncio.wait([task], timeout=_STEP_SECONDS)
    while task.cancel():
        await asyncio.wait([task], timeout=0.1)
    assert done, f"The bot was still busy after {_STEP_SECONDS} seconds."
    task.result()


async def quizbot(*words):
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def facts(text):
    """A screen's numbers and names, in order."""
    return _FACT.findall(text)


def keeps_facts(text, released):
    """Whether it has the released screen's numbers and names in their order, whatever it says between."""
    shown = iter(facts(text))
    return all(fact in shown for fact in facts(released))


class Team:
    """The story's people and channels. Its `taps` and `submits` act on screens that the release drew."""

    def __init__(self, world):
        self.world, self.slack, self.pressed = world, world.slack, set()
        world.namespace, world.now = "main", datetime.fromisoformat(SAVED["now"])
        workspace, saved = self.slack.workspace, SAVED["slack"]
        # The stand-in numbers members and channels in order, so they get the ids that they had.
        for member in saved["members"][len(workspace.roster) :]:
            self.slack.add_member(member["name"], admin=member["admin"], tz=member["tz"])
        for channel in saved["channels"][len(workspace.channels) :]:
            self.slack.add_channel(channel["name"]).archived = channel["archived"]
        self.slack.load(saved)
        for member, was in zip(workspace.roster, saved["members"], strict=True):
            member.ephemerals += map(self._message, was["replies"])
            if was["home"]:
                self.slack.views.publish({"user_id": member.id, "view": was["home"]})
        self.people = {each.name: Member(self.slack, each, self.settle) for each in workspace.roster}
        self.admin, self.mina, self.omar, self.zoe, self.lena, self.kofi, self.ravi, _ = self.people.values()
        self.study, self.lounge, self.quiet, self.attic = workspace.channels.values()

    async def start(self):
        """Starts the bot, and lets it catch up with the jobs that the release left."""
        await self.world.start()
        self.slack.delivery.ack_seconds = _STEP_SECONDS
        await self.world.app.look_after()
        await _in_time(self.world.app.worker.tasks.finished())
        for _ in range(2):
            await self.passes(seconds=70)

    async def settle(self):
        await _in_time(self.world.settle())

    async def passes(self, **how_long):
        await _in_time(self.world.passes(**how_long))

    async def reaches(self, moment):
        await self.passes(seconds=(datetime.fromisoformat(f"{moment}Z") - self.world.now).total_seconds())

    def posts(self, words, channel=None):
        return [post for post in self.world.posts(channel) if words in post]

    def reopen(self, name):
        """Puts a screen back before its member, exactly as the release drew it."""
        saved = SAVED["screens"][name]
        person = next(person for person in self.people.values() if person.id == saved["member"])
        member, views = person.member, self.slack.views
        if "message" in saved:
            message = self._message(saved["message"])
            if message.only_for:
                member.ephemerals.append(message)
            else:
                message.channel.messages[message.ts] = message
            return person, Screen(self.slack, message)
        if saved["view"]["type"] == "home":
            views.publish({"user_id": member.id, "view": saved["view"]})
            return person, person.home
        views.open({"trigger_id": views.new_trigger(member), "view": saved["view"]})
        return person, person.modal

    async def taps(self, label, on, near=None):
        """Returns what the member sees next."""
        person, screen = self.reopen(on)
        return await self._acts(person, person.taps(label, screen, near=near))

    async def picks(self, option, on):
        person, screen = self.reopen(on)
        return await self._acts(person, person.picks(option, screen))

    async def fills(self, values, on):
        person, screen = self.reopen(on)
        return await self._acts(person, person.fills(values, screen))

    async def submits(self, name, values=None):
        person, _ = self.reopen(name)
        seen = await self._acts(person, person.submits(values))
        assert not person.errors
        return seen

    async def types(self, person, command, channel=None):
        await person.types(f"/quiz {command}", channel)
        return person.sees

    async def _acts(self, person, action):
        await action
        payload = person._last.payload
        name = payload["actions"][0]["action_id"] if "actions" in payload else payload["view"]["callback_id"]
        self.pressed.add(name.partition("#")[0])
        return person.sees

    def _message(self, saved):
        return Message(**saved | {"channel": self.slack.workspace.conversation(saved["channel"])})


def letter(option, on):
    """An option's label on a released form, whose order was shuffled when the story was played."""
    return re.search(rf'"([A-Z]\. {option})"', json.dumps(SAVED["screens"][on]))[1]
