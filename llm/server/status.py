"""What the process that runs vLLM leaves in the data folder, for `doctor` in another process."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


class ServerStatus:
    """Not in Redis, since it is true of one machine. A full disk only makes it say less."""

    def __init__(self, folder: Path) -> None:
        folder = folder.expanduser()
        self.log = folder / "vllm.log"
        self._lock = folder / "vllm.lock"
        self._failure = folder / "vllm.failure"

    @contextmanager
    def running(self) -> Iterator[None]:
        """A lock, since the kernel frees that however its holder dies. It is kept through an exec."""
        with ExitStack() as stack:
            with suppress(OSError):
                self._lock.parent.mkdir(parents=True, exist_ok=True)
                self._failure.unlink(missing_ok=True)
                lock = stack.enter_context(self._lock.open("a"))
                os.set_inheritable(lock.fileno(), True)
                fcntl.flock(lock, fcntl.LOCK_SH)
            yield

    def is_running(self) -> bool:
        try:
            with self._lock.open() as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def record(self, failure: str) -> None:
        with suppress(OSError):
            self._failure.parent.mkdir(parents=True, exist_ok=True)
            self._failure.write_text(failure, encoding="utf-8")

    def failure(self) -> str:
        """Why the last start was refused or given up, if it was."""
        with suppress(OSError):
            return self._failure.read_text(encoding="utf-8", errors="replace")
        return ""
