"""Schedules, posting by hand, and teams."""

from bot.rules.calendar import Schedule
from bot.rules.phrases import DAY_NAMES, count, date_text, days_text
from bot.services.scheduling import Scheduled
from bot.slack.payloads import Item
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks, Json
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import brief, literal, when
from bot.store.boards import Team

_MOST_PICKED = 100


def schedule_line(scheduled: Scheduled) -> str:
    s = scheduled.schedule
    parts = [f"<#{s.channel}> {_what(s)}."]
    if s.country:
        parts.append(f"Skips {literal(s.country)} holidays.")
    if s.pause and s.pause[1] >= scheduled.today:
        parts.append(f"Paused {date_text(s.pause[0])} to {date_text(s.pause[1])}.")
    if s.halted:
        return " ".join([*parts, f"⚠️ Paused. {literal(s.halted)}"])
    supply = (
        f"New questions for {count(scheduled.days_left, 'day')}."
        if scheduled.has_questions
        else "⚠️ The bank has no ready questions."
    )
    return " ".join([*parts, f"Next: {when(scheduled.next_post)}.", supply])


def _what(schedule: Schedule) -> str:
    return f"*{schedule.at:%H:%M}* {days_text(schedule.days)}, {schedule.zone}, from {literal(schedule.bank)}"


def saved(scheduled: Scheduled) -> Message:
    channel = scheduled.schedule.channel
    now = b.run("Post one now", f"post {scheduled.schedule.bank}", channel=channel)
    others = [
        *(f"⚠️ It replaces {_what(old)}." for old in scheduled.replaced),
        *(f"This channel also posts at {_what(other)}." for other in scheduled.beside),
    ]
    blocks = b.sections("✅ *Scheduled*", schedule_line(scheduled), *others)
    blocks += b.actions(now, b.run("All schedules", "schedule", channel=channel) if others else None)
    return Message("Scheduled", blocks, title="Schedule")


def schedule_form(existing: list[Scheduled], draft: Schedule, banks: list[str], *, editing: bool) -> Modal:
    blocks: Blocks = []
    for scheduled in [] if editing else existing[:25]:
        blocks += b.sections(
            schedule_line(scheduled), beside=b.button("Edit", "edit-schedule", Item(id=scheduled.schedule.id))
        )
    if blocks:
        blocks += [b.DIVIDER, *b.sections("*Add another*")]
    days, pause = [(str(n), name) for n, name in enumerate(DAY_NAMES)], draft.pause or (None, None)
    blocks += [
        b.field("channel", "Channel", b.channel_picker(draft.channel)),
        b.field("time", "Time", {"type": "timepicker", "initial_time": f"{draft.at:%H:%M}"}),
        b.field("days", "Days", b.any_of(days, map(str, draft.days))),
        b.field(
            "zone",
            "Time zone",
            b.text_box(draft.zone, limit=60),
            hint="Such as Europe/Berlin, or just Berlin.",
        ),
        _bank(banks, draft.bank),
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
    return Modal(
        "Schedule",
        blocks + b.actions(remove if editing else None),
        "Save",
        "save-schedule",
        data,
        on_top=editing,
    )


def post_form(banks: list[str], bank: str) -> Modal:
    blocks = [b.field("channel", "Channel", b.channel_picker()), _bank(banks, bank)]
    return Modal("Post a question", blocks, "Post", "post")


def teams_form(teams: list[tuple[Team, list[str]]], editing: str = "") -> Modal:
    team, members = next((pair for pair in teams if pair[0].id == editing), (Team(id="", name=""), []))
    blocks: Blocks = []
    for other, theirs in [] if editing else teams:
        source = f", following <#{other.channel}>" if other.channel else ""
        edit = b.button("Edit", "edit-team", Item(id=other.id))
        blocks += b.sections(f"{brief(other.name)}: {count(len(theirs), 'member')}{source}", beside=edit)
    if blocks:
        blocks += [b.DIVIDER, *b.sections("*Add another*")]
    picker = {"type": "multi_users_select", "initial_users": [] if team.channel else members[:_MOST_PICKED]}
    # Slack would keep the last team's entries under unchanged block ids.
    fresh = f"~{len(teams)}{editing}"
    blocks += [
        b.field(f"name{fresh}", "Team name", b.text_box(team.name, limit=60)),
        b.field(f"channel{fresh}", "Everyone in a channel", b.channel_picker(team.channel), optional=True),
        b.field(
            f"members{fresh}",
            "Or these members",
            picker,
            optional=True,
            hint="A member is in one team: the last that you put them in.",
        ),
        *b.actions(b.button("Remove", "remove-team", Item(id=team.id), style="danger") if editing else None),
    ]
    return Modal("Teams", blocks, "Save", "save-team", Item(id=team.id))


def _bank(banks: list[str], chosen: str) -> Json:
    return b.field("bank", "Bank", b.one_of([(bank, bank) for bank in banks], chosen, menu=True))
