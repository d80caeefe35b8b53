"""Work that must survive a crash. `work` has the kinds. A job may run twice.

jobs      stream, read by the consumer group `workers`; an entry is deleted when it is done
jobs:LANE the same for more urgent kinds. Any kind runs from any lane: an earlier release had only `jobs`
timers    sorted set: job -> when it joins its lane
turns:OF  when all who were given a turn in that queue will have had it; expires
tries     hash: job -> failures so far
parked    hash: job -> its last error, once it has failed too often
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from redis.exceptions import ResponseError

from bot.store.db import Change, StorePart, from_ms, ms
from bot.store.work import LANE_OF, LANES, REST, Work

_GROUP = "workers"
_TIMERS_AT_ONCE = 500
_MOST_PARKED = 1000
_CONSUMER_GONE_MS = 3_600_000


@dataclass(frozen=True)
class Job:
    entry: str
    line: str
    lane: str = REST


class Jobs(StorePart):
    async def add(self, *words: Work | str) -> None:
        await self._db.change().job(*words).commit()

    async def set_timer(self, at: datetime, *words: Work | str) -> None:
        await self._db.change().timer(at, *words).commit()

    async def timer(self, *words: Work | str) -> datetime | None:
        score = await self._db.redis.zscore(self._db.key("timers"), " ".join(map(str, words)))
        return None if score is None else from_ms(score)

    async def next_timer(self) -> datetime | None:
        found = await self._db.redis.zrange(self._db.key("timers"), 0, 0, withscores=True)
        return from_ms(found[0][1]) if found else None

    async def turn(self, queue: str, now: datetime, per_minute: int, burst: int) -> datetime:
        """The queue's next free moment, which is now if it is quiet."""
        wait_ms = await self._db.run("turn", queue, ms(now), 60_000 // per_minute, burst) - ms(now)
        return now + timedelta(milliseconds=wait_ms)

    async def fire_timers(self, now: datetime) -> None:
        while await self._db.run("timers", ms(now), _TIMERS_AT_ONCE, json.dumps(LANE_OF)) == _TIMERS_AT_ONCE:
            pass

    async def take(self, consumer: str, count: int, wait_ms: int | None = None, lane: str = "") -> list[Job]:
        """With no lane given, from the most urgent that has any."""
        if not lane:
            for urgent in LANES[:-1]:
                if jobs := await self.take(consumer, count, None, urgent):
                    return jobs
            lane = REST
        stream = self._db.key(lane)
        try:
            reply = await self._db.redis.xreadgroup(_GROUP, consumer, {stream: ">"}, count, wait_ms)
        except ResponseError as error:
            if "NOGROUP" not in str(error) and "UNBLOCKED" not in str(error):
                raise
            await self._make_group(stream)
            return await self.take(consumer, count, wait_ms, lane)
        return [Job(entry, fields["job"], lane) for _, entries in reply or [] for entry, fields in entries]

    async def take_abandoned(self, consumer: str, count: int, idle_seconds: float) -> list[Job]:
        """Up to `count` from each lane."""
        jobs, idle_ms = [], round(idle_seconds * 1000)
        for lane in LANES:
            await self._make_group(stream := self._db.key(lane))
            reply = await self._db.redis.xautoclaim(stream, _GROUP, consumer, idle_ms, count=count)
            jobs += [Job(entry, fields["job"], lane) for entry, fields in reply[1] if fields]
        return jobs

    async def keep(self, consumer: str, jobs: Sequence[Job]) -> None:
        """Say that these are still being worked on."""
        for lane in LANES:
            if entries := [job.entry for job in jobs if job.lane == lane]:
                await self._db.redis.xclaim(self._db.key(lane), _GROUP, consumer, 0, entries, justid=True)

    async def finish(self, job: Job) -> None:
        change = self._removing(job).do("HDEL", self._db.key("tries"), job.line)
        await change.do("HDEL", self._db.key("parked"), job.line).commit()

    async def postpone(self, job: Job, until: datetime) -> None:
        await self._removing(job).do("ZADD", self._db.key("timers"), "LT", ms(until), job.line).commit()

    async def count_failure(self, job: Job) -> int:
        return int(await self._db.redis.hincrby(self._db.key("tries"), job.line, 1))

    async def park(self, job: Job, error: str) -> None:
        parked = self._db.key("parked")
        change = self._removing(job).do("HDEL", self._db.key("tries"), job.line)
        if await self._db.redis.hlen(parked) >= _MOST_PARKED:
            change.do("HDEL", parked, await self._db.redis.hrandfield(parked))
        await change.do("HSET", parked, job.line, error).commit()

    async def parked(self) -> dict[str, str]:
        return dict(await self._db.redis.hgetall(self._db.key("parked")))

    async def release_parked(self, *, retry: bool) -> int:
        lines, change = await self.parked(), self._db.change()
        for line in lines:
            change.do("HDEL", self._db.key("parked"), line)
            if retry:
                change.job(line)
        await change.commit()
        return len(lines)

    async def depth(self) -> tuple[int, int]:
        """How many jobs are waiting or running, and how many are parked."""
        lengths = [("XLEN", self._db.key(lane)) for lane in LANES]
        *waiting, parked = await self._db.many([*lengths, ("HLEN", self._db.key("parked"))])
        return sum(waiting), parked

    async def forget_gone_consumers(self) -> None:
        for stream in map(self._db.key, LANES):
            await self._make_group(stream)
            for consumer in await self._db.redis.xinfo_consumers(stream, _GROUP):
                if consumer["idle"] > _CONSUMER_GONE_MS and not consumer["pending"]:
                    await self._db.redis.xgroup_delconsumer(stream, _GROUP, consumer["name"])

    def _removing(self, job: Job) -> Change:
        stream = self._db.key(job.lane)
        return self._db.change().do("XACK", stream, _GROUP, job.entry).do("XDEL", stream, job.entry)

    async def _make_group(self, stream: str) -> None:
        try:
            await self._db.redis.xgroup_create(stream, _GROUP, id="0", mkstream=True)
        except ResponseError as error:
            if "BUSYGROUP" not in str(error):
                raise
