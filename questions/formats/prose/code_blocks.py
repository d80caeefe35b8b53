"""Options and answers that an author put in a code block, for its look or to keep its lines apart."""

import re
from itertools import pairwise
from string import ascii_lowercase

from questions.formats.prose.lines import ANSWERS, OPTIONS, Edits, Line, Role, stage
from questions.formats.prose.markers import classified

_LANGUAGES = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_FIRST_OPTION = re.compile(r"(?m)^\s*+[*(]?[Aa][.)] ")
_KEY = re.compile(r"(?i:(?:correct )?ans(?:wer)?s?) ?: ?\(?[A-Ha-h]\b|[A-H](?:, ?[A-H])*+$")
_REACH = 8


@stage
def opened(lines: list[Line]) -> Edits:
    for n, line in enumerate(lines):
        if line.role is Role.CODE and (inner := _contents(lines, n)):
            yield n, inner


def _contents(lines: list[Line], n: int) -> list[Line]:
    line = lines[n]
    fence, _, code = line.whole.removesuffix("\n```").partition("\n")
    if fence[3:].lower() not in _LANGUAGES:
        return []
    before = [near.role for near in lines[max(0, n - _REACH) : n]]
    is_key = Role.OPTION in before and (key := _KEY.match(code)) and (":" in key[0] or before[-1] in ANSWERS)
    if not (is_key or _FIRST_OPTION.search(code)):
        return []
    rows = enumerate(pairwise(["", *map(str.strip, code.split("\n"))]), line.place + 1)
    inner = [classified(place, row, markdown=False, gap=not above) for place, (above, row) in rows if row]
    if is_key:
        return inner
    # Where other options follow, the lettered lines are statements that those refer to.
    after = (near.role for near in lines[n + 1 : n + _REACH] if near.role not in (Role.TEXT, Role.CODE))
    letters = "".join(part.label for part in inner if part.role is Role.OPTION)
    is_list = len(letters) > 1 and ascii_lowercase.startswith(letters)
    is_late = any(role in (*ANSWERS, *OPTIONS) for role in before[-1:])
    return inner if is_list and not is_late and next(after, None) not in (*OPTIONS, Role.BULLET) else []
