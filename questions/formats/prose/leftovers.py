"""Signs that a question's lines were not understood. They are the last guard against a quiet misreading."""

import re
from itertools import pairwise, takewhile

from questions.formats.drafts import Collector, RawQuestion
from questions.formats.prose.blocks import Block
from questions.formats.prose.lines import LABELS, Line, Role

_SECOND_OPTION = re.compile(r"(?m)^\W{0,4}(?:[Bb]|ii|[Бб])[.)] ")
_FIRST_OPTION = re.compile(r"(?m)(?:^\W{0,4}|\? )(?:[Aa]|i|[Аа])[.)] ")
_KEY_INSIDE = re.compile(r"\b(?:Answer|ANSWER|Ans|ANS) ?: ?\(?[A-Ha-h]\b(?! [a-z])")
_OFFERS = re.compile(r"of the following|of these|\((?:choose|select) |all that apply", re.IGNORECASE)


def check(block: Block, draft: RawQuestion, out: Collector) -> None:
    if draft.answers and _has_options(draft.prompt) and not _SECOND_OPTION.search(draft.answers[0]):
        draft.doubt = draft.doubt or "Its text has lines that look like options, but none is its answer."
    if any(":" in option.text and _KEY_INSIDE.search(option.text) for option in draft.options):
        draft.doubt = draft.doubt or "An option holds what looks like an answer line."
    if block.options and block.tail and block.tail[0].role is not Role.KEY and _has_late_option(block):
        draft.doubt = draft.doubt or "A further option seems to stand apart from the others."
    if len(block.tail) > 3 and (lost := _swallowed(block.tail)):
        cause = "It was read as part of the question before it. Number it like the others."
        out.skip(lost.place, lost.whole, cause)
        if draft.answers:
            draft.doubt = draft.doubt or "Its answer seems to run on into the next question."


def may_be_options(prompt: str, back: list[Line]) -> bool:
    """The question offers a choice, or the text under it says what is wrong as well as what is right."""
    is_listed = sum(line.role is Role.BULLET or line.whole.startswith("|") for line in back) > 1
    is_judged = all(any(sign in line.whole for line in back) for sign in ("✅ Correct", "❌ Incorrect"))
    return is_listed and bool(is_judged or _OFFERS.search(prompt))


def _has_late_option(block: Block) -> bool:
    last = block.options[-1][0]
    early = takewhile(lambda line: line.role not in LABELS, block.tail)
    return last.role is Role.OPTION and any(o.style == last.style and o.label > last.label for o in early)


def _has_options(text: str) -> bool:
    return bool(_FIRST_OPTION.search(text) and _SECOND_OPTION.search(text))


def _swallowed(tail: list[Line]) -> Line | None:
    """A line that asks something, with options under it, and a key after those."""
    last_key = max((n for n, line in enumerate(tail) if line.role is Role.KEY), default=0)
    for line, after in pairwise(tail[:last_key]):
        if after.role is Role.OPTION and after.label == "a" and "?" in line.whole:
            return line
    return None
