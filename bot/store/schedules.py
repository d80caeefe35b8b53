"""Schedules, and when each is next due.

schedules    hash: id -> Schedule
due          sorted set: id -> its next slot
upcoming     hash: id -> the ids of its next questions, which practice keeps away from
meta         hash: the format version, the workspace's time zone and a sequence
"""

from collections.abc import Sequence
from datetime import datetime

from bot.rules.calendar import Schedule
from bot.store import work
from bot.store.db import Change, StorePart, from_ms, ms


class Schedules(StorePart):
    async def all(self, channel: str | None = None) -> list[Schedule]:
        found = map(Schedule.model_validate_json, await self._db.redis.hvals(self._db.key("schedules")))
        wanted = (schedule for schedule in found if channel in (None, schedule.channel))
        return sorted(wanted, key=lambda schedule: (schedule.channel, schedule.at, schedule.days))

    async def get(self, schedule_id: str) -> Schedule | None:
        return await self._db.model(Schedule, "HGET", self._db.key("schedules"), schedule_id)

    async def due(self, now: datetime) -> list[tuple[str, datetime]]:
        found = await self._db.redis.zrangebyscore(self._db.key("due"), "-inf", ms(now), withscores=True)
        return [(schedule_id, from_ms(score)) for schedule_id, score in found]

    async def next_due(self, schedule_id: str) -> datetime | None:
        score = await self._db.redis.zscore(self._db.key("due"), schedule_id)
        return None if score is None else from_ms(score)

    async def save(self, schedule: Schedule, due: datetime, replacing: Sequence[Schedule] = ()) -> None:
        change = self._removing(replacing)
        change.do("HSET", self._db.key("schedules"), schedule.id, schedule.model_dump_json())
        change.do("HSETNX", self._db.key("meta"), "zone", schedule.zone)
        change.do("ZADD", self._db.key("due"), ms(due), schedule.id)
        await change.job(work.Plan()).job(work.Weekly(schedule.channel)).commit()

    async def remove(self, schedules: Sequence[Schedule]) -> None:
        await self._removing(schedules).commit()

    async def halt(self, schedule: Schedule, reason: str) -> None:
        """Stop posting and tell its admin, once however often the cause is noticed."""
        key, halted = self._db.key("schedules"), schedule.model_copy(update={"halted": reason})
        change = await self._db.change().expect_model(schedule, "HGET", key, schedule.id)
        change.do("HSET", key, schedule.id, halted.model_dump_json())
        change.do("ZREM", self._db.key("due"), schedule.id).do("HDEL", self._db.key("upcoming"), schedule.id)
        await change.job(work.Halted(schedule.id)).commit()

    def advancing(self, schedule_id: str, due: datetime, next_due: datetime) -> Change:
        """A change that only one replica can commit for this slot."""
        key = self._db.key("due")
        change = self._db.change().expect(ms(due), "ZSCORE", key, schedule_id)
        return change.do("ZADD", key, ms(next_due), schedule_id)

    async def set_upcoming(self, schedule: Schedule, question_ids: Sequence[str]) -> None:
        change = self._db.change().expect(1, "HEXISTS", self._db.key("schedules"), schedule.id)
        await change.do("HSET", self._db.key("upcoming"), schedule.id, " ".join(question_ids)).commit()

    async def upcoming(self) -> list[list[str]]:
        return [ids.split() for ids in await self._db.redis.hvals(self._db.key("upcoming"))]

    async def workspace_zone(self) -> str | None:
        """The first schedule's."""
        zone: str | None = await self._db.redis.hget(self._db.key("meta"), "zone")
        return zone

    def _removing(self, schedules: Sequence[Schedule]) -> Change:
        change = self._db.change()
        for schedule in schedules:
            change.do("HDEL", self._db.key("schedules"), schedule.id)
            change.do("HDEL", self._db.key("upcoming"), schedule.id)
            change.do("ZREM", self._db.key("due"), schedule.id)
        return change
