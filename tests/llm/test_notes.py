import asyncio

import pytest

from llm.errors import ModelUnavailable
from llm.tasks import notes
from llm.tasks.tutor import Tutor
from questions.build import build
from questions.model import Option
from tests.llm.examples import CAMERAS, HEAP, asking, option
from tests.support.fake_vllm import CutOff, FakeVllm

STACK = option(HEAP, "Stack").id
GOOD = '"Stack" is wrong because it hands back the newest item. A heap hands back the most urgent.'


def text_of(body: dict) -> str:
    return "\n".join(message["content"] for message in body["messages"])


async def test_each_option_gets_one_request_that_states_its_verdict(server: FakeVllm, tutor: Tutor) -> None:
    notes = [await tutor.note(HEAP, option.id) for option in HEAP.options]
    assert len(set(notes)) == len(server.requests) == 4
    assert "picked this wrong option:\nStack" in text_of(server.requests[0])
    assert "missed this right option:\nHeap" in text_of(server.requests[3])


async def test_a_wrong_option_is_set_against_the_key_for_the_model_alone(
    server: FakeVllm, tutor: Tutor
) -> None:
    server.say(GOOD.removeprefix('"Stack" is wrong because'))
    assert await tutor.note(HEAP, STACK) == GOOD
    assert text_of(server.requests[0]).endswith('"Stack" is wrong because, unlike "Heap",')


async def test_one_questions_requests_go_out_together_and_differ_only_at_the_end(
    server: FakeVllm, tutor: Tutor
) -> None:
    server.hold()
    notes = asyncio.gather(*(tutor.note(CAMERAS, option.id) for option in CAMERAS.options))
    await server.received(4)
    server.release()
    assert all(await notes)
    assert not any(body.get("echo") or body.get("prompt_logprobs") for body in server.requests)
    (prefix,) = {text_of(body).rpartition("Write the note")[0] for body in server.requests}
    assert all(part in prefix for part in (CAMERAS.prompt, CAMERAS.explanation, CAMERAS.options[3].rationale))


async def test_an_option_that_points_at_the_others_is_explained_with_them(
    server: FakeVllm, tutor: Tutor
) -> None:
    question = asking("Which is a metal?", ["None of the above"], ["Neon", "Carbon"])
    await tutor.note(question, question.key[0].id)
    assert "- Neon\n- Carbon" in text_of(server.requests[0])


async def test_a_refused_note_is_tried_once_more_with_some_chance(server: FakeVllm, tutor: Tutor) -> None:
    server.say("Stack is the correct answer.", GOOD)
    assert await tutor.note(HEAP, STACK) == GOOD
    assert [body["temperature"] > 0 for body in server.requests] == [False, True]


@pytest.mark.parametrize("reply", ["", "Stack is the correct answer.", CutOff('"Stack" is wrong because it')])
async def test_two_refused_notes_end_it(reply: str, server: FakeVllm, tutor: Tutor) -> None:
    server.always = reply
    assert await tutor.note(HEAP, STACK) is None
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "reply",
    [
        CutOff(f"{GOOD} Which is why"),
        f"{GOOD} A heap hands back the most urgent.",
        f"{GOOD} It does so {'very ' * 40}quickly.",
        GOOD.removeprefix('"Stack" is wrong because '),
        GOOD.removeprefix('"Stack" is wrong because'),
    ],
    ids=["broken end", "repeated", "rambling", "space stripped by a parser", "continued"],
)
async def test_a_note_is_tidied_to_whole_sentences(reply: str, server: FakeVllm, tutor: Tutor) -> None:
    server.say(reply)
    assert await tutor.note(HEAP, STACK) == GOOD


async def test_a_note_has_at_most_three_sentences(server: FakeVllm, tutor: Tutor) -> None:
    server.say(f"{GOOD} Order matters. So does speed.")
    assert await tutor.note(HEAP, STACK) == f"{GOOD} Order matters."


async def test_a_long_option_is_not_repeated_in_its_note(tutor: Tutor) -> None:
    note = await tutor.note(CAMERAS, option(CAMERAS, "Turn on").id)
    assert note and note.startswith("This is right because one")


async def test_a_server_fault_is_not_a_rejection(server: FakeVllm, tutor: Tutor) -> None:
    server.fail("queue_full")
    with pytest.raises(ModelUnavailable):
        await tutor.note(HEAP, STACK)


async def test_a_note_that_someone_waits_for_has_priority(server: FakeVllm, tutor: Tutor) -> None:
    await tutor.note(HEAP, STACK)
    await tutor.note(HEAP, STACK, urgent=True)
    assert server.requests[1]["priority"] < server.requests[0]["priority"]


async def test_a_long_explanation_is_shortened_to_fit(server: FakeVllm, tutor: Tutor) -> None:
    server.max_model_len = 2048
    assert await tutor.note(HEAP.changed(explanation="Heaps are trees. " * 900), STACK)
    (body,) = server.requests
    assert "Heaps are trees." in text_of(body)


async def test_a_prompt_that_the_server_finds_too_long_is_sent_shorter(
    server: FakeVllm, tutor: Tutor
) -> None:
    server.fail("too_long")
    assert await tutor.note(HEAP.changed(explanation="Heaps are trees. " * 100), STACK)
    assert len(text_of(server.requests[1])) < len(text_of(server.requests[0]))


async def test_a_question_that_cannot_fit_gets_no_note_and_no_request(server: FakeVllm, tutor: Tutor) -> None:
    server.max_model_len = 1024
    assert await tutor.note(HEAP.changed(prompt="Which one? " * 1400), STACK) is None
    assert server.requests == []


async def test_a_keyless_question_gets_no_note(server: FakeVllm, tutor: Tutor) -> None:
    question = build("Which?", [Option(text="This"), Option(text="That")])
    assert await tutor.note(question, question.options[0].id) is None
    assert server.requests == []


async def test_the_probe_reports_the_cache_only_if_the_server_does(server: FakeVllm, tutor: Tutor) -> None:
    probe = await tutor.probe()
    assert probe.model == "tutor" and probe.cached_tokens
    assert [body["messages"] for body in server.requests] == 2 * [notes.probe()["messages"]]
    server.reports_cache = False
    assert (await tutor.probe()).cached_tokens is None


@pytest.mark.parametrize(
    ("prompt", "is_told"),
    [
        ("Which of these is NOT a metal?", True),
        ("Which statement about metals is false?", True),
        ("All of these are metals except:", True),
        ("Which metal melts if it is not cooled?", False),
        ("Which column may be NOT NULL?", False),
    ],
)
async def test_the_model_is_told_when_the_exception_is_wanted(
    prompt: str, is_told: bool, tutor: Tutor
) -> None:
    question = asking(prompt, ["Neon"], ["Tin"])
    notes = [await tutor.note(question, option.id) for option in question.options]
    assert all(notes) and ("exception" in str(notes)) == is_told
