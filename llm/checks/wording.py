"""What a question's wording asks for."""

import re

from llm.checks import sentences
from questions.model import Option, Question
from questions.order import LETTERS
from questions.text import squeeze

_EXCEPTION = re.compile(
    r"\b(?:NOT|EXCEPT|FALSE|INCORRECT)\b|(?i:\bexcept\W*$)"
    r"|(?i:^which\b(?:(?!\b(?:if|when|that|who|because|and)\b).)* "
    r"(?:is|are|was|were|does|do|did)(?: not\b|n't\b| (?:false|incorrect|untrue)\W*$))"
)
_ALL_OF_THEM = re.compile(
    r"(?:all|both)(?: (?:of|the|these|those|them|above|listed|options|answers|choices|statements))*"
    r"(?: are (?:correct|right|true))?\W*",
    re.IGNORECASE,
)
_NONE_OF_THEM = re.compile(r"(?:none|neither)\b", re.IGNORECASE)
_SOME_BY_LETTER = re.compile(
    r"(?:both |only )?(\(?[a-h]\)?(?:(?:,|,? and| ?&) ?\(?[a-h]\)?)+)"
    r"(?: only| are (?:correct|right|true))?\W*",
    re.IGNORECASE,
)


def ask_of(question: Question) -> str:
    """The sentence that asks, without the scenario before it."""
    parts = sentences.all_of(squeeze(question.prompt))
    return next((part for part in reversed(parts) if part.endswith("?")), parts[-1] if parts else "")


def wants_the_exception(question: Question) -> bool:
    """In "Which is NOT a metal?" the wrong options are the ones that hold."""
    ask = ask_of(question)
    is_about_code = re.search(r"\b(?:AND|OR|NULL|IN|TRUE|UNION|gate|operator)\b", ask)
    return not question.kind.rules.is_statement and not is_about_code and bool(_EXCEPTION.search(ask))


def parts_of_the_key(question: Question) -> list[Option]:
    """The wrong options that are nonetheless true, since the key is "All of the above" or "A and C"."""
    if len(question.key) != 1:
        return []
    key, wrong = squeeze(question.key[0].text), [o for o in question.options if not o.correct]
    if _ALL_OF_THEM.fullmatch(key):
        return [option for option in wrong if not _NONE_OF_THEM.match(option.text)]
    if not (some := _SOME_BY_LETTER.fullmatch(key)):
        return []
    letters = re.findall(r"\b[A-H]\b", some[1].upper())
    parts = [option for letter, option in zip(LETTERS, question.options, strict=False) if letter in letters]
    # Where the options themselves are letters, they stand for things in the question.
    are_letters = any(len(o.text) == 1 or o.correct or _SOME_BY_LETTER.fullmatch(o.text) for o in parts)
    return [] if are_letters or len(parts) < len(letters) else parts
