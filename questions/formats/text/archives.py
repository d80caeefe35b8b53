"""Zip files, unpacked a piece at a time against one allowance."""

import io
import zipfile
from collections.abc import Iterator
from typing import IO

from questions.formats.text.limits import MAX_UNPACKED_BYTES, TOO_LARGE_UNPACKED, UnreadableFile

_CHUNK_BYTES = 2**22
_ZSTD = b"\x28\xb5\x2f\xfd"
DAMAGED = "The file is damaged or has a password. Save or export it again."


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # zipfile reports damage through half a dozen unrelated types.
            raise UnreadableFile(DAMAGED) from None
        self.names = set(self._zip.namelist())
        self._left = MAX_UNPACKED_BYTES
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise UnreadableFile(TOO_LARGE_UNPACKED)

    def chunks(self, name: str) -> Iterator[bytes]:
        """A member's content, with Anki's second layer of compression undone."""
        try:
            # zipfile inflates the other methods without a bound, whatever size was declared.
            if self._zip.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UnreadableFile(DAMAGED)
            with self._zip.open(name) as member:
                stream = _without_zstd(member)
                while chunk := stream.read(_CHUNK_BYTES):
                    self._left -= len(chunk)
                    if self._left < 0:
                        raise UnreadableFile(TOO_LARGE_UNPACKED)
                    yield chunk
        except UnreadableFile:
            raise
        except Exception:
            raise UnreadableFile(DAMAGED) from None

    def read(self, name: str) -> bytearray:
        content = bytearray()
        for chunk in self.chunks(name):
            content += chunk
        return content


def _without_zstd(member: IO[bytes]) -> IO[bytes]:
    is_packed = member.read(len(_ZSTD)) == _ZSTD
    member.seek(0)
    if not is_packed:
        return member
    import zstandard

    return zstandard.ZstdDecompressor().stream_reader(member, read_across_frames=True)
