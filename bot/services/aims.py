"""What is left for a member to cover in a bank."""

from collections.abc import Sequence
from datetime import date, datetime

from bot.rules.calendar import DAY, WEEK, Schedule, week_of
from bot.rules.paper import paper_size
from bot.rules.plan import Aim, Pace
from bot.store import Store
from bot.store.members import Exam, Goal, Profile
from bot.store.questions import shelf

_PAPERS_TO_KEEP_ONE = 3


class Aims:
    """Make one for each use: what is the same for every member is read once."""

    def __init__(self, store: Store, now: datetime) -> None:
        self._store, self._now = store, now
        self._sizes: dict[str, dict[str, int]] = {}
        self._papers: dict[str, int] = {}
        self._schedules: list[Schedule] | None = None

    async def of(
        self,
        member: str,
        profile: Profile,
        bank: str,
        goal: Goal | None,
        closed: Sequence[str],
        done: int,
        today: date,
    ) -> Aim:
        if bank not in self._sizes:
            self._sizes[bank] = await self._store.questions.topics(bank)
        sizes, topics = self._sizes[bank], goal.topics if goal else ()
        if topics:
            # They may have been merged or emptied since. With none left, the whole bank counts again.
            topics = tuple(t for t in await self._store.merged.today(bank, topics) if sizes.get(t))
        shelves = [shelf(bank, topic) for topic in topics] or [bank]
        size = sum(sizes.get(topic, 0) for topic in topics or sizes)
        unseen = size - sum(await self._store.study.counts_seen(member, shelves))
        kept = promised = 0
        # Someone who has had to drop topics has no questions to spare.
        if goal and not topics:
            if bank not in self._papers:
                self._papers[bank] = await self._paper_to_keep(bank, size)
            if self._papers[bank]:
                spent = await self._spent(member, profile, goal, today)
                kept = min(unseen, max(0, self._papers[bank] - spent))
                promised = await self._rounds_to_come(member, profile, goal, today)
                promised += await self._on_paper(member, profile.exam, goal, kept)
        left = max(0, unseen - kept - promised)
        available = min(left, unseen - await self._store.questions.count_on(shelves, closed))
        return Aim(bank, goal.exam if goal else None, left, available, done, kept, size, topics)

    async def _spent(self, member: str, profile: Profile, goal: Goal, today: date) -> int:
        """The kept questions that the last mock exam has had. No others take their place."""
        if profile.exam is None or goal.exam - today > WEEK:
            return 0
        exams = [profile.exam, *await self._store.members.past_exams(member)]
        return sum(
            len(exam.answers.keys() - set(exam.repeats or ()))
            for exam in exams
            if exam.handed_in and exam.bank == goal.bank and exam.last_before == goal.exam
        )

    async def _on_paper(self, member: str, exam: Exam | None, goal: Goal, kept: int) -> int:
        """A running paper's unseen questions, other than those that were kept for it."""
        if exam is None or exam.handed_in or exam.bank != goal.bank:
            return 0
        unseen = len(await self._store.study.not_seen(member, exam.questions))
        return max(0, unseen - kept * (exam.last_before == goal.exam))

    async def _paper_to_keep(self, bank: str, size: int) -> int:
        paper = paper_size((await self._store.questions.banks())[bank])
        if size < _PAPERS_TO_KEEP_ONE * paper:
            return 0
        # A deck of flashcards has no mock exam.
        return paper if any(q.kind.rules.is_graded for q in await self._store.questions.first(bank, 5)) else 0

    async def _rounds_to_come(self, member: str, profile: Profile, goal: Goal, today: date) -> int:
        """Questions that they will meet in rounds that they are sent, or have lately been answering."""
        if self._schedules is None:
            self._schedules = await self._store.schedules.all()
        own = [
            schedule
            for schedule in self._schedules
            if schedule.bank == goal.bank
            and not schedule.halted
            and await self._plays(member, profile, schedule.channel, today)
        ]
        if not own:
            return 0
        # The open one counts too, or answering it would change the day's plan.
        rounds = await self._store.rounds.open_at(self._now)
        posted = {round_.question for round_ in rounds if any(s.id == round_.schedule for s in own)}
        later = sum(Pace(days=schedule.days).days_between(today + DAY, goal.exam) for schedule in own)
        return later + len(await self._store.study.not_seen(member, posted))

    async def _plays(self, member: str, profile: Profile, channel: str, today: date) -> bool:
        if profile.rounds_from and profile.rounds_from.channel == channel:
            return True
        for week in (week_of(today), week_of(today - WEEK)):
            if (await self._store.boards.standing(member, week, channel)).answered:
                return True
        return False
