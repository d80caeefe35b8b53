"""What must not cost more, or wait longer, as the data grows. Commands and order are counted, not time."""

import asyncio

import pytest

from bot.rules.keys import with_key
from bot.rules.scoring import Mode
from bot.store import work
from bot.store.attempts import Attempts
from bot.store.db import Change
from bot.store.questions import Questions
from bot.store.rounds import RoundStore
from questions.build import build
from questions.grading import Answer
from tests.faults.processes import until
from tests.support.commands import counted
from tests.support.world import choice, numbered


async def practise(world, member, question, pick=0):
    answer = Answer(picks=(question.options[pick].id,))
    await world.services.answering.record(
        member, f"p{question.id}", Mode.PRACTICE, question.id, answer, world.now
    )


async def waiting(world):
    return [fields["job"] for _, fields in await world.store.db.redis.xrange(world.store.db.key("jobs"))]


async def assert_equals_a_rebuild(world):
    await world.settle()
    live = await world.contents("d:*")
    await world.services.repairs.rebuild()
    # Review dates are only marked as owed, with a number that each marking raises.
    rebuilt = await world.contents("d:*")
    assert {k: v for k, v in live.items() if "stale" not in k} == {
        k: v for k, v in rebuilt.items() if "stale" not in k
    }


@pytest.mark.parametrize("backlog", [work.Regrade("q1"), work.Remind("a1")], ids=str)
async def test_a_post_goes_out_while_a_backlog_of_other_work_is_stuck(world, backlog):
    worker, begun = world.app.worker, []

    async def stuck(name):
        begun.append(name)
        await asyncio.Event().wait()

    await world.stock(choice())
    await world.settle()
    worker.handlers = worker.handlers | {"regrade": stuck, "remind": stuck}
    for _ in range(50):
        await world.store.jobs.add(backlog)
    worker.tasks.start(worker.run())
    await until(lambda: begun, "the backlog to begin", 20)

    await world.services.rounds.post_now(world.channel.id, "cs")

    await until(world.posts, "the post", 20)
    assert len(begun) == 8
    await worker.tasks.stop()


async def test_messages_from_timers_and_scripts_pass_waiting_regrades(world):
    await world.mina.picks("Stack", await world.post())
    stack = world.question.options[1].id
    await world.services.repairs.apply(world.question, with_key(world.question, [stack]))
    await world.store.jobs.set_timer(world.now, work.Remind("a1"))

    await world.services.repairs.recount(world.question.id)
    await world.store.jobs.fire_timers(world.now)

    order = []
    while jobs := await world.store.jobs.take("another", 1):
        order.append(jobs[0].line.split()[0])
    assert order[-1] == "regrade" and {"correction", "remind"} <= set(order)
    assert await world.store.jobs.depth() == (len(order), 0)
    assert len(await world.store.jobs.take_abandoned("a third", 10, 0)) == len(order)


async def test_retiring_regrades_only_what_was_answered_and_the_schedule_moves_on(world):
    questions = await world.stock(*numbered(250))
    await world.admin.types("/quiz schedule 09:00 cs")
    await practise(world, world.mina.id, questions[120])

    await world.services.repairs.retire_all(questions[:249])

    assert await waiting(world) == [f"regrade {questions[120].id}"]
    await world.passes(seconds=1)
    assert await world.store.schedules.upcoming() == [[questions[249].id]]


async def test_planning_and_posting_read_no_more_of_a_bank_ten_times_the_size(world):
    costs = []
    for bank, size in (("small", 120), ("large", 1200)):
        await world.stock(*numbered(size), bank=bank)
        await world.admin.types(
            f"/quiz schedule 09:00 daily {bank}", channel := world.slack.add_channel(bank)
        )
        async with counted(world.store.db.redis) as cost:
            await world.next_morning()
        costs.append(cost.bytes)
        assert "item 0?" in world.rounds(channel)[0]
        await world.admin.types("/quiz schedule off", channel)
        await world.passes(days=2)

    assert costs[1] < 1.2 * costs[0]


@pytest.mark.parametrize("step", [(Questions, "get"), (RoundStore, "open")], ids=["lined up", "read"])
async def test_a_question_retired_as_it_is_chosen_gives_way_in_the_same_tick(world, monkeypatch, step):
    first, _ = await world.stock(*numbered(2))
    await world.admin.types("/quiz schedule 09:00 cs")
    original = getattr(*step)

    async def after_retiring(*arguments):
        monkeypatch.setattr(*step, original)
        await world.services.repairs.retire_all([first])
        return await original(*arguments)

    monkeypatch.setattr(*step, after_retiring)
    world.now = world.now.replace(hour=9)
    await world.app.tick()
    await world.settle()

    assert "item 1?" in world.rounds()[0]


async def test_a_first_answer_that_lands_as_the_key_changes_is_regraded(world, monkeypatch):
    (question,), commit = await world.stock(choice()), Change.commit

    async def after_an_answer(change):
        monkeypatch.setattr(Change, "commit", commit)
        await practise(world, world.mina.id, question, pick=1)
        return await commit(change)

    monkeypatch.setattr(Change, "commit", after_an_answer)
    await world.services.repairs.apply(question, with_key(question, [question.options[1].id]))
    await world.settle()

    assert (await world.store.attempts.tally(question.id)).right == 1


async def test_a_retirement_handles_a_hundred_questions_between_turns_for_others(world, monkeypatch):
    questions, order = await world.stock(*numbered(350)), []
    changed = type(questions[0]).changed
    monkeypatch.setattr(
        type(questions[0]), "changed", lambda q, **new: order.append("q") or changed(q, **new)
    )

    retiring = asyncio.create_task(world.services.repairs.retire_all(questions))
    while not retiring.done():
        order.append(" ")
        await asyncio.sleep(0)

    assert [len(run) for run in "".join(order).split()] == [100, 100, 100, 50]


async def test_an_erasure_costs_the_same_however_many_others_answered(world):
    costs = []
    for bank, others in (("few", 2), ("many", 40)):
        for question in await world.stock(*numbered(5), bank=bank):
            for n in range(others + 1):
                await practise(world, f"U{bank}{n}", question, n % 2)
        await world.settle()

        async with counted(world.store.db.redis) as cost:
            await world.services.privacy.erase(f"U{bank}{others}")
            await world.settle()
        costs.append(cost.commands)

    assert costs[1] <= costs[0] < 200
    await assert_equals_a_rebuild(world)


@pytest.mark.parametrize("erased_before_batch", [0, 1])
async def test_a_member_erased_during_a_repair_is_still_counted_by_the_new_key(
    world, monkeypatch, erased_before_batch
):
    (question,), members = await world.stock(choice()), [f"U{n}" for n in range(60)]
    for member in members:
        await practise(world, member, question, pick=1)
    regrade, batches = Attempts.regrade, []

    async def amid_erasures(*arguments):
        for member in members if len(batches) == erased_before_batch else ():
            await world.store.members.erase(member, world.now)
        batches.append(arguments)
        return await regrade(*arguments)

    monkeypatch.setattr(Attempts, "regrade", amid_erasures)
    await world.services.repairs.apply(question, with_key(question, [question.options[1].id]))
    await world.settle()

    assert (await world.store.attempts.tally(question.id)).right == 60
    await assert_equals_a_rebuild(world)


async def test_typed_text_is_graded_by_the_new_key_before_it_is_erased(world):
    (question,) = await world.stock(build("Name it.", answers=["trie"]))
    typed = Answer(text="prefix tree")
    await world.services.answering.record(world.mina.id, "p1", Mode.PRACTICE, question.id, typed, world.now)

    await world.services.repairs.apply(question, with_key(question, ["trie", "prefix tree"]))
    await world.services.privacy.erase(world.mina.id)
    await world.settle()

    assert (await world.store.attempts.tally(question.id)).right == 1


async def test_opening_paging_and_adding_cost_the_same_in_a_bank_ten_times_the_size(world):
    async def cost_in(bank):
        async with counted(world.store.db.redis) as cost:
            await world.admin.types(f"/quiz banks {bank}")
            await world.admin.taps("More")
            assert "item 15?" in world.admin.modal
            await world.admin.types(f"/quiz add {bank}")
            await world.admin.submits({"Question": "Is it late?", "Options or": "*Yes\nNo\nMaybe"})
            assert "Added" in world.admin.modal
        return cost

    await world.stock(*numbered(80), bank="small")
    await world.stock(*numbered(800), bank="large")
    await world.admin.types("/quiz banks")

    small, large = await cost_in("small"), await cost_in("large")

    assert large.commands < 1.1 * small.commands and large.bytes < 1.1 * small.bytes
