"""The points that a typed answer is compared with, and how many of them it needs."""

import re
from dataclasses import dataclass

from llm import sentences
from llm.checks.clauses import is_negated
from questions.model import Question
from questions.typed import matches

_MOST_POINTS = 12
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNT = rf"({'|'.join(_NUMBERS)}|[1-9]|10)\b"
_ANY = re.compile(rf"\b(?:any|at least) {_COUNT}", re.I)
_NAME = re.compile(
    rf"\b(?:name|list|give|state|mention|identify|describe|cite|what are|which are) (?:the )?{_COUNT}"
    rf"|^{_COUNT} (?:of|\w+s)\b",
    re.I,
)
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_LEAD_IN = re.compile(r"\A[^\n:]{0,80}:(?=\s)")
_OUTSIDE_BRACKETS = r"(?![^()]*\))"


@dataclass(frozen=True)
class Points:
    texts: list[str]
    needed: int


def points_of(question: Question) -> Points:
    """Several accepted answers are alternatives. A single answer is split into the things it lists."""
    first = question.answers[0]
    lead_in = match[0] if (match := _LEAD_IN.match(first)) else ""
    asked = _count(_ANY, lead_in) or _count(_ANY, question.prompt) or _count(_NAME, question.prompt)
    if len(question.answers) > 1:
        whole_lists = [
            items for answer in question.answers if len(items := _items(answer, asked)) >= asked > 1
        ]
        texts = whole_lists[0] if whole_lists else list(dict.fromkeys(question.answers))
        return Points(texts, min(asked or 1, len(texts)))
    texts = _items(first, asked)
    if len(texts) > _MOST_POINTS and not asked:
        return Points([first], 1)
    return Points(texts, min(asked or len(texts), len(texts)))


def settled_by_matching(points: Points, typed: str) -> dict[str, bool]:
    """What needs no model: the points that are typed out, and the rest too if nothing else was typed."""
    if whole := [point for point in points.texts if matches(typed, [point])]:
        return {point: point in whole for point in points.texts}
    items = [_BULLET.sub("", item) for item in re.split(r"[,;\n]|\band\b", typed) if item.strip()]
    # "Not tin, lead or zinc" names lead and does not mean it.
    if is_negated(typed):
        return {}
    made = {point: any(matches(item, [point]) for item in items) for point in points.texts}
    if all(matches(item, points.texts) for item in items):
        return made
    return {point: True for point in made if made[point]}


def _count(pattern: re.Pattern[str], text: str) -> int:
    if (match := pattern.search(text)) is None:
        return 0
    word = match[match.lastindex or 1].lower()
    return int(word) if word.isdecimal() else _NUMBERS.index(word) + 1


def _items(answer: str, asked: int) -> list[str]:
    if "```" in answer:
        return [answer]
    lines = [line for line in answer.splitlines() if line.strip()]
    listed = [_BULLET.sub("", line) for line in lines if _BULLET.match(line)]
    if len(listed) < 2:
        listed = [line for line in lines if not line.rstrip().endswith(":")]
    if len(listed) < 2:
        listed = _inline_items(answer, asked)
    return list(dict.fromkeys(filter(None, (item.strip() for item in listed)))) or [answer]


def _inline_items(answer: str, asked: int) -> list[str]:
    if len(whole := sentences.all_of(answer)) > 1 and not asked:
        return whole
    body = _LEAD_IN.sub("", whole[0] if whole else answer).strip().rstrip(".")
    if ";" in body:
        return [re.sub(r"^\s*(?:and|or) ", "", item) for item in re.split(rf";{_OUTSIDE_BRACKETS}", body)]
    items = re.split(rf"(?:, (?:and |or )?| and | or ){_OUTSIDE_BRACKETS}", body)
    # Commas in prose part clauses, not items: it is a list only if one was asked for, or if all are short.
    if len(items) > 1 and (asked or (len(items) > 2 and all(len(item.split()) <= 3 for item in items))):
        by_comma = re.split(rf", (?:and |or )?{_OUTSIDE_BRACKETS}", body)
        return by_comma if re.search(r", (?:and|or) ", body) else items
    return whole or [answer]
