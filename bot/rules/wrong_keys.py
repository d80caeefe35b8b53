"""Spotting a key that is probably wrong, from how the strongest members answered."""

from collections import Counter
from collections.abc import Iterable

from bot.rules.ability import Tally
from bot.rules.rounds import FEWEST_FOR_FIGURES
from questions.model import Option, Question

FEWEST_OTHER_ANSWERS = 3
STRONG_SHARE = 0.7
FEWEST_AGREEING = 3


def rival_option(question: Question, answers: Iterable[tuple[Tally, tuple[str, ...]]]) -> Option | None:
    """The "wrong" option that two thirds of the strong members picked.

    Each answer is a member's record on other questions, and their picks on this one.
    """
    everyone = list(answers)
    strong = [
        picks
        for record, picks in everyone
        if record.total >= FEWEST_OTHER_ANSWERS and record.right >= STRONG_SHARE * record.total
    ]
    votes = Counter(pick for picks in strong for pick in picks)
    wrong = [option for option in question.options if not option.is_right]
    if not wrong or len(everyone) < FEWEST_FOR_FIGURES:
        return None
    rival = max(wrong, key=lambda option: votes[option.id])
    return rival if votes[rival.id] >= max(FEWEST_AGREEING, len(strong) * 2 / 3) else None
