"""A number, right within the question's tolerance."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from questions.kinds.rules import Rules
from questions.numbers import parse_number

if TYPE_CHECKING:
    from questions.grading import Answer
    from questions.model import Question

_HOW = "Write a number such as 14, 14 ± 1 or 80 ± 5%."


class Numeric(Rules):
    label = "Number"
    instruction = "Answer with a number"
    hint = "A number."
    has_margin = True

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
        return self.keyed(self.answers_in(key) or [""])

    def keyed(self, answers: Sequence[str], margin: str | None = None) -> dict[str, Any]:
        parts = [[part.strip() for part in re.split(r"±|\+ ?/? ?[-−]", text, maxsplit=1)] for text in answers]
        numbers = [number for number, *_ in parts]
        if not all(map(self.can_be_key, numbers)):
            raise ValueError(_HOW)
        margins = {_margin(*part) for part in parts if part[1:]}
        if margin is not None:
            margins |= {_margin(number, margin.strip().lstrip("±") or "0") for number in numbers}
        if len(margins) > 1:
            raise ValueError("One margin serves all the answers. Give it once, as a plain number.")
        return {"answers": tuple(numbers)} | ({"tolerance": margins.pop()} if margins else {})


def _margin(number: str, margin: str) -> Decimal:
    """`80 ± 5%` is 80 ± 4, while `80% ± 5%` is 80 ± 5."""
    value, size = parse_number(number), parse_number(margin)
    if value is None or size is None:
        raise ValueError(_HOW)
    unit, margin_unit = (
        re.split(r"[\d.]", text)[-1].strip().replace("percent", "%") for text in (number, margin)
    )
    if margin_unit == "%" != unit:
        return abs(value * size) / 100
    if unit and margin_unit and unit.casefold() != margin_unit.casefold():
        raise ValueError(f"Give the margin in {unit}, like the answer.")
    return abs(size)
