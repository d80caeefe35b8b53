"""An attempt, and what it is worth."""

from datetime import date, datetime
from enum import StrEnum
from fractions import Fraction

from bot.rules.ability import Tally, ease
from questions.grading import Answer, Grade, grade
from questions.model import Frozen, Question, Status

FULL_POINTS = 10


class Mode(StrEnum):
    ROUND = "round"
    PRACTICE = "practice"
    EXAM = "exam"


class Attempt(Frozen):
    """The record. Everything else that is known of a member's results is derived from these."""

    id: str
    """The round's id, or the run's or exam's with the question's place. One attempt per member and id."""
    question: str
    revision: int
    key: str
    """The question's key digest at the time."""
    mode: Mode
    channel: str = ""
    answer: Answer
    at: datetime
    day: date
    week: str
    month: str
    peers: Tally = Tally()
    """Others' first attempts at the question until then."""
    verdict: bool | None = None
    """Stands in for typed text that was erased."""
    round: str = ""

    # The store fills these in as it records the attempt, since they depend on what came before.
    first: bool = False
    earlier: int = 0
    """How many first attempts the member had made in the bank."""
    lead: int = 0
    """How far ahead of the questions' ease they were in those, as in `ability.Mark`."""
    scores: bool = False
    team: str = ""


class Outcome(Frozen):
    """What an attempt comes to under the question as it is today."""

    correct: bool
    worth: int
    """Its points, if it is the attempt that scores."""
    void: bool
    ready: bool
    bank: str
    topic: str
    ease: int

    def points(self, attempt: Attempt) -> int:
        return self.worth if attempt.scores else 0


def outcome_of(attempt: Attempt, question: Question) -> Outcome:
    if attempt.verdict is None:
        graded = grade(question, attempt.answer)
    else:
        graded = Grade(attempt.verdict, Fraction(attempt.verdict))
    earns = attempt.mode is Mode.ROUND and question.kind.rules.is_graded and not question.void
    # How others fared under another key says nothing of how hard the question is.
    peers = attempt.peers if attempt.key == question.key_digest else Tally()
    return Outcome(
        correct=graded.correct,
        worth=int(FULL_POINTS * graded.credit + Fraction(1, 2)) if earns else 0,
        void=question.void,
        ready=question.status is Status.READY,
        bank=question.bank,
        topic=question.topic,
        ease=ease(peers),
    )


def ranks(scores: list[int] | list[float]) -> list[int]:
    """Places for scores in falling order. Ties share one: 1, 1, 3."""
    places: list[int] = []
    for n, score in enumerate(scores):
        places.append(places[-1] if n and score == scores[n - 1] else n + 1)
    return places
