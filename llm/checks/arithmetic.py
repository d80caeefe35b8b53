"""Checking the numbers in a note, since a small model that calculates seldom arrives at the key."""

import math
import re

from llm.checks.mentions import stems
from questions.model import Option, Question

_NUMBER = r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?"
_TERM = rf"{_NUMBER}(?:\^\d{{1,2}})?"
_SIDE = rf"{_TERM}(?: ?[x×*+] ?{_TERM})*"
# Only a whole sum can be checked: one with a bracket, a unit or another operator beside it is left alone.
_EQUATION = re.compile(
    rf"(?:^|(?<=[A-Za-z]{{2}} )|(?<=[:,=] ))(?=({_SIDE}) ?= ?({_SIDE})(?:[.,;]?$|[.,;] | =))"
)
_TOO = re.compile(
    r"(?i)^\W*(?:it|that|this)(?: is|'s) (?:\w+ )?too "
    r"(?:(low|small|short|few|early)|high|large|big|long|many|late)\b"
)
_VALUE_OF = re.compile(
    rf"(?i)\b(?:its|their|the) ((?:\w+ ){{1,2}})(?:is|equals) ({_NUMBER})(?=[.,;]?$|[,;] )"
)
_CONCLUSION = re.compile(rf"(?i)\b(?:it|which|that) (?:is|equals) ({_NUMBER})\W*$")
_ROUNDING = 0.02


def has_a_false_sum(sentence: str) -> bool:
    return any(
        not math.isclose(_value(left), _value(right), rel_tol=_ROUNDING)
        for left, right in _EQUATION.findall(sentence)
        if not re.fullmatch(_NUMBER, left)
    )


def leads_away_from_the_key(question: Question, sentence: str) -> bool:
    """Where numbers tell the options apart, one that the question does not give must lead to the key's.

    So must any that is given as the value asked for: "its area is 12", after "What is the area ...?",
    or a closing "it is 12".
    """
    keyed = {number for option in question.key for number in _numbers(option.text)}
    keyed -= {number for option in question.options if not option.correct for number in _numbers(option.text)}
    if not keyed or not all(_numbers(option.text) for option in question.options):
        return False
    asked = stems(" ".join(re.findall(r"(?i)\bwhat(?: is|'s| was) the (\w+ \w+)", question.prompt)))
    if any(
        stems(name) & asked and _numbers(value)[0] not in keyed for name, value in _VALUE_OF.findall(sentence)
    ):
        return True
    if (last := _CONCLUSION.search(sentence)) and _numbers(last[1])[0] not in keyed:
        return True
    texts = [question.prompt, question.explanation, *(f"{o.text} {o.rationale}" for o in question.options)]
    given = set(_numbers(" ".join(texts)))
    telling = [number for number in _numbers(sentence) if number in keyed or number not in given]
    return bool(telling) and telling[-1] not in keyed


def errs_the_other_way(question: Question, option: Option, sentence: str) -> bool:
    """Whether "it is too low" is said of a number above the key's, or the reverse."""
    if not (said := _TOO.match(sentence)) or len(question.key) != 1:
        return False
    picked, right = option.text, question.key[0].text
    if not _numbers(picked) or re.sub(_NUMBER, "", picked) != re.sub(_NUMBER, "", right):
        return False
    return bool(said[1]) != (_numbers(picked) < _numbers(right))


def _numbers(text: str) -> list[float]:
    return [float(number.replace(",", "")) for number in re.findall(_NUMBER, text)]


def _value(side: str) -> float:
    def power(term: str) -> float:
        base, _, exponent = term.replace(",", "").partition("^")
        return math.prod([float(base)] * int(exponent or 1))

    return sum(math.prod(map(power, re.split("[x×*]", product))) for product in side.split("+"))
