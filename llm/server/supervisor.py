"""Keeping a vLLM server running for as long as the bot does."""

import asyncio
import re
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from llm.server import watchdog
from llm.server.causes import cause
from llm.server.launcher import Plan

_MOST_CRASHES = 5
_STEADY_SECONDS = 900
_MISSED_CHECKS_TO_RESTART = 6
_LARGEST_LOG_BYTES = 20_000_000

_STAGES = {
    re.compile(r"Starting to load model|Loading model from scratch"): "fetching and loading the weights",
    re.compile(r"Loading weights took|Model loading took"): "compiling",
    re.compile(r"KV cache size: "): "warming up",
}


class Supervisor:
    def __init__(
        self,
        plan: Plan,
        report: Callable[[str], None],
        log_path: Path,
        *,
        check_seconds: float = 5,
        grace_seconds: float = 15,
        pause: Callable[[float], Awaitable[None]] = asyncio.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._plan = plan
        self._report = report
        self._log_path = log_path
        self._check_seconds = check_seconds
        self._grace_seconds = grace_seconds
        self._pause = pause
        self._clock = clock
        self.state = "not started"
        self._ready_at: float | None = None
        self._lines: deque[str] = deque(maxlen=1000)
        self.failure = ""

    async def run(self) -> None:
        """Runs until cancelled, or gives up and sets `failure`. Either way the server has stopped."""
        crashes = 0
        try:
            while True:
                self._ready_at = None
                self._lines.clear()
                try:
                    ending = await self._serve()
                except OSError as error:
                    ending = f"could not be started ({error})"
                was_steady = self._ready_at is not None and self._clock() - self._ready_at >= _STEADY_SECONDS
                crashes = 1 if was_steady else crashes + 1
                if crashes == _MOST_CRASHES:
                    self.failure = f"vLLM failed {crashes} times in a row. The last time, it {ending}."
                    return
                self.state, wait = "restarting", 2**crashes
                self._report(f"vLLM {ending}. Trying again in {wait} s; its log is {self._log_path}.")
                await self._pause(wait)
        finally:
            self.state = "stopped"

    async def _serve(self) -> str:
        """One life of the server. Returns how it ended."""
        if await self._health() is not None:
            return f"found something else at {self._plan.url} (stop that, or set QUIZBOT_LLM_URL to it)"
        self.state = "starting"
        self._report(
            f"Starting vLLM with {self._plan.model} on {self._plan.gpu}. "
            f"The first start downloads the model; its log is {self._log_path}."
        )
        with self._open_log() as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-I", watchdog.__file__, str(self._grace_seconds), *self._plan.command),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
                env=self._plan.environment(),
                start_new_session=True,
            )
            assert process.stdin and process.stdout
            reading = asyncio.create_task(self._read(process.stdout, log))
            watching = asyncio.create_task(self._watch())
            try:
                done, _ = await asyncio.wait([reading, watching], return_when=asyncio.FIRST_COMPLETED)
            finally:
                watching.cancel()
                process.stdin.close()
                await asyncio.wait([reading, watching], timeout=self._grace_seconds + 5)
                reading.cancel()
            status = await process.wait()
        return cause(self._lines, None if watching in done else status)

    def _open_log(self) -> BinaryIO:
        self._log_path.parent.mkdir(parents=True, exist_ok=True)
        return self._log_path.open("ab", buffering=0)

    async def _read(self, output: asyncio.StreamReader, log: BinaryIO) -> None:
        unfinished = b""
        while chunk := await output.read(65536):
            if log.tell() > _LARGEST_LOG_BYTES:
                log.truncate(0)
                log.seek(0)
            # On a full disk, what vLLM says next is the cause that the admin needs.
            with suppress(OSError):
                log.write(chunk)
            # Progress bars redraw with a carriage return and never end their line.
            *lines, unfinished = re.split(rb"[\r\n]", unfinished[-4096:] + chunk)
            for line in lines:
                self._heed(line.decode(errors="replace"))

    def _heed(self, line: str) -> None:
        self._lines.append(line)
        for marker, stage in _STAGES.items():
            if self._ready_at is None and self.state != stage and marker.search(line):
                self._reach(stage, f"vLLM is {stage}.")

    def _reach(self, state: str, news: str) -> None:
        self.state = state
        # An error that it has got past is not why it will end.
        self._lines.clear()
        self._report(news)

    async def _watch(self) -> None:
        """Returns once a server that was ready has stopped answering. A download may take any time."""
        missed = 0
        while missed < _MISSED_CHECKS_TO_RESTART:
            await asyncio.sleep(self._check_seconds)
            if await self._health() != 200:
                missed += self._ready_at is not None
                continue
            missed = 0
            if self._ready_at is None:
                self._ready_at = self._clock()
                self._reach("ready", f"vLLM is ready at {self._plan.url}.")

    async def _health(self) -> int | None:
        """The status of /health: None if nothing listens, and 0 if it gives none in time."""
        import aiohttp

        url = urlsplit(self._plan.url)._replace(path="/health").geturl()
        try:
            async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(total=10)) as response:
                return response.status
        except aiohttp.ClientConnectorError:
            return None
        except (aiohttp.ClientError, TimeoutError):
            return 0
