"""An exam's blueprint laid over the topics that a bank really has."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from questions.text import fold, squeeze


class Part(NamedTuple):
    topic: str
    share: float
    size: int


def weight_line(topic: str, weight: float) -> str:
    return f"{squeeze(topic)}: {weight:g}"


def parts(sizes: Mapping[str, int], weights: Mapping[str, float]) -> dict[str, Part]:
    """Every topic by its folded name, the blueprint's first. The shares add up to 1.

    A topic that the blueprint leaves out is not on the exam, and has no share. A blueprint that
    matches no question says nothing about this bank, so then topics count by their size.
    """
    names: dict[str, str] = {}
    size_of: dict[str, int] = {}
    for topic, size in sorted(sizes.items()):
        if size > 0:
            key = fold(topic)
            names.setdefault(key, topic)
            size_of[key] = size_of.get(key, 0) + size

    weight_of: dict[str, float] = {}
    for topic, weight in weights.items():
        if 0 < weight < math.inf:
            key = fold(topic)
            names.setdefault(key, topic)
            weight_of[key] = weight_of.get(key, 0) + weight
    if weight_of.keys().isdisjoint(size_of):
        weight_of = dict(size_of)

    whole = sum(weight_of.values())
    return {
        key: Part(names[key], weight_of.get(key, 0) / whole, size_of.get(key, 0))
        for key in (*weight_of, *(key for key in size_of if key not in weight_of))
    }
