import pickle

import pytest

from bot.rules.writing import written
from questions.grading import Answer, InvalidAnswer, check, grade
from questions.kinds import Kind
from questions.kinds.rules import Control
from questions.model import Question

KEYS = {
    Kind.CHOICE: "* Heap\nStack",
    Kind.MULTI: "* Heap\n* Tree\nStack",
    Kind.TRUE_FALSE: "false",
    Kind.TEXT: "Heap\nPriority queue",
    Kind.NUMERIC: "14 ± 1",
    Kind.CARD: "A tree\nwith its least at the root",
}


def example(kind):
    return written(kind if kind.rules.label else Kind.CHOICE, "Which?", KEYS[kind])


def right_answer(question):
    """Only what the kind's control lets a member enter."""
    picks = tuple(option.id for option in question.key)
    return {
        Control.TAP: Answer(picks=picks[:1]),
        Control.TICKS: Answer(picks=picks),
        Control.TYPING: Answer(text=question.right_answers[0]),
        Control.SELF_RATING: Answer(knew=True),
    }[question.kind.rules.control]


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_can_be_written_stored_and_answered(kind):
    question = Question.model_validate_json(example(kind).model_dump_json())

    check(question, right_answer(question))

    assert question.kind is kind is pickle.loads(pickle.dumps(kind))
    assert grade(question, right_answer(question)).correct


@pytest.mark.parametrize("kind", Kind)
def test_an_empty_answer_is_refused_and_earns_nothing(kind):
    with pytest.raises(InvalidAnswer):
        check(example(kind), Answer())

    assert grade(example(kind), Answer()).credit == 0


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        (Kind.TEXT, "Heap\nAlso accepted: Priority queue"),
        (Kind.NUMERIC, "14 (± 1)"),
        (Kind.CARD, "A tree\nwith its least at the root"),
    ],
)
def test_a_typed_key_is_shown_with_all_that_it_accepts(kind, shown):
    assert kind.rules.shown_key(example(kind)) == shown
