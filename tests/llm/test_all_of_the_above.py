import pytest

from llm.checks.notes import Reader
from llm.checks.wording import parts_of_the_key
from llm.tasks import follow_ups
from llm.tasks.notes import note_fault
from questions.build import build
from questions.grading import Answer
from questions.model import Option
from tests.llm.examples import option


def with_key(key, wrong=("Rust", "Frost", "Salt")):
    options = [*(Option(text=text) for text in wrong), Option(text=key, correct=True)]
    return build("What can weaken a steel bridge?", options)


BRIDGE = with_key("All of the above")
RUST = option(BRIDGE, "Rust")


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        (BRIDGE, ["Rust", "Frost", "Salt"]),
        (with_key("All of these choices are correct.", ["Rust", "Salt", "None of these"]), ["Rust", "Salt"]),
        (with_key("Both A and C"), ["Rust", "Salt"]),
        (with_key("(a) & (b)"), ["Rust", "Frost"]),
        (with_key("A and B", ["A", "B"]), []),
        (with_key("A and F"), []),
        (with_key("All heavy lorries"), []),
        (with_key("None of the above"), []),
    ],
)
def test_the_options_that_a_key_takes_in(question, parts):
    assert [part.text for part in parts_of_the_key(question)] == parts


async def test_the_model_is_not_asked_to_disprove_a_true_option(server, tutor):
    server.say(" it eats into the girders.")
    note = await tutor.note(BRIDGE, RUST.id)
    assert note == '"Rust" is only part of the answer: it does hold, because it eats into the girders.'


def test_a_follow_up_is_told_that_the_pick_was_true():
    asked = follow_ups.request(BRIDGE, Answer(picks=(RUST.id,)), "Why?", 1000)["messages"][-1]["content"]
    assert '"Rust", which is true, but only part of the answer' in asked


@pytest.mark.parametrize(
    "note",
    [
        "Rust cannot weaken a steel bridge.",
        "It only stains, and does not weaken anything.",
        "Rust is the correct answer.",
    ],
)
def test_a_note_may_neither_deny_it_nor_make_it_the_answer(note):
    assert note_fault(BRIDGE, RUST, note)


def test_a_note_or_a_reply_may_say_that_it_holds():
    said = "Rust can weaken a steel bridge by thinning its girders."
    assert note_fault(BRIDGE, RUST, f"{said} Frost and salt speed that up.") is None
    assert Reader(BRIDGE, Answer(picks=(RUST.id,))).fault(said) is None
