"""The other kinds of question in a file that stars its right options, as text2qti writes them."""

import re

from questions.formats.drafts import RawQuestion, label
from questions.formats.prose.blocks import Block
from questions.formats.prose.lines import Role, joined
from questions.model import Kind

_NUMBER = r"[-+]?\d{1,30}(?:\.\d{1,30})?"
_NUMERIC = re.compile(rf"=\s++({_NUMBER})(?: ?\+- ?({_NUMBER}))?")
_FEEDBACK = re.compile(r"[+-]\s{2}")


def is_in_use(blocks: list[Block]) -> bool:
    heads = (option[0] for block in blocks for option in block.options)
    return any(head.marked and head.whole[:2] not in ("* ", "- ") and "*" in head.whole[:2] for head in heads)


def typed(block: Block) -> RawQuestion | None:
    """`* answer` lines or `= 2.5 +- 0.1`. A choice only loses its feedback on right and wrong answers."""
    lines = block.prompt
    if [line.style for line in lines[-2:] if _FEEDBACK.match(line.whole)] == ["+", "-"]:
        del lines[-2:]
    if block.is_answerable or block.start is None or not lines:
        return None
    first = len(lines)
    while first and lines[first - 1].role is Role.BULLET and lines[first - 1].style == "*":
        first -= 1
    number = _NUMERIC.fullmatch(lines[-1].whole)
    if first == len(lines) and number is None:
        return None
    draft = RawQuestion(block.place, joined([block.start, *lines[: -1 if number else first]], marker=False))
    draft.topic, draft.source = (label(block.fields.get(name, "")) for name in ("topic", "source"))
    draft.explanation = block.fields.get("explanation", "")
    if number:
        draft.kind, draft.answers, draft.fields["tolerance"] = Kind.NUMERIC, [number[1]], number[2] or "0"
    else:
        draft.answers = [line.text for line in lines[first:]]
    return draft
