"""What each member should study next.

d:m:MEMBER:stale       hash: question id -> a mark that its review date must be worked out again
d:m:MEMBER:due         sorted by text: "SHELF, date, question id", once per shelf that holds the question
d:m:MEMBER:filed       hash: question id -> its entries in `due`
d:m:MEMBER:evidence    hash: FIELD:BANK:TOPIC -> a sum for the readiness estimate
d:m:MEMBER:mistakes    sorted by text: "time, attempt id"
m:MEMBER:unseen        hash: shelf -> how far the search for new questions has got
m:MEMBER:today         hash: day, and the practice done on it: reviews, new:BANK
"""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from bot.rules.readiness import Evidence
from bot.store.db import StorePart
from bot.store.questions import shelf
from questions.model import Question

ALL_BANKS = ""
_SEPARATOR = "\x1f"


class Study(StorePart):
    def _key(self, member: str, name: str) -> str:
        return self._db.key("d:m", member, name)

    async def stale(self, member: str) -> dict[str, str]:
        return dict(await self._db.redis.hgetall(self._key(member, "stale")))

    async def file(
        self, member: str, marks: Mapping[str, str], dates: Mapping[str, tuple[Question, date]]
    ) -> None:
        """Set review dates, unless more has happened since `marks` was read. No date means no review."""
        due, filed, stale = (self._key(member, name) for name in ("due", "filed", "stale"))
        before, change = await self._db.fields(filed, list(marks)), self._db.change()
        for question_id, mark in marks.items():
            change.expect(mark, "HGET", stale, question_id).do("HDEL", stale, question_id)
            if question_id in before:
                change.do("ZREM", due, *json.loads(before[question_id])).do("HDEL", filed, question_id)
            if question_id in dates:
                question, day = dates[question_id]
                shelves = (ALL_BANKS, shelf(question.bank), shelf(question.bank, question.topic))
                entries = [_SEPARATOR.join((name, str(day), question_id)) for name in shelves]
                change.do("ZADD", due, *(word for entry in entries for word in (0, entry)))
                change.do("HSET", filed, question_id, json.dumps(entries))
        await change.commit()

    async def due(self, member: str, on_shelf: str, until: date, count: int) -> list[tuple[date, str]]:
        """The most overdue first."""
        start = on_shelf + _SEPARATOR
        found = await self._db.redis.zrangebylex(
            self._key(member, "due"), f"[{start}", f"({start}{until}~", 0, count
        )
        return [
            (date.fromisoformat(day), q) for _, day, q in (entry.rsplit(_SEPARATOR, 2) for entry in found)
        ]

    async def count_seen(self, member: str, on_shelf: str) -> int:
        return (await self.counts_seen(member, [on_shelf]))[0]

    async def counts_seen(self, member: str, shelves: Sequence[str]) -> list[int]:
        due, starts = self._key(member, "due"), [name + _SEPARATOR for name in shelves]
        return await self._db.many([("ZLEXCOUNT", due, f"[{start}", f"({start}~") for start in starts])

    async def unseen(
        self, member: str, on_shelf: str, avoid: Collection[str], *, backwards: bool = False
    ) -> str | None:
        found: str | None = await self._db.run("unseen", member, on_shelf, int(backwards), *avoid)
        return found

    async def not_seen(self, member: str, ids: Collection[str]) -> list[str]:
        return list(
            set(ids) - (await self._db.fields(self._db.key("m", member, "history"), list(ids))).keys()
        )

    async def dates(self, member: str, ids: Sequence[str]) -> dict[str, date]:
        filed = await self._db.fields(self._key(member, "filed"), ids)
        return {
            one: date.fromisoformat(json.loads(text)[0].split(_SEPARATOR)[1]) for one, text in filed.items()
        }

    async def done_on(self, member: str, day: date) -> tuple[int, Counter[str]]:
        """Reviews, and new questions by bank."""
        found = await self._db.redis.hgetall(self._db.key("m", member, "today"))
        if found.get("day") != str(day):
            return 0, Counter()
        new = {name[4:]: int(count) for name, count in found.items() if name.startswith("new:")}
        return int(found.get("reviews", 0)), Counter(new)

    async def evidence(self, member: str) -> dict[str, dict[str, Evidence]]:
        """By bank, then by topic."""
        sums: dict[str, dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
        for field, value in (await self._db.redis.hgetall(self._key(member, "evidence"))).items():
            name, bank, topic = field.split(":", 2)
            sums[bank][topic][name] = int(value)
        return {bank: {topic: Evidence(**s) for topic, s in topics.items()} for bank, topics in sums.items()}

    async def mistakes(self, member: str, count: int) -> list[str]:
        """Attempt ids, the latest first."""
        return [
            entry.split()[1]
            for entry in await self._db.redis.zrevrange(self._key(member, "mistakes"), 0, count - 1)
        ]
