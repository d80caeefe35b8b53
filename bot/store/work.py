"""The kinds of job, as records. Each is stored as a line: its class's name, then its fields.

Queued lines outlive an upgrade, so a name keeps its meaning, and a new field goes last, with a default.
"""

import re
from dataclasses import dataclass
from typing import dataclass_transform
from urllib.parse import quote, unquote

_KINDS: dict[str, type["Work"]] = {}
_EMPTY = "%"


@dataclass_transform(frozen_default=True)
class Work:
    def __init_subclass__(cls) -> None:
        _KINDS[cls.__name__.lower()] = dataclass(frozen=True)(cls)

    def __str__(self) -> str:
        words = (re.sub(r"[\s%]", lambda c: quote(c[0]), text) or _EMPTY for text in vars(self).values())
        return " ".join((type(self).__name__.lower(), *words))


def parse(line: str) -> tuple[str, list[str]]:
    """A job's kind, and its fields with their defaults filled in."""
    kind, *words = line.split()
    texts = ["" if word == _EMPTY else unquote(word) for word in words]
    return kind, list(vars(_KINDS[kind](*texts)).values()) if kind in _KINDS else words


class Send(Work):
    round_id: str


class Redraw(Work):
    round_id: str


class Close(Work):
    round_id: str


class Plan(Work):
    pass


class Empty(Work):
    schedule_id: str
    week: str


class Halted(Work):
    schedule_id: str


class Lost(Work):
    """A job that was given up, by its line."""

    line: str
    reason: str


class Held(Work):
    question_id: str
    channel: str


class Tidy(Work):
    channel: str
    tag: str
    since: str


class Spare(Work):
    channel: str
    tag: str
    message: str


class Weekly(Work):
    channel: str


class Brief(Work):
    alias: str


class Regrade(Work):
    question_id: str


class Suspect(Work):
    question_id: str


class Reported(Work):
    question_id: str


class Remind(Work):
    alias: str


class Exam(Work):
    alias: str


# Only the Lua scripts queue these.
class Recount(Work):
    question_id: str


class Correction(Work):
    alias: str
    question_id: str


class Rebuild(Work):
    pass


class Compact(Work):
    pass
