"""What every kind of question provides. The defaults suit one whose answer is typed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from questions.grading import Answer
    from questions.model import Question


class Control(Enum):
    """How a member answers."""

    TAP = auto()
    TICKS = auto()
    TYPING = auto()
    SELF_RATING = auto()


class Rules(ABC):
    control = Control.TYPING
    label = ""
    """Its name in the form for writing a question. A kind without one is not offered there."""
    instruction = ""
    """Shown on a round's post."""
    hint = ""
    """Shown under the box that the answer is typed in."""
    has_options = False
    has_margin = False
    may_shuffle = True
    is_graded = True
    """If not, it earns no points, stays out of exams and team figures, and its key may be reworded freely."""
    is_worded = False
    """Whether an answer in other words can mean the same, so that a model may compare them."""
    is_statement = False
    """Whether the prompt is a claim to judge, so that the options' words say nothing of its subject."""

    @abstractmethod
    def credit(self, question: "Question", answer: "Answer") -> Fraction:
        """From 0 to 1, for any stored answer. Only 1 is right."""

    def check_question(self, question: "Question") -> None:
        """Raises ValueError, with a sentence for its author."""
        if question.options:
            raise ValueError(f"A {question.kind} question takes no options.")
        for answer in question.answers:
            if not answer.strip():
                raise ValueError("One of the answers is empty.")
            if not self.can_be_key(answer):
                raise ValueError(f'The answer "{answer[:60]}" is not a {self.label.lower()}.')

    def can_be_key(self, text: str) -> bool:
        return True

    def objection(self, question: "Question", answer: "Answer") -> str:
        """What to do instead, if this is no answer to the question at all."""
        return "" if answer.text.strip() else "Type an answer."

    def answers_in(self, text: str) -> list[str]:
        """The answers in what an admin typed."""
        return [line.strip() for line in text.splitlines() if line.strip()]

    def written(self, key: str) -> dict[str, Any]:
        """Arguments for `build`, from a new question's key as typed. Raises ValueError, saying what to do."""
        return {"answers": self.answers_in(key)}

    def keyed(self, answers: Sequence[str], margin: str | None = None) -> dict[str, Any]:
        """The fields that these answers set. Raises ValueError, saying what to do."""
        return {"answers": tuple(answers)}

    def shown_key(self, question: "Question") -> str:
        """The key, with all that it accepts."""
        margin = f" (± {question.tolerance:f})" if question.tolerance else ""
        others = f"\nAlso accepted: {', '.join(question.answers[1:])}" if question.answers[1:] else ""
        return "".join(question.answers[:1]) + margin + others
