"""The buttons of a daily message."""

from contextlib import suppress
from dataclasses import replace

from bot.services.answering import Answering, Asked
from bot.services.content import PastQuestion
from bot.services.daily import Daily, run_of
from bot.services.habits import Habits
from bot.services.inbox import Inbox
from bot.services.messaging import Undelivered
from bot.services.practice import Practice
from bot.services.rounds import Rounds
from bot.slack.gateway import Gateway
from bot.slack.listeners.answers import leading_on
from bot.slack.payloads import InDaily, Item, Spot
from bot.slack.results import Results
from bot.slack.routes import Controls
from bot.slack.turn import Turn
from bot.slack.views import asking, posts
from bot.slack.views import blocks as b
from bot.slack.views.daily import draw
from bot.slack.views.habits import reminder_set
from bot.slack.views.practice import step_view
from bot.slack.views.screens import Reply
from bot.tasks import Tasks
from questions.grading import Answer
from questions.kinds.rules import Control

CONTROLS = Controls()


@CONTROLS.add("daily", stores_answer=True)
async def on_daily(
    turn: Turn,
    data: InDaily,
    daily: Daily,
    inbox: Inbox,
    answering: Answering,
    practice: Practice,
    results: Results,
    gateway: Gateway,
    tasks: Tasks,
) -> Reply:
    async def redraw(past: PastQuestion) -> None:
        # If this fails, the job that the answer left does it.
        with suppress(Undelivered):
            await gateway.respond(turn.response_url, draw(past).payload(), replace=True)
            await inbox.was_redrawn(member, data.tag)

    member, run = turn.member, run_of(data.tag)
    found = await daily.reopen(member, data.tag, data.at, data.question, data.round)
    if isinstance(found, Asked):
        # The question may have been edited since this button was drawn.
        if found.question.kind.rules.control is not Control.TAP or data.option not in [
            o.id for o in found.question.options
        ]:
            return asking.form(found, Spot(round=data.round, run=run, question=data.question))
        answer = Answer(picks=(data.option,))
        if data.round:
            result = await answering.answer(member, data.round, answer)
        else:
            result = await practice.answer(member, run, data.question, answer)
        tasks.start(redraw(PastQuestion(found.question, result.attempt.id)))
        return results.view(member, result, leading_on(run))
    tasks.start(redraw(found))
    if found.attempt:
        result = replace(await answering.look_back(member, found.attempt), is_repeat=True)
        return results.view(member, result, leading_on(run))
    step = step_view(await practice.step(member, run))
    why = "That round has closed." if found.round else "That question can't be practised just now."
    return replace(step, blocks=b.context(f"{why} Here is today's plan.") + step.blocks)


@CONTROLS.add("see-round")
async def on_see_round(turn: Turn, data: Item, rounds: Rounds) -> Reply:
    return replace(posts.round_post(await rounds.shown_to(turn.member, data.id)), title="Round").as_modal()


@CONTROLS.add("restart", changes_home=True)
async def on_restart(turn: Turn, habits: Habits, practice: Practice) -> Reply:
    await habits.restart_gently(turn.member)
    first = step_view(await practice.start(turn.member))
    return replace(first, blocks=reminder_set(await habits.of(turn.member)).blocks + first.blocks)
