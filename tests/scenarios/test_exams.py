"""Mock exams say what a score is worth: unseen questions apart from repeats."""

import asyncio
import json
import random
from collections import Counter

import pytest

from bot.rules.paper import draw, draw_sparing, trend
from bot.rules.readiness import Tally
from bot.services.secrecy import Sealed
from bot.store.members import EXAMS_KEPT
from questions.build import build
from questions.model import BankInfo, Kind
from tests.scenarios.test_study import item, run_through
from tests.support.world import choice, letter_of, numbered


async def bank_of(world, size, paper, **topics):
    world.slack.rate_limits = False
    questions = await world.stock(*numbered(size, **topics))
    await world.store.questions.describe(BankInfo(name="cs", exam_questions=paper))
    return questions


async def begins(member, bank="cs"):
    await member.types(f"/quiz exam {bank}")
    await member.submits()


async def sits(member, right=lambda number: True):
    """Starts the paper on offer and hands it in. Returns the numbers of its questions."""
    await member.submits()
    asked = []
    while "Your answer" in member.modal:
        asked.append(item(member.modal))
        await member.chooses("Yes" if right(asked[-1]) else "No")
    await member.submits()
    return asked


async def gives_up(member):
    await member.taps("Finish")
    await member.submits()


async def sat(world, right, wrong=0):
    """A paper without its screens."""
    exams, mina = world.services.exams, world.mina.id
    exam = (await exams.start(mina, "cs")).exam
    questions = await world.store.questions.several(exam.questions)
    answers = {
        place: {
            "picks": [o.id for o in questions[one].options if o.text == ("Yes" if place < right else "No")]
        }
        for place, one in enumerate(exam.questions[: right + wrong])
    }
    await world.store.members.replace_exam(mina, exam, exam.model_validate(dict(exam) | {"answers": answers}))
    await exams.hand_in(mina, exam.id)
    return [questions[one] for one in exam.questions]


async def test_a_paper_of_repeats_is_announced_and_its_score_does_not_lead(world):
    mina = world.mina
    await bank_of(world, 11, paper=10)
    await mina.types("/quiz exam cs")
    assert "All are new to you" in mina.modal
    first = await sits(mina)
    assert "Unseen: 10 of 10 right (100%)" in mina.modal and "Seen before" not in mina.modal

    await mina.types("/quiz exam cs")
    assert "Mostly repeats:* you have seen 9 of the 10" in mina.modal
    await sits(mina, lambda number: number in first)

    assert mina.modal.text.splitlines()[1:3] == ["Unseen: 0 of 1 right", "That is too few to go by."]
    assert "Seen before: 9 of 9 right" in mina.modal and "9 of 10: Other (unseen: 0 of 1)" in mina.modal
    await mina.types("/quiz exam cs")
    await sits(mina)
    assert mina.modal.text.splitlines()[1] == "No unseen questions"


async def test_seen_takes_in_copies_and_what_a_paper_showed_without_an_answer(world):
    mina = world.mina
    questions = await bank_of(world, 6, paper=6)
    await world.stock(choice(questions[0].prompt, "Yes", ("No", "Maybe")), bank="copy")
    await run_through(mina, command="/quiz copy")
    await mina.types("/quiz exam cs")
    assert "seen 1 of the 6" in mina.modal

    await mina.submits()
    shown = {0, item(mina.modal)}
    await mina.submits()
    shown.add(item(mina.modal))
    await gives_up(mina)
    await mina.types("/quiz exam cs")
    assert f"seen {len(shown)} of the 6" in mina.modal

    await mina.types("/quiz exam result")
    for _ in range(6):
        await mina.submits()
    await mina.types("/quiz exam cs")
    assert "seen 6 of the 6" in mina.modal


async def test_an_offer_that_no_longer_holds_is_made_again(world):
    mina = world.mina
    await bank_of(world, 6, paper=6)
    world.slack.fail("views.open", "internal_error")
    await mina.types("/quiz exam cs")
    offer = mina.last_reply
    await run_through(mina)

    await mina.taps("Start", on=offer)

    assert "Not started" in mina.modal and "seen 5 of the 6" in mina.modal
    assert await world.services.exams.latest(mina.id) is None
    await sits(mina)
    assert "Unseen: 1 of 1 right" in mina.modal


async def test_two_starts_at_once_begin_one_paper_and_file_the_last_once(world):
    await bank_of(world, 9, paper=3)
    await sat(world, 3)

    pages = await asyncio.gather(*(world.services.exams.start(world.mina.id, "cs") for _ in range(2)))

    assert pages[0].exam == pages[1].exam
    assert len(await world.store.members.past_exams(world.mina.id)) == 1


async def test_a_paper_from_before_repeats_were_recorded_claims_nothing_about_them(world):
    mina = world.mina
    await bank_of(world, 4, paper=3)
    await begins(mina)
    key = world.store.db.key("m", mina.id, "profile")
    stored = json.loads(await world.store.db.redis.hget(key, "exam"))
    del stored["repeats"]
    await world.store.db.redis.hset(key, "exam", json.dumps(stored))
    await mina.chooses("Yes")
    await gives_up(mina)

    assert "1 of 3 right" in mina.modal and "no record" in mina.modal and "nseen" not in mina.modal
    await mina.taps("My history")
    assert "Not in the trend: no record" in mina.modal
    await mina.types("/quiz exam cs")
    assert "seen 2 of the 3" in mina.modal


async def test_the_history_has_a_trend_once_there_is_enough_and_follows_a_repair(world):
    mina = world.mina
    await bank_of(world, 60, paper=20)
    await mina.types("/quiz exam history")
    assert "no mock exam yet" in mina.modal
    first = await sat(world, 8, 12)
    await mina.types("/quiz exam")
    await mina.taps("My history")
    assert "Too few to tell" in mina.modal and "Unseen: 8 of 20 right (40%)" in mina.modal

    await sat(world, 17, 3)
    await sat(world, 1)
    await mina.types("/quiz exam history")
    assert "Going up" in mina.modal and "40% of 20 on earlier papers, and 85% of 20 on later" in mina.modal
    assert "Not in the trend: mostly unanswered" in mina.modal

    for old in first[-6:]:
        options = [o.model_copy(update={"correct": o.text == "No"}) for o in old.options]
        await world.services.repairs.apply(old, old.changed(options=options))
    await mina.types("/quiz exam history")
    assert "No clear change" in mina.modal and "Unseen: 14 of 20 right" in mina.modal


@pytest.mark.parametrize(
    ("scores", "direction"),
    [
        ([], None),
        ([(50, 50)], None),
        ([(34, 50), (1, 1), (0, 0)], None),
        ([(20, 20), (20, 20)], 0),
        ([(12, 20), (15, 20)], 0),
        ([(40, 50), (25, 50)], -1),
        ([(3, 10), (4, 10), (8, 10), (9, 10)], 1),
    ],
)
def test_a_trend_is_more_than_luck(scores, direction):
    found = trend([Tally(*score) for score in scores])

    assert (found and found.direction) == direction


async def test_the_history_is_bounded_sent_with_my_data_and_erased(world):
    mina = world.mina
    await bank_of(world, 3, paper=3)
    for _ in range(EXAMS_KEPT + 2):
        await sat(world, 3)
    await mina.types("/quiz exam history")
    assert mina.modal.text.count("Seen before") == EXAMS_KEPT and "Unseen:" not in mina.modal

    await mina.types("/quiz privacy")
    await mina.taps("Send me my data")
    data = json.loads(mina.dms[-1].files["my-quiz-data.json"])
    assert len(data["earlier_mock_exams"]) == EXAMS_KEPT - 1 and data["settings"]["exam"]
    assert set() < set(data["shown_in_mock_exams"]) <= data["questions"].keys()

    await world.services.privacy.erase(mina.id)
    assert await world.contents(f"*{mina.id}*") == {}


async def test_a_bank_called_history_still_has_its_exam(world):
    await world.stock(*numbered(5), bank="history")
    await world.mina.types("/quiz exam history")

    assert "5 questions in" in world.mina.modal


async def with_only_the_kept_unseen(world):
    await bank_of(world, 15, paper=4, topics=("Graphs", "Trees", "Heaps"))
    await world.mina.types("/quiz goal cs 25 January")
    return set(range(15)) - set(await run_through(world.mina, command="/quiz new 15"))


async def test_kept_questions_wait_for_the_last_week(world):
    mina, kept = world.mina, await with_only_the_kept_unseen(world)

    await world.next_morning(13)
    await mina.types("/quiz exam cs")
    assert "leaves out 4 unseen questions" in mina.modal and "Mostly repeats" in mina.modal
    assert not kept & set(await sits(mina))

    await world.next_morning()
    await mina.types("/quiz exam cs")
    assert "within a week" in mina.modal and "Keep them for later" in mina.modal.buttons
    assert set(await sits(mina)) == kept


async def test_a_member_can_choose_to_use_the_kept_questions_early(world):
    mina, kept = world.mina, await with_only_the_kept_unseen(world)
    await mina.types("/quiz exam cs")

    await mina.taps("Use them now")

    assert "uses up 4 unseen questions" in mina.modal and "All are new" in mina.modal
    assert set(await sits(mina)) == kept


@pytest.mark.parametrize("seed", range(10))
def test_what_an_earlier_paper_spares_is_a_whole_paper_by_the_blueprint(seed):
    pool, chance = {topic: [f"{topic}{n}" for n in range(12)] for topic in "abc"}, random.Random(seed)
    seen, weights = {f"{topic}{n}" for topic in "abc" for n in range(6)}, {"a": 2, "b": 1, "c": 1}

    paper, kept = draw_sparing(pool, seen, weights, 10, chance, 10)

    assert Counter(one[0] for one in paper.ids)["a"] == 5 and not set(kept) & {*paper.ids, *seen}
    everything_else = {one for ids in pool.values() for one in ids} - set(kept)
    assert sorted(draw(pool, everything_else, weights, 10, chance).ids) == sorted(kept)


async def test_a_practice_question_left_open_gives_no_key_once_it_is_on_the_paper(world):
    mina = world.mina
    await bank_of(world, 3, paper=3)
    world.slack.fail("views.open", "internal_error")
    await mina.types("/quiz cs")
    left_open = mina.last_reply
    await begins(mina)

    await mina.fills({"Your answer": letter_of("No", left_open)}, on=left_open)
    await mina.taps("Submit", on=left_open)

    assert "fits the need" not in mina.sees and await world.store.attempts.of_member(mina.id) == []


async def test_earlier_results_are_closed_while_their_question_is_on_the_paper(world):
    mina = world.mina
    questions = await bank_of(world, 3, paper=3)
    post = await world.post(choice(questions[0].prompt, "Yes", ("No", "Maybe")))
    world.slack.fail("views.open", "internal_error")
    await mina.picks("No", post)
    result = mina.last_reply
    round_id = (await world.store.attempts.of_member(mina.id))[0].id
    await world.passes(hours=25)
    await begins(mina)

    await mina.taps("Report a problem", on=result)
    assert "on your running mock exam" in mina.sees
    await mina.opens_home()
    assert "item 0" not in mina.home
    answer = (await world.store.attempts.get(mina.id, round_id)).answer
    for again in (
        world.services.answering.ask(mina.id, round_id),
        world.services.answering.answer(mina.id, round_id, answer),
    ):
        with pytest.raises(Sealed, match="running mock exam"):
            await again

    await mina.types("/quiz exam")
    await gives_up(mina)
    await mina.opens_home()
    assert "item 0" in mina.home


async def test_unfinished_answers_are_kept_hold_nothing_up_and_are_listed(world):
    mina = world.mina

    async def stored():
        answers = (await world.services.exams.latest(mina.id)).answers
        return {place: (set(answer.picks), answer.text) for place, answer in answers.items()}

    await world.stock(
        choice("Which two are trees?", ("Trie", "Heap"), ("Ring", "Grid")),
        choice("Which two are linear?", ("Queue", "Stack"), ("Mesh", "Torus")),
        build("How many bits has a byte?", answers=["8"], kind=Kind.NUMERIC),
    )
    await begins(mina)
    for _ in range(3):
        if "bits" in mina.modal:
            await mina.submits({"Your answer": "about a dozen"})
        else:
            await mina.ticks(*(["Trie"] if "trees" in mina.modal else ["Queue", "Stack", "Mesh"]))
        assert not mina.errors

    assert "answered 0 of 3" in mina.modal and "3 unfinished" in mina.modal
    assert all(why in mina.modal for why in ("You selected 1.", "You selected 3.", "Type a number"))
    given = await stored()
    await mina.taps("Back to question 3")
    await mina.taps("Previous")
    await mina.taps("Finish")
    await mina.taps("Back to question 2")
    assert "2 of 3" in mina.modal and await stored() == given

    await gives_up(mina)
    assert "0 of 3 right" in mina.modal and "unanswered" not in mina.modal
    verdicts = []
    for _ in range(3):
        await mina.submits()
        verdicts.append("Partly right" in mina.modal)
    assert sorted(verdicts) == [False, True, True]


async def test_home_says_where_a_paper_resumes_and_calls_no_half_answer_answered(world):
    mina = world.mina
    await world.stock(*(choice(q.prompt, ("One", "Two"), ("Nine",)) for q in numbered(3)))
    await begins(mina)
    await mina.fills({"Your answer": ["A."]})
    await mina.submits()
    await mina.closes()

    await mina.opens_home()
    assert "at question 2 of 3" in mina.home and "1 of 3 answered" not in mina.home
    await mina.taps("Resume", on=mina.home)
    assert "2 of 3" in mina.modal
