"""A flashcard: the member sees its back, and says whether they knew it."""

from fractions import Fraction
from typing import TYPE_CHECKING

from questions.kinds.rules import Control, Rules

if TYPE_CHECKING:
    from questions.grading import Answer
    from questions.model import Question


class Card(Rules):
    control = Control.SELF_RATING
    label = "Flashcard"
    instruction = "Flashcard: think, reveal, rate yourself"
    hint = "Type what you remember, or just think of it."
    is_graded = False
    is_worded = True

    def credit(self, question: "Question", answer: "Answer") -> Fraction:
        return Fraction(bool(answer.knew))

    def objection(self, question: "Question", answer: "Answer") -> str:
        return "Say whether you knew it." if answer.knew is None else ""

    def answers_in(self, text: str) -> list[str]:
        return [text.strip()]

    def shown_key(self, question: "Question") -> str:
        return "\n".join(question.answers)
