"""Quizlet's export: a term and its definition, with separators of the user's choice."""

import re
from collections.abc import Iterator
from itertools import islice

from questions.formats.drafts import Collector, RawQuestion, flashcards
from questions.formats.tables.cells import HEADING, card_separator
from questions.formats.text.limits import MAX_PIECES, MAX_QUESTIONS, TOO_MANY, UnreadableFile

_LONE_SEPARATOR = re.compile(r"^[-=#*~@|;:_+/%]{2,20} *+$", re.MULTILINE)


def cards_on_one_line(text: str) -> list[str]:
    """Quizlet can also end each card with a semicolon."""
    cards = [] if "\n" in text.strip() else text.split(";", MAX_PIECES)
    return cards if len(cards) > 2 and card_separator("\n".join(cards[:200])) else []


def is_stacked(text: str) -> bool:
    """Each term has its definition on the next line, and an empty line after that."""
    cards = re.split(r"\n\s*\n", text.strip(), maxsplit=MAX_QUESTIONS)[:MAX_QUESTIONS]
    return len(cards) > 2 and all(card.count("\n") == 1 and "\nAnswer " not in card for card in cards)


def fenced_cards(text: str) -> list[tuple[int, str, str]]:
    """Each card with its line, where one line of signs parts its sides and another follows it."""
    marks = list(islice(_LONE_SEPARATOR.finditer(text), 2 * MAX_QUESTIONS + 2))
    between, after = ({mark[0].strip() for mark in marks[n::2]} for n in (0, 1))
    if len(marks) < 5 or len(between) > 1 or len(after) > 1 or between == after:
        return []
    edges = [0, *(edge for mark in marks for edge in mark.span()), len(text)]
    sides = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if len(sides) % 2 and sides[-1].strip():
        return []
    cards, line = [], 1
    for front, back in zip(sides[::2], sides[1::2], strict=False):
        cards.append((line + front.startswith("\n"), front.strip(), back.strip()))
        line += front.count("\n") + back.count("\n")
    return cards


def read_cards(text: str, out: Collector) -> None:
    """Unlike a table's, its text is never quoted."""
    if next(islice(re.finditer(r"\S.*", text), 2 * MAX_QUESTIONS, None), None):
        raise UnreadableFile(TOO_MANY)
    for number, *sides in fenced_cards(text) or (_stacked(text) if is_stacked(text) else _in_lines(text)):
        flashcards.add(sides, RawQuestion(number, ""), out, is_html=False)


def _stacked(text: str) -> list[tuple[int, str, str]]:
    filled = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    return [(*front, back) for front, (_, back) in zip(filled[::2], filled[1::2], strict=True)]


def _in_lines(text: str) -> Iterator[tuple[int, str, str]]:
    lines = [(1, card) for card in cards_on_one_line(text)] or list(enumerate(text.split("\n"), 1))
    separator = card_separator("\n".join([line for _, line in lines if line.strip()][:200])) or "\t"
    has_begun = False
    for number, line in lines:
        term, found, definition = line.partition(separator)
        if not found and HEADING.match(line):
            continue
        has_begun |= bool(found)
        if line.strip() and (has_begun or line.strip().endswith("?")):
            yield number, re.sub(r"^[-*•] +", "", term.strip()), definition.strip()
