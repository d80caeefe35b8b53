"""Working out a member's plan from what practice can really give them, and picking its next question."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import partial

from bot.clock import Clock
from bot.rules import plan as rules
from bot.rules.ability import on_their_own
from bot.rules.blueprint import parts
from bot.rules.calendar import DAY, local_date
from bot.rules.plan import Choices, Plan
from bot.rules.readiness import weakest
from bot.services.aims import Aims
from bot.services.banks import Banks
from bot.services.recall import Recall
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.services.zones import Zones
from bot.store import Store
from bot.store.members import Profile
from bot.store.questions import shelf
from bot.store.study import ALL_BANKS
from questions.text import fold

_RECENT_MISTAKES = 100
# A weekend, and a round that stays open over it, can lie between a miss and its review.
_MISSES_WAIT = 4 * DAY
_CANDIDATES = 100


@dataclass(frozen=True)
class Day:
    """A plan, and the questions behind its counts."""

    member: str
    profile: Profile
    plan: Plan
    misses: list[str]
    others: dict[str, date]
    withheld: set[str]
    """In an open round, or on the member's running paper."""
    upcoming: set[str]
    """Withheld too, unless the member has seen them."""


class Planning(Service):
    store: Store
    now: Clock
    zones: Zones
    questions: QuestionReader
    recall: Recall
    banks: Banks

    async def plan(self, member: str) -> Plan:
        return (await self.day(member)).plan

    async def day(self, member: str, zone: str = "") -> Day:
        await self.recall.refresh(member)
        profile, zone = await self.store.members.profile(member), zone or await self.zones.zone_of(member)
        today, pace = local_date(self.now(), zone), profile.pace(self.now(), zone)
        paper = profile.exam.questions if profile.exam and not profile.exam.handed_in else ()
        withheld, upcoming = await self.questions.in_open_rounds(paper), await self.questions.reserved()
        misses = [one for one in await self._misses(member, today) if one not in withheld]
        most = max(_CANDIDATES, pace.minutes * rules.REVIEWS_A_MINUTE) + len(withheld) + len(misses)
        due = await self.store.study.due(member, ALL_BANKS, today, most)
        others = {one: day for day, one in due if one not in withheld and one not in misses}
        reviewed, learned = await self.store.study.done_on(member, today)
        closed = await self.store.study.not_seen(member, withheld | upcoming)
        goals = [goal for goal in profile.goals if goal.exam > today]
        aim = partial(Aims(self.store, self.now()).of, member, profile)
        aims = [await aim(goal.bank, goal, closed, learned[goal.bank], today) for goal in goals]
        aims = aims or [await aim(await self.usual_bank(member, today), None, closed, learned.total(), today)]
        plan = rules.plan(today, pace, aims, len(misses), len(others), reviewed)
        return Day(member, profile, plan, misses, others, withheld, upcoming)

    async def usual_bank(self, member: str, today: date | None = None) -> str:
        """That of their next exam, else the one they have answered most, else the team's."""
        if goals := (await self.store.members.profile(member)).goals:
            today = today or await self.zones.today_for(member)
            return next((goal for goal in goals if goal.exam >= today), goals[-1]).bank
        evidence = await self.store.study.evidence(member)
        answered = {bank: sum(topic.total for topic in topics.values()) for bank, topics in evidence.items()}
        return max(answered, key=answered.__getitem__) if answered else await self.banks.default()

    async def next_up(self, day: Day, near: str = "") -> tuple[str, str] | None:
        """The plan's next question, and why. Without a goal, new ones come from the bank `near` if it can."""
        plan = day.plan
        if plan.misses:
            return day.misses[0], "Due for review"
        for bank in [near] * bool(near and plan.new and not plan.goals) + list(plan.new):
            if found := await self.unseen(day, bank):
                return found
        return (await self._nearest_to_forgotten(day), "Due for review") if plan.other_reviews else None

    async def unseen(self, day: Day, bank: str, topic: str | None = None) -> tuple[str, str] | None:
        """Weak topics first. What is kept for the last mock exam stays spread as that exam is."""
        aim = next((aim for aim in day.plan.goals if aim.bank == bank), None)
        if aim and aim.kept and not aim.available:
            return None
        member = day.member
        shelves: list[str | None] = [topic]
        names = [topic] if topic is not None else list(await self.store.questions.topics(bank))
        if topic is None and aim and (aim.kept or aim.topics):
            spare = await self._spare_by_topic(member, bank, aim.kept)
            shelves = sorted(aim.topics or spare, key=lambda name: -spare.get(name, 0))
            names = [name for name in aim.topics or spare if spare.get(name, 0) >= 1]
        weak = await self.weak_topics(member, bank, names)
        # The schedule works from the front, so practice spoils fewest rounds from the back.
        backwards = any(schedule.bank == bank for schedule in await self.store.schedules.all())
        avoid = day.withheld | day.upcoming
        for name in [*weak, *shelves]:
            if found := await self.store.study.unseen(member, shelf(bank, name), avoid, backwards=backwards):
                return found, "New, in a topic to work on" if name in weak else "New"
        return None

    async def weak_topics(self, member: str, bank: str, topics: Iterable[str]) -> list[str]:
        """What they are asked moves the readiness that they share, so it can't depend on others either."""
        return weakest(on_their_own((await self.store.study.evidence(member)).get(bank, {})), topics)

    async def choices(self, member: str, bank: str) -> Choices | None:
        """None while the goal fits."""
        if bank not in (plan := await self.plan(member)).late:
            return None
        sizes, info = await self.store.questions.topics(bank), await self.banks.info(bank)
        shares, unseen = parts(sizes, info.weights), await self._spare_by_topic(member, bank, 0)
        by_weight = sorted(sizes, key=lambda topic: -shares[fold(topic)].share)
        return rules.choices(plan, bank, [(topic, int(unseen[topic])) for topic in by_weight])

    async def _spare_by_topic(self, member: str, bank: str, kept: int) -> dict[str, float]:
        """Each topic's unseen questions, less its share of those that are kept."""
        sizes = await self.store.questions.topics(bank)
        seen = await self.store.study.counts_seen(member, [shelf(bank, topic) for topic in sizes])
        shares = parts(sizes, (await self.banks.info(bank)).weights)
        return {
            t: size - n - kept * shares[fold(t)].share
            for (t, size), n in zip(sizes.items(), seen, strict=True)
        }

    async def _misses(self, member: str, today: date) -> list[str]:
        """Those of the last study day that have not been asked again, the latest first."""
        ids = await self.store.study.mistakes(member, _RECENT_MISTAKES)
        missed = [a for a in (await self.store.attempts.several(member, ids)).values() if a.day < today]
        missed = [a for a in missed if a.day >= missed[0].day - _MISSES_WAIT]
        due = await self.store.study.dates(member, [attempt.question for attempt in missed])
        return list(dict.fromkeys(a.question for a in missed if due.get(a.question) == a.day + DAY))

    async def _nearest_to_forgotten(self, day: Day) -> str:
        """The wait that FSRS set is how long a memory lasts, so this is the one furthest past it in waits."""
        last = await self.store.attempts.latest(day.member, list(day.others))

        def waits(one: str) -> float:
            return (day.plan.today - last[one].day).days / max(1, (day.others[one] - last[one].day).days)

        return max(last, key=waits)
