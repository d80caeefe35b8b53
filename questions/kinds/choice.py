"""One right option."""

import re
from string import ascii_uppercase
from typing import Any

from questions.kinds.options import WithOptions

# A star that may well be code: alone, doubled, among symbols, in a file pattern, or before a usual name.
STAR_AS_CODE = re.compile(r"\*(?:\W*$|\*|\.[^\W\d]|(?:args|kwargs|argv|ptr)\b|(?:p|this|self)$)")


class Choice(WithOptions):
    label = "Options"

    def written(self, key: str) -> dict[str, Any]:
        lines = self.answers_in(key)
        marks = _marks(lines)
        if all(marks) or not any(marks):
            raise ValueError("Give two or more options, one a line, with * before the right ones only.")
        bare = [line[1:].strip() if mark else line for line, mark in zip(lines, marks, strict=True)]
        texts = [re.sub(r"^\\(?=\\*\*)", "", text) for text in _unlettered(bare)]
        # The options decide the kind: several may be marked, or they may be True and False.
        return {"options": zip(texts, marks, strict=True), "kind": None}


def _marks(lines: list[str]) -> list[bool]:
    """`* Queue` is marked. So is `*Queue`, unless that star could be part of the option."""
    spaced = [bool(re.match(r"\*\s", line)) for line in lines]
    texts = {line[1:].strip() if mark else line for line, mark in zip(lines, spaced, strict=True)}
    for line, is_spaced in zip(lines, spaced, strict=True):
        if is_spaced:
            is_unclear = bool(re.match(r"\*\s+\*\s", line))  # As in a crontab.
        else:
            is_code = bool(STAR_AS_CODE.match(line)) or line[1:] in texts or line.endswith("*")
            is_unclear = line.startswith("*") and is_code != any(spaced)
        if is_unclear:
            raise ValueError(
                f'Does the star in "{line[:60]}" mark a right option? Put * and a space before each right '
                "one, and write \\* for a star that begins an option's own text."
            )
    return spaced if any(spaced) else [line.startswith("*") for line in lines]


def _unlettered(texts: list[str]) -> list[str]:
    """Each round gives options letters of its own. A lone `A. Turing` is not lettered."""
    lettered = zip(ascii_uppercase, texts, strict=False)
    bare = [found[1] for letter, t in lettered if (found := re.fullmatch(rf"(?i)\(?{letter}[.)] +(.+)", t))]
    return bare if len(bare) == len(texts) else texts
