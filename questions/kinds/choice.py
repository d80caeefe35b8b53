"""One right option."""

import re
from string import ascii_uppercase
from typing import Any

from questions.kinds.options import WithOptions


class Choice(WithOptions):
    label = "Options"

    def written(self, key: str) -> dict[str, Any]:
        lines = self.answers_in(key)
        marks = [line.startswith("*") for line in lines]
        if all(marks) or not any(marks):
            raise ValueError("Give two or more options, one a line, with * before the right ones only.")
        texts = _unlettered([line.removeprefix("*").strip() for line in lines])
        # The options decide the kind: several may be marked, or they may be True and False.
        return {"options": zip(texts, marks, strict=True), "kind": None}


def _unlettered(texts: list[str]) -> list[str]:
    """Each round gives options letters of its own. A lone `A. Turing` is not lettered."""
    lettered = zip(ascii_uppercase, texts, strict=False)
    bare = [found[1] for letter, t in lettered if (found := re.fullmatch(rf"(?i)\(?{letter}[.)] +(.+)", t))]
    return bare if len(bare) == len(texts) else texts
