"""Mock exams."""

from functools import partial

from bot.errors import Refusal
from bot.services.banks import Banks
from bot.services.exams import ExamPage, Exams, Marks
from bot.services.practice import Practice
from bot.slack.payloads import InExam, Offered
from bot.slack.results import Results
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import asking, notices
from bot.slack.views import blocks as b
from bot.slack.views import exams as view
from bot.slack.views.screens import Reply

CONTROLS = Controls()


@listener
async def on_exam(turn: Turn, exams: Exams, practice: Practice, banks: Banks) -> Next:
    latest, wants_result = await exams.latest(turn.member), turn.text.lower() == "result"
    if latest and (wants_result or not latest.handed_in):
        return view.page_view(await exams.turn(turn.member, latest.id))
    if turn.text.lower() == "history" and not await banks.find(turn.text):
        return on_history
    if wants_result:
        return notices.say("You have no mock exam result yet.", b.run("Take one", "exam"))
    if turn.text:
        return view.offer_view(await exams.offer(turn.member, turn.text))
    return view.choose(await banks.names(), await practice.usual_bank(turn.member), has_result=bool(latest))


@CONTROLS.add("exam-offer")
async def on_offer(turn: Turn, data: Offered, exams: Exams) -> Reply:
    return view.offer_view(await exams.offer(turn.member, data.bank or turn.entered("bank"), data.use_kept))


@CONTROLS.add("exam-start")
async def on_start(turn: Turn, data: Offered, exams: Exams) -> Reply:
    if (latest := await exams.latest(turn.member)) and not latest.handed_in:
        if latest.bank != data.bank:
            raise Refusal(f"Your mock exam in {latest.bank} is still running. Hand that in first.")
        return view.page_view(await exams.turn(turn.member, latest.id))
    offer = await exams.offer(turn.member, data.bank, data.use_kept)
    # An earlier release's offer has no terms.
    if data.terms not in ("", offer.terms):
        return view.offer_view(offer, has_changed=True)
    return view.page_view(await exams.start(turn.member, data.bank, offer))


@CONTROLS.add("exam-history")
async def on_history(turn: Turn, exams: Exams) -> Reply:
    # Earlier papers would be marked without the questions that they share with a running one.
    if (latest := await exams.latest(turn.member)) and not latest.handed_in:
        raise Refusal("Your mock exam is still running. Hand it in to see your history.")
    return view.history_view(await exams.history(turn.member))


@CONTROLS.add("exam-turn")
async def on_turn(turn: Turn, data: InExam, exams: Exams) -> Reply:
    return view.page_view(await _keep(turn, data, exams))


@CONTROLS.add("exam-keep")
async def on_pick(turn: Turn, data: InExam, exams: Exams) -> None:
    # In a page that came as a message, only the buttons know the place.
    if data.place is not None:
        await exams.turn(turn.member, data.exam, given=(data.place, asking.answer_in(turn.form)))


@CONTROLS.add("exam-finish")
async def on_finish(turn: Turn, data: InExam, exams: Exams) -> Reply:
    page = await _keep(turn, data, exams)
    if isinstance(page, Marks):
        return view.marks_view(page)
    return view.finish_view(page, await exams.unfinished(page.exam))


@CONTROLS.add("exam-hand-in", changes_home=True)
async def on_hand_in(turn: Turn, data: InExam, exams: Exams) -> Reply:
    return view.marks_view(await exams.hand_in(turn.member, data.exam))


@CONTROLS.add("exam-mistake")
async def on_mistake(turn: Turn, data: InExam, exams: Exams, results: Results) -> Reply:
    marks = await exams.hand_in(turn.member, data.exam)
    if data.n >= len(marks.missed):
        return view.marks_view(marks)
    mistake = await exams.mistake(turn.member, marks.exam, marks.missed[data.n])
    return results.view(turn.member, mistake, partial(view.mistake_view, marks, data.n))


async def _keep(turn: Turn, data: InExam, exams: Exams) -> ExamPage | Marks:
    given = None if data.place is None else (data.place, asking.answer_in(turn.form))
    return await exams.turn(turn.member, data.exam, data.place if data.to is None else data.to, given)
