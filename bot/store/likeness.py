"""An index that finds the few questions of a bank that a new one may repeat, so the rest needn't be read.

alike:BANK    sorted by text: "SIGN POSITION ID" for each print and bucket that `rules.matching` would find
              a question by, and "+ID" once it has all of those. An earlier release left its questions out
"""

from collections.abc import Iterable

from bot.rules.matching import MOST_COMPARED, buckets_of, loose_print
from bot.rules.merging import Origin
from bot.store.db import Change, Db
from questions.model import Question, Status, digest


def _buckets(question: Question) -> list[str]:
    return [] if question.status is Status.RETIRED else [digest(*bucket) for bucket in buckets_of(question)]


def _entries(signs: Iterable[str], question: Question, position: int) -> set[str]:
    return {f"{sign} {position:012} {question.id}" for sign in signs}


class Likeness:
    def __init__(self, db: Db, bank: str) -> None:
        self._db = db
        self._bank, self.key = db.key("bank", bank), db.key("alike", bank)

    def file(
        self, change: Change, old: Question | None, new: Question, origin: Origin | None, position: int
    ) -> None:
        """With no `old`, `origin` must be all that files have said of it."""
        entries = _entries(
            [loose_print(new), *_buckets(new), *(origin.prints if origin else ())], new, position
        )
        if old is None:
            entries.add(f"+{new.id}")
        # An old print stays, since a file may have given it too. One too many only costs a read.
        elif gone := _entries(_buckets(old), old, position) - entries:
            change.do("ZREM", self.key, *gone)
        change.do("ZADD", self.key, *(word for entry in entries for word in (0, entry)))

    async def unfiled(self) -> list[tuple[str, int]]:
        """Ids, with their positions in the bank."""
        filed, size = await self._db.many([("ZLEXCOUNT", self.key, "[+", "(,"), ("ZCARD", self._bank)])
        if filed >= size:
            return []
        marks = set(await self._db.redis.zrangebylex(self.key, "[+", "(,"))
        found = await self._db.redis.zrange(self._bank, 0, -1, withscores=True)
        return [(one, int(position)) for one, position in found if f"+{one}" not in marks]

    async def candidates(self, question: Question) -> list[str]:
        """In the bank's order, which decides between matches."""
        # One more than is compared, as the question's own match is no twin.
        limits = {loose_print(question): -1} | dict.fromkeys(_buckets(question), MOST_COMPARED + 1)
        found = await self._db.many(
            [
                ("ZRANGEBYLEX", self.key, f"[{sign} ", f"({sign}!", "LIMIT", 0, most)
                for sign, most in limits.items()
            ]
        )
        return [
            one for _, one in sorted({tuple(entry.split()[1:]) for entries in found for entry in entries})
        ]
