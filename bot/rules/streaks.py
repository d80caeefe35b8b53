"""A streak counts posted rounds answered in a row, so a day without a round can't break it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.rules.rounds import Round

Pause = tuple[datetime, datetime]

_FAIR_CHANCE = timedelta(hours=12)


def is_excused(missed: Round, posted: datetime, pauses: Sequence[Pause], now: datetime) -> bool:
    """An unanswered round leaves the streak alone while it is open, if it was brief, or if it met a pause."""
    if missed.closes > now or missed.closes - posted < _FAIR_CHANCE:
        return True
    return any(start < missed.closes and missed.opens < end for start, end in pauses)


def was_away(pauses: Sequence[Pause], since: datetime, until: datetime) -> bool:
    """At one moment, or for long enough between two to have missed a round."""
    if since == until:
        return any(start <= since < end for start, end in pauses)
    return any(min(end, until) - max(start, since) >= _FAIR_CHANCE for start, end in pauses)


def with_pause(pauses: Sequence[Pause], now: datetime, until: datetime) -> tuple[Pause, ...]:
    """Start a pause, or move the end of the running one. `until` = `now` ends it."""
    past = [pause for pause in pauses if pause[1] <= now]
    start = next((start for start, end in pauses if end > now), now)
    return (*past, (start, until)) if until > start else tuple(past)
