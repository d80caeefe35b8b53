"""A member's plan for one day. Every screen shows this one plan, and practice follows it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.rules.calendar import DAY, WEEKDAYS

USUAL_MINUTES = 10
MINUTES = (5, 10, 15, 20, 30, 45, 60, 90, 120)
REVIEWS_A_MINUTE = 2
"""A new question takes a minute."""

# The rest of the time is needed for the misses that new questions bring.
_MOST_NEW = 0.7
_NEW_WITHOUT_A_GOAL = 0.5
_SPARE_DAYS = 5


@dataclass(frozen=True)
class Pace:
    minutes: int = USUAL_MINUTES
    days: Sequence[int] = WEEKDAYS
    paused_through: date | None = None

    def studies_on(self, day: date) -> bool:
        return day.weekday() in self.days and not (self.paused_through and day <= self.paused_through)

    def next_day(self, after: date) -> date:
        day = max(after, self.paused_through or after) + DAY
        return next(day + n * DAY for n in range(7) if self.studies_on(day + n * DAY))

    def days_between(self, start: date, end: date) -> int:
        return sum(self.studies_on(start + n * DAY) for n in range((end - start).days))

    @property
    def most_new(self) -> int:
        return round(self.minutes * _MOST_NEW)


@dataclass(frozen=True)
class Aim:
    """A bank to take new questions from. Without an exam, nothing is late."""

    bank: str
    exam: date | None
    left: int
    """The unseen questions that the plan has still to give."""
    available: int
    """How many of them practice can give now."""
    done: int = 0
    """New questions practised in it today."""
    kept: int = 0
    """Unseen questions that are kept for the last mock exam."""
    size: int = 0
    topics: tuple[str, ...] = ()
    """Those that the goal is narrowed to, by today's names."""


@dataclass(frozen=True)
class Plan:
    """What is still to do today."""

    today: date
    pace: Pace
    aims: Sequence[Aim]
    misses: int
    new: dict[str, int]
    other_reviews: int
    late: Sequence[str]
    """The banks whose goals no longer fit."""
    has_begun: bool

    @property
    def reviews(self) -> int:
        return self.misses + self.other_reviews

    @property
    def new_count(self) -> int:
        return sum(self.new.values())

    @property
    def size(self) -> int:
        return self.reviews + self.new_count

    @property
    def minutes(self) -> int:
        return self.new_count + math.ceil(self.reviews / REVIEWS_A_MINUTE)

    @property
    def goals(self) -> list[Aim]:
        return [aim for aim in self.aims if aim.exam]


def plan(today: date, pace: Pace, aims: Sequence[Aim], misses: int, others: int, reviewed: int) -> Plan:
    """`aims` go by date. `misses` and `others` are reviews that practice can give; `reviewed` are done."""
    quotas, new_left = {}, pace.most_new
    for aim in aims:
        quotas[aim.bank] = min(new_left, per_day(aim, today, pace))
        new_left -= quotas[aim.bank]
    # Time is counted in reviews. New questions beyond the plan are the member's own extra.
    room = pace.minutes * REVIEWS_A_MINUTE * pace.studies_on(today) - reviewed
    room = max(0, room - REVIEWS_A_MINUTE * sum(min(aim.done, quotas[aim.bank]) for aim in aims))
    misses, new = min(misses, room), {}
    room -= misses
    for aim in aims:
        if (count := min(quotas[aim.bank] - aim.done, aim.available, room // REVIEWS_A_MINUTE)) > 0:
            new[aim.bank] = count
            room -= REVIEWS_A_MINUTE * count
    has_begun = bool(reviewed or any(aim.done for aim in aims))
    return Plan(today, pace, aims, misses, new, min(others, room), late(aims, today, pace), has_begun)


def per_day(aim: Aim, today: date, pace: Pace) -> int:
    """From how things stood this morning, so that the day's figure doesn't move as it is worked off."""
    if aim.exam is None:
        return int(pace.minutes * _NEW_WITHOUT_A_GOAL)
    days = pace.days_between(today, aim.exam)
    # Finishing early leaves room for a missed day, and for reviewing the last ones.
    return math.ceil((aim.left + aim.done) / max(1, days - min(_SPARE_DAYS, days // 4)))


def late(aims: Sequence[Aim], today: date, pace: Pace) -> list[str]:
    """Each goal needs time for the earlier ones' questions too."""
    found, needed = [], 0
    done = min(pace.most_new, sum(aim.done for aim in aims)) * pace.studies_on(today)
    for aim in sorted(aims, key=lambda aim: aim.exam or date.max):
        needed += aim.left
        if aim.exam and aim.left and needed > pace.most_new * pace.days_between(today, aim.exam) - done:
            found.append(aim.bank)
    return found


@dataclass(frozen=True)
class Choices:
    """Ways to make a goal fit again. Each is left out if it would not."""

    minutes: int | None
    exam: date | None
    topics: tuple[str, ...]


def choices(plan: Plan, bank: str, topics: Sequence[tuple[str, int]]) -> Choices:
    """`topics` has what is left to give in each of the bank's topics, the heaviest first."""

    def fits(pace: Pace = plan.pace, exam: date | None = None, left: int | None = None) -> bool:
        mine = replace(aim, exam=exam or aim.exam, left=aim.left if left is None else left)
        return bank not in late([mine if one is aim else one for one in plan.aims], plan.today, pace)

    aim = next(aim for aim in plan.aims if aim.bank == bank)
    minutes = next((n for n in MINUTES if fits(replace(plan.pace, minutes=n))), None)
    weeks = (n for n in range(1, 53) if aim.exam and fits(exam=aim.exam + 7 * n * DAY))
    exam = aim.exam + 7 * later * DAY if aim.exam and (later := next(weeks, 0)) else None
    heaviest = [n for n in range(1, len(topics)) if fits(left=sum(left for _, left in topics[:n]))]
    return Choices(minutes, exam, tuple(topic for topic, _ in topics[: max(heaviest, default=0)]))
