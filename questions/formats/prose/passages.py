"""A scenario or passage that stands outside the questions, and without which they make no sense."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace

from questions.formats.drafts import Collector, RawQuestion
from questions.formats.prose.blocks import Block
from questions.formats.prose.lines import ANSWERING, ANSWERS, OPTIONS, Line, Role, joined

_KINDS = "scenario|passage|case study|vignette"
_HINT = re.compile(r"scenario|passage|case\sstudy|vignette|questions|question\s\d|q\d")
_NAME = re.compile(
    rf"\W{{0,4}}(?:(?:reading|exam|shared) )?(?:{_KINDS})(?P<number> #?(?:\d++|(?-i:[A-Z]|[IVX]++))\b)?"
    r"(?: ?[:(–—]| - |\.(?!\w)|$)",
    re.IGNORECASE,
)
_RANGE = re.compile(
    r"\b(?:questions? (?:nos?\. ?)?|q\.? ?)(\d{1,5})"
    r"(?:(?: ?[-–—&] ?| (?:to|through|and) |(?:, \d{1,5}){0,9},? and |(?:, \d{1,5}){0,9}, )q?(\d{1,5}))?",
    re.IGNORECASE,
)
_COUNTS = {word: n for n, word in enumerate(("two", "three", "four", "five", "six", "seven", "eight"), 2)}
_COUNT = re.compile(rf"\b(?:next|following) ({'|'.join(_COUNTS)}|[1-9]\d?) questions", re.IGNORECASE)
_OPENING = re.compile(
    r"\W{0,4}(?:(?:directions?|instructions?|note)\b.{0,30}?)?(?:please )?"
    r"(?:use|read|refer|consider|study|answer|for|base|based|questions?|the (?:next|following)|this)\b",
    re.IGNORECASE,
)
_POINTS_AHEAD = re.compile(
    rf"\b(?:{_KINDS})\b|\b(?:following|this|these) (?:\w+ )?(?:information|text|code|data|table|case|"
    r"situation|paragraph|excerpt|facts|program|snippet|class|schema)"
    r"|\b(?:on|to|use|consider) the following\W*$"
    r"|\b(?:information|text|code|data|table|paragraph|excerpt) (?:given )?below",
    re.IGNORECASE,
)
_UNCOUNTED = re.compile(r"questions (?:that follow|below)|following questions|answer the questions", re.I)
_POINTS_BACK = re.compile(
    rf"\b(?:(?:according to|based on|refer(?:ring)? to) the (?:{_KINDS})(?! below)"
    rf"|(?:above|previous|preceding|same) (?:{_KINDS}|snippet)|(?:{_KINDS}|code|snippet|table) above)\b",
    re.IGNORECASE,
)
_TITLES = (Role.TEXT, Role.HEADING, Role.START)
_MAX_LINES = 150
_MAX_CHARACTERS = 8_000
_LONGEST_ADVICE = 100
_SHORT_PROMPT = 200


@dataclass
class Passage:
    title: Line
    text: str = ""
    numbers: range = range(0)
    count: int = 0
    """How many questions it is for. Without this or `numbers`, a heading's passage is for its section."""
    end: int = 0
    """The line of the file before which its questions stand, or 0 for the file's end."""


def take(lines: list[Line]) -> tuple[list[Line], list[Passage]]:
    """The lines without the passages, which would otherwise end the question before them."""
    found = {n: p for n, line in enumerate(lines) if line.role in _TITLES and (p := _announced(line))}
    kept: list[Line] = []
    passages: list[Passage] = []
    at = 0
    are_remarks = bool(found) and _ends_file(lines, max(found))
    for n, passage in found.items():
        is_vague = not (passage.numbers or passage.count or passage.title.level)
        if n < at or not _is_between(lines, n, passage) or (is_vague and are_remarks):
            continue
        end = _end(lines, n, passage)
        body = [line for line in lines[n + 1 : end] if line.role is not Role.RULE]
        title = [] if passage.title.level or _is_only_announcement(passage.title) else [passage.title]
        passage.text = joined(title + body)
        is_one_of_several = is_vague and any(m in found for m in range(n + 1, end))
        if end > n and not is_one_of_several and _is_needed(passage, lines[end]):
            passages.append(passage)
            heading = replace(lines[n], role=Role.HEADING, text=lines[n].whole, label="")
            kept += [*lines[at:n], lines[n].new_rule(), *([heading] if heading.level else [])]
            at = end
    if not passages:
        return lines, []
    kept += lines[at:]
    _set_ends(kept, passages)
    return kept, passages


def _is_needed(passage: Passage, following: Line) -> bool:
    """It is neither a remark on earlier questions nor a few words of advice."""
    if passage.numbers:
        is_past = following.label.isdecimal() and int(following.label) >= passage.numbers.stop
        return bool(passage.text) and not is_past
    is_named = passage.count or _NAME.match(passage.title.whole.replace("\xa0", " "))
    return len(passage.text) > (0 if is_named else _LONGEST_ADVICE)


def _announced(line: Line) -> Passage | None:
    if line.whole.endswith("?") or not _HINT.search(line.whole[:200].lower()):
        return None
    head = line.whole[:200].replace("\xa0", " ")
    name = _NAME.match(head)
    if not name and not (_OPENING.match(head) and _POINTS_AHEAD.search(head)):
        return None
    span, count = _RANGE.search(head), _COUNT.search(head)
    # "Question 3: Consider this code" begins a question, and "Q3-5: Use this code" a passage.
    if line.role is Role.START and not (span and span[2] and not span.start()):
        return None
    if span and (span[2] or not name):
        return Passage(line, numbers=range(int(span[1]), int(span[2] or span[1]) + 1))
    if count:
        return Passage(line, count=_COUNTS.get(count[1].lower()) or int(count[1]))
    return Passage(line) if name or _UNCOUNTED.search(head) else None


def _is_only_announcement(line: Line) -> bool:
    if name := _NAME.match(text := line.whole.replace("\xa0", " ")):
        return len(_RANGE.sub("", text[name.end() :]).strip(" :()")) < 2
    return not re.search(r"[.:] \D.{40}", line.whole[20:])


def _is_between(lines: list[Line], n: int, passage: Passage) -> bool:
    """It is neither inside a question's text nor a part of its explanation."""
    line, is_counted = lines[n], bool(passage.numbers or passage.count)
    has_options = has_key = False
    for before in reversed(lines[max(0, n - _MAX_LINES) : n]):
        if before.role is Role.RULE and not (has_options or has_key):
            return True
        if before.role is Role.START or (before.role is Role.NUMBER and (before.level or has_options)):
            if is_counted or not line.level:
                return has_options or (has_key and is_counted)
            return not 0 < before.level < line.level and (has_options or has_key)
        if before.role is Role.REVEAL and not (is_counted or line.level):
            return False
        has_options |= before.role in OPTIONS
        has_key |= before.role in ANSWERS
    return True


def _ends_file(lines: list[Line], n: int) -> bool:
    """A label that also follows the last question is how this file explains its answers."""
    return not any(line.role in ANSWERING for line in lines[n : n + _MAX_LINES])


def _end(lines: list[Line], n: int, passage: Passage) -> int:
    """Where the first question after the passage begins, or `n` if there is none."""
    start = paragraph = n
    for m in range(n + 1, min(n + _MAX_LINES, len(lines))):
        line = lines[m]
        if line.role is Role.START:
            return m
        if line.role in ANSWERING and (line.role is not Role.OPTION or line.label == "a"):
            return start if start > n or not (passage.numbers or passage.count) else paragraph
        if 0 < line.level <= passage.title.level and line.role is Role.HEADING:
            return n
        is_listed = line.role is Role.NUMBER and line.indent > lines[start].indent and start > n
        is_first = start > n and passage.numbers and lines[start].label == str(passage.numbers.start)
        if (line.role is Role.NUMBER and not (is_listed or is_first)) or (line.level and "?" in line.whole):
            start = m
        paragraph = m if line.gap and line.role is Role.TEXT else paragraph
    return n


def _set_ends(lines: list[Line], passages: list[Passage]) -> None:
    headings = [line for line in lines if line.role is Role.HEADING and not line.whole.endswith("?")]
    places = [line.place for line in headings]
    for passage, following in zip(passages, [*(p.title.place for p in passages[1:]), 0], strict=True):
        first = bisect_right(places, passage.title.place)
        later = headings[first : bisect_right(places, following) if following else None]
        ends = (line.place for line in later if line.level <= (passage.title.level or line.level))
        passage.end = next(ends, following)


def attach(passages: list[Passage], drafts: list[tuple[Block, RawQuestion]], out: Collector) -> None:
    places = [block.place for block, _ in drafts]
    for passage in passages:
        place = passage.title.place
        first = bisect_right(places, place)
        near = drafts[first : bisect_right(places, passage.end) if passage.end else None]
        if passage.numbers:
            near = drafts[first : first + min(len(passage.numbers), _MAX_LINES)]
            near = [(b, d) for b, d in near if not b.number.isdecimal() or int(b.number) in passage.numbers]
        elif passage.count:
            near = drafts[first : first + passage.count]
        elif not passage.title.level:
            for _, draft in near[1:] if _UNCOUNTED.search(passage.title.whole) is None else ():
                draft.doubt = draft.doubt or f"The passage on line {place} may not be meant for it."
        if not near:
            out.skip(place, passage.text, "The questions that it is meant for were not found.")
        for _, draft in near:
            if len(passage.text) + len(draft.prompt) > _MAX_CHARACTERS:
                draft.doubt = f"It needs the passage on line {place}, which is too long to show."
            else:
                draft.prompt = f"{passage.text}\n\n{draft.prompt}"
    for _, draft in drafts:
        if len(draft.prompt) < _SHORT_PROMPT and draft.options and _lacks_its_passage(draft.prompt):
            draft.doubt = draft.doubt or "It refers to a text that is not part of it."


def _lacks_its_passage(prompt: str) -> bool:
    may_refer = "above" in prompt or "scenario" in prompt or "passage" in prompt or "case study" in prompt
    match = _POINTS_BACK.search(prompt) if may_refer and "\n" not in prompt else None
    return match is not None and not re.search(r"[.`] ", prompt[: match.start()])
