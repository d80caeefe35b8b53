import asyncio
import json

import pytest

from questions.build import build, true_false
from questions.model import Kind, Option
from tests.support.world import choice, letter_of


async def test_a_right_tap_earns_ten_points_in_private(world):
    post = await world.post()

    await world.mina.picks("Queue", post)

    assert "Correct" in world.mina.modal and "+10 points" in world.mina.modal
    assert await world.points(world.mina) == 10
    assert len(world.posts()) == 1
    assert "Mina" not in post


async def test_a_wrong_tap_shows_the_key_and_why_each_differs(world):
    post = await world.post(choice(explanation="Order of arrival decides."))

    await world.mina.picks("Stack", post)

    for expected in (
        "Not quite",
        "Queue fits the need.",
        "Stack does another job.",
        "Order of arrival decides.",
    ):
        assert expected in world.mina.modal
    assert "Heap" not in world.mina.modal


async def test_only_the_first_answer_counts(world):
    post = await world.post()

    await world.mina.picks("Stack", post)
    await world.mina.picks("Queue", post)

    assert "already answered" in world.mina.modal and "Not quite" in world.mina.modal
    assert await world.points(world.mina) == 0


async def test_simultaneous_double_taps_all_count_once(world):
    post, members = await world.post(), world.members(20)

    await asyncio.gather(*(member.picks("Queue", post, wait=False) for member in members * 2))
    await world.passes(seconds=31)

    assert [await world.points(member) for member in members] == [10] * 20
    assert "20 answered" in post


async def test_two_thousand_members_answer_one_post_and_all_get_a_result(world):
    post, members = await world.post(), world.members(2000)
    size = len(json.dumps(post.raw))

    for start in range(0, 2000, 100):
        await asyncio.gather(*(m.picks("Queue", post, wait=False) for m in members[start : start + 100]))
    await world.settle()
    await world.passes(seconds=31)

    assert all("Correct" in member.sees for member in members)
    assert "2,000 answered" in post
    assert len(json.dumps(post.raw)) < size + 200


async def test_an_open_post_does_not_depend_on_the_key(world):
    post = await world.post()

    text = json.dumps(post.raw)

    assert post.buttons == ["A", "B", "C"]
    assert not any(word in text for word in ("correct", "fits the need", "✅", "\\u2705"))
    assert list(post.raw["metadata"]["event_payload"]) == ["tag"]


@pytest.mark.parametrize(
    ("ticked", "verdict", "points"),
    [
        (("One", "Two", "Three"), "Correct", 10),
        (("One", "Two", "Four"), "Partly right", 3),
        (("One", "Four", "Five"), "Not quite", 0),
    ],
)
async def test_select_three_earns_right_less_wrong(world, ticked, verdict, points):
    post = await world.post(choice("Which are low?", ("One", "Two", "Three"), ("Four", "Five")))

    await world.mina.taps("Answer", on=post)
    await world.mina.ticks(*ticked)

    assert verdict in world.mina.modal
    assert await world.points(world.mina) == points


async def test_select_two_takes_exactly_two_and_a_slip_uses_nothing_up(world):
    post = await world.post(choice("Which are low?", ("One", "Two"), ("Four", "Five")))
    await world.mina.taps("Answer", on=post)

    await world.mina.ticks("One", "Two", "Four")
    assert list(world.mina.errors.values()) == ["Select exactly 2. You selected 3."]
    await world.mina.ticks("One", "Two")

    assert await world.points(world.mina) == 10


async def test_true_or_false_keeps_its_order(world):
    post = await world.post(build("A heap is always sorted.", true_false(False)))

    await world.mina.taps("B", on=post)

    assert "A. True\nB. False" in post
    assert "Correct" in world.mina.modal


async def test_a_typed_answer_forgives_a_phones_apostrophe(world):
    post = await world.post(build("Whose law bounds parallel speed-up?", answers=["Amdahl's law"]))

    await world.mina.taps("Answer", on=post)
    await world.mina.submits({"Your answer": " amdahl’s  LAW"})

    assert "Correct" in world.mina.modal


async def test_a_number_is_asked_for_again_until_it_is_one(world):
    post = await world.post(
        build("GB for 7B weights in FP16?", answers=["14"], kind=Kind.NUMERIC, tolerance=1)
    )
    await world.mina.taps("Answer", on=post)

    await world.mina.submits({"Your answer": "plenty"})
    assert "Type a number" in world.mina.errors["Your answer"]
    await world.mina.submits({"Your answer": "13,5 GB"})

    assert "Correct" in world.mina.modal and "14 (± 1)" in world.mina.modal


async def test_a_flashcard_is_revealed_then_rated_and_earns_no_points(world):
    post = await world.post(build("Paged attention", answers=["The cache lives in blocks."], kind=Kind.CARD))
    await world.mina.taps("Answer", on=post)
    assert "lives in blocks" not in world.mina.modal

    await world.mina.submits()
    assert "lives in blocks" in world.mina.modal
    await world.mina.taps("I knew it")

    assert "You knew it" in world.mina.modal
    await world.mina.types("/quiz stats")
    assert "Streak:* 1 round" in world.mina.sees and "0 points from 1 answer" in world.mina.sees


async def test_a_refused_modal_comes_as_a_private_reply_and_leaves_the_post_alone(world):
    post = await world.post()
    world.slack.fail("views.open", "expired_trigger_id")

    await world.mina.picks("Stack", post)

    assert "Stack does another job." in world.mina.last_reply
    assert post.buttons == ["A", "B", "C"] and "Not quite" not in post


async def test_a_form_still_works_while_slack_refuses_modals(world):
    post = await world.post(choice("Which are low?", ("One", "Two"), ("Four", "Five")))
    world.slack.fail("views.open", "ratelimited", retry_after=60)

    await world.mina.taps("Answer", on=post)
    form = world.mina.last_reply
    await world.mina.fills({"Your answer": [f"{letter_of(text, post)}." for text in ("One", "Two")]}, on=form)
    await world.mina.taps("Submit", on=form)

    assert "Correct" in world.mina.last_reply
    assert post.buttons == ["Answer"]


async def test_long_options_stand_in_full_and_their_checkboxes_begin_with_letters(world):
    texts = [
        f"{word} " + "goes on well past what a checkbox holds, " * 4 + "to the end" for word in "PQRSTUVWXYZN"
    ]
    post = await world.post(choice("Which two?", texts[:2], texts[2:]))

    await world.mina.taps("Answer", on=post)

    assert all(text in post and text in world.mina.modal for text in texts)
    boxes = [
        o["text"]["text"]
        for b in world.mina.modal.blocks
        if b["type"] == "input"
        for o in b["element"]["options"]
    ]
    assert [box[:2] for box in boxes] == [f"{letter}." for letter in "ABCDEFGHIJKL"]


async def test_long_code_is_split_into_code_blocks_and_nothing_is_cut(world):
    lines = [f"if a[{n}] < b && c: run(*args, **kwargs)" for n in range(200)]
    post = await world.post(choice("What runs?\n```python\n" + "\n".join(lines) + "\n```"))

    sections = [block["text"]["text"] for block in post.blocks if block["type"] == "section"]

    assert all(line in post for line in lines)
    assert len(sections) > 3 and all(text.count("```") in (0, 2) for text in sections)


async def test_a_questions_text_never_pings_or_hides_a_link(world):
    nasty = f"<!channel> @here <@{world.mina.id}> <https://evil.example|your bank>"
    post = await world.post(choice(f"Ping {nasty}?", nasty, ("Calm",), topic=nasty, explanation=nasty))
    await world.mina.picks("Calm", post)
    await world.passes(hours=25)

    assert f"Ping {nasty}?" in post
    assert "<https://evil" not in json.dumps([post.raw, world.mina.modal.raw])


async def test_options_are_shuffled_between_rounds_unless_one_points_at_the_others(world):
    pointing = [Option(text="Red"), Option(text="Green"), Option(text="All of the above", correct=True)]
    free = [await world.post(choice(wrong=("Stack", "Heap", "Tree"))) for _ in range(12)]
    fixed = [await world.post(build("Which are colours?", pointing)) for _ in range(6)]

    assert len({letter_of("Queue", post) for post in free}) > 1
    assert all("A. Red\nB. Green\nC. All of the above" in post for post in fixed)


async def test_an_image_that_slack_cannot_fetch_becomes_a_link(world):
    world.slack.fail("chat.postMessage", "invalid_blocks")

    post = await world.post(choice(image="https://example.com/graph.png"))

    assert "https://example.com/graph.png" in post and post.buttons == ["A", "B", "C"]


async def test_an_answer_survives_a_restart(world):
    post = await world.post()
    await world.mina.picks("Queue", post)

    await world.restart()
    await world.mina.picks("Stack", post)

    assert "already answered" in world.mina.modal and "Correct" in world.mina.modal


async def test_an_answer_that_redis_is_slow_to_confirm_gets_no_verdict_and_still_counts_once(world):
    post = await world.post()
    await world.admin.picks("Queue", post)
    world.app.dispatcher.ack_seconds = 0.05
    await world.store.db.redis.client_pause(20_000, all=False)

    await world.mina.picks("Queue", post, wait=False)
    await world.store.db.redis.client_unpause()
    await world.settle()
    assert "couldn't confirm" in world.mina.sees and "Correct" not in world.mina.sees
    world.app.dispatcher.ack_seconds = 20
    await world.mina.picks("Queue", post)

    assert "Correct" in world.mina.sees
    assert await world.points(world.mina) == 10


async def test_a_closed_post_shows_the_answer_and_the_split(world):
    post = await world.post()
    for member, pick in zip(world.members(5), ["Queue"] * 3 + ["Stack"] * 2, strict=True):
        await member.picks(pick, post)

    letter = letter_of("Queue", post)

    await world.passes(hours=24)

    assert f"*Answer:* {letter}" in post and f"✅ {letter}. Queue" in post
    assert "60% got it right" in post and "40%" in post
    assert post.buttons == ["My result"]


@pytest.mark.parametrize("picks", [(2, 2), (0, 6), (6, 0), (1, 5), (5, 1)])
async def test_the_split_is_left_out_in_the_same_words_wherever_it_would_give_someone_away(world, picks):
    post, picks = await world.post(), ["Queue"] * picks[0] + ["Stack"] * picks[1]
    for member, pick in zip(world.members(len(picks)), picks, strict=True):
        await member.picks(pick, post)

    await world.passes(hours=24)

    assert "Answer:" in post and "%" not in post.text
    assert post.text.endswith("five or more answer, with at least two right and two wrong")


async def test_a_form_sent_after_the_close_does_not_count(world):
    post = await world.post(choice("Which are low?", ("One", "Two"), ("Four",)))
    await world.mina.taps("Answer", on=post)

    await world.passes(hours=24)
    await world.mina.ticks("One", "Two")

    assert "has closed" in str(world.mina.errors)
    assert await world.points(world.mina) == 0


async def test_a_question_in_two_channels_scores_once_and_is_revealed_only_when_both_close(world):
    other = world.slack.add_channel("other")
    await world.stock(choice())
    await world.admin.types("/quiz post cs")
    await world.passes(hours=6)
    await world.admin.types("/quiz post cs", other)
    first, second = world.posts()[0], world.posts(other)[0]

    await world.mina.picks("Queue", first)
    await world.mina.picks("Queue", second)
    assert "in another channel this week" in world.mina.modal and await world.points(world.mina) == 10

    await world.passes(hours=19)
    assert first.buttons == [] and "✅" not in first
    await world.passes(hours=6)
    assert "Answer:" in first and "Answer:" in second


async def test_today_brings_the_open_question_and_takes_the_answer(world):
    await world.mina.types("/quiz today")
    assert "No question is open" in world.mina.sees
    await world.post()

    await world.mina.types("/quiz today")
    await world.mina.picks("Queue", world.mina.last_reply)

    assert "Correct" in world.mina.modal


async def test_today_keeps_a_private_channels_question_to_its_members(world):
    secret = world.slack.add_channel("secret", private=True, members=[world.admin.member])
    await world.post(channel=secret)

    await world.mina.types("/quiz today")
    await world.admin.types("/quiz today")

    assert "No question is open" in world.mina.sees
    assert "first in, first out" in world.admin.sees
