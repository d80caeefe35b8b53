"""Schedules, and posting by hand."""

from datetime import date

from bot.rules.calendar import Schedule
from bot.rules.phrases import DAY_NAMES, count, date_text, days_text
from bot.rules.rounds import is_channelless
from bot.services.scheduling import Scheduled
from bot.slack.payloads import Edited, Item, Replacing
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import literal, place, when

_NO_CHANNEL = "With none, rounds go privately to those who join."

_MOST_LISTED = 25


def schedule_line(scheduled: Scheduled) -> str:
    s = scheduled.schedule
    parts = [f"{place(s.channel)} {_all_of(s, scheduled.today)}"]
    if s.halted:
        return " ".join([*parts, f"⚠️ Paused. {literal(s.halted)}"])
    supply = (
        f"New questions for {count(scheduled.days_left, 'day')}."
        if scheduled.has_questions
        else "⚠️ The bank has no ready questions."
    )
    return " ".join([*parts, f"Next: {when(scheduled.next_post)}.", supply])


def _all_of(s: Schedule, today: date = date.min) -> str:
    parts = [f"{_what(s)}."]
    if s.country:
        parts.append(f"Skips {literal(s.country)} holidays.")
    if s.pause and s.pause[1] >= today:
        parts.append(f"Paused {date_text(s.pause[0])} to {date_text(s.pause[1])}.")
    return " ".join(parts)


def _what(schedule: Schedule) -> str:
    return f"*{schedule.at:%H:%M}* {days_text(schedule.days)}, {schedule.zone}, from {literal(schedule.bank)}"


def saved(scheduled: Scheduled) -> Message:
    channel = scheduled.schedule.channel
    now = b.run("Post one now", f"post {scheduled.schedule.bank}", channel=channel)
    others = [
        *(f"⚠️ It replaces {_all_of(old)}" for old in scheduled.replaced),
        *(f"This channel also posts at {_what(other)}." for other in scheduled.beside),
    ]
    if is_channelless(channel):
        now = b.button("Send it to me", "take-rounds", Item(id=channel))
        others.append("It has no channel. Members join it with “Remind” on my Home tab.")
    blocks = b.sections("✅ *Scheduled*", schedule_line(scheduled), *others)
    ids = (scheduled.schedule.id,)
    undo = [
        b.button("Undo", "replace-schedule", Replacing(id="", schedule=old, agreed=ids))
        for old in scheduled.replaced
    ]
    blocks += b.actions(
        now, *undo if len(undo) == 1 else (), b.run("All schedules", "schedule", channel=channel)
    )
    return Message("Scheduled", blocks, title="Schedule")


def removed(schedules: list[Schedule]) -> Message:
    text = f"Removed {count(len(schedules), 'schedule')}. An open question closes within a day."
    blocks = b.sections(text)
    for old in schedules:
        blocks += b.sections(
            _all_of(old), beside=b.button("Put back", "replace-schedule", Replacing(id="", schedule=old))
        )
    return Message(
        text,
        blocks + b.actions(b.run("All schedules", "schedule", channel=schedules[0].channel)),
        title="Schedule",
    )


def replace_form(schedule: Schedule, editing: str, going: list[Schedule]) -> Modal:
    blocks = b.sections(
        f"⚠️ {place(schedule.channel)} can have one question at that time. This would go:",
        *(f"• {_all_of(old)}" for old in going),
        f"In its place: {_all_of(schedule)}",
    )
    data = Replacing(id=editing, schedule=schedule, agreed=tuple(old.id for old in going))
    return Modal(
        "Schedule",
        blocks + b.actions(b.run("Cancel", "schedule", channel=schedule.channel)),
        "Replace",
        "replace-schedule",
        data,
    )


def schedule_form(existing: list[Scheduled], draft: Schedule, banks: list[str], *, editing: bool) -> Modal:
    blocks: Blocks = []
    if len(existing) > _MOST_LISTED:
        existing = sorted(existing, key=lambda scheduled: scheduled.schedule.channel != draft.channel)
        blocks += b.context(f"{_MOST_LISTED} of {len(existing):,}. For another, open this in its channel.")
    for scheduled in [] if editing else existing[:_MOST_LISTED]:
        blocks += b.sections(
            schedule_line(scheduled), beside=b.button("Edit", "edit-schedule", Item(id=scheduled.schedule.id))
        )
    if blocks:
        blocks += [b.DIVIDER, *b.sections("*Add another*")]
    days, pause = [(str(n), name) for n, name in enumerate(DAY_NAMES)], draft.pause or (None, None)
    blocks += [
        b.field("channel", "Channel", b.channel_picker(draft.channel), optional=True, hint=_NO_CHANNEL),
        b.field("time", "Time", {"type": "timepicker", "initial_time": f"{draft.at:%H:%M}"}),
        b.field("days", "Days", b.any_of(days, map(str, draft.days))),
        b.field(
            "zone",
            "Time zone",
            b.text_box(draft.zone, limit=60),
            hint="Such as Europe/Berlin, or just Berlin.",
        ),
        b.bank_field(banks, draft.bank),
        b.field(
            "country",
            "Skip public holidays of",
            b.text_box(draft.country, limit=20),
            optional=True,
            hint="A code such as US, GB-ENG or DE-BY.",
        ),
        b.field("from", "Pause from", b.date_picker(pause[0]), optional=True),
        b.field("date", "Pause through", b.date_picker(pause[1]), optional=True),
    ]
    data = Item(id=draft.id if editing else "")
    remove = b.button(
        "Remove",
        "remove-schedule",
        data,
        style="danger",
        confirm="No more questions will be posted at this time.",
    )
    # It takes the list's place rather than lying on it, since the list beneath would go stale.
    blocks += b.actions(remove, b.run("All schedules", "schedule", channel=draft.channel)) if editing else []
    return Modal("Schedule", blocks, "Save", "save-schedule", Edited(id=data.id, seen=draft.digest))


def post_form(banks: list[str], bank: str) -> Modal:
    blocks = [b.field("channel", "Channel", b.channel_picker()), b.bank_field(banks, bank)]
    return Modal("Post a question", blocks, "Post", "post")
