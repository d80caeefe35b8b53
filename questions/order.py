"""The order in which options are shown, and their letters."""

import random
import re
from string import ascii_uppercase as LETTERS

from questions.model import Question

__all__ = ["LETTERS", "can_shuffle", "shown_order"]

_OPTION_WORD = r"(?:options?|answers?|choices?|alternatives?|statements?|responses?)"
_ORDINAL = r"(?:first|second|third|fourth|fifth|last|previous|preceding|next|following)"
_POINTS_AT_OTHERS = re.compile(
    rf"\b(?:all|none|both|neither|either|any|each|one|two|some)\b(?: of)?(?: the)?(?: {_OPTION_WORD})?"
    r"(?: listed| given)? (?:above|below|these|those|them|preceding|previous|following|listed|mentioned)\b"
    rf"|^(?:all|none|both|neither)(?: of)?(?: the| these)?(?: {_OPTION_WORD})?"
    r"(?: (?:are|is) (?:correct|true|right))?\W*$"
    rf"|\b(?:the|as) above\b|\b{_ORDINAL} (?:two |three )?{_OPTION_WORD}|\b{_OPTION_WORD} #?\d\b"
    r"|^(?:both |only |either |neither )?\(?[a-h1-9]\)?(?:(?:,| and| or| nor| ?[&+]|, and) ?\(?[a-h1-9]\)?)+"
    r"(?: only| are (?:both )?(?:correct|true|right))?\W*$",
    re.IGNORECASE,
)
_NAMES_A_LETTER = re.compile(
    rf"(?i:\b{_OPTION_WORD})(?: is| are|:)? [(\"']?(?:[A-H]\b|[b-h]\b|a[).,])"
    r"|(?<!\w)\([A-H]\)|\b[A-H](?:,| and| or| nor| &) [A-H]\b"
    r"|\b[A-H] (?:is|are|was|would be) (?:the |also |not )?(?:in)?(?:correct|right|wrong|best|true|false)\b"
    r"|\b(?:[Ww]hy|[Uu]nlike|[Nn]ot|[Bb]oth|[Oo]nly) [A-H]\b(?![-+#/ ]?\w)"
)
_NAMES_A_PLACE = re.compile(
    rf"(?m:^[-* ]*[A-H][.):] )|(?:^|[.;] )[B-H] [a-z]|(?i:\b{_ORDINAL} (?:two )?(?:option|choice|answer)s?\b)"
)


def can_shuffle(question: Question) -> bool:
    """In doubt the author's order stays: that is never wrong, and a shuffle can be."""
    if not question.shuffle or not question.kind.rules.may_shuffle:
        return False
    options = [option.text for option in question.options]
    reasons = [question.explanation, *(option.rationale for option in question.options)]
    return not (
        any(map(_POINTS_AT_OTHERS.search, options))
        or any(map(_NAMES_A_LETTER.search, [question.prompt, *options, *reasons]))
        or any(map(_NAMES_A_PLACE.search, reasons))
    )


def shown_order(question: Question, chance: random.Random) -> tuple[str, ...]:
    """Option ids, in the order to show them."""
    ids = [option.id for option in question.options]
    if can_shuffle(question):
        chance.shuffle(ids)
    return tuple(ids)
