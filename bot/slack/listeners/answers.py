"""Answering, in a round or in practice."""

from collections.abc import AsyncGenerator
from dataclasses import replace

from bot.errors import Refusal
from bot.services.answering import Answering, Result
from bot.services.banks import Banks
from bot.services.practice import Mix, Practice, Run, RunSummary
from bot.services.rounds import Rounds
from bot.services.secrecy import Sealed
from bot.services.tutoring import Tutoring
from bot.slack import commands
from bot.slack.home import HomeTab
from bot.slack.payloads import InBank, OwnResult, Pick, Rating, Spot
from bot.slack.results import Frame, Results
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import asking, posts
from bot.slack.views.practice import bank_form, step_view, topic_form
from bot.slack.views.screens import Modal, Reply
from questions.grading import Answer, InvalidAnswer
from questions.kinds.rules import Control
from questions.model import digest

CONTROLS = Controls()


@CONTROLS.add("pick", stores_answer=True)
async def on_pick(turn: Turn, data: Pick, answering: Answering, practice: Practice, results: Results) -> Next:
    try:
        return await _answer(turn, data, Answer(picks=(data.option,)), answering, practice, results)
    except InvalidAnswer:
        return on_answer  # The question was edited after this button was drawn.


@CONTROLS.add("answer")
async def on_answer(turn: Turn, data: Spot, answering: Answering, results: Results) -> Reply:
    found = await answering.ask(turn.member, data.round)
    await answering.saw_copy(data.round, turn.channel, turn.message)
    if isinstance(found, Result):
        return results.view(turn.member, found)
    return asking.form(found, Spot(round=data.round))


@CONTROLS.add("submit", stores_answer=True)
async def on_submit(
    turn: Turn, data: Spot, answering: Answering, practice: Practice, results: Results
) -> Next:
    return await _answer(turn, data, asking.answer_in(turn.form), answering, practice, results)


@CONTROLS.add("flip")
async def on_flip(
    turn: Turn, data: Spot, answering: Answering, practice: Practice, results: Results, tutoring: Tutoring
) -> Next:
    if data.round:
        found = await answering.ask(turn.member, data.round)
    else:
        try:
            found = await practice.ask(turn.member, data.run, data.question)
        except Sealed:
            return on_next
    if isinstance(found, Result):
        return results.view(turn.member, found, leading_on(data.run))
    question, typed = found.question, asking.answer_in(turn.form).text
    if question.kind.rules.control is not Control.SELF_RATING:
        raise Refusal("This question has changed. Close this and open it again.")

    async def later() -> AsyncGenerator[Modal, None]:
        advice = asking.advice(await tutoring.compare(turn.member, question, typed))
        yield replace(asking.card_back(question, typed, data, advice), has_news=bool(advice))

    if tutoring.can_compare(question, typed):
        return replace(asking.card_back(question, typed, data, asking.COMPARING), later=later())
    return asking.card_back(question, typed, data, [])


@CONTROLS.add("rate", stores_answer=True)
async def on_rate(
    turn: Turn, data: Rating, answering: Answering, practice: Practice, results: Results
) -> Next:
    return await _answer(turn, data, Answer(text=data.typed, knew=data.knew), answering, practice, results)


@CONTROLS.add("look-back")
async def on_look_back(turn: Turn, data: OwnResult, answering: Answering, results: Results) -> Reply:
    return results.view(turn.member, await answering.look_back(turn.member, data.attempt))


@listener
async def on_today(turn: Turn, rounds: Rounds) -> Reply:
    return posts.today(await rounds.open_for(turn.member, turn.channel))


@listener
async def on_practise(turn: Turn, practice: Practice) -> Reply:
    return await _start(turn, practice, "any")


@listener
async def on_new(turn: Turn, practice: Practice) -> Reply:
    return await _start(turn, practice, "new")


@listener
async def on_mistakes(turn: Turn, practice: Practice) -> Reply:
    return await _start(turn, practice, "mistakes")


@CONTROLS.add("choose-practice")
async def on_choose(turn: Turn, banks: Banks, practice: Practice) -> Reply:
    names, usual = await banks.names(), await practice.usual_bank(turn.member)
    if bank := turn.entered("bank") if turn.is_submission or turn.private_reply else "":
        return topic_form(bank := await banks.resolve(bank), await banks.topics(bank))
    return bank_form(names, usual)


@CONTROLS.add("start-practice")
async def on_chosen(turn: Turn, data: InBank, banks: Banks, practice: Practice) -> Reply:
    topic = next(
        (name for name in await banks.topics(data.bank) if digest(name) == turn.value("topic")), None
    )
    chosen = {"mix": turn.value("mix"), "length": turn.value("length")}
    return step_view(await practice.again(turn.member, Run(id="", bank=data.bank, topic=topic, **chosen)))


@CONTROLS.add("next")
async def on_next(turn: Turn, data: Spot, practice: Practice, home: HomeTab) -> Reply:
    if isinstance(step := await practice.step(turn.member, data.run), RunSummary):
        home.refresh(turn.member)
    return step_view(step)


@CONTROLS.add("again")
async def on_again(turn: Turn, data: Spot, practice: Practice) -> Reply:
    return step_view(await practice.again(turn.member, data.run))


async def _start(turn: Turn, practice: Practice, mix: Mix) -> Reply:
    text, names = turn.text.strip("\"'“”„‘’`"), tuple(row.name for row in commands.COMMANDS if row.name)
    return step_view(await practice.start(turn.member, text, names, mix=mix, channel=turn.channel))


async def _answer(
    turn: Turn, spot: Spot, answer: Answer, answering: Answering, practice: Practice, results: Results
) -> Next:
    if spot.round:
        result = await answering.answer(turn.member, spot.round, answer)
        await answering.saw_copy(spot.round, turn.channel, turn.message)
        return results.view(turn.member, result, leading_on(spot.run))
    try:
        result = await practice.answer(turn.member, spot.run, spot.question, answer)
    except Sealed:
        return on_next  # It became the daily question while it lay open here.
    return results.view(turn.member, result, leading_on(spot.run))


def leading_on(run: Run) -> Frame | None:
    """A round has a run only when it came as the daily message."""
    return (lambda blocks: Modal("Practice", blocks, "Next", "next", Spot(run=run))) if run.id else None
