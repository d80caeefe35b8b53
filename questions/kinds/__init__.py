"""All that differs by kind of question. A new kind is a module with its `Rules`, and a row in `Kind`."""

from enum import StrEnum
from typing import Self

from questions.kinds import card, choice, multi, numeric, text, true_false
from questions.kinds.rules import Rules


class Kind(StrEnum):
    """The value is what is stored."""

    CHOICE = "choice", choice.Choice()
    MULTI = "multi", multi.Multi()
    TRUE_FALSE = "true_false", true_false.TrueFalse()
    TEXT = "text", text.Text()
    NUMERIC = "numeric", numeric.Numeric()
    CARD = "card", card.Card()

    rules: Rules
    has_options: bool

    def __new__(cls, value: str, *rules: Rules) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.rules, kind.has_options = value, rules[0], rules[0].has_options
        return kind
