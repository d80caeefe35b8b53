"""Topics that an admin has merged.

merged:BANK    hash: a topic's old name, folded -> its name today
"""

from collections.abc import Sequence

from bot.rules.topics import Moves, followed_by, reweighed
from bot.store.db import StorePart
from questions.model import BankInfo
from questions.text import fold


class MergedTopics(StorePart):
    async def of(self, bank: str) -> dict[str, str]:
        return dict(await self._db.redis.hgetall(self._db.key("merged", bank)))

    async def today(self, bank: str, topics: Sequence[str]) -> tuple[str, ...]:
        """What these are called now."""
        merged = await self.of(bank) if topics else {}
        return tuple(dict.fromkeys(merged.get(fold(topic), topic) for topic in topics))

    async def add(self, bank: str, moves: Moves) -> None:
        """The blueprint follows the moves. With none, it follows all earlier ones."""
        key, banks = self._db.key("merged", bank), self._db.key("banks")
        while stored := await self._db.redis.hget(banks, bank):
            info, before = BankInfo.model_validate_json(stored), await self.of(bank)
            merged = followed_by(before, moves)
            change = self._db.change().expect(stored, "HGET", banks, bank).expect(len(before), "HLEN", key)
            change.do("DEL", key)
            for old, new in merged.items():
                change.do("HSET", key, old, new)
            info = info.model_copy(update={"weights": reweighed(info.weights, moves or merged)})
            if await change.do("HSET", banks, bank, info.model_dump_json()).commit():
                return
