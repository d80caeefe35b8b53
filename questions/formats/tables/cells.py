"""Several options that share one cell."""

import re
from string import ascii_lowercase

_MAX_CHARACTERS = 20_000
_STRING = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
_ENTRY = re.compile(rf"({_STRING}) ?: ?({_STRING}|[\w.-]++)")
_FIRST_LABEL = re.compile(r"(\(?)([Aa]|1(?=\) ))(\)|[.:] | ?-> ?| - )")
_SEPARATORS = ("\n", "||", "|", ";", ",")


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
    return next(
        (pieces for pieces in splits if all(pieces[:-1]) and pieces[1]),
        splits[0] if splits else [text.strip()],
    )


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
