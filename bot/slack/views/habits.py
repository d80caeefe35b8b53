"""A member's reminder, pause and privacy."""

from datetime import date

from bot.slack.payloads import Unlist
from bot.slack.views import blocks as b
from bot.slack.views.screens import Message, Modal
from bot.store.members import Profile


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
    warning = "This deletes your answers, points, streak, settings, reports and place in a team, for good."
    warning += " You stop being a quiz admin." * profile.is_admin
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
