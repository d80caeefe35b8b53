"""A track, as one of its members sees it."""

from collections.abc import Sequence

from bot.rules.phrases import date_text
from bot.rules.tracks import MISSED_DAYS
from bot.services.content import Invitation, TrackNews, TrackNote
from bot.services.habits import USUAL_TIME
from bot.services.seats import OwnGoal, Place
from bot.slack.payloads import OnSeat
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks, Json
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import literal
from bot.slack.views.tracks import title

_START = (
    "*Start* sets that date as your goal, and opens a few questions to find where to begin. "
    f"It also turns on one message each working day, at {USUAL_TIME:%H:%M} unless you have chosen a time."
)
_GOES = "You hear no more from this track, and share nothing. Your answers, goal and daily message stay."


def invitation(content: Invitation) -> Message:
    lead = f"You are invited to prepare for {content.bank} by {date_text(content.exam)}."
    here = OnSeat(track=content.track)
    blocks = b.sections(f"*{literal(lead)}*", _START) + b.actions(
        b.button("Start", "seat-start", here, style="primary"),
        b.button("Share my progress", "seat-sharing", here),
        b.button("No thanks", "seat-leave", here, confirm=_GOES),
    )
    return Message(lead, blocks + b.context("Unless you share, admins don't see even whether you start."))


def news(content: TrackNews) -> Message:
    notes = [_note(note) for note in content.notes]
    blocks = [block for text, buttons in notes for block in b.sections(literal(text)) + b.actions(*buttons)]
    is_all_over = all(note.kind == "ask" for note in content.notes)
    blocks += b.actions(
        None if is_all_over else b.run("Do today's plan", "", style="primary"),
        b.run("Today's question", "today", channel=content.channel) if content.channel else None,
    )
    return Message(notes[0][0], blocks)


def home_blocks(places: Sequence[Place]) -> Blocks:
    return [block for place in places if not place.seat.left for block in _line(place)]


def my_tracks(places: Sequence[Place]) -> Modal:
    blocks = [block for place in places for block in _line(place)]
    return Modal("My tracks", blocks or b.sections("You are not on a track."))


def seat(place: Place, said: str = "") -> Modal:
    own, here = place.seat, OnSeat(track=place.track.id)
    blocks = b.sections(said) + b.sections(f"*{literal(title(place.track.bank, place.exam))}*", _state(place))
    blocks += [] if place.is_active else b.sections(_START)
    if own.started and not own.result and place.exam <= place.today:
        blocks += b.sections("How did it go?") + b.actions(*_results(place.track.id))
    agree = "See who" if place.has_new_readers else "" if own.shares or own.left else "Share my progress"
    blocks += b.actions(
        None if place.is_active else b.button("Start", "seat-start", here, style="primary"),
        b.button("Set a new date", "seat-date-form", here) if own.result else None,
        b.button(agree, "seat-sharing", here) if agree else None,
        b.button("Stop sharing", "seat-unshare", here) if own.shares else None,
        None if own.left else b.button("Leave", "seat-leave", here, style="danger", confirm=_GOES),
    )
    return Modal("My track", blocks)


def left(place: Place) -> Modal:
    bank, has_goal = place.track.bank, place.profile.goal_for(place.track.bank)
    offers = b.actions(
        b.run("Remove my goal", f"goal off {bank}") if has_goal else None,
        b.run("Turn off the daily message", "remind off") if place.profile.reminder else None,
    )
    said = "You are off this track, and will hear no more from it. Admins aren't told: you count as private."
    return Modal("My track", b.sections(said, "To come back, open My tracks under Privacy.") + offers)


def own_goal(found: OwnGoal) -> Modal:
    track, mine, theirs = found.place.track, date_text(found.exam), date_text(found.place.exam)
    text = f"You already have a goal for {literal(track.bank)}: {mine}. The track's date is {theirs}."
    buttons = b.actions(
        b.button("Keep my date", "seat-start", OnSeat(track=track.id, whose="mine")),
        b.button("Use the track's date", "seat-start", OnSeat(track=track.id, whose="track")),
    )
    return Modal("Which date?", b.sections(text) + buttons)


def sharing(place: Place, *, has_changed: bool = False) -> Modal:
    readers = literal(", ".join(place.readers.values()))
    blocks = b.sections(
        "*The readers have just changed. Please look again.*" * has_changed,
        f"*Share your progress on {literal(place.track.bank)}?*",
        "• *They see* your name, readiness, exam date and status: "
        "not started, on track, behind, passed or past the date.",
        f"• *Behind* means no goal, one that no longer fits, or {MISSED_DAYS} working days with no practice.",
        "• *They don't see* your answers, or what you say of the exam, unless it is “I passed”.",
        "• *Who:* quiz admins, on screen and as a CSV.",
        f"• *A monthly report* with that CSV goes to {readers}."
        if readers
        else "• Nobody gets a monthly report.",
        "Anyone else who is given the report later sees you only if you agree again. "
        "You can stop at any time, though reports already sent stay with their readers.",
    )
    return Modal(
        "Sharing", blocks, "Share", "seat-share", OnSeat(track=place.track.id, audience=place.audience)
    )


def date_form(place: Place) -> Modal:
    hint = "It becomes your goal, with one message each working day."
    blocks = b.sections(f"Your date for {literal(place.track.bank)} was {date_text(place.exam)}.")
    blocks += [b.field("date", "New date", b.date_picker(), hint=hint)]
    return Modal("A new date", blocks, "Save", "seat-date", OnSeat(track=place.track.id))


def _note(note: TrackNote) -> tuple[str, list[Json]]:
    day, mine = date_text(note.exam), b.button("My track", "seat-show", OnSeat(track=note.track))
    if note.kind == "ask":
        return f"Your date for {note.bank} was {day}. How did it go?", _results(note.track)
    if note.kind == "moved":
        return f"An admin moved the {note.bank} track to {day}, and your goal with it.", [mine]
    text = (
        f"A friendly nudge for {note.bank}: weeks get busy, and a few minutes today is a good step. "
        "You can change your pace or your date. Nobody is told who gets this note."
    )
    return text, [b.run("Change my plan", f"goal show {note.bank}"), mine]


def _results(track: str) -> list[Json]:
    labels = {"passed": "I passed", "not passed": "Not this time", "not taken": "I didn't take it"}
    buttons = [
        b.button(label, "seat-result", {"track": track, "result": key}) for key, label in labels.items()
    ]
    return [*buttons, b.button("Set a new date", "seat-date-form", OnSeat(track=track))]


def _line(place: Place) -> Blocks:
    opens = b.button("My track", "seat-show", OnSeat(track=place.track.id))
    return b.sections(f"*Track:* {literal(title(place.track.bank, place.exam))}", _state(place), beside=opens)


def _state(place: Place) -> str:
    own = place.seat
    if own.left:
        return "You are off this track."
    stage = "You passed. " if own.result == "passed" else "" if own.started else "You are invited. "
    new = " The monthly report has a new reader, who doesn't see you yet." * place.has_new_readers
    return stage + ("You share your progress." if own.shares else "Your progress is private.") + new
