"""Telling a typo fix from an edit that may change what a text means. In doubt, it is the latter."""

import re

from questions.text import straighten

_ARTICLE = re.compile(r"^(?:An?|The) (?=\w)|\b(?:an?|the) (?=\w)")
_PUNCTUATION = re.compile(r"`|[.,](?=\s|$)|(?<=[^\W\d])['-](?=[^\W\d]{2}|[st]\b)")
# Indentation counts, as options that are code can differ in nothing else.
_WORD = re.compile(r"\d+|[^\W\d]+|\n *|\S")
# A number, and what may be its unit, where case counts: 10 Mb is not 10 MB.
_QUANTITY = re.compile(r"(\d+)(?: ?([A-Za-z]?[A-Z][a-z]{0,3})\b)?")


def is_typo_fix(old: str, new: str) -> bool:
    old, new = (straighten(text).strip() for text in (old, new))
    if _QUANTITY.findall(old) != _QUANTITY.findall(new):
        return False
    return _reads_the_same(old, new) or _reads_the_same(_ARTICLE.sub("", old), _ARTICLE.sub("", new))


def _reads_the_same(old: str, new: str) -> bool:
    ours, theirs = (_WORD.findall(_PUNCTUATION.sub("", text)) for text in (old, new))
    if "".join(ours).casefold() == "".join(theirs).casefold():
        return True
    return len(ours) == len(theirs) and all(map(_is_misspelt, ours, theirs))


def _is_misspelt(old: str, new: str) -> bool:
    """One slip in an ordinary word. LIFO is not FIFO, nor Iran Iraq, nor typical atypical."""
    from rapidfuzz.distance import OSA

    a, b = old.casefold(), new.casefold()
    if a == b:
        return True
    is_ordinary = all(word.isalpha() and word[1:].islower() for word in (old, new))
    shortest = 3 if sorted(a) == sorted(b) else 5 if len(a) == len(b) else 4
    return is_ordinary and a[0] == b[0] and max(len(a), len(b)) >= shortest and OSA.distance(a, b) == 1
