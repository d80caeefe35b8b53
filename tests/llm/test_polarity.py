import pytest

from llm.checks.stance import DENIES
from llm.tasks.notes import before_it_drifts, note_fault
from tests.llm.examples import asking, option

ROWERS = asking("Which of the following students did NOT row in the final?", ["Ines"], ["Omar", "Petra"])
TIDES = asking(
    "Statement 1| The first tide tables were not printed in colour. "
    "Statement 2| Wave heights are always non-negative. Statement 3| Spring tides come once a year.",
    ["True, True, False"],
    ["False, False, True"],
)
FLOORS = asking("Which floors are open to guests?", ["The lobby and the roof"], ["The cellar", "The vault"])


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (ROWERS, "Omar", "The crew list shows that Ines rowed in the final."),
        (ROWERS, "Omar", "Omar did not row in the final, being ill."),
        (ROWERS, "Ines", "She rowed in the final at stroke."),
        (TIDES, "False", "Early tide tables were sold in colour, for sailors."),
        (TIDES, "False", "A trough means that wave heights can be negative."),
        (TIDES, "True", "Spring tides come once a year, but the moon is full more often."),
        (FLOORS, "The cellar", "Stock is kept there. The roof is not open to guests."),
    ],
)
def test_a_note_that_turns_the_questions_words_round_is_refused_whole(question, about, note):
    assert note_fault(question, option(question, about), note) == DENIES
    assert before_it_drifts(question, option(question, about), note) == note


@pytest.mark.parametrize(
    ("question", "about", "note"),
    [
        (ROWERS, "Omar", "Omar rowed in the final and did not tire. Ines did not row in the final."),
        (ROWERS, "Ines", "She was the student who watched the final from the bank."),
        (TIDES, "False", "Early tide tables were printed in black, not colour."),
        (TIDES, "False", "A height is a distance, so wave heights cannot be negative."),
        (TIDES, "True", "Spring tides come twice a month."),
        (FLOORS, "The cellar", "The cellar is not open to guests, since stock is kept there."),
    ],
)
def test_a_note_that_keeps_their_sense_is_kept(question, about, note):
    assert note_fault(question, option(question, about), note) is None
