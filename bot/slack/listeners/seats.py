"""A member's own place on a track."""

from dataclasses import replace

from bot.rules.phrases import date_text
from bot.services.practice import RunSummary
from bot.services.seats import OwnGoal, Place, Seats
from bot.slack.payloads import OnSeat
from bot.slack.routes import Controls
from bot.slack.turn import Turn
from bot.slack.views import seats as view
from bot.slack.views.practice import step_view
from bot.slack.views.screens import Reply

CONTROLS = Controls()


@CONTROLS.add("my-tracks")
async def on_my_tracks(turn: Turn, seats: Seats) -> Reply:
    return view.my_tracks(await seats.all(turn.member))


@CONTROLS.add("seat-show")
async def on_show(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    return view.seat(await seats.get(turn.member, data.track))


@CONTROLS.add("seat-start", changes_home=True)
async def on_start(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    match found := await seats.start(turn.member, data.track, data.whose):
        case OwnGoal():
            return view.own_goal(found)
        case Place():
            return view.date_form(found)
        case RunSummary(results=[]):
            said = "Your goal is set. There is no question that I can ask you just now."
            return view.seat(await seats.get(turn.member, data.track), said)
        case RunSummary():
            # They finished it before, and what they missed may have come back long since.
            return step_view(replace(found, plan=None))
        case _:
            return step_view(found)


@CONTROLS.add("seat-sharing")
async def on_sharing(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    return view.sharing(await seats.get(turn.member, data.track))


@CONTROLS.add("seat-share", changes_home=True)
async def on_share(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    is_shared = await seats.share(turn.member, data.track, data.audience)
    place = await seats.get(turn.member, data.track)
    return view.seat(place) if is_shared else view.sharing(place, has_changed=True)


@CONTROLS.add("seat-unshare", changes_home=True)
async def on_unshare(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    await seats.unshare(turn.member, data.track)
    return view.seat(await seats.get(turn.member, data.track))


@CONTROLS.add("seat-leave", changes_home=True)
async def on_leave(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    await seats.leave(turn.member, data.track)
    return view.left(await seats.get(turn.member, data.track))


@CONTROLS.add("seat-result", changes_home=True)
async def on_result(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    await seats.tell_result(turn.member, data.track, data.result)
    said = "🎉 Congratulations!" if data.result == "passed" else "Thank you. Admins don't see that answer."
    return view.seat(await seats.get(turn.member, data.track), said)


@CONTROLS.add("seat-date-form")
async def on_date_form(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    return view.date_form(await seats.get(turn.member, data.track))


@CONTROLS.add("seat-date", changes_home=True)
async def on_date(turn: Turn, data: OnSeat, seats: Seats) -> Reply:
    await seats.set_date(turn.member, data.track, turn.entered("date"))
    place = await seats.get(turn.member, data.track)
    return view.seat(place, f"Your goal is now {date_text(place.exam)}.")
