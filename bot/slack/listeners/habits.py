"""Goal, reminder, pause and privacy."""

import re
from dataclasses import replace

from bot.rules.phrases import date_text, is_a_date, parse_time, words
from bot.services.banks import Banks
from bot.services.habits import USUAL_TIME, Habits
from bot.services.privacy import Privacy
from bot.services.progress import Progress
from bot.slack.payloads import Item, Refit, Unlist
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import blocks as b
from bot.slack.views import goals, notices, plan
from bot.slack.views import habits as view
from bot.slack.views.screens import Message, Reply
from questions.model import bank_name

_OFF = ("off", "stop", "end", "none")

CONTROLS = Controls()


@listener
async def on_goal(turn: Turn, banks: Banks, progress: Progress, habits: Habits) -> Reply:
    given, names = words(turn.text), await banks.names()
    verb = given[0].lower() if given and (bank_name(given[0]) not in names or len(given) == 1) else ""
    if verb in (*_OFF, "show"):
        bank = await banks.resolve(" ".join(given[1:])) if given[1:] else ""
        if verb == "show":
            return goals.readiness_message(await progress.outlook(turn.member, bank))
        held = [goal.bank for goal in (await habits.of(turn.member)).goals if bank in ("", goal.bank)]
        if len(held) != 1:
            buttons = (b.run(f"Remove {name}", f"goal off {name}") for name in held)
            return notices.say(
                "Which goal?" if held else f"You have no goal{bank and f' in {bank}'}.", *buttons
            )
        await habits.clear_goal(turn.member, held[0])
        return notices.say("Your goal is removed.")
    outlook = await progress.outlook(turn.member)
    names_a_bank = bool(given) and (
        bank_name(given[0]) in names or (len(given) > 1 and is_a_date(" ".join(given[1:]), outlook.today))
    )
    bank, day = (await banks.resolve(given[0]), given[1:]) if names_a_bank else (outlook.bank.name, given)
    if not day:
        return goals.goal_form(names, bank, await progress.outlook(turn.member, bank))
    await habits.set_goal(turn.member, bank, " ".join(day))
    shown = goals.readiness_message(await progress.outlook(turn.member, bank))
    return view.offering_reminder(shown, await habits.of(turn.member))


@CONTROLS.add("save-goal", changes_home=True)
async def on_save_goal(turn: Turn, progress: Progress, habits: Habits) -> Reply:
    await habits.set_goal(turn.member, turn.entered("bank"), turn.entered("date"))
    shown = goals.readiness_message(await progress.outlook(turn.member, turn.entered("bank")))
    return view.offering_reminder(shown, await habits.of(turn.member))


@CONTROLS.add("refit", changes_home=True)
async def on_refit(turn: Turn, data: Refit, progress: Progress, habits: Habits) -> Reply:
    outlook = await progress.outlook(turn.member, data.bank)
    choices, is_a_choice = outlook.choices, data != Refit(bank=data.bank)
    if not is_a_choice:
        await habits.narrow_goal(turn.member, data.bank, ())
    elif choices and data.minutes == choices.minutes:
        await habits.set_pace(turn.member, data.minutes, (await habits.of(turn.member)).days)
    elif choices and data.exam and data.exam == choices.exam:
        await habits.set_goal(turn.member, data.bank, str(data.exam))
    elif choices and data.topics and data.topics == len(choices.topics):
        await habits.narrow_goal(turn.member, data.bank, choices.topics)
    else:
        return notices.say(
            "Your goal has changed since that was offered.", b.run("See it", f"goal show {data.bank}")
        )
    return replace(goals.readiness_message(await progress.outlook(turn.member, data.bank)), replaces=True)


@CONTROLS.add("pace")
async def on_pace(turn: Turn, habits: Habits) -> Reply:
    return plan.pace_form(await habits.of(turn.member))


@CONTROLS.add("save-pace", changes_home=True)
async def on_save_pace(turn: Turn, progress: Progress, habits: Habits) -> Reply:
    await habits.set_pace(turn.member, int(turn.entered("minutes")), list(map(int, turn.value("days") or ())))
    saved = b.sections(f"Saved: {plan.pace_text(await habits.of(turn.member))}.")
    return Message(
        "Study time", saved + plan.plan_blocks((await progress.stats(turn.member)).plan), title="Study time"
    )


@CONTROLS.add("save-reminder", changes_home=True)
async def on_remind(turn: Turn, habits: Habits) -> Reply:
    # A button in a form carries the form's values too, so what the button says comes first.
    text = " ".join(words(turn.text)).lower().removeprefix("at ") or turn.entered("time")
    profile, has_backed_off = await habits.of(turn.member), await habits.has_backed_off(turn.member)
    if not text:
        rounds = await habits.rounds_on_offer(turn.member)
        return view.reminder_form(profile, rounds, has_backed_off=has_backed_off)
    at = None if text in _OFF else parse_time(text)
    is_unchanged = not turn.text and profile.reminder and profile.reminder.at == at
    if has_backed_off or not is_unchanged:
        await habits.set_reminder(turn.member, at)
    return view.reminder_set(await habits.of(turn.member))


@CONTROLS.add("take-rounds", changes_home=True)
async def on_take_rounds(turn: Turn, data: Item, habits: Habits) -> Reply:
    # The form's time is taken only if they have changed it, or else the round's own time would never be.
    reminder = (await habits.of(turn.member)).reminder
    if (at := turn.entered("time")) and parse_time(at) != (reminder.at if reminder else USUAL_TIME):
        await habits.set_reminder(turn.member, parse_time(at))
    better = await habits.take_rounds(turn.member, data.id)
    return view.reminder_set(await habits.of(turn.member), better)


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
