from decimal import Decimal

import pytest

from bot.errors import Refusal
from bot.rules.keys import as_revision_of, remembering, with_key, with_key_of
from bot.rules.typos import is_typo_fix
from bot.rules.writing import reworded, written
from questions.model import Kind, Status
from tests.support.world import choice


@pytest.mark.parametrize(
    ("key", "margin"),
    [
        ("80 ± 5%", "4"),
        ("80 +/- 5 percent", "4"),
        ("-80 +- 5 %", "4"),
        ("80 GB ± 2.5%", "2"),
        ("80% ± 5%", "5"),
        ("80% ± 5", "5"),
        ("80 GB ± 5 GB", "5"),
        ("80", "0"),
    ],
)
def test_a_margin_in_percent_is_a_share_of_the_number(key, margin):
    assert written(Kind.NUMERIC, "How many?", key).tolerance == Decimal(margin)


@pytest.mark.parametrize(
    ("key", "advice"),
    [("1 km ± 5 m", "margin in km"), ("80 ± lots", "Write a number"), ("8 ± 1\n9 ± 2", "One margin")],
)
def test_a_margin_that_would_be_misread_is_refused(key, advice):
    with pytest.raises(Refusal, match=advice):
        written(Kind.NUMERIC, "How many?", key)


@pytest.mark.parametrize("starred", ["*args", "**kwargs", "*.txt", "*"])
def test_an_option_that_begins_with_a_star_can_be_right_or_wrong(starred):
    for key, right in (
        (f"* {starred}\nself", starred),
        (f"{starred}\n* self", "self"),
        (f"\\{starred}\n*Self", "Self"),
    ):
        question = written(Kind.CHOICE, "Which?", key)
        assert question.right_answers == (right,) and question.options[0].text == starred


@pytest.mark.parametrize(
    "key",
    [
        "*args\nself",
        "*args\n**kwargs\nself",
        "*.txt\n?.txt",
        "*\n+",
        "*x\nx\n&x",
        "*Queue*\nStack",
        "* UDP\n*TCP\nIP",
        "* * * * *\n@daily",
    ],
)
def test_a_star_that_could_be_either_is_never_guessed(key):
    with pytest.raises(Refusal, match="Does the star"):
        written(Kind.CHOICE, "Which?", key)


@pytest.mark.parametrize(
    "right", ["Queue", "queue", "-1", ".5", "$5", "`*args`", "p-value", "this one", "self-attention"]
)
def test_a_star_with_no_space_still_marks_what_is_plainly_an_option(right):
    assert written(Kind.CHOICE, "Which?", f"Stack\n*{right}").right_answers == (right,)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Stakc", "Stack"),
        ("Queu", "Queue"),
        ("seperate teh two", "Separate the two."),
        ("Queue", "A queue"),
        ("data base", "database"),
        ("40GB of memroy", "40 GB of memory"),
        ("dont", "don't"),
        ("len", "`len`"),
    ],
)
def test_a_typo_fix_is_known_as_one(old, new):
    assert is_typo_fix(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("40 GB", "80 GB"),
        ("10 Mb", "10 MB"),
        ("1.5", "15"),
        ("5", "-5"),
        ("a+b", "a-b"),
        ("LIFO", "FIFO"),
        ("HTTP", "HTTPS"),
        ("Iran", "Iraq"),
        ("typical", "atypical"),
        ("It increases latency", "It decreases latency"),
        ("It is thread-safe", "It is not thread-safe"),
        ("Client to server", "Server to client"),
        ("if x:\n  y\nz", "if x:\n  y\n  z"),
    ],
)
def test_another_meaning_is_no_typo(old, new):
    assert not is_typo_fix(old, new)


def with_texts(question, *texts):
    return reworded(
        question, {f"option-{o.id}": text for o, text in zip(question.options, texts, strict=True)}
    )


def test_rotated_options_take_their_ids_and_reasons_along_and_the_key_stays_with_its_letter():
    old = choice(explanation="Queue, of course.")
    queue, stack, heap = old.options

    new = with_texts(old, "Stack", "Heap", "Queu")

    assert [o.id for o in new.options] == [stack.id, heap.id, queue.id] and new.right_answers == ("Stack",)
    assert [o.rationale for o in new.options] == ["", heap.rationale, ""] and new.explanation == ""


def test_an_option_that_comes_back_is_again_what_members_picked():
    first = choice()
    second = remembering(first, with_texts(first, "Queue", "Tree", "Heap"))

    third = remembering(second, with_texts(second, "Queue", "Stack", "Heap"))

    assert second.options[1].id != first.options[1].id == third.options[1].id
    assert [option.text for option in third.former] == ["Tree"]


def test_an_edit_cannot_make_two_options_the_same():
    with pytest.raises(Refusal, match="Another option"):
        with_texts(choice(), "Queue", "Queue", "Heap")


def test_a_files_option_with_another_meaning_does_not_inherit_picks():
    old = choice(wrong=("It increases latency", "Heap"))

    new = as_revision_of(old, choice(wrong=("It decreases latency", "Heap")))

    assert [(o.id, o.text) for o in new.former] == [(old.options[1].id, "It increases latency")]


def test_undoing_a_repair_leaves_a_later_hold_and_a_later_removal_of_an_option():
    earlier = choice()
    repaired = with_key(earlier, [earlier.options[1].id])
    later = repaired.changed(options=repaired.options[:2], status=Status.REVIEW, review_reason="Check.")

    undone = with_key_of(later, earlier, repaired)

    assert (undone.options, undone.status) == (earlier.options[:2], Status.REVIEW)
