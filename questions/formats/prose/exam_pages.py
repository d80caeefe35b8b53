"""Pages copied from exam sites: the exam's name above each question, and each letter on a line alone."""

import re
from dataclasses import replace

from questions.formats.prose.lines import Edits, Line, Role, stage

SELECT = re.compile(
    r"(?:Select (?P<count>\d)|Single (?:answer|choice)|Multiple (?:answers?|choice))(?! ?[a-z.:,]{2})[ .:]*+"
)
_EXAM_HEADER = re.compile(r"(.*\S)[ ,:|–—-] ?Question #?(\d{1,6})(?: of \d+)?")
_GLUED = re.compile(r"(\S*+ .*[.!?][\"')]?)([A-Z].{0,120})")
_OPTION_LINES = 12
_PROMPT_LINES = 60


def exam_header(line: Line, following: list[Line]) -> list[Line]:
    """`Some Exam Question 12`, which a copied page may glue to the end of the question before."""
    match = _EXAM_HEADER.fullmatch(line.whole) if "Question " in line.whole[-30:] else None
    if match is None or not following:
        return []
    glued = _GLUED.fullmatch(match[1]) if len(match[1]) < 20_000 else None
    before, exam = glued.groups() if glued else ("", match[1])
    is_title = len(exam) < 120 and not exam.split()[-1].islower() and line.role in (Role.TEXT, Role.HEADING)
    is_above_text = following[0].role is Role.TEXT and not following[0].whole[:1].islower()
    if not (SELECT.match(following[0].whole) or (is_title and is_above_text)):
        return []
    return [
        *([replace(line, whole=before, text=before)] if before else []),
        Line(line.place, exam, role=Role.FIELD, text=exam.strip(" ,:|–—-"), label="source"),
        Line(line.place, "", role=Role.START, label=match[2]),
    ]


@stage
def with_lone_letters(lines: list[Line]) -> Edits:
    """Where each option's letter has a line to itself, the lines between are text whatever they look like."""
    end = 0
    for n, line in enumerate(lines):
        if line.label != "a" or line.text or n < end or line.role is not Role.OPTION:
            continue
        letters = _lone_letters(lines, n)
        if len(letters) < 2:
            continue
        last = letters[-1]
        after = (m for m in range(last + 1, min(last + _OPTION_LINES, len(lines))) if _ends_page(lines[m]))
        reveal = next(after, last)
        is_revealed = lines[reveal].role is Role.REVEAL
        first, end = _page_start(lines, n, end), reveal if is_revealed else last
        for m, inner in enumerate(lines[first:end], first):
            if m not in letters and inner.role not in (Role.TEXT, Role.CODE, Role.RULE):
                yield m, inner.as_text(label="", level=0)
        if first < n and not (first and lines[first - 1].role is Role.START):
            yield first, [Line(lines[first].place, "", role=Role.START), lines[first]]


def _ends_page(line: Line) -> bool:
    return line.role in (Role.REVEAL, Role.RULE) or (line.role is Role.START and not line.is_terse)


def _lone_letters(lines: list[Line], n: int) -> list[int]:
    """Where `- A`, `- B` and so on are, each with a few lines of text under it."""
    letters, marker = [n], lines[n].whole
    for m in range(n + 1, len(lines)):
        line = lines[m]
        if m - letters[-1] > _OPTION_LINES or _ends_page(line) or line.whole == marker:
            break
        if line.role is Role.OPTION and not line.text and m > letters[-1] + 1:
            is_next = ord(line.label) - ord("a") == len(letters) and len(line.whole) == len(marker)
            letters += [m] if is_next and line.style == lines[n].style else []
    # A key such as `A` under one question and `B` under the next is not a list.
    has_options = any(line.label == "a" and line.text for line in lines[n : letters[-1]])
    return [] if has_options or len(marker) == 1 else letters


def _page_start(lines: list[Line], n: int, earliest: int) -> int:
    """The first line of the question above line `n`, if it follows an exam's name or says `Select 2`."""
    for m in range(n - 1, max(earliest, n - _PROMPT_LINES) - 1, -1):
        if not lines[m].whole and lines[m].role is Role.START:
            return m + 1
        if SELECT.match(lines[m].whole):
            return m
    return n
