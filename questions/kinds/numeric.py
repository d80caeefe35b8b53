"""A number, right within the question's tolerance."""

import re
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from questions.kinds.rules import Rules
from questions.numbers import parse_number

if TYPE_CHECKING:
    from questions.grading import Answer
    from questions.model import Question


class Numeric(Rules):
    label = "Number"
    instruction = "Answer with a number"
    hint = "A number."

    def credit(self, question: "Question", answer: "Answer") -> Fraction:
        given = parse_number(answer.text)
        targets = [number for text in question.answers if (number := parse_number(text)) is not None]
        return Fraction(given is not None and any(abs(given - n) <= question.tolerance for n in targets))

    def can_be_key(self, text: str) -> bool:
        return parse_number(text) is not None

    def objection(self, question: "Question", answer: "Answer") -> str:
        if self.can_be_key(answer.text):
            return ""
        return super().objection(question, answer) or "Type a number in digits, such as 42 or 0.5."

    def written(self, key: str) -> dict[str, Any]:
        number, margin = [*re.split(r"±|\+/?-", key.strip(), maxsplit=1), "0"][:2]
        if parse_number(number) is None or (tolerance := parse_number(margin)) is None:
            raise ValueError("Write a number such as 14, or 14 ± 1.")
        return {"answers": [number.strip()], "tolerance": abs(tolerance)}
