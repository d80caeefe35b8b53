"""A track is a bank, a date and some people: where each of them stands, and how a request for one reads."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum

from bot.errors import Refusal
from bot.rules.blueprint import parts
from bot.rules.calendar import DAY, WEEK, instant
from bot.rules.phrases import parse_date, words
from bot.rules.streaks import Pause

MISSED_DAYS = 3
"""Working days without practice, after which a member has stopped."""
PLACEMENT_LENGTH = 10
MOST_WEEKS = 104
MOST_MESSAGES = 6
"""To someone who has stopped, in `QUIET_SPELL`, all told."""
QUIET_SPELL = 6 * WEEK

_MENTION = re.compile(r"<([@#])([A-Z0-9]+)(?:\|[^>]*)?>")


class Status(StrEnum):
    ON_TRACK = "on track"
    BEHIND = "behind"
    NOT_STARTED = "not started"
    PASSED = "passed"
    OVER = "past the date"
    PRIVATE = "private"


def summary(counts: Mapping[Status, int]) -> str:
    listed = [status for status in Status if status is not Status.OVER or counts.get(status)]
    return f"{sum(counts.values()):,} enrolled: {', '.join(f'{counts.get(s, 0):,} {s}' for s in listed)}"


def has_stopped(last: date, today: date, days: Sequence[int], pauses: Sequence[Pause], zone: str) -> bool:
    """Today is not over yet, and a day on a pause is not missed."""
    missed, day = 0, today
    while (day := day - DAY) > last and missed < MISSED_DAYS:
        noon = instant(day, time(12), zone)
        missed += day.weekday() in days and not any(start <= noon < end for start, end in pauses)
    return missed == MISSED_DAYS


def next_nudge(last: datetime | None, now: datetime) -> datetime | None:
    """None if it may be now."""
    return last + WEEK if last and now < last + WEEK else None


def may_write(last: date | None, ignored: int, today: date) -> bool:
    """`ignored` messages have come in a row, the latest on `last`."""
    return last is None or ignored < MOST_MESSAGES or today > last + QUIET_SPELL


def may_ask(last: date | None, ignored: int, started: date, today: date) -> bool:
    """Start begins the count afresh, but the invitation before it is one of the six too."""
    return may_write(last, ignored + (today <= started + QUIET_SPELL), today)


def placement_topics(sizes: Mapping[str, int], weights: Mapping[str, float], place: int) -> list[str]:
    """The exam's topics take turns, the heaviest first. This starts at the one whose turn it is."""
    shares = {part.topic: part.share for part in parts(sizes, weights).values() if part.share and part.size}
    topics = sorted(shares, key=lambda topic: -shares[topic])
    return [topics[(place + n) % len(topics)] for n in range(len(topics))]


def where_to_begin(results: Sequence[tuple[str, bool]]) -> tuple[str, int, int] | None:
    """The topic that went worst, with how many were right of how many. Of equals, the one asked first."""
    marks = {topic: [right for other, right in results if other == topic] for topic, _ in results}
    missed = [(topic, sum(own), len(own)) for topic, own in marks.items() if not all(own)]
    return min(missed, key=lambda row: row[1] / row[2], default=None)


@dataclass(frozen=True)
class Request:
    bank: str
    exam: date
    members: Sequence[str] = ()
    """Ids; or as typed, `@name`."""
    channels: Sequence[str] = ()
    """Ids; or as typed, `#name`."""
    weeks: int = 0


def read_request(text: str, today: date) -> Request:
    """`BANK DATE [@members] [#channel] [N weeks]`. With no date, the weeks count from today."""
    linked = _MENTION.findall(text)
    bank, *rest = words(_MENTION.sub(" ", text)) or [""]
    rest = [word for given in rest for word in re.split(r"[, ]+", given) if word not in ("", "and")]
    members, channels = (
        [one for kind, one in linked if kind == mark] + [word for word in rest if word[0] == mark]
        for mark in "@#"
    )
    day, weeks = " ".join(word for word in rest if word[0] not in "@#"), 0
    if said := re.search(r"(?i)(?:^| )(?:in )?(\d+) ?weeks?$", day):
        day, weeks = day[: said.start()], parse_weeks(said[1])
    if not (day or weeks):
        raise Refusal(f"Give a bank and the exam's date, as in `track BANK {today + 8 * WEEK} #channel`.")
    return Request(bank, parse_exam(day, today) if day else today + weeks * WEEK, members, channels, weeks)


def parse_exam(text: str, today: date) -> date:
    if (exam := parse_date(text, today)) == today:
        raise Refusal("That leaves no time to plan. Give a date from tomorrow on.", "date")
    return exam


def parse_weeks(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text[:9]) <= MOST_WEEKS):
        raise Refusal(f"Give a whole number of weeks, from 1 to {MOST_WEEKS}.", "weeks")
    return int(text)
