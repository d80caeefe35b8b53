"""The connection to Redis, its scripts, and compare-and-set changes.

Every key starts with `quizbot:{namespace}:`. Keys that go on with `d:` are derived from the others,
and can be dropped and rebuilt. Each store module lists the keys that it owns.
"""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, Self, TypeVar

from pydantic import BaseModel
from redis.exceptions import NoScriptError, ReadOnlyError, RedisError, ResponseError

from bot.batches import batched
from bot.store.replicas import Replicas
from bot.store.work import Work, lane_of

StoreError = RedisError
Command = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)

_NEVER_STORED = "?"
_NEEDS_DERIVE = ("answer", "regrade", "erase", "profile")


class NotReplicated(RedisError):
    """A write that a replica has not confirmed, and that a failover could therefore lose."""


def ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def from_ms(value: float) -> datetime:
    return datetime.fromtimestamp(value / 1000, UTC)


def as_json(commands: Sequence[Command]) -> str:
    # Strings throughout, since Lua would read a large number as a float.
    return json.dumps([[str(word) for word in command] for command in commands], ensure_ascii=False)


@cache
def _script(name: str) -> tuple[str, str]:
    parts = ["prelude", "derive", name] if name in _NEEDS_DERIVE else ["prelude", name]
    source = "\n".join((files(__package__) / "scripts" / f"{part}.lua").read_text("utf-8") for part in parts)
    return source, sha1(source.encode()).hexdigest()


class Db:
    def __init__(self, redis: Any, namespace: str = "main") -> None:
        # Untyped, because redis-py declares every reply as a union of all that it could be.
        self.redis = redis
        self.prefix = f"quizbot:{{{namespace}}}:"
        self._replicas = Replicas(redis, self.key("meta"))

    def key(self, *parts: str | int) -> str:
        return self.prefix + ":".join(map(str, parts))

    def change(self) -> "Change":
        return Change(self)

    async def run(self, script: str, *args: str | int) -> Any:
        source, sha = _script(script)
        try:
            return await self._confirmed("EVALSHA", sha, 1, self.prefix, *args)
        except NoScriptError:
            return await self._confirmed("EVAL", source, 1, self.prefix, *args)

    async def many(self, commands: Sequence[Command]) -> list[Any]:
        """Send several commands in one round trip."""
        pipe = self.redis.pipeline(transaction=False)
        for command in commands:
            pipe.execute_command(*command)
        return list(await pipe.execute())

    async def fields(self, key: str, names: Sequence[str]) -> dict[str, str]:
        """Those of a hash's fields that exist, fetched in pieces so that others get their turn."""
        found: dict[str, str] = {}
        for piece in batched(names, 1000):
            values = await self.redis.hmget(key, piece)
            found |= {name: value for name, value in zip(piece, values, strict=True) if value is not None}
        return found

    async def model(self, kind: type[M], *read: str | int) -> M | None:
        found = await self.redis.execute_command(*read)
        return kind.model_validate_json(found) if found else None

    async def models(self, kind: type[M], key: str, names: Sequence[str]) -> dict[str, M]:
        return {
            name: kind.model_validate_json(text) for name, text in (await self.fields(key, names)).items()
        }

    async def info(self, *sections: str) -> dict[str, Any]:
        try:
            return dict(await self.redis.info(*sections))
        except ResponseError:
            return {}  # Some hosted services don't allow INFO.

    async def sequence(self, count: int = 1) -> int:
        """The first of `count` numbers that were never given out before."""
        return int(await self.redis.hincrby(self.key("meta"), "sequence", count)) - count + 1

    @asynccontextmanager
    async def lease(self, name: str, seconds: float, *, renew: bool = False) -> AsyncIterator[bool]:
        """Whether this process holds `name`. It lapses by itself if the process dies."""
        key, token = self.key("lease", name), secrets.token_hex(8)
        life_ms = round(seconds * 1000)
        held = bool(await self.redis.set(key, token, nx=True, px=life_ms))

        async def keep() -> None:
            while True:
                await asyncio.sleep(seconds / 3)
                with suppress(RedisError):
                    await self.change().expect(token, "GET", key).do("PEXPIRE", key, life_ms).commit()

        keeping = asyncio.create_task(keep()) if held and renew else None
        try:
            yield held
        finally:
            if keeping:
                keeping.cancel()
            if held:
                with suppress(RedisError):
                    await self.change().expect(token, "GET", key).do("DEL", key).commit()

    async def watch_replicas(self) -> None:
        """From now on wait for Redis's replicas after each script: a failover keeps only what they have."""
        await self._replicas.watch()

    @property
    def replica_count(self) -> int:
        """How many each script waits for."""
        return self._replicas.needed

    async def confirm(self) -> None:
        """Raises NotReplicated unless all that was read so far would survive a failover."""
        await self._replicas.follow_slot()
        if self._replicas.needed:
            await self._confirmed(*self._replicas.harmless_write)

    async def _confirmed(self, *command: str | int) -> Any:
        needed, counted_at = self._replicas.needed, self._replicas.counted_at
        try:
            if needed:
                result, confirmed = await self.many([command, self._replicas.wait()])
            else:
                result, confirmed = await self.redis.execute_command(*command), 0
        except ReadOnlyError:
            await self._replicas.look_for_primary()
            raise
        if self._replicas.moves != counted_at:
            await self.confirm()  # It may have run on a node with other replicas than were waited for.
        elif (confirmed[1] if isinstance(confirmed, list) else confirmed) < needed:
            raise NotReplicated("A Redis replica did not confirm the write.")
        return result


class StorePart:
    """One module's share of the keys."""

    def __init__(self, db: Db) -> None:
        self._db = db


class Change:
    """Writes that happen together or not at all, with the jobs that they cause."""

    def __init__(self, db: Db) -> None:
        self._db = db
        self._guards: list[Command] = []
        self.commands: list[Command] = []

    def expect(self, value: str | int | None, *read: str | int) -> Self:
        self._guards.append((*read, "" if value is None else value))
        return self

    def expect_revision(self, question_id: str, revision: int | None) -> Self:
        return self.expect(revision, "HGET", self._db.key("revisions"), question_id)

    async def expect_model(self, model: BaseModel | None, *read: str) -> Self:
        """Guards the bytes that are stored. An earlier release wrote the same model with other bytes."""
        stored = await self._db.redis.execute_command(*read)
        is_same = bool(model and stored and model == model.model_validate_json(stored))
        return self.expect(stored if is_same else _NEVER_STORED if model else None, *read)

    def do(self, *command: str | int) -> Self:
        self.commands.append(command)
        return self

    def job(self, *words: Work | str) -> Self:
        line = " ".join(map(str, words))
        return self.do("XADD", self._db.key(lane_of(line)), "*", "job", line)

    def timer(self, at: datetime, *words: Work | str) -> Self:
        """Run a job at a time. Setting the same job again moves it."""
        return self.do("ZADD", self._db.key("timers"), ms(at), " ".join(map(str, words)))

    async def commit(self) -> bool:
        """False, with nothing written, if something expected has changed."""
        return bool(await self._db.run("commit", as_json(self._guards), as_json(self.commands)))
