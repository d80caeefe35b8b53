"""Several values in one text: options that share a cell, or the two sides of a card."""

import re
from collections import Counter
from string import ascii_lowercase

from questions.formats.text.limits import SAMPLE_CHARACTERS

_MAX_CHARACTERS = 20_000
_STRING = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
_ENTRY = re.compile(rf"({_STRING}) ?: ?({_STRING}|[\w.-]++)")
_FIRST_LABEL = re.compile(r"(\(?)([Aa]|1(?=\) ))(\)|[.:] | ?-> ?| - )")
_SEPARATORS = ("\n", "||", "|", ";", ",")
_BETWEEN_SIDES = re.compile(r" [^\w\s\"'()\[\].,&]{1,5} |[-–—:=>|#~*@/;]{2,5}|: |[\t=—|;,]")
HEADING = re.compile(r"#{1,6} \w|#[\w/-]++$")


def card_separator(text: str) -> str | None:
    """What parts a term from its definition on nearly every line."""
    lines = [line[:500] for line in text[:SAMPLE_CHARACTERS].split("\n") if line.strip()]
    lines = [line for line in lines if not HEADING.match(line)]
    counts = Counter(found for line in lines for found in dict.fromkeys(_BETWEEN_SIDES.findall(line)))
    enough = max(0.8 * len(lines) - 2, 0.5 * len(lines), 1)
    common = [separator for separator, count in counts.items() if count > enough]
    return max(common, key=lambda separator: (counts[separator], separator != ","), default=None)


def options_in(text: str) -> list[str] | dict[str, str]:
    """By their labels, where the cell holds a JSON object or a Python dict."""
    if text.startswith("{") and text.endswith("}"):
        entries = _ENTRY.findall(text[:_MAX_CHARACTERS])
        if entries or text == "{}":
            return {_unquoted(name): _unquoted(value) for name, value in entries}
    return split_list(text)


def split_list(text: str) -> list[str]:
    if text.startswith("[") and text.endswith("]"):
        if items := re.findall(_STRING, text[:_MAX_CHARACTERS]):
            return list(map(_unquoted, items))
        if re.fullmatch(r"\[[\d., -]*+\]", text):
            return text[1:-1].replace(",", " ").split(maxsplit=1000)
    if pieces := lettered(text):
        return pieces
    splits = [[piece.strip() for piece in text.split(s, 1000)] for s in _SEPARATORS if s in text]
    # A separator that leaves an option empty is more likely part of one, as in `and;or;||`.
    sound = [pieces for pieces in splits if all(pieces[:-1]) and pieces[1]]
    return (sound or splits or [[text.strip()]])[0]


def lettered(text: str) -> list[str]:
    """`A) one, B) two`. The letters part them, so the options can hold any separator."""
    first = _FIRST_LABEL.match(text)
    if first is None or len(text) > _MAX_CHARACTERS:
        return []
    pieces, at = [], first.end()
    for letter in "23456789" if first[2] == "1" else ascii_lowercase[1:]:
        marker = re.escape(first[1] + (letter.upper() if first[2] == "A" else letter) + first[3])
        following = re.compile(rf"(?:(?:[,;]|\|\|?)\s?|\s){marker}").search(text, at + 1)
        if following is None:
            break
        pieces.append(text[at : following.start()].strip())
        at = following.end()
    return [*pieces, text[at:].strip()] if pieces else []


def _unquoted(text: str) -> str:
    return re.sub(r"\\(['\"\\])", r"\1", text[1:-1]) if text[0] in "'\"" else text
