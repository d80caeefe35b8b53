"""A member's goal, readiness, reminder, pause and privacy."""

from datetime import date

from bot.rules.phrases import count, date_text
from bot.rules.readiness import CONFIDENCE, Estimate
from bot.services.practice import Run
from bot.services.progress import Outlook
from bot.slack.payloads import Spot, Unlist
from bot.slack.views import blocks as b
from bot.slack.views.blocks import Blocks
from bot.slack.views.screens import Message, Modal
from bot.slack.views.text import bar, brief, percent
from bot.store.members import Profile
from questions.text import fold

_TOPICS_SHOWN = 12


def readiness_blocks(outlook: Outlook) -> Blocks:
    found = outlook.readiness
    if found.overall:
        overall = (
            f"You would get about *{percent(found.overall.value)}* of new "
            f"questions right ({_range(found.overall)})."
        )
    elif found.answers_needed > outlook.unseen:
        overall = "Too few answers for an overall estimate, and this bank is too small to give one."
    else:
        overall = (
            "Too few answers for an overall estimate. "
            f"Answer {count(found.answers_needed or 1, 'more new question')}."
        )
    topics = sorted((t for t in found.topics if t.estimate), key=lambda t: -t.weight)[:_TOPICS_SHOWN]
    lines = [
        f"{brief(t.topic or 'Other', 60)}: {outlook.right.get(fold(t.topic), 0)} of {t.answered} right\n"
        f"{bar(e.value)} {percent(e.value)} ({_range(e)})"
        for t in topics
        if (e := t.estimate)
    ]
    uncovered = (
        f"*Not covered yet:* {brief(', '.join(filter(None, found.uncovered)), 400)}"
        if any(found.uncovered)
        else ""
    )
    method = f"From your first attempts, with {percent(CONFIDENCE)} ranges. It is not a chance of passing."
    return [
        *b.sections(
            f"*Readiness: {brief(outlook.bank.title or outlook.bank.name)}*", _plan(outlook), overall
        ),
        *b.sections(*lines, uncovered),
        *b.context(method if found.overall else ""),
    ]


def readiness_message(outlook: Outlook) -> Message:
    buttons = b.actions(
        b.button("Practise", "again", Spot(run=Run(id="", bank=outlook.bank.name)), style="primary"),
        b.run("Change goal" if outlook.exam else "Set a goal", "goal"),
    )
    return Message("Your readiness", readiness_blocks(outlook) + buttons, title="Your goal")


def goal_form(banks: list[str], chosen: str, outlook: Outlook) -> Modal:
    blocks = [
        *(readiness_blocks(outlook) if outlook.exam else []),
        *b.sections("I plan your reviews so that every question comes up before the exam."),
        b.field("bank", "Bank", b.one_of([(bank, bank) for bank in banks], chosen, menu=True)),
        b.field("date", "Exam date", b.date_picker(outlook.exam)),
        *b.actions(b.run("Remove goal", "goal off") if outlook.exam else None),
    ]
    return Modal("Your goal", blocks, "Save", "save-goal")


def reminder_form(profile: Profile) -> Modal:
    picker = {
        "type": "timepicker",
        "initial_time": f"{profile.reminder.at:%H:%M}" if profile.reminder else "08:30",
    }
    blocks = [
        b.field("time", "Time", picker, hint="In your own time zone, and only on days when something is due.")
    ]
    return Modal(
        "Daily reminder",
        blocks + b.actions(b.run("Turn off", "remind off") if profile.reminder else None),
        "Save",
        "save-reminder",
    )


def pause_form(through: date | None) -> Modal:
    hint = "Until then, missed rounds don't break your streak, and you get no reminders."
    blocks = [b.field("date", "Last day of the pause", b.date_picker(through), hint=hint)]
    return Modal(
        "Take a break",
        blocks + b.actions(b.run("End the pause", "pause off") if through else None),
        "Pause",
        "save-pause",
    )


def privacy(profile: Profile) -> Message:
    warning = "This deletes your answers, points, streak and settings for good."
    if profile.unlisted:
        warning += " I keep only a hash of your id, so that you stay off the boards."
    blocks = [
        *b.sections(
            "*Who can see what*",
            "• *Only you* see your picks, verdicts, practice, mock exams and readiness in Slack.",
            "• *Teammates* see your name, points and streak when you are near the top of a board. "
            "Watching a total change can tell them that you scored.",
            "• *Closed posts* and the admins' report show how the group answered, "
            "from five people up and without names.",
            "• *The operator*, who runs this bot, can export every answer with its member id, "
            "and may keep backups.",
            "• *The model* runs on your team's server. "
            "It gets the question and what you type, never your name.",
        ),
        *b.sections("You are off the boards." if profile.unlisted else "You are on the boards."),
        *b.actions(
            b.button(
                "Rejoin the boards" if profile.unlisted else "Leave the boards",
                "unlist",
                Unlist(unlisted=not profile.unlisted),
            ),
            b.button("Send me my data", "my-data"),
            b.button("Erase my data", "erase", style="danger", confirm=warning),
        ),
    ]
    return Message("Privacy", blocks, replaces=True, title="Privacy")


def _range(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f}–{percent(estimate.high)}"


def _plan(outlook: Outlook) -> str:
    if outlook.exam is None:
        return ""
    if (days := (outlook.exam - outlook.today).days) <= 0:
        return (
            "🎯 Your exam is today. Good luck!"
            if days == 0
            else f"🎯 Your exam was on {date_text(outlook.exam)}."
        )
    pace = (
        f"{outlook.unseen:,} unseen, so take {outlook.new_per_day} new a day"
        if outlook.unseen
        else "You have seen every question"
    )
    return f"🎯 Exam on {date_text(outlook.exam)}, in {count(days, 'day')}. {pace}."
