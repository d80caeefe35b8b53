"""How a member is doing. Nothing here reads more as their history or the bank grows."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from bot.clock import Clock
from bot.rules.calendar import DAY, WEEK, local_date, monday_of, month_of, week_of
from bot.rules.memory import new_per_day
from bot.rules.readiness import Readiness, Tally, readiness
from bot.rules.scoring import Attempt
from bot.services.practice import Practice
from bot.services.recall import Recall
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.services.streaks import Streaks
from bot.services.zones import Zones
from bot.store import Store
from bot.store.boards import EVER, Standing
from bot.store.members import Profile
from bot.store.notes import Note
from questions.model import BankInfo, Question
from questions.text import fold

_CHARTED_WEEKS = 8
_MISTAKES = 3


@dataclass(frozen=True)
class Stats:
    week: Standing
    month: Standing
    ever: Standing
    record: Tally
    streak: int
    due: int


@dataclass(frozen=True)
class Outlook:
    """Where a member stands in one bank."""

    bank: BankInfo
    readiness: Readiness
    right: dict[str, int]
    """First attempts that were right, by folded topic."""
    unseen: int
    exam: date | None
    today: date

    @property
    def new_per_day(self) -> int:
        return new_per_day(self.unseen, self.today, self.exam) if self.exam else 0


@dataclass(frozen=True)
class Mistake:
    question: Question
    attempt: Attempt
    notes: dict[str, Note]


@dataclass(frozen=True)
class Dashboard:
    profile: Profile
    stats: Stats
    outlook: Outlook
    weeks: list[tuple[date, Tally]]
    mistakes: list[Mistake]
    paused_through: date | None


class Progress(Service):
    store: Store
    now: Clock
    zones: Zones
    questions: QuestionReader
    recall: Recall
    streaks: Streaks
    practice: Practice

    async def stats(self, member: str) -> Stats:
        today, boards = await self.zones.today(), self.store.boards
        due = await self.recall.due(
            member, await self.zones.today_for(member), await self.questions.reserved()
        )
        return Stats(
            week=await boards.standing(member, week_of(today)),
            month=await boards.standing(member, month_of(today)),
            ever=await boards.standing(member, EVER),
            record=(await boards.records([member]))[0],
            streak=await self.streaks.of(member),
            due=len(due),
        )

    async def outlook(self, member: str) -> Outlook:
        await self.recall.refresh(member)
        bank, goal = await self.practice.usual_bank(member), (await self.store.members.profile(member)).goal
        info, sizes = (await self.store.questions.banks())[bank], await self.store.questions.topics(bank)
        evidence = (await self.store.study.evidence(member)).get(bank, {})
        unseen = sum(sizes.values()) - await self.store.study.count_seen(member, bank)
        today, right = await self.zones.today_for(member), Counter[str]()
        for topic, sums in evidence.items():
            right[fold(topic)] += sums.right
        return Outlook(
            info, readiness(evidence, sizes, info.weights), right, unseen, goal.exam if goal else None, today
        )

    async def todo(self, member: str, today: date) -> tuple[int, int]:
        """The reviews that are due, and the new questions that a goal still asks for today."""
        due = await self.recall.due(member, today, await self.questions.reserved())
        profile = await self.store.members.profile(member)
        learned = profile.learned if profile.learned_on == today else 0
        return len(due), max(0, (await self.outlook(member)).new_per_day - learned)

    async def dashboard(self, member: str) -> Dashboard:
        profile, monday = await self.store.members.profile(member), monday_of(await self.zones.today())
        mondays = [monday - n * WEEK for n in reversed(range(_CHARTED_WEEKS))]
        weeks = await self.store.boards.weeks(member, [week_of(day) for day in mondays])
        return Dashboard(
            profile,
            await self.stats(member),
            await self.outlook(member),
            list(zip(mondays, weeks, strict=True)),
            await self._mistakes(member),
            await self.paused_through(member, profile),
        )

    async def home_shown(self, member: str) -> str | None:
        return await self.store.screens.home(member)

    async def note_home_shown(self, member: str, drawn: str) -> None:
        await self.store.screens.showed_home(member, drawn)

    async def paused_through(self, member: str, profile: Profile) -> date | None:
        end = profile.paused_until(self.now())
        return local_date(end, await self.zones.zone_of(member)) - DAY if end else None

    async def _mistakes(self, member: str) -> list[Mistake]:
        attempts = await self.store.attempts.several(
            member, await self.store.study.mistakes(member, 4 * _MISTAKES)
        )
        questions = await self.questions.several(member, [attempt.question for attempt in attempts.values()])
        found = list[Mistake]()
        for attempt in attempts.values():
            if len(found) < _MISTAKES and (question := questions.pop(attempt.question, None)):
                found.append(Mistake(question, attempt, await self.store.notes.of(question)))
        return found
