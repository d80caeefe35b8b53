"""Rounds, and the messages that stand for them.

rounds               hash: id -> Round
open                 sorted set: id -> when it closes
rounds-in:CHANNEL    sorted set: id -> when it opened, for rounds that reached the channel
rounds-of:QUESTION   set of ids
used:CHANNEL         hash: question id -> when it was last posted there
revealed             hash: question id -> when a post last showed its answer
shown                set of rounds whose answer is public
erased-in:ID         set of hashes that stand for members who answered an open round, then erased their data
channels             set of channels that have had a round
posts                hash: a round's id or a notice's tag -> its message's timestamp
sent:TAG             the same for a notice that is soon out of date; expires
sending              hash: the same -> when it was first sent, while Slack has not confirmed it
d:split:ID           hash: answered, right, pick:OPTION
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime

from bot.rules.rounds import Round, Split
from bot.store import work
from bot.store.db import Change, StorePart, from_ms, ms

# These tags hold a date, so each is asked about for a week at most.
_PASSING = ("share:", "brief:", "reported:", "halted:", "empty:", "short:", "lost:", "held:")
_PASSING_SECONDS = 30 * 86400


def split_of(counts: Mapping[str, str]) -> Split:
    picks = {name[5:]: int(count) for name, count in counts.items() if name.startswith("pick:")}
    return Split(int(counts.get("answered", 0)), int(counts.get("right", 0)), picks)


class RoundStore(StorePart):
    async def get(self, round_id: str) -> Round | None:
        return next(iter(await self._several([round_id])), None)

    async def open(self, round_: Round, revision: int, change: Change | None = None) -> bool:
        """Store it with the jobs that post and close it. False if it exists or its question changed."""
        key, change = self._db.key, change or self._db.change()
        change.expect(0, "HEXISTS", key("rounds"), round_.id)
        change.expect_revision(round_.question, revision)
        change.do("HSET", key("rounds"), round_.id, round_.model_dump_json())
        change.do("ZADD", key("open"), ms(round_.closes), round_.id)
        change.do("SADD", key("rounds-of", round_.question), round_.id)
        change.do("HSET", key("used", round_.channel), round_.question, ms(round_.opens))
        return await change.job(work.Send(round_.id)).timer(round_.closes, work.Close(round_.id)).commit()

    async def move_close(self, round_: Round, closes: datetime, schedule: str = "") -> None:
        key, moved = self._db.key, round_.model_copy(update={"closes": closes, "schedule": schedule})
        change = self._db.change().expect(ms(round_.closes), "ZSCORE", key("open"), round_.id)
        change.do("HSET", key("rounds"), round_.id, moved.model_dump_json())
        change.do("ZADD", key("open"), ms(closes), round_.id).job(work.Redraw(round_.id))
        await change.timer(closes, work.Close(round_.id)).commit()

    async def close(self, round_: Round) -> None:
        change = self._db.change().do("ZREM", self._db.key("open"), round_.id)
        change.do("DEL", self._db.key("erased-in", round_.id))
        if not await self.post(round_.id):
            # Nobody saw the question, so it keeps its turn.
            change.do("HDEL", self._db.key("used", round_.channel), round_.question)
        await change.job(work.Redraw(round_.id)).commit()

    async def reveal(self, round_id: str, copies: Collection[str], now: datetime) -> None:
        change = self._db.change().do("SADD", self._db.key("shown"), round_id)
        for question_id in copies:
            change.do("HSET", self._db.key("revealed"), question_id, ms(now))
        await change.job(work.Redraw(round_id)).commit()

    async def is_revealed(self, round_id: str) -> bool:
        return bool(await self._db.redis.sismember(self._db.key("shown"), round_id))

    async def awaiting_reveal(self, rounds: Sequence[Round]) -> list[Round]:
        ids = [round_.id for round_ in rounds]
        posted, shown = await self._db.many(
            [("HMGET", self._db.key("posts"), *ids), ("SMISMEMBER", self._db.key("shown"), *ids)]
        )
        return [
            r for r, message, is_shown in zip(rounds, posted, shown, strict=True) if message and not is_shown
        ]

    async def revealed(self) -> dict[str, int]:
        found = await self._db.redis.hgetall(self._db.key("revealed"))
        return {question_id: int(at) for question_id, at in found.items()}

    async def posted_at(self, round_: Round) -> datetime:
        """By Slack's own timestamp. After an outage it is later than the round's opening."""
        sent = datetime.fromtimestamp(float(await self.post(round_.id) or 0), UTC)
        return sent if round_.opens < sent < round_.closes else round_.opens

    async def open_at(self, now: datetime) -> list[Round]:
        return await self._several(
            await self._db.redis.zrangebyscore(self._db.key("open"), f"({ms(now)}", "+inf")
        )

    async def overdue(self, now: datetime) -> list[Round]:
        """Past their time, and not yet closed."""
        return await self._several(await self._db.redis.zrangebyscore(self._db.key("open"), "-inf", ms(now)))

    async def of_question(self, question_id: str) -> list[Round]:
        return await self._several(
            sorted(await self._db.redis.smembers(self._db.key("rounds-of", question_id)))
        )

    async def latest(self, channel: str, skip: int, count: int) -> list[Round]:
        key = self._db.key("rounds-in", channel)
        return await self._several(await self._db.redis.zrevrange(key, skip, skip + count - 1))

    async def between(self, channel: str, start: datetime, end: datetime) -> list[Round]:
        key = self._db.key("rounds-in", channel)
        return await self._several(await self._db.redis.zrangebyscore(key, ms(start), f"({ms(end)}"))

    async def channels(self) -> list[str]:
        return sorted(await self._db.redis.smembers(self._db.key("channels")))

    async def used(self, channel: str) -> dict[str, int]:
        found = await self._db.redis.hgetall(self._db.key("used", channel))
        return {question_id: int(at) for question_id, at in found.items()}

    async def split(self, round_id: str) -> Split:
        return split_of(await self._db.redis.hgetall(self._db.key("d:split", round_id)))

    async def post(self, tag: str) -> str | None:
        read = (
            ("GET", self._db.key("sent", tag))
            if tag.startswith(_PASSING)
            else ("HGET", self._db.key("posts"), tag)
        )
        found: str | None = await self._db.redis.execute_command(*read)
        return found

    async def begin_sending(self, tag: str, now: datetime) -> datetime | None:
        """When an earlier try began, if there was one: it may have reached Slack."""
        key = self._db.key("sending")
        if await self._db.change().expect(0, "HEXISTS", key, tag).do("HSET", key, tag, ms(now)).commit():
            return None
        return await self.sending_since(tag) or now

    async def sending_since(self, tag: str) -> datetime | None:
        found = await self._db.redis.hget(self._db.key("sending"), tag)
        return from_ms(int(found)) if found else None

    async def not_sent(self, tag: str) -> None:
        await self._db.redis.hdel(self._db.key("sending"), tag)

    async def sent(self, tag: str, ts: str) -> None:
        key = self._db.key
        change = self._db.change().do("HDEL", key("sending"), tag)
        if tag.startswith(_PASSING):
            change.do("SET", key("sent", tag), ts, "NX", "EX", _PASSING_SECONDS)
        else:
            change.do("HSETNX", key("posts"), tag, ts)
        if round_ := await self.get(tag):
            change.do("ZADD", key("rounds-in", round_.channel), ms(round_.opens), round_.id)
            change.do("SADD", key("channels"), round_.channel)
        await change.commit()

    async def _several(self, ids: Sequence[str]) -> list[Round]:
        return list((await self._db.models(Round, self._db.key("rounds"), ids)).values())
