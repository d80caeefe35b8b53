"""Finding and describing banks."""

import asyncio
from dataclasses import dataclass

from bot.errors import Refusal
from bot.rules.phrases import did_you_mean, quoted
from bot.services.importing import Importing
from bot.store import Store
from questions import packs
from questions.model import BankInfo, Question, bank_name
from questions.text import fold


@dataclass(frozen=True)
class Bank:
    info: BankInfo
    ready: int
    held: int
    retired: int


class Banks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._importing = Importing(store)

    async def all(self) -> list[Bank]:
        infos = await self._store.questions.banks()
        sizes = await self._store.questions.sizes(list(infos))
        return [
            Bank(infos[name], ready, held, total - ready - held)
            for name, (ready, held, total) in sizes.items()
        ]

    async def names(self) -> list[str]:
        """The stored banks, then the starter packs that are not installed yet."""
        return list(dict.fromkeys([*await self._store.questions.banks(), *packs.names()]))

    async def find(self, text: str) -> str | None:
        """A bank by name or title. A starter pack is installed the first time it is asked for."""
        infos, name = await self._store.questions.banks(), bank_name(text)
        if name in infos:
            return name
        if name in packs.names():
            await self._importing.store(await asyncio.to_thread(packs.load, name))
            return name
        return next((info.name for info in infos.values() if name and bank_name(info.title) == name), None)

    async def resolve(self, text: str) -> str:
        if name := await self.find(text):
            return name
        names = await self.names()
        fix = did_you_mean(text, names) or f" The banks are {', '.join(names[:20])}."
        raise Refusal(f"There is no bank called {quoted(text)}.{fix}", "bank")

    async def info(self, text: str) -> BankInfo:
        name = await self.resolve(text)
        return (await self._store.questions.banks())[name]

    async def topics(self, bank: str) -> list[str]:
        return list(await self._store.questions.topics(bank))

    async def default(self, channel: str = "") -> str:
        """The channel's bank, else any scheduled one, else the team's own fullest, else the first pack."""
        if schedules := await self._store.schedules.all(channel) or await self._store.schedules.all():
            return schedules[0].bank

        def preference(bank: Bank) -> tuple[bool, bool, bool, int]:
            return (
                bank.ready > 0,
                bank.info.name not in packs.names(),
                bank.info.name == packs.FIRST,
                bank.ready,
            )

        banks = await self.all()
        return max(banks, key=preference).info.name if banks else await self.resolve(packs.FIRST)

    async def search(self, bank: str, text: str = "") -> list[Question]:
        """Questions that hold all the words, in their id, text, options or topic."""
        wanted = fold(text).split()
        return [
            q
            async for q in self._store.questions.in_bank(bank)
            for haystack in [
                fold(" ".join([q.id, q.ref, q.prompt, q.topic, *(o.text for o in q.options)]))
                if wanted
                else ""
            ]
            if all(word in haystack for word in wanted)
        ]

    async def set_blueprint(self, bank: str, title: str, weights: str, questions: str, minutes: str) -> None:
        """`weights` has a line for each topic, such as `Serving: 20`."""
        shares = {}
        for line in filter(str.strip, weights.splitlines()):
            topic, _, share = (
                line.strip().rstrip("%").replace("\t", " ").rpartition(" " if ":" not in line else ":")
            )
            if not topic.strip() or not share.strip().replace(".", "", 1).isdecimal() or len(share) > 12:
                raise Refusal(
                    f"{quoted(line)} is not a topic and a weight. Write it like Serving: 20.", "weights"
                )
            shares[topic.strip()] = float(share)
        changes = {
            "title": title.strip(),
            "weights": shares,
            "exam_questions": _whole(questions, 200, "questions"),
            "exam_minutes": _whole(minutes, 600, "minutes"),
        }
        await self._store.questions.describe((await self.info(bank)).model_copy(update=changes))


def _whole(text: str, most: int, field: str) -> int:
    if not (text := text.strip() or "0").isdecimal() or len(text) > 4 or int(text) > most:
        raise Refusal(f"Give a whole number up to {most}.", field)
    return int(text)
