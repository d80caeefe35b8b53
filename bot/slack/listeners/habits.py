"""Goal, reminder, pause and privacy."""

import re
from dataclasses import replace

from bot.rules.phrases import date_text, is_a_date, parse_time, words
from bot.services.banks import Banks
from bot.services.habits import Habits
from bot.services.privacy import Privacy
from bot.services.progress import Progress
from bot.slack.payloads import Unlist
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import habits as view
from bot.slack.views import notices
from bot.slack.views.screens import Reply
from questions.model import bank_name

_OFF = ("off", "stop", "end", "none")

CONTROLS = Controls()


@listener
async def on_goal(turn: Turn, banks: Banks, progress: Progress, habits: Habits) -> Reply:
    given = words(turn.text)
    if turn.text.lower() in _OFF:
        if not (await habits.of(turn.member)).goal:
            return notices.say("You have no goal.")
        await habits.clear_goal(turn.member)
        return notices.say("Your goal is removed.")
    if turn.text.lower() == "show":
        return view.readiness_message(await progress.outlook(turn.member))
    names, outlook = await banks.names(), await progress.outlook(turn.member)
    names_a_bank = bool(given) and (
        bank_name(given[0]) in names or (len(given) > 1 and is_a_date(" ".join(given[1:]), outlook.today))
    )
    bank, day = (given[0], given[1:]) if names_a_bank else (outlook.bank.name, given)
    if not day:
        return view.goal_form(names, bank_name(bank), outlook)
    await habits.set_goal(turn.member, bank, " ".join(day))
    return view.readiness_message(await progress.outlook(turn.member))


@CONTROLS.add("save-goal", changes_home=True)
async def on_save_goal(turn: Turn, progress: Progress, habits: Habits) -> Reply:
    await habits.set_goal(turn.member, turn.entered("bank"), turn.entered("date"))
    return view.readiness_message(await progress.outlook(turn.member))


@CONTROLS.add("save-reminder", changes_home=True)
async def on_remind(turn: Turn, habits: Habits) -> Reply:
    # A button in a form carries the form's values too, so what the button says comes first.
    text = " ".join(words(turn.text)).lower().removeprefix("at ") or turn.entered("time")
    if not text:
        return view.reminder_form(await habits.of(turn.member))
    reminder = await habits.set_reminder(turn.member, None if text in _OFF else parse_time(text))
    if reminder is None:
        return notices.say("Reminders are off.")
    return notices.say(
        f"I'll message you at {reminder.at:%H:%M} ({reminder.zone}) on days when something is due."
    )


@CONTROLS.add("save-pause", changes_home=True)
async def on_pause(turn: Turn, progress: Progress, habits: Habits) -> Reply:
    typed = re.sub(r"^(?:until|till|through|to)\b ?", "", " ".join(words(turn.text)).lower())
    running = await progress.paused_through(turn.member, await habits.of(turn.member))
    if not (text := typed or turn.entered("date")):
        return view.pause_form(running)
    if text in _OFF and not running:
        return notices.say("You aren't on a pause.")
    if through := await habits.pause(turn.member, None if text in _OFF else text):
        return notices.say(
            f"Paused through {date_text(through)}. Your streak is safe, and there are no reminders."
        )
    return notices.say("Your pause has ended. Welcome back.")


@listener
async def on_privacy(turn: Turn, habits: Habits) -> Reply:
    return replace(view.privacy(await habits.of(turn.member)), replaces=turn.name == "unlist")


@CONTROLS.add("unlist", changes_home=True)
async def on_unlist(turn: Turn, data: Unlist, privacy: Privacy) -> Next:
    await privacy.set_unlisted(turn.member, data.unlisted)
    return on_privacy


@CONTROLS.add("my-data")
async def on_my_data(turn: Turn, privacy: Privacy) -> Reply:
    await privacy.send_data(turn.member)
    return notices.say("I sent you a file in a direct message.", is_aside=True)


@CONTROLS.add("erase", changes_home=True)
async def on_erase(turn: Turn, privacy: Privacy, habits: Habits) -> Reply:
    await privacy.erase(turn.member)
    stays_off = " You stay off the boards." if (await habits.of(turn.member)).unlisted else ""
    return replace(
        notices.say(f"Your data is erased. Only anonymous counts remain.{stays_off}"), replaces=True
    )
