"""A member's plan for the day, their goals, and how much time they give them."""

from bot.rules.calendar import DAY
from bot.rules.phrases import DAY_NAMES, count, date_text, days_text
from bot.rules.plan import MINUTES, Aim, Choices, Plan
from bot.slack.payloads import Refit
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks
from bot.slack.views.screens import Modal
from bot.slack.views.text import brief, literal
from bot.store.members import Profile

_LAST_WEEK = 7


def plan_line(plan: Plan) -> str:
    """Plain text, in the same words wherever it shows."""
    if plan.size:
        parts = [f"{plan.new_count} new" * bool(plan.new), count(plan.reviews, "review") * bool(plan.reviews)]
        return f"Today: {' and '.join(filter(None, parts))}, about {count(plan.minutes, 'minute')}"
    if not plan.pace.studies_on(plan.today):
        return f"Nothing is planned for today. Your next study day is {next_day_text(plan)}"
    done = "Done for today" if plan.has_begun else "Nothing is due today"
    if plan.late:
        return f"{done}, but {' and '.join(plan.late)} won't be covered by the exam"
    return f"{done}, on track" if any(aim.size for aim in plan.goals) else done


def next_day_text(plan: Plan) -> str:
    if (day := plan.pace.next_day(plan.today)) == plan.today + DAY:
        return "tomorrow"
    return f"on {day:%A}" if (day - plan.today).days < 7 else f"on {date_text(day)}"


def plan_blocks(plan: Plan | None, *, offer_choices: bool = True) -> Blocks:
    if plan is None:
        return []
    fix = b.run("See choices", f"goal show {plan.late[0]}") if plan.late and offer_choices else None
    warning = f"⚠️ {literal(' and '.join(plan.late))} won't be covered by the exam." * bool(fix and plan.size)
    return b.sections(f"*{literal(plan_line(plan))}*", warning, beside=fix)


def goal_line(plan: Plan, aim: Aim) -> str:
    if not aim.size:
        return "It has no ready questions yet."
    only = f" in {brief(', '.join(aim.topics), 200)}" if aim.topics else ""
    if aim.left:
        parts = [f"Your plan has {count(aim.left, 'new question')} to go{only}."]
    else:
        parts = [
            "Your plan has no more new questions." if aim.kept else f"You have seen every question{only}."
        ]
    if aim.kept and aim.exam:
        now = " Now is a good time for it." * ((aim.exam - plan.today).days <= _LAST_WEEK)
        parts.append(f"{aim.kept} stay unseen for your last mock exam.{now}")
    return " ".join(parts)


def choice_blocks(plan: Plan, bank: str, choices: Choices) -> Blocks:
    def offer(text: str, label: str, data: Refit) -> Blocks:
        return b.sections(text, beside=b.button(label, "refit", data))

    blocks = b.sections(
        f"⚠️ *At {count(plan.pace.minutes, 'minute')} a day, this won't be covered by the exam.*"
    )
    if choices.minutes:
        blocks += offer(
            f"Study {choices.minutes} minutes a day.",
            "More minutes",
            Refit(bank=bank, minutes=choices.minutes),
        )
    if choices.exam:
        blocks += offer(
            f"Move the exam to {date_text(choices.exam)}.", "Later date", Refit(bank=bank, exam=choices.exam)
        )
    if choices.topics:
        text = f"Take new questions only from {brief(', '.join(choices.topics), 300)}."
        blocks += offer(text, "Heaviest topics", Refit(bank=bank, topics=len(choices.topics)))
    return blocks


def pace_text(profile: Profile) -> str:
    return f"{profile.minutes} minutes a day, {days_text(profile.days)}"


def pace_form(profile: Profile) -> Modal:
    minutes = b.one_of([(str(n), f"{n} minutes") for n in MINUTES], str(profile.minutes), menu=True)
    days = b.any_of([(str(n), name) for n, name in enumerate(DAY_NAMES)], map(str, profile.days))
    blocks = [
        b.field("minutes", "Minutes a day", minutes, hint="A day's plan never asks for more."),
        b.field("days", "Working days", days, hint="On other days nothing is planned, and no message comes."),
    ]
    return Modal("Study time", blocks, "Save", "save-pace")
