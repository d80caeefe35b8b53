"""Small checks of JSON values, which compose into a schema.

A check takes a value and its place, and yields one sentence per problem.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

Json = dict[str, Any]
Check = Callable[[Any, str], Iterator[str]]


def string(most: int, least: int = 1, pattern: str | None = None) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if not isinstance(value, str):
            yield f"{at}: must be a string"
        elif not least <= len(value) <= most:
            yield f"{at}: has {len(value)} characters, and must have {least} to {most}"
        elif pattern and not re.fullmatch(pattern, value):
            yield f"{at}: {value!r} must match {pattern}"

    return check


def boolean(value: Any, at: str) -> Iterator[str]:
    if not isinstance(value, bool):
        yield f"{at}: must be true or false"


def number(value: Any, at: str) -> Iterator[str]:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < float("inf"):
        yield f"{at}: must be a number"


def integer(least: int, most: int) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if type(value) is not int or not least <= value <= most:
            yield f"{at}: must be a whole number from {least} to {most}"

    return check


def one_of(*allowed: str) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if value not in allowed:
            yield f"{at}: must be {' or '.join(allowed)}, not {value!r}"

    return check


def array(item: Check, most: int, least: int = 1) -> Check:
    def check(value: Any, at: str) -> Iterator[str]:
        if not isinstance(value, list):
            yield f"{at}: must be a list"
            return
        if not least <= len(value) <= most:
            yield f"{at}: has {len(value)} items, and must have {least} to {most}"
        for index, each in enumerate(value):
            yield from item(each, f"{at}/{index}")

    return check


def record(
    required: Mapping[str, Check], optional: Mapping[str, Check] | None = None, *rules: Check
) -> Check:
    """An object with exactly these fields. `rules` run only once the fields are sound."""
    fields = {**required, **(optional or {})}

    def check(value: Any, at: str) -> Iterator[str]:
        if not isinstance(value, dict):
            yield f"{at}: must be an object"
            return
        found = [f"{at}/{name}: is missing" for name in required if name not in value]
        for name, each in value.items():
            if name in fields:
                found += fields[name](each, f"{at}/{name}")
            else:
                found.append(f"{at}/{name}: is not a field here")
        yield from found
        if not found:
            for rule in rules:
                yield from rule(value, at)

    return check


def by_type(kinds: Mapping[str, Check]) -> Check:
    """An object whose `type` picks the check for its other fields."""

    def check(value: Any, at: str) -> Iterator[str]:
        kind = value.get("type") if isinstance(value, dict) else None
        if isinstance(kind, str) and kind in kinds:
            yield from kinds[kind]({name: each for name, each in value.items() if name != "type"}, at)
        else:
            yield f"{at}/type: must be {' or '.join(kinds)} here, not {kind!r}"

    return check


def repeats(values: list[Any], at: str, what: str) -> Iterator[str]:
    seen = set()
    for value in values:
        if value in seen:
            yield f"{at}: {what} {value!r} is used twice"
        seen.add(value)
