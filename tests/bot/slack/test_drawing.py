import html
from bisect import bisect

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.length import too_long
from bot.slack.views.text import SECTION_LIMIT, literal, size, split
from questions import packs
from questions.build import build
from questions.model import Kind, Option
from tests.support.drawing import faults_in_drawing

PIECES = st.sampled_from(
    ["```", "```py\n", "`", "\n", " ", "*", "_", "<", ">", "&", ":x:", "😀", " word", "7" * 700, "a b " * 300]
)
TEXTS = st.lists(PIECES, min_size=1, max_size=12).map("".join)


def test_every_starter_question_draws_within_slacks_limits():
    assert [
        fault for name in packs.names() for q in packs.load(name).questions for fault in faults_in_drawing(q)
    ] == []


@pytest.mark.parametrize("filler", ["word ", "😀", "x", "line\n", "```\ncode\n```\n"])
def test_the_largest_questions_draw_whole(filler):
    def text(length):
        return (filler * length)[:length]

    options = [Option(text=f"{n:02}{text(298)}", correct=n < 12, rationale=text(300)) for n in range(25)]

    assert faults_in_drawing(build(text(8000), options, explanation=text(8000))) == []
    assert faults_in_drawing(build(text(16000), answers=[text(16000)], kind=Kind.CARD)) == []


def test_a_question_made_of_nothing_but_escapes_is_still_taken_by_slack():
    assert faults_in_drawing(build("&" * 16000, answers=["&" * 16000], kind=Kind.CARD), may_be_cut=True) == []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(TEXTS)
def test_any_text_is_split_to_fit_with_nothing_lost_and_nothing_live(text):
    def letters(of):
        return [c for c in of if c not in "`\u200bpy" and not c.isspace()]

    pieces = split(literal(text))

    assert all(0 < size(piece) <= SECTION_LIMIT and "<" not in piece for piece in pieces)
    assert letters("".join(map(html.unescape, pieces))) == letters(text)


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Define __init__ first", "Define `__init__` first"),
        ("f(*args*) and x[1:100:2]", "`f(*args*)` and `x[1:100:2]`"),
        ("snake_case_name, 2*3*4, ~5 to ~9 GB", "snake_case_name, 2*3*4, ~5 to ~9 GB"),
        ("Keep `*a*` as is", "Keep `*a*` as is"),
        (">>> 1 < 2", "\u200b&gt;&gt;&gt; 1 &lt; 2"),
        ("Run:\n```python\n  x = *y*\n```\nThen?", "Run:\n```\n  x = *y*\n```\nThen?"),
    ],
)
def test_what_mrkdwn_would_eat_is_shown_as_code(text, drawn):
    assert literal(text) == drawn


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.lists(
        st.sampled_from([*'&<>"\\\n\t\x01`😀é', "*a* ", ":x: ", "```", "word "]), min_size=1, max_size=4
    ),
    st.sampled_from([0, 2, 10, 25]),
    st.booleans(),
)
def test_the_longest_question_that_is_not_held_posts_whole(pieces, options, several):
    def question(length):
        text = "Q" + ("".join(pieces) * length)[:length]
        given = [Option(text=f"{n:02}" + "o" * 68, correct=n < 1 + several) for n in range(options)]
        return build(text, given, [] if given else ["a"], topic="&" * 200, bank="b" * 60, explanation=text)

    longest = bisect(range(14_000), False, key=lambda length: bool(too_long(question(length)))) - 1

    assert longest > 300 and faults_in_drawing(question(longest)) == []
