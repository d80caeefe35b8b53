"""Ruling on a question: from the review queue, or opened from its bank."""

from bot.rules.writing import reworded
from bot.services.banks import Banks
from bot.services.notes import Notes
from bot.services.repairs import Repairs
from bot.services.review_desk import ReviewDesk
from bot.slack.payloads import Ruled, Shown
from bot.slack.routes import Controls, Next, listener
from bot.slack.turn import Turn
from bot.slack.views import review
from bot.slack.views.screens import Reply

CONTROLS = Controls(admin=True)


@listener
async def on_review(turn: Turn, banks: Banks, review_desk: ReviewDesk) -> Reply:
    bank = await banks.resolve(turn.text) if turn.text else ""
    return await _show(turn.member, Shown(queue=bank, place=0), review_desk)


@CONTROLS.add("question")
async def on_question(turn: Turn, data: Shown, review_desk: ReviewDesk) -> Reply:
    return await _show(turn.member, data, review_desk)


@CONTROLS.add("skip")
async def on_skip(turn: Turn, data: Shown, review_desk: ReviewDesk) -> Reply:
    return await _show(turn.member, Shown(queue=data.queue, place=(data.place or 0) + 1), review_desk)


@CONTROLS.add("key")
async def on_key(turn: Turn, data: Shown, review_desk: ReviewDesk) -> Reply:
    return review.key_form(await review_desk.as_shown(turn.member, data.id, data.revision), data)


@CONTROLS.add("save-key")
async def on_save_key(turn: Turn, data: Shown, review_desk: ReviewDesk) -> Next:
    question, right = await review_desk.as_shown(turn.member, data.id, data.revision), turn.form.get("key")
    right = question.kind.rules.answers_in(right) if isinstance(right, str) else right or ()
    ruled = Ruled(**dict(data), do="key", right=right, accepted=turn.form.get("accepted") or ())
    return await _rule(turn.member, ruled, review_desk)


@CONTROLS.add("rule")
async def on_rule(turn: Turn, data: Ruled, review_desk: ReviewDesk) -> Next:
    return await _rule(turn.member, data, review_desk)


@CONTROLS.add("apply")
async def on_apply(turn: Turn, data: Ruled, review_desk: ReviewDesk) -> Next:
    await review_desk.rule(turn.member, await review_desk.as_shown(turn.member, data.id, data.revision), data)
    return on_question


@CONTROLS.add("edit")
async def on_edit(turn: Turn, data: Shown, review_desk: ReviewDesk) -> Reply:
    return review.edit_form(await review_desk.as_shown(turn.member, data.id, data.revision), data)


@CONTROLS.add("save-edit")
async def on_save_edit(turn: Turn, data: Shown, review_desk: ReviewDesk, repairs: Repairs) -> Next:
    question = await review_desk.as_shown(turn.member, data.id, data.revision)
    await repairs.apply(question, reworded(question, {name: text or "" for name, text in turn.form.items()}))
    return on_question


@CONTROLS.add("notes")
async def on_notes(turn: Turn, data: Shown, review_desk: ReviewDesk) -> Reply:
    await review_desk.as_shown(turn.member, data.id, data.revision)
    return review.notes_form(await review_desk.case(turn.member, data.id), data)


@CONTROLS.add("save-notes")
async def on_save_notes(turn: Turn, data: Shown, review_desk: ReviewDesk, notes: Notes) -> Next:
    question = await review_desk.as_shown(turn.member, data.id, data.revision)
    await notes.rewrite(question, {o.id: turn.entered(f"note-{o.id}") for o in question.options})
    return on_question


async def _rule(admin: str, ruled: Ruled, desk: ReviewDesk) -> Next:
    """A ruling that regrades anyone is previewed first; any other takes one tap."""
    question = await desk.as_shown(admin, ruled.id, ruled.revision)
    if regrading := await desk.regrading(admin, question, ruled):
        return review.impact_view(*regrading, ruled)
    await desk.rule(admin, question, ruled)
    return on_question


async def _show(admin: str, at: Shown, desk: ReviewDesk) -> Reply:
    question_id, progress = at.id, ""
    if at.place is not None:
        queue, sealed = await desk.queue(admin, at.queue)
        if at.place >= len(queue):
            return review.nothing_to_review(len(queue), sealed, at.queue)
        question_id, progress = queue[at.place], f"*{len(queue) - at.place:,} left*"
    case = await desk.case(admin, question_id)
    here = Shown(id=question_id, revision=case.question.revision, queue=at.queue, place=at.place)
    return review.case_view(case, here, progress)
