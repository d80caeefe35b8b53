"""Grading an answer against a question's key."""

from dataclasses import dataclass
from fractions import Fraction

from questions.model import Frozen, Option, Question


class InvalidAnswer(ValueError):
    """Not an answer to this question at all, so it doesn't count. The message says what to do."""


class Answer(Frozen):
    picks: tuple[str, ...] = ()
    """Option ids."""
    text: str = ""
    knew: bool | None = None
    """A member's own rating of a flashcard."""


@dataclass(frozen=True)
class Grade:
    correct: bool
    credit: Fraction


def grade(question: Question, answer: Answer) -> Grade:
    """Grade any stored answer, even one given under another key. `check` vets a new one."""
    credit = question.kind.rules.credit(question, answer)
    return Grade(credit == 1, credit)


def check(question: Question, answer: Answer) -> None:
    if objection := question.kind.rules.objection(question, answer):
        raise InvalidAnswer(objection)


def differences(question: Question, answer: Answer) -> list[Option]:
    """The wrong options that were picked, then the right ones that were missed."""
    if grade(question, answer).correct:
        return []
    differing = [o for o in question.options if not o.accepted and o.correct != (o.id in answer.picks)]
    return sorted(differing, key=lambda option: option.correct)
