"""The backup file: gzip, holding JSON Lines. It owes nothing to the version of Redis.

A header with the data format; then the keys in order, a large one over several lines; then the number
of those lines, and the SHA-256 of everything before.
"""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, TypeAdapter, ValidationError

from bot.errors import Refusal
from bot.store import migrations

MOST_BYTES = 16 << 30
MOST_LINE_BYTES = 16 << 20
_MOST_HEADER_BYTES = 4096
_ITEMS_PER_LINE = 1000
_CHARACTERS_PER_LINE = 1 << 20


class _Line(BaseModel):
    model_config = ConfigDict(strict=True)


class _Header(_Line):
    quizbot: Literal["backup"]
    format: int = Field(ge=1)
    made: Any = None
    """Untyped, so that a later format is told apart by its number, whatever else it changes."""


class _Closing(_Line):
    lines: int
    sha256: str


class _Keyed(_Line):
    key: str = Field(min_length=1, max_length=4096)


class _Hash(_Keyed):
    type: Literal["hash"]
    items: list[tuple[str, str]] = Field(min_length=1)


class _SortedSet(_Keyed):
    type: Literal["zset"]
    items: list[tuple[str, FiniteFloat]] = Field(min_length=1)


class _Texts(_Keyed):
    type: Literal["list", "set", "string"]
    items: list[str] = Field(min_length=1)


class _Stream(_Keyed):
    type: Literal["stream"]
    items: list[Annotated[dict[str, str], Field(min_length=1)]] = Field(min_length=1)


Part = _Hash | _SortedSet | _Texts | _Stream
"""Some of one key's items. The key's name lacks the namespace's prefix."""

_PART: TypeAdapter[Part] = TypeAdapter(Annotated[Part, Field(discriminator="type")])


@dataclass
class Contents:
    made: str = ""
    questions: int = 0
    answers: int = 0
    items: int = 0
    unpacked_bytes: int = 0


class Writer:
    def __init__(self, file: IO[bytes], now: datetime, format: int = migrations.FORMAT) -> None:
        self._packed = gzip.GzipFile("", "wb", 4, file, mtime=0)
        self._digest, self._lines = hashlib.sha256(), 0
        self._write(_Header(quizbot="backup", format=format, made=now.isoformat(timespec="seconds")))

    def add(self, key: str, kind: str, items: list[Any]) -> None:
        start = size = 0
        for end, item in enumerate(items, 1):
            size += len(str(item))
            if end == len(items) or end - start == _ITEMS_PER_LINE or size >= _CHARACTERS_PER_LINE:
                self._write(_PART.validate_python({"key": key, "type": kind, "items": items[start:end]}))
                self._lines += 1
                start, size = end, 0

    def finish(self) -> None:
        self._write(_Closing(lines=self._lines, sha256=self._digest.hexdigest()))

    def close(self) -> None:
        self._packed.close()

    def _write(self, line: _Line) -> None:
        text = line.model_dump_json().encode() + b"\n"
        self._digest.update(text)
        self._packed.write(text)


class BackupReader:
    """`name` is what refusals call the file."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name
        self.contents = Contents()

    def verify(self) -> Contents:
        for _ in self.parts():
            pass
        return self.contents

    def parts(self) -> Iterator[Part]:
        """No part can be trusted until the last has been read without a Refusal."""
        self._file.seek(0)
        if self._file.read(2) != b"\x1f\x8b":
            raise self._foreign()
        self._file.seek(0)
        try:
            with gzip.GzipFile(fileobj=self._file, mode="rb") as packed:
                yield from self._parts(packed)
        except EOFError:
            raise self._damaged("it is cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise self._damaged("it doesn't unpack") from None
        except ValidationError:
            raise self._damaged("a line can't be read") from None

    def _parts(self, packed: gzip.GzipFile) -> Iterator[Part]:
        first = packed.readline(_MOST_HEADER_BYTES)
        header = self._header(first)
        self.contents = Contents(made=str(header.made)[:40])
        digest, lines, is_marked = hashlib.sha256(first), 0, False
        before: Part | None = None
        line = self._line(packed)
        while following := self._line(packed):
            part = _PART.validate_json(line)
            if not _may_follow(before, part):
                raise self._damaged("its keys are out of order")
            is_marked |= part.key == "meta" and ("format", str(header.format)) in list(part.items)
            self._count(part)
            digest.update(line)
            lines += 1
            yield part
            before, line = part, following
        try:
            closing = _Closing.model_validate_json(line)
        except ValidationError:
            raise self._damaged("it is cut short") from None
        if (closing.lines, closing.sha256) != (lines, digest.hexdigest()):
            raise self._damaged("its checksum is wrong")
        if not is_marked:
            raise self._damaged("its data is not of the format that it names")

    def _header(self, line: bytes) -> _Header:
        try:
            header = _Header.model_validate_json(line)
        except ValidationError:
            raise self._foreign() from None
        if header.format > migrations.FORMAT:
            raise Refusal(
                f"{self._name} is in format {header.format}, "
                f"and this quizbot reads up to {migrations.FORMAT}; upgrade quizbot."
            )
        return header

    def _line(self, packed: gzip.GzipFile) -> bytes:
        line = packed.readline(MOST_LINE_BYTES + 1)
        self.contents.unpacked_bytes += len(line)
        if len(line) > MOST_LINE_BYTES or self.contents.unpacked_bytes > MOST_BYTES:
            raise Refusal(
                f"{self._name} unpacks to more than a backup may hold ({MOST_BYTES >> 30} GiB, and "
                f"{MOST_LINE_BYTES >> 20} MiB in a line); check that it is the right file."
            )
        return line

    def _count(self, part: Part) -> None:
        self.contents.items += len(part.items)
        if part.key == "questions":
            self.contents.questions += len(part.items)
        elif part.key.startswith("m:") and part.key.endswith(":attempts"):
            self.contents.answers += len(part.items)

    def _foreign(self) -> Refusal:
        return Refusal(f"{self._name} is not a quizbot backup; give a file that `quizbot backup` wrote.")

    def _damaged(self, how: str) -> Refusal:
        return Refusal(f"{self._name} is damaged ({how}), so nothing was changed; use another copy.")


def _may_follow(before: Part | None, part: Part) -> bool:
    return before is None or before.key < part.key or (before.key, before.type) == (part.key, part.type)
