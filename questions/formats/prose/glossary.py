"""Markdown that is mostly terms and their meanings: `**Term** — meaning`, or tables of two columns."""

import re

from questions.formats.drafts import Collector, RawQuestion, label, pictures
from questions.formats.prose.lines import ANSWERING, Role
from questions.formats.prose.scanning import scan
from questions.formats.text.markup import from_markdown_line
from questions.model import Kind

_SAMPLE_CHARACTERS = 20_000
_ENTRY = re.compile(r"(?:[-*+] )?\*\*([^*]{1,200}+)\*\*(?::|(?<=:\*\*)| [-–—]) ++(\S.*)")
_CELL = r"((?:[^|\\]++|\\.)++)"
_ROW = re.compile(rf"\|{_CELL}\|{_CELL}\|")
_UNDER_HEADER = re.compile(r"\|[ :]*+-[-:| ]*+")
_HEADING = re.compile(r"#{1,6} ++(.*)")
_QUIZ = re.compile(
    r"<details|\n[ #*-]{0,8}+(?:\[x\]|answers?\**+[:\n]|(?:q|question ?)?\d++[.):].{0,500}\?\**+\n)",
    re.IGNORECASE,
)


def is_glossary(text: str) -> bool:
    sample = text[:_SAMPLE_CHARACTERS]
    # A single table is left to the reader of tables, which goes by the names of its columns.
    if "**" not in sample and sample.count("\n\n|") < 2:
        return False
    cards = _cards(sample)
    if len(cards) < 3 or (sample.count("\n|") > len(cards) and sample.count("\n\n|") < 2):
        return False
    lines = [line for line in scan(sample, markdown=True) if line.role not in (Role.HEADING, Role.RULE)]
    rows = {card.line for card in cards}
    others = [line for line in lines if line.place not in rows and not line.whole.startswith("|")]
    asking = sum(line.role in (Role.START, *ANSWERING) for line in lines)
    are_distinct = len({card.prompt for card in cards}) > 0.8 * len(cards)
    are_most = len(cards) > max(len(others), 10 * asking) and 3 * len(cards) > len(lines)
    return are_distinct and are_most and not _QUIZ.search(text)


def read(text: str, out: Collector) -> None:
    for card in _cards(text, out):
        pictures.add(card, out)


def _cards(text: str, out: Collector | None = None) -> list[RawQuestion]:
    cards: list[RawQuestion] = []
    rows = [row.strip() for row in text.split("\n")]
    source = topic = ""
    is_open = False
    for place, (row, following) in enumerate(zip(rows, [*rows[1:], ""], strict=True), 1):
        if _UNDER_HEADER.fullmatch(row) or _UNDER_HEADER.fullmatch(following):
            is_open = False
        elif heading := _HEADING.fullmatch(row):
            name, is_open = label(from_markdown_line(heading[1])), False
            # The letters of an index are no topics.
            source, topic = source or name, name if source and len(name) > 1 else ""
        elif match := _ENTRY.fullmatch(row) or _ROW.fullmatch(row):
            term, meaning = (from_markdown_line(side.strip()) for side in match.groups())
            card = RawQuestion(place, term.removesuffix(":"), kind=Kind.CARD, topic=topic, source=source)
            card.answers, is_open = [meaning] if meaning else [], match.re is _ENTRY
            cards.append(card)
        elif is_open and row and cards[-1].answers and len(cards[-1].answers[0]) < _SAMPLE_CHARACTERS:
            cards[-1].answers[0] += "\n" + from_markdown_line(row)
        else:
            is_open = False
            if out and row.startswith(("|", "**")):
                out.skip(place, row, "Give it a term and a meaning, like the entries around it.")
    return cards
