"""A real, durable Redis that runs for as long as some quizbot process uses its folder.

    gate.lock     held while one process starts, joins or leaves
    server.lock   handed to the server, so it is held exactly as long as a server lives
    users.lock    shared by the processes that use the server; the last one out stops it

These calls block, so async code runs them in a thread.
"""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from bot.errors import Refusal
from bot.store import locks
from bot.store.engine import engine_for
from questions.model import digest

_LONGEST_SOCKET_PATH = 100
_START_SECONDS = 120
_STOP_SECONDS = 30
_PROBE_BYTES = 64 * 1024


class EmbeddedRedis:
    def __init__(self, folder: Path, report: Callable[[str], None] = lambda message: None) -> None:
        self._folder = folder.expanduser().resolve()
        self._report = report
        self._membership: IO[str] | None = None
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def url(self) -> str:
        return f"unix://{quote(str(self._socket()))}"

    def join(self) -> str:
        """Start the server unless it runs, and return its URL. Calling it again revives a dead server."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with locks.locked(self._folder / "gate.lock"):
                self._membership = self._membership or locks.shared(self._folder / "users.lock")
                self._ensure_running()
            return self.url
        except OSError as error:
            raise Refusal(
                f"The data folder {self._folder} can't be used ({error.strerror}); "
                "set QUIZBOT_DATA_DIR to one that you can write to."
            ) from None

    def revive(self) -> None:
        if self._membership:
            self.join()

    def disk_fault(self) -> str:
        """The server exits when a write to its file fails, and on a full disk it can't log why."""
        try:
            with tempfile.TemporaryFile(dir=self._folder) as probe:
                probe.write(bytes(_PROBE_BYTES))
        except OSError as error:
            return f"The data folder {self._folder} takes no writes ({error.strerror}); make room on its disk"
        return ""

    def leave(self) -> None:
        if self._membership is None:
            return
        with suppress(FileNotFoundError), locks.locked(self._folder / "gate.lock"):
            self._membership.close()
            self._membership = None
            if locks.is_held(self._folder / "users.lock"):
                return
            self._ask(b"SHUTDOWN")
            deadline = time.monotonic() + _STOP_SECONDS
            while locks.is_held(self._folder / "server.lock") and time.monotonic() < deadline:
                time.sleep(0.01)
            if self._child:
                with suppress(subprocess.TimeoutExpired):
                    self._child.wait(1)

    def _start(self, lock: IO[str]) -> None:
        settings = {
            "port": "0",
            "unixsocket": self._socket(),
            "unixsocketperm": "600",
            "dir": self._folder,
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "maxmemory-policy": "noeviction",
            "pidfile": self._folder / "server.pid",
        }
        command = [engine_for(self._folder, self._report).path]
        command += [word for name, value in settings.items() for word in (f"--{name}", str(value))]
        with suppress(FileNotFoundError):
            # It may say why the last server died.
            (self._folder / "server.log").replace(self._folder / "server.previous.log")
        with (self._folder / "server.log").open("w") as log:
            # Its own session, so that Ctrl-C stops the bot first and the bot then stops Redis.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
                env={name: value for name, value in os.environ.items() if not name.startswith("SLACK_")},
            )

    def _ensure_running(self) -> None:
        deadline, is_ours = time.monotonic() + _START_SECONDS, False
        while self._ask(b"PING") != b"+PONG\r\n":
            if self._child:
                self._child.poll()
            # Asked on every pass, since a server that was just killed holds its lock a moment longer.
            if not is_ours and (lock := locks.if_free(self._folder / "server.lock")):
                with lock:
                    self._start(lock)
                is_ours = True
            elif time.monotonic() > deadline or (is_ours and not locks.is_held(self._folder / "server.lock")):
                if fault := self.disk_fault():
                    raise Refusal(f"{fault}.")
                log = self._folder / "server.log"
                last = (log.read_text(errors="replace").strip().splitlines() or [""])[-1].split(" # ")[-1]
                raise Refusal(f"The embedded Redis did not start ({last[:200]}); see {log}.")
            time.sleep(0.01)

    def _ask(self, command: bytes) -> bytes:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(5)
            connection.connect(str(self._socket()))
            connection.sendall(command + b"\r\n")
            return connection.recv(100)
        return b""

    def _socket(self) -> Path:
        if len(os.fsencode(path := self._folder / "redis.sock")) <= _LONGEST_SOCKET_PATH:
            return path
        # Not $TMPDIR: the bot and the CLI must agree on the place, and theirs can differ.
        private = Path(f"/tmp/quizbot-{os.getuid()}")
        private.mkdir(mode=0o700, exist_ok=True)
        if (found := private.lstat()).st_uid != os.getuid() or found.st_mode & 0o077:
            raise Refusal(
                f"{private} is not private to you; remove it, or choose a shorter QUIZBOT_DATA_DIR."
            )
        return private / f"{digest(str(self._folder))}.sock"
