"""Answers in prose, and marks that may be something else: read in full or held, but never in part."""

import pytest

from questions.formats import read
from tests.questions.formats.files import briefs, only, reading

ASKED = "### 1. Which last?\n\nA. Disk\nB. SRAM\nC. Tape\n"


@pytest.mark.parametrize(
    "tail",
    [
        "Answer:\nA. Disk\nIt spins.\n\nC. Tape\nIt winds.",
        "Answer:\nA. Disk spins.\nB. SRAM forgets.\nC. Tape winds.",
        "<details><summary>Explanation</summary>\n\nB. SRAM forgets, so it is the others.\n</details>",
        "Suggested answer: A\nCommunity answer: C",
    ],
)
def test_an_answer_that_could_mean_other_options_is_held(tail: str) -> None:
    assert only(ASKED + tail).status == "review"


def test_options_repeated_as_wrong_are_no_doubt() -> None:
    assert only(ASKED + "Answer: A\n\nWrong:\nB. SRAM\nIt forgets.").status == "ready"


@pytest.mark.parametrize(
    "tail",
    ["Answer:\n- A – it spins\n- C – it winds", "Your answer: B\nAnswer: A, C", "Page 2 of 9\nAnswer: A, C"],
)
def test_what_stands_around_a_key(tail: str) -> None:
    assert briefs(ASKED + tail) == ["Which last? | *Disk | SRAM | *Tape"]


def test_a_note_under_a_list_with_one_item_in_bold() -> None:
    question = only("# Memory\n\n1. Which forgets?\n- Disk\n- **SRAM**\n\nIt needs power.")

    assert ([option.text for option in question.key], question.explanation) == (["SRAM"], "It needs power.")


def test_bold_in_one_list_among_cards_is_no_key() -> None:
    cards = "## What is a die?\nA chip.\n\n## What is a core?\nA processor.\n\n"
    questions = reading(cards + "## What does a bus carry?\n- **data**\n- addresses").questions

    assert questions[-1].status == "review"


@pytest.mark.parametrize(
    "answers",
    [
        '[["SRAM", true], ["Disk", false]]',
        '{"correct": "SRAM", "wrong": ["Disk"]}',
    ],
)
def test_more_flags_in_json(answers: str) -> None:
    item = f'{{"title": "Speed", "description": "Which?", "answers": {answers}}}'

    assert briefs(f"[{item}]") == ["Which? | *SRAM | Disk"]


def test_a_deck_under_a_header_can_hold_html_and_cloze() -> None:
    deck = "Front,Back\nWhat is a <bus>?,<b>Wires</b><br>in a row\nA byte has {{c1::eight}} bits,\n"

    assert briefs(deck) == ["What is a <bus>? = Wires\nin a row", "A byte has _____ bits = eight"]


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("Select 2.", "review"),
        ("Choose TWO answers", "review"),
        ("Pick one.", "ready"),
        ("SELECT 2", "ready"),
    ],
)
def test_a_count_in_the_last_sentence_is_held_against_the_key(ending: str, status: str) -> None:
    assert only(f"1. Which last? {ending}\nA. Disk\nB. SRAM\nC. Tape\nAnswer: A").status == status


def test_a_star_that_is_code_is_not_taken_for_the_key():
    (question,) = read("1. Which takes any number?\nA. *args\nB. varargs\nC. params\n").questions

    assert question.options[0].text == "*args" and not question.has_key
