"""For each check, a fault in the bot that it must catch."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from bot.rules import plan
from bot.rules.calendar import next_time
from bot.services.daily import Daily
from bot.services.track_figures import TrackFigures
from bot.slack.outlet import SlackOutlet
from bot.slack.views import daily as daily_view

_per_day, _plan, _plan_line = plan.per_day, plan.plan, daily_view.plan_line
_tell, _figures = SlackOutlet.tell_tagged, TrackFigures.of


def _two_new_a_day(aim, today, pace):
    return min(2, _per_day(aim, today, pace))


def _twice_the_time(today, pace, *rest):
    return _plan(today, replace(pace, minutes=2 * pace.minutes), *rest)


def _no_misses(today, pace, aims, misses, *rest):
    return _plan(today, pace, aims, 0, *rest)


async def _nothing(*_):
    return []


def _promises_a_review_more(day):
    return _plan_line(replace(day, other_reviews=day.other_reviews + 1))


async def _never_ignored(*_):
    return 0


async def _sends_twice(self, *message):
    await _tell(self, *message)
    return await _tell(self, *message)


def _an_hour_late(*when):
    return next_time(*when) + timedelta(hours=1)


async def _private_once_started(self, track, reader=""):
    started = sum(
        bool(seat.started) and not seat.shares for _, seat in await self.store.tracks.seats(track.id)
    )
    return replace(await _figures(self, track, reader), private=started)


# Those that are planted together don't trip each other's checks.
FAULTS = [
    {
        "coverage": patch.object(plan, "per_day", _two_new_a_day),
        "six messages": patch.object(Daily, "ignored", _never_ignored),
        "hours": patch("bot.services.daily.next_time", _an_hour_late),
        "track": patch.object(TrackFigures, "_why_behind", _nothing),
    },
    {
        "minutes": patch.object(plan, "plan", _twice_the_time),
        "counts": patch.object(daily_view, "plan_line", _promises_a_review_more),
        "one a day": patch.object(SlackOutlet, "tell_tagged", _sends_twice),
    },
    {
        "misses": patch.object(plan, "plan", _no_misses),
        "messages": patch.object(Daily, "deliver", _nothing),
        "privacy": patch.object(TrackFigures, "of", _private_once_started),
    },
]
