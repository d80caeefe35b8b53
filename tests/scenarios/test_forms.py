"""Slack can report an input that nobody touched as empty, or with an earlier screen's value."""

import pytest

from tests.support.driver import Screen
from tests.support.world import choice, letter_of, numbered


@pytest.fixture(params=["intact", "null", "stale"])
def slack_reports(request, world):
    world.slack.report_untouched(request.param)


faulty = pytest.mark.usefixtures("slack_reports")


async def opens(world, *buttons):
    await world.admin.types("/quiz banks cs")
    for label in buttons:
        await world.admin.taps(label)


async def explained(world):
    (question,) = await world.stock(choice(explanation="It keeps order.", topic="Lists"))
    return await world.store.questions.get(question.id)


@faulty
async def test_editing_one_field_leaves_the_others(world):
    old = await explained(world)
    await opens(world, "Open", "Edit")
    await world.admin.submits({"Topic": "Queues"})

    assert await world.store.questions.get(old.id) == old.changed(topic="Queues", revision=2)


@faulty
async def test_emptying_a_field_takes_its_tick(world):
    old = await explained(world)
    await opens(world, "Open", "Edit")
    assert "tick it under “Leave empty”" in world.admin.modal
    await world.admin.submits({"Leave empty": ["Explanation"]})

    assert await world.store.questions.get(old.id) == old.changed(explanation="", revision=2)


@faulty
async def test_what_was_typed_and_cancelled_does_not_come_back(world):
    (old,) = await world.stock(choice())
    await opens(world, "Open", "Edit")
    await world.admin.fills({"Question": "A slip?", "Explanation": "A slip."})
    await world.admin.taps("Cancel")
    await world.admin.taps("Edit")
    await world.admin.submits()

    assert await world.store.questions.get(old.id) == old


@faulty
async def test_the_next_question_written_does_not_inherit_the_last_ones_explanation(world):
    await world.admin.types("/quiz add cs")
    await world.admin.submits({"Question": "One?", "Options": "*a\nb", "Explanation": "Only for one."})
    await world.admin.taps("Write another")
    await world.admin.submits({"Question": "Which is the second?", "Options": "*c\nd"})

    assert [q.explanation async for q in world.store.questions.in_bank("cs")] == ["Only for one.", ""]


@faulty
@pytest.mark.parametrize(
    ("command", "buttons", "entries"),
    [
        ("banks cs", ["Open", "Edit notes"], {"B.": "Think of plates."}),
        ("banks cs", ["Open", "Set key…"], {"Also accept": ["B."]}),
        ("banks cs", ["Exam and weights"], {"Title": "CS", "Topic weights": "Lists: 2", "Minutes": "30"}),
        ("schedule", ["Edit"], {"Skip public": "US", "Pause through": "2027-02-01"}),
        ("teams", ["Edit"], {"Team name": "Blue"}),
        ("goal", [], {"Exam date": "2027-03-01"}),
        ("remind", [], {"Time": "07:15"}),
    ],
)
async def test_a_form_sent_back_untouched_holds_what_it_held(world, command, buttons, entries):
    async def form():
        await world.admin.types(f"/quiz {command}")
        for label in buttons:
            await world.admin.taps(label)
        return list(world.admin.modal.source.values.values())

    await explained(world)
    await world.admin.types("/quiz schedule 09:00 cs")
    await world.admin.types("/quiz teams")
    await world.admin.submits({"Team name": "Red", "Or these": [world.mina]})
    blank = await form()
    await world.admin.submits(entries)
    if world.admin.modal.raw["callback_id"] == "apply":  # A ruling that removes a reason is previewed.
        await world.admin.submits()
    filled = await form()
    await world.admin.submits()

    assert world.admin.errors == {} and await form() == filled != blank


@faulty
@pytest.mark.parametrize("as_message", [False, True])
async def test_passing_an_answered_exam_page_keeps_its_answer(world, as_message):
    mina = world.mina

    async def goes(label):
        world.slack.fail("views.open", "internal_error", times=as_message)
        await (mina.submits() if mina.modal and label != "Previous" else mina.taps(label))

    async def answers():
        return (await world.services.exams.latest(mina.id)).answers

    await world.stock(*numbered(12))
    world.slack.fail("views.open", "internal_error", times=as_message)
    await mina.types("/quiz exam cs")
    await goes("Start")
    await mina.fills({"Your answer": letter_of("Yes", mina.modal or mina.last_reply)})
    await goes("Next")
    given = await answers()
    await goes("Previous")
    await goes("Next")
    assert list(given) == [0] and await answers() == given and (mina.modal is None) == as_message

    await goes("Previous")
    await mina.fills({"Leave empty": ["Your answer"]})
    await goes("Next")
    assert await answers() == {}


async def test_a_form_in_a_private_reply_that_is_forgotten_changes_nothing(world):
    world.slack.report_untouched("null")
    world.slack.fail("views.open", "internal_error")
    await world.mina.types("/quiz remind")
    await world.store.db.redis.delete(*map(world.store.db.key, await world.contents("prefilled:*")))
    await world.mina.taps("Save")

    assert "over a day old" in world.mina.sees
    assert (await world.store.members.profile(world.mina.id)).reminder is None


@faulty
async def test_a_form_with_the_releases_plain_ids_still_submits_and_erases_nothing(world):
    old = await explained(world)
    await opens(world, "Open", "Edit")
    view = world.admin.modal.source
    blocks = [b | {"block_id": b["block_id"].partition("~")[0]} for b in view.blocks]
    released = [{k: v for k, v in b.items() if k != "hint"} for b in blocks if b["block_id"] != "leave-empty"]
    world.slack.views.update({"view_id": view.id, "view": view.content | {"blocks": released}})
    assert "Leave empty" not in Screen(world.slack, view)
    await world.admin.submits({"Topic": "Queues"})

    assert await world.store.questions.get(old.id) == old.changed(topic="Queues", revision=2)


async def test_a_search_is_emptied_without_a_tick(world):
    await world.stock(*numbered(3))
    await world.admin.types("/quiz banks cs unheard")
    assert "Leave empty" not in world.admin.modal and "3 questions" not in world.admin.modal
    await world.admin.submits({"Search": ""})

    assert "3 questions" in world.admin.modal


@faulty
async def test_more_room_keeps_what_was_pasted(world):
    await world.admin.types("/quiz import cs")
    await world.admin.fills({"Or paste": "What drives the tides?\nA. Moon\nB. Sun\nANSWER: A"})
    await world.admin.taps("More room")
    await world.admin.submits()

    assert "1 ready" in world.admin.modal and "*Bank:* cs" in world.admin.modal
