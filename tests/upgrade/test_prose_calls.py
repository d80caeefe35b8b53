"""The prose reader's released passes gave nothing back, and changed the lines that they were handed."""

import pytest

from questions.formats.prose import key_lines
from questions.formats.prose.lines import Line, Role, classify
from questions.formats.prose.scanning import scan

ASKED = "1. Which is north?\nA. Oslo\nB. Bern\n"


@pytest.mark.parametrize(
    ("name", "text", "role", "rest"),
    [
        ("mark_answers", "Q: Which is north?\nA: Oslo", Role.KEY, "Oslo"),
        ("mark_arrows", f"{ASKED}-> A. Oslo", Role.KEY, "A. Oslo"),
        ("mark_bare_keys", f"{ASKED}A", Role.KEY, "A"),
        ("mark_repeated_options", f"{ASKED}\n> A. Oslo", Role.KEY, "A. Oslo"),
        ("mark_verdicts", "A. Bern\nIncorrect.\nB. Oslo\nCorrect.", Role.TEXT, "Correct."),
    ],
)
def test_a_released_pass_changes_the_very_line_that_its_caller_holds(name, text, role, rest):
    lines = scan(text, markdown=True)
    last = lines[-1]
    assert last.role is not role

    getattr(key_lines, name)(lines=lines)

    assert (last.role, last.text) == (role, rest)


def test_classify_fills_in_the_line_that_it_is_given():
    line = Line(7, "**B) Bern**", gap=True, indent=2)

    classify(line, markdown=True)

    assert line == Line(7, "B) Bern", True, 2, Role.OPTION, "Bern", "b", "A)", bold=True)
