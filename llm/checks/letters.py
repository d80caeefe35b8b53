"""Option letters, which differ from round to round and so must stay out of prompts and replies."""

import re

from questions.model import Question
from questions.text import fold

_LABEL = r"(?i:\b(?:option|answer|choice|alternative)s?)"
_LETTER = re.compile(
    rf"{_LABEL}(?: (?:is|are|was|would be))?:? [(\"'*]*(?!A [a-z]|I\b)([A-Y])\b(?![-+#/'&]\w|[+#]|\.\w)"
    r"|(?i:\b(?:option|choice)) \(?([Ab-h1-9])\b(?![.,]\d)"
    r"|(?<![\w)])\(([A-H])\)|^([A-H])[.:)] |\b([A-H])\) [A-Z]"
    r"|\b([A-H])(?:,| and| or| nor) [A-H]\b"
    r"|(?:^|(?i:\b(?:so|but|and|because|while|why|that) ))[\"']?([A-H])[\"']? (?:is|are|was|would)\b"
    r"|\b(?:[Pp]ick|[Cc]ho+s|[Ss]elect)(?:e|ed|ing)? ([B-H]|A(?! [a-z]))\b(?![-+#/]\w|[+#])"
)
_PLACE = re.compile(r"(?i)\b(?:first|second|third|fourth|fifth|last) (?:two )?(?:options?|answers?)\b")
_CODE = re.compile(r"```.*?```|`[^`]*`", re.S)


def names_a_letter(sentence: str, question: Question) -> bool:
    """Whether it points at an option by a letter, a number or a place in the list."""
    text, shown = _CODE.sub("code", sentence), shown_text(question)
    for match in _LETTER.finditer(text):
        is_labelled = fold(match[0]).startswith(("option", "choice")) and fold(match[0]) not in fold(shown)
        if is_labelled or not is_a_term(match[match.lastindex or 0], shown):
            return True
    return bool(_PLACE.search(text)) and not _PLACE.search(shown)


def shown_text(question: Question) -> str:
    return "\n".join([question.prompt, *(option.text for option in question.options), *question.answers])


def is_a_term(letter: str, shown: str) -> bool:
    """C may be a language and B a matrix, if the question itself has them."""
    without_articles = re.sub(r"(?m)(?:^|(?<=[.?!:] ))A (?=\w)", "", shown)
    return bool(re.search(rf"(?<![\w']){letter}(?![\w'])", without_articles))
