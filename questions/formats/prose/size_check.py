"""Refusing a huge text before its lines are read, since counting marks is much quicker."""

import re
from itertools import islice

from questions.formats.text.limits import MAX_QUESTIONS, TOO_MANY, UnreadableFile

_FEW_LINES = 20_000
_MAX_LINES_A_QUESTION = 100
_TOO_SPARSE = (
    f"The file has over {_FEW_LINES:,} lines, and hardly any start a question. Copy the questions out of it."
)
_ANSWER = re.compile(r"\n[ *>-]{0,8}(?:correct )?answers?:", re.IGNORECASE)
_ENTRY = re.compile(r"\n\s*+(?:[-*+] )?(?:\*\*|\|)")
# A question has each of these at most twice: once where it is asked, and once in its key.
_MARKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\?\W{0,3}\n",
        r"\n[ #*]{0,8}+(?:q(?:uestion)?[ :.\d]|front:|term:|(?:1|\d{2,6})[.)])",
        r"\n[ *(-]{0,8}+a[.):\n]",
        r"\n[ *-]{0,8}+\[x\](?!.*+\n[ *-]{0,8}+\[)",
    )
]


def check(text: str) -> None:
    lines = text.count("\n")
    if lines <= _FEW_LINES:
        return
    counts = [_count(_ANSWER, text, MAX_QUESTIONS), *(_count(m, text, 2 * MAX_QUESTIONS) for m in _MARKS)]
    if lines > _MAX_LINES_A_QUESTION * max(counts):
        raise UnreadableFile(_TOO_SPARSE)


def check_cards(text: str) -> None:
    _count(_ENTRY, text, MAX_QUESTIONS)


def _count(mark: re.Pattern[str], text: str, most: int) -> int:
    count = sum(1 for _ in islice(mark.finditer(text), most + 1))
    if count > most:
        raise UnreadableFile(TOO_MANY)
    return count
