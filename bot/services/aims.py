"""What is left for a member to cover in a bank."""

from collections.abc import Sequence
from datetime import date

from bot.rules.calendar import DAY, WEEK, Schedule, week_of
from bot.rules.paper import paper_size
from bot.rules.plan import Aim, Pace
from bot.store import Store
from bot.store.members import Goal
from bot.store.questions import shelf
from questions.text import fold

_PAPERS_TO_KEEP_ONE = 3


class Aims:
    """Make one for each use: what is the same for every member is read once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._sizes: dict[str, dict[str, int]] = {}
        self._papers: dict[str, int] = {}
        self._schedules: list[Schedule] | None = None

    async def of(
        self, member: str, bank: str, goal: Goal | None, closed: Sequence[str], done: int, today: date
    ) -> Aim:
        if bank not in self._sizes:
            self._sizes[bank] = await self._store.questions.topics(bank)
        sizes, topics = self._sizes[bank], goal.topics if goal else ()
        if topics:
            # They may have been merged or emptied since. With none left, the whole bank counts again.
            moves = await self._store.merged.of(bank)
            topics = tuple(t for t in dict.fromkeys(moves.get(fold(t), t) for t in topics) if sizes.get(t))
        shelves = [shelf(bank, topic) for topic in topics] or [bank]
        size = sum(sizes.get(topic, 0) for topic in topics or sizes)
        unseen = size - sum(await self._store.study.counts_seen(member, shelves))
        kept = promised = 0
        # Someone who has had to drop topics has no questions to spare.
        if goal and not topics:
            if bank not in self._papers:
                self._papers[bank] = await self._paper_to_keep(bank, size)
            if kept := min(unseen, self._papers[bank]):
                promised = await self._rounds_to_come(member, goal, today)
        left = max(0, unseen - kept - promised)
        available = min(left, unseen - await self._store.questions.count_on(shelves, closed))
        return Aim(bank, goal.exam if goal else None, left, available, done, kept, size, topics)

    async def _paper_to_keep(self, bank: str, size: int) -> int:
        paper = paper_size((await self._store.questions.banks())[bank])
        if size < _PAPERS_TO_KEEP_ONE * paper:
            return 0
        # A deck of flashcards has no mock exam.
        return paper if any(q.kind.rules.is_graded for q in await self._store.questions.first(bank, 5)) else 0

    async def _rounds_to_come(self, member: str, goal: Goal, today: date) -> int:
        """Questions that they will meet in a channel whose rounds they have lately been answering."""
        if self._schedules is None:
            self._schedules = await self._store.schedules.all()
        posts, boards = 0, self._store.boards
        for schedule in self._schedules:
            if schedule.bank == goal.bank and not schedule.halted:
                weeks = [week_of(today), week_of(today - WEEK)]
                if any([(await boards.standing(member, w, schedule.channel)).answered for w in weeks]):
                    posts += Pace(days=schedule.days).days_between(today + DAY, goal.exam)
        return posts
