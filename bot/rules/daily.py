"""When a member's daily message may go out."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from bot.rules.calendar import WEEK, instant, local_date

LATEST = timedelta(hours=2)
"""A message that would be this late is left out."""
IN_A_ROW = 3
"""After so many are ignored, the next wait a week each."""
MOST_IGNORED = 5
"""The last of them only says that they stop."""


def day_due(at: time, zone: str, days: Sequence[int], now: datetime) -> date | None:
    """Today, if it is a working day and the time for its message."""
    today = local_date(now, zone)
    return (
        today if today.weekday() in days and timedelta() <= now - instant(today, at, zone) < LATEST else None
    )


def may_follow(last: date | None, ignored: int, today: date) -> bool:
    if last is None:
        return True
    return ignored < MOST_IGNORED and (today > last if ignored < IN_A_ROW else today >= last + WEEK)


def exams_are_over(exams: Sequence[date], asked_on: date, today: date) -> bool:
    """An exam that was over when the member asked for messages doesn't end them."""
    return bool(exams) and asked_on < max(exams) <= today
