"""Tracks, as an admin sees them."""

from collections.abc import Mapping, Sequence
from datetime import date

from bot.rules.phrases import count, date_text
from bot.rules.tracks import MISSED_DAYS, Status, summary
from bot.services.content import TrackReport
from bot.services.track_figures import Figures, SeatStanding
from bot.services.tracks import MOST_READERS, PAGE, Page
from bot.slack.payloads import OnTrack
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks, Json
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import brief, literal, snippet
from bot.store.tracks import Track

_MEANING = (
    f"Behind: the goal no longer fits, or no practice for {MISSED_DAYS} working days. "
    "Private: doesn't share, whatever they have done."
)
_KEPT = "Their answers, goals and daily messages stay."


def title(bank: str, exam: date) -> str:
    return f"{bank}, {date_text(exam)}"


def opener(track_id: str) -> Json:
    return b.button("Open", "track-show", OnTrack(track=track_id))


def overview(tracks: Sequence[Figures], *, is_also_a_bank: bool) -> Message:
    blocks = [block for figures in tracks for block in _headline(figures, opener(figures.track.id))]
    blocks = blocks or b.sections("No tracks yet. A track takes some people through a bank by a date.")
    practise = b.run("Practise track", "practise track") if is_also_a_bank else None
    return Message(
        "Tracks",
        blocks + b.actions(b.button("New track", "track-form", style="primary"), practise),
        title="Tracks",
    )


def enrolled(figures: Figures, added: int) -> Message:
    track = figures.track
    said = (
        f"I'm inviting {count(added, 'member')}." if added else "Nobody is new to it, so nobody is invited."
    )
    blocks = _headline(figures, opener(track.id)) + b.sections(
        said, "Each chooses whether to start, and whether to share their progress.", _joiners(track)
    )
    return Message(said, blocks, title="Tracks")


def detail(page: Page, note: str = "") -> Message:
    figures, track = page.figures, page.figures.track
    blocks = b.sections(note) + _headline(figures) + _chart(figures.counts)
    blocks += b.sections(*(_row(track, *row) for row in page.rows)) or b.sections(
        "Nobody shares their progress."
    )
    pages = -(-len(figures.shared) // PAGE)
    blocks += b.context(f"Page {page.number + 1} of {pages}" * (pages > 1), _MEANING)
    readers = f"The monthly report goes to {literal(', '.join(page.readers))}." * bool(page.readers)
    unaware = (
        f"A reader is new to {count(page.unaware, 'member')} who shared before. "
        "That reader's report counts them as private until they agree."
    )
    blocks += b.sections(_joiners(track), readers, unaware * bool(page.unaware))
    here = OnTrack(track=track.id)

    def turn(label: str, to: int) -> Json | None:
        return b.button(label, "track-show", OnTrack(track=track.id, page=to)) if 0 <= to < pages else None

    nudge = "Whoever is behind gets a kind note as their next daily message. You won't see who. Once a week."
    end = (
        f"This deletes the track {snippet(title(track.bank, track.exam), 80)}: its "
        f"{count(figures.counts.total(), 'enrolment')}, sharing choices, exam results and report. {_KEPT}"
    )
    blocks += b.actions(
        turn("Previous", page.number - 1),
        turn("Next", page.number + 1),
        b.button("Nudge", "track-nudge", here, confirm=nudge) if page.can_nudge else None,
        b.button("Add people", "track-form", here),
        b.button("Remove people", "track-remove-form", here),
        b.button("Change date", "track-date-form", here),
        b.button("Report and joiners", "track-settings", here),
        b.button("Send me the CSV", "track-csv", here),
        b.button("End track", "track-end", here, style="danger", confirm=end),
    )
    blocks += b.context("Nudged in the last week." * (not page.can_nudge))
    return Message(summary(figures.counts), blocks, replaces=True, title="Track")


def enrol_form(banks: Sequence[str], usual: str, track: Track | None) -> Modal:
    """With a track, it adds people to that one."""
    blocks = (
        b.sections(f"*{literal(title(track.bank, track.exam))}*")
        if track
        else [b.bank_field(banks, usual), b.field("date", "Exam date", b.date_picker())]
    )
    blocks += [
        b.field("members", "Members", b.MEMBER_PICKER, optional=True),
        b.field(
            "channel", "Everyone in a channel", b.channel_picker(), optional=True, hint="Later joiners too."
        ),
        *([] if track else [_weeks(0), _readers([])]),
        *b.context("Each gets one invitation, and chooses whether to start and whether to share."),
    ]
    data = OnTrack(track=track.id if track else "")
    return Modal("Add people" if track else "New track", blocks, "Enrol", "track-enrol", data)


def settings_form(track: Track, readers: Sequence[str]) -> Modal:
    blocks = [_readers(readers)]
    if track.channels:
        following = {"type": "multi_conversations_select", "initial_conversations": list(track.channels)}
        hint = "Take one away to stop that. Those already enrolled stay."
        blocks += [b.field("channel", "Enrol whoever joins", following, optional=True, hint=hint)]
        blocks += [_weeks(track.weeks)]
    return Modal("Report and joiners", blocks, "Save", "track-save", OnTrack(track=track.id))


def date_form(track: Track) -> Modal:
    blocks = [
        b.field("date", "New date", b.date_picker()),
        *b.sections(
            f"This replaces {date_text(track.exam)}. Goals that have the track's date move with it, "
            "and members who still get messages are told. Those with a date of their own keep it."
        ),
    ]
    return Modal("Change date", blocks, "Change", "track-move", OnTrack(track=track.id))


def remove_form(track: Track) -> Modal:
    goes = f"Their enrolment, sharing choice and exam result on this track are deleted. {_KEPT}"
    blocks = [b.field("members", "Members", b.MEMBER_PICKER), *b.sections(goes)]
    return Modal("Remove people", blocks, "Remove", "track-remove", OnTrack(track=track.id))


def report(content: TrackReport) -> Message:
    lead = f"Monthly report: {title(content.bank, content.exam)}"
    blocks = b.sections(f"*{literal(lead)}*", summary(content.counts)) + _chart(content.counts)
    return Message(lead, blocks + b.context(f"As of {date_text(content.day)}.", _MEANING))


def _headline(figures: Figures, beside: Json | None = None) -> Blocks:
    name = literal(title(figures.track.bank, figures.track.exam))
    return b.sections(f"*{name}*", summary(figures.counts), beside=beside)


def _chart(counts: Mapping[Status, int]) -> Blocks:
    points = [(status.capitalize(), counts[status]) for status in Status if counts.get(status)]
    return [b.chart("Members by status", "bar", "Members", points)] if points else []


def _row(track: Track, name: str, row: SeatStanding, readiness: int | None) -> str:
    parts = [
        f"{row.status} ({row.why})" if row.why else row.status,
        "no readiness yet" if readiness is None else f"readiness {readiness}%",
        f"exam {date_text(row.exam)}" * (row.exam != track.exam),
    ]
    return f"• {brief(name, 60)}: {', '.join(filter(None, parts))}"


def _joiners(track: Track) -> str:
    channels = " or ".join(f"<#{channel}>" for channel in track.channels)
    when = f"with {count(track.weeks, 'week')} from that day" if track.weeks else "until the date"
    return f"Whoever joins {channels} is invited too, {when}." * bool(channels)


def _weeks(weeks: int) -> Json:
    hint = "They get a date of their own, this long after joining the channel."
    return b.field(
        "weeks", "Weeks for later joiners", b.text_box(str(weeks or ""), limit=3), optional=True, hint=hint
    )


def _readers(readers: Sequence[str]) -> Json:
    picker = b.MEMBER_PICKER | {"initial_users": list(readers), "max_selected_items": MOST_READERS}
    hint = "It has a CSV of those who share. Members see these names before they choose."
    return b.field("readers", "Monthly report to", picker, optional=True, hint=hint)
