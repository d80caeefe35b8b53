"""Cards whose sides have no labels of ours, in files where enough of them show the pattern."""

import re
from dataclasses import replace
from itertools import pairwise

from questions.formats.prose.lines import ANSWERS, NUMBERED, Edits, Line, Role, stage

_ENOUGH = 3
_DASHED = re.compile(r"(.{5,2000}?\?) ?(?:[-–—→]|[-=]>|=) (\S.*)")
_LABELLED = re.compile(r"(?!.*\sB[.:)]\s)(.{3,2000}?[?.:`)])\sA[.:]\s(\S.*)")
_COLONS = re.compile(r"((?:[^`:]|:(?!:)|`[^`]*+`){2,2000}+):::? ?(\S.*)")
_FOLDED = re.compile(r"\?\?\?\+? \w++ \"(.++)(?<=\")")
_TAG = re.compile(r"#flashcards?\b")


def with_sides(lines: list[Line]) -> list[Line]:
    lines = _with_plain_words(lines)
    marks = (Role.TASK, *ANSWERS)
    if any(line.role in marks or (line.role is Role.OPTION and line.label == "b") for line in lines):
        return lines
    return _with_signs(_with_quoted_backs(_with_dashed_answers(_with_folded_backs(lines))))


def _start(line: Line, text: str) -> Line:
    return replace(line, role=Role.START, whole=text, text=text, label="")


@stage
def _with_plain_words(lines: list[Line]) -> Edits:
    """`Question What is it?` above `Answer That`, with no colons."""
    asking = (n for n, line in enumerate(lines[:-1]) if line.whole.startswith("Question "))
    fronts = [n for n in asking if lines[n].role is Role.TEXT and lines[n + 1].whole.startswith("Answer ")]
    for front in fronts if len(fronts) >= _ENOUGH else ():
        for n, role in enumerate((Role.START, Role.KEY), front):
            if lines[n].role is Role.TEXT:
                yield n, replace(lines[n], role=role, text=lines[n].whole.partition(" ")[2])


@stage
def _with_folded_backs(lines: list[Line]) -> Edits:
    """MkDocs folds what is indented under `??? tip "Which is fastest?"`."""
    fronts = {n: match[1][:-1] for n, line in enumerate(lines) if (match := _FOLDED.fullmatch(line.whole))}
    if 2 * sum("?" in front for front in fronts.values()) < max(len(fronts), _ENOUGH):
        return
    is_open = False
    for n, line in enumerate(lines):
        if n in fronts:
            yield n, [_start(line, fronts[n]), line.new_key()]
        elif is_open:
            yield n, line.as_text() if line.indent else [line.new_rule(), line]
        is_open = n in fronts or (is_open and line.indent > 0)


@stage
def _with_dashed_answers(lines: list[Line]) -> Edits:
    """`1. Which memory is fastest? - SRAM`, or with `A.` for the dash."""
    texts = {n: line.text for n, line in enumerate(lines) if line.role in NUMBERED}
    found = {n: m for n, text in texts.items() if (m := _LABELLED.fullmatch(text) or _DASHED.fullmatch(text))}
    for n, match in found.items() if len(found) >= max(_ENOUGH, 0.6 * len(texts)) else ():
        yield n, [replace(lines[n], text=match[1]), lines[n].new_key(match[2])]


def _is_front(line: Line) -> bool:
    if line.role is Role.START:
        return line.is_quoted or line.bold or bool(line.text)
    return line.bold and not line.is_quoted and line.role in (Role.TEXT, Role.NUMBER)


@stage
def _with_quoted_backs(lines: list[Line]) -> Edits:
    """A block quote under a line in bold, or the body of a callout that asks something."""
    quotes = (n for n, after in enumerate(lines[1:]) if after.is_quoted and after.role is not Role.START)
    fronts = {n: lines[n] for n in quotes if _is_front(lines[n])}
    if len(fronts) >= _ENOUGH - any(line.is_quoted for line in fronts.values()):
        for n, line in fronts.items():
            yield n, [_start(line, line.text) if line.role is Role.TEXT else line, line.new_key()]


@stage
def _with_signs(lines: list[Line]) -> Edits:
    """Obsidian's cards: `front::back`, or a paragraph with a line that is only `?` between its sides."""
    is_tagged = any(_TAG.search(line.whole) for line in lines if "#" in line.whole)
    inline = {
        n: match
        for n, line in enumerate(lines)
        if "::" in line.text and line.role is not Role.CODE and (match := _COLONS.fullmatch(line.text))
    }
    if not is_tagged and sum(match[1].rstrip().endswith("?") for match in inline.values()) < _ENOUGH:
        inline = {}
    signs = [n for n, line in enumerate(lines) if line.whole in ("?", "??") and not line.gap]
    if not inline and len(signs) < (1 if is_tagged else _ENOUGH):
        return
    for n, match in inline.items():
        yield n, [_start(lines[n], match[1].strip()), lines[n].new_key(match[2]), lines[n].new_rule()]
    edges = [n for n, line in enumerate(lines) if line.gap or (n and lines[n - 1].level) or not n]
    for first, end in pairwise([*edges, len(lines)]):
        if sign := next((n for n in range(first + 1, end) if lines[n].whole in ("?", "??")), 0):
            yield first, [_start(lines[first], lines[first].whole)]
            for n, line in enumerate(lines[first + 1 : end], first + 1):
                part = line.new_key() if n == sign else line.as_text()
                yield n, [part, line.new_rule()] if n + 1 == end else [part]
