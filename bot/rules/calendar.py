"""When things happen: a schedule's slots, and the weeks and months that boards follow."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from questions.model import Frozen, digest

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
EVERY_DAY = (0, 1, 2, 3, 4, 5, 6)
WEEKDAYS = (0, 1, 2, 3, 4)


@dataclass(frozen=True)
class Slot:
    day: date
    at: datetime


class Schedule(Frozen):
    channel: str
    at: time
    days: tuple[int, ...] = WEEKDAYS
    """Monday is 0."""
    zone: str
    bank: str
    country: str = ""
    """Whose public holidays to skip, such as `DE` or `DE-BY`."""
    pause: tuple[date, date] | None = None
    owner: str = ""
    """The alias of the admin who hears when something needs attention."""
    halted: str = ""
    """Why Slack won't take posts in the channel, while it won't."""
    shares_time: bool = False
    """Another zone had this time in the channel, so the zone is part of its id and its rounds'."""

    @property
    def own_zone(self) -> str:
        return self.zone if self.shares_time else ""

    @property
    def id(self) -> str:
        return "s" + digest(self.channel, f"{self.at:%H:%M}{self.own_zone}", *map(str, self.days))

    def clashes_with(self, other: "Schedule") -> bool:
        is_same_time = (self.channel, self.at, self.zone) == (other.channel, other.at, other.zone)
        return is_same_time and bool(set(self.days) & set(other.days))

    @property
    def digest(self) -> str:
        """Of all that an admin sets."""
        return digest(self.model_dump_json(exclude={"owner", "halted", "shares_time"}))

    def does_the_same_as(self, other: "Schedule") -> bool:
        return self.digest == other.digest

    def posts_on(self, day: date) -> bool:
        paused = self.pause is not None and self.pause[0] <= day <= self.pause[1]
        return day.weekday() in self.days and not paused and day not in public_holidays(self.country)

    def slots_after(self, moment: datetime) -> Iterator[Slot]:
        day = local_date(moment, self.zone) - DAY
        while True:
            if self.posts_on(day) and (at := instant(day, self.at, self.zone)) > moment:
                yield Slot(day, at)
            day += DAY

    def next_slot(self, moment: datetime) -> Slot:
        return next(self.slots_after(moment))

    def latest_slot(self, since: datetime, now: datetime) -> Slot | None:
        """The last slot from `since` to `now`: the only one that is posted after downtime."""
        day = local_date(now, self.zone)
        while (at := instant(day, self.at, self.zone)) >= since:
            if at <= now and self.posts_on(day):
                return Slot(day, at)
            day -= DAY
        return None


def instant(day: date, at: time, zone: str) -> datetime:
    """A time that the clocks skip moves on by the gap, and one that they repeat is its first pass."""
    return datetime.combine(day, at, ZoneInfo(zone)).astimezone(UTC)


def local_date(moment: datetime, zone: str) -> date:
    return moment.astimezone(ZoneInfo(zone)).date()


def next_time(at: time, zone: str, after: datetime) -> datetime:
    day = local_date(after, zone)
    return next(moment for n in range(3) if (moment := instant(day + n * DAY, at, zone)) > after)


@cache
def public_holidays(country: str) -> Container[date]:
    """Raises NotImplementedError for a country or region that `holidays` doesn't know."""
    if not country:
        return ()
    import holidays

    code, _, region = country.partition("-")
    return holidays.country_holidays(code, subdiv=region or None)


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def month_before(day: date) -> date:
    return (day.replace(day=1) - DAY).replace(day=1)


def next_weekly_post(now: datetime, at: time, zone: str, workspace_zone: str) -> datetime:
    """Monday at the channel's usual time, but never before the workspace's week has ended."""
    monday = monday_of(local_date(now, workspace_zone))
    moments = (
        max(instant(day, at, zone), instant(day, time(), workspace_zone)) for day in (monday, monday + WEEK)
    )
    return next(moment for moment in moments if moment > now)


def days_of_supply(unposted: int, schedules: list[Schedule], now: datetime) -> int:
    """Days until these schedules, which share a channel and a bank, first repeat a question."""
    per_week = sum(len(schedule.days) for schedule in schedules)
    # Whole weeks are counted in one step for a big bank: holidays hardly matter that far out.
    weeks = max(0, unposted // per_week - 8)
    left = unposted - weeks * per_week
    slots = sorted(
        slot.at
        for schedule in schedules
        for slot, _ in zip(schedule.slots_after(now), range(left + 1), strict=False)
    )
    return (slots[left] - now).days + weeks * 7
