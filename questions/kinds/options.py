"""What the kinds with options share."""

from fractions import Fraction
from typing import TYPE_CHECKING

from questions.kinds.rules import Control, Rules

if TYPE_CHECKING:
    from questions.grading import Answer
    from questions.model import Question

# A Slack row holds 25 buttons.
MAX_OPTIONS = 25


class WithOptions(Rules):
    control = Control.TAP
    has_options = True

    def credit(self, question: "Question", answer: "Answer") -> Fraction:
        needed, picks = len(question.key), set(answer.picks)
        good = {option.id for option in question.options if option.is_right}
        return Fraction(max(0, min(needed, len(picks & good)) - len(picks - good)), needed or 1)

    def check_question(self, question: "Question") -> None:
        options = question.options
        if not 2 <= len(options) <= MAX_OPTIONS:
            raise ValueError(f"A question takes 2 to {MAX_OPTIONS} options; this has {len(options)}.")
        if not all(option.text.strip() for option in options):
            raise ValueError("One of the options is empty.")
        if len({option.id for option in options} - {""}) != len(options):
            raise ValueError("Each option needs an id of its own.")
        if question.answers:
            raise ValueError("A question takes options or typed answers, not both.")

    def shown_key(self, question: "Question") -> str:
        accepted = [f"Also accepted: {option.text}" for option in question.options if option.accepted]
        return "\n".join([*question.right_answers, *accepted])

    def objection(self, question: "Question", answer: "Answer") -> str:
        needed, picks = len(question.key), set(answer.picks)
        if not picks <= {option.id for option in question.options}:
            return "That is not one of the options."
        return "" if len(picks) == needed else f"Select exactly {needed}. You selected {len(picks)}."
