"""App Home: a member's dashboard, and for admins the state of things."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.phrases import date_text, first_of
from bot.services.banks import Bank
from bot.services.content import RoundPost
from bot.services.progress import Dashboard, Mistake
from bot.services.scheduling import Scheduled
from bot.services.seats import Place
from bot.slack.commands import COMMANDS
from bot.slack.payloads import OwnResult, Spot
from bot.slack.views import blocks as b
from bot.slack.views import screens
from bot.slack.views.banks import bank_line
from bot.slack.views.blocks import Blocks, Json
from bot.slack.views.boards import stats_lines
from bot.slack.views.goals import readiness_blocks
from bot.slack.views.plan import pace_text, plan_blocks
from bot.slack.views.results import note_text
from bot.slack.views.schedules import schedule_line
from bot.slack.views.seats import home_blocks
from bot.slack.views.text import brief, place, when
from bot.store.members import Exam
from questions.grading import differences

_WELCOME = (
    "👋 Each day I post one question for your team.",
    "You answer in private, and I explain whatever you miss.",
    "*Practise* brings your mistakes back until they stick.",
)


@dataclass(frozen=True)
class Desk:
    """What only admins see."""

    schedules: list[Scheduled]
    banks: list[Bank]
    to_review: int
    model: str


def home(
    dashboard: Dashboard,
    today: list[tuple[RoundPost, bool]],
    desk: Desk | None,
    *,
    has_stopped: bool = False,
    places: Sequence[Place] = (),
) -> Json:
    """`today` pairs each open round with whether the member has answered it."""
    stats = dashboard.stats
    is_new = not dashboard.stats.ever.answered and not dashboard.outlook.readiness.answers
    blocks = [
        *(b.sections(*_WELCOME) if is_new else []),
        b.header("Today"),
        *_today(today),
        *_running_exam(dashboard.profile.exam),
        *plan_blocks(stats.plan),
        *_commands("today", "", b.button("Choose a topic", "choose-practice")),
        *home_blocks(places),
        b.header("Your progress"),
        *b.sections(*stats_lines(stats)),
        *readiness_blocks(dashboard.outlook),
        *(block for outlook in dashboard.more_outlooks for block in readiness_blocks(outlook, topics=1)),
        *_chart(dashboard),
    ]
    if dashboard.mistakes:
        blocks += [b.header("Recent mistakes"), *(block for m in dashboard.mistakes for block in _mistake(m))]
    return screens.home(blocks + _settings(dashboard, has_stopped) + (_desk(desk) if desk else []))


def _today(rounds: list[tuple[RoundPost, bool]]) -> Blocks:
    blocks: Blocks = []
    for post, answered in rounds:
        go = b.button("My result" if answered else "Answer", "answer", Spot(round=post.round.id))
        blocks += b.sections(brief(post.question.prompt, 200), beside=go)
        blocks += b.context(
            place(post.round.channel), "Answered" if answered else f"Open until {when(post.round.closes)}"
        )
    return blocks or b.sections("No question is open just now.")


def _running_exam(exam: Exam | None) -> Blocks:
    if exam is None or exam.handed_in:
        return []
    text = (
        f"📝 *Mock exam:* at question {exam.place + 1} of {len(exam.questions)}. It ends {when(exam.ends)}."
    )
    return b.sections(text, beside=b.run("Resume", "exam", style="primary"))


def _chart(dashboard: Dashboard) -> Blocks:
    points = [
        (f"{day.day} {day:%b}", round(100 * t.right / t.total)) for day, t in dashboard.weeks if t.total
    ]
    return (
        [b.chart("Share right by week (%)", "bar", "Right", points)]
        if any(share for _, share in points)
        else []
    )


def _mistake(mistake: Mistake) -> Blocks:
    question = mistake.question
    lines = [] if question.options else [f"✅ {brief(question.answers[0], 200)}"]
    # One wrong pick and one missed option; the button leads to the rest.
    for option in {o.correct: o for o in differences(question, mistake.attempt.answer)}.values():
        note = note_text(mistake.notes.get(option.id))
        why = f"*Why:* {brief(option.rationale, 200)}" if option.rationale else note
        lines += [f"{'✅' if option.correct else '❌'} {brief(option.text)}", why]
    if not any(option.rationale for option in question.options) and question.explanation:
        lines.append(brief(question.explanation, 300))
    explain = b.button("Explain", "look-back", OwnResult(attempt=mistake.attempt.id))
    return [b.DIVIDER, *b.sections(brief(question.prompt, 200), beside=explain), *b.sections(*lines)]


def _settings(dashboard: Dashboard, has_stopped: bool) -> Blocks:
    profile, through = dashboard.profile, dashboard.paused_through
    reminder = f"Reminder at {profile.reminder.at:%H:%M}" if profile.reminder else "No reminder"
    return [
        b.header("Settings"),
        *b.context(
            pace_text(profile),
            "Reminders have stopped" if has_stopped else reminder,
            f"Paused through {date_text(through)}" if through else "",
            "Off the boards" if profile.unlisted else "On the boards",
        ),
        *_commands("settings", None, b.button("Study time", "pace")),
    ]


def _desk(desk: Desk) -> Blocks:
    schedules = first_of([schedule_line(scheduled) for scheduled in desk.schedules], 15) or ["None yet."]
    banks = first_of([bank_line(bank) for bank in desk.banks], 15) or ["None yet."]
    return [
        b.header("Admin"),
        *b.sections("*Schedules*", *schedules),
        *b.sections("*Banks*", *banks),
        *b.sections(f"*Model:* {brief(desk.model, 700)}"),
        *_commands("admin", "review" if desk.to_review else None, review=f"Review ({desk.to_review:,})"),
    ]


def _commands(section: str, primary: str | None, *more: Json, **labels: str) -> Blocks:
    found = {c.name: labels.get(c.name) or c.label or c.name.title() for c in COMMANDS if c.home == section}
    return b.actions(
        *(b.run(text, name, style="primary" * (name == primary)) for name, text in found.items()), *more
    )
