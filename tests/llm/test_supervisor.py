import asyncio
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import pytest

from llm.server.launcher import Plan
from llm.server.supervisor import Supervisor
from tests.llm.conftest import Clock
from tests.support.fake_vllm import FakeVllm

# The engine, like vLLM's, is a child of the server. It ignores SIGTERM, and holds a pipe while it lives.
WITH_AN_ENGINE = """(trap '' TERM; exec 3>"$PIPE"; echo up >&3; sleep 60) & wait"""


class Watched:
    def __init__(self, script: str, url: str, folder: Path, **settings: Any) -> None:
        self.reports: list[str] = []
        self.waits: list[float] = []
        self.log = folder / "logs" / "vllm.log"
        plan = Plan(["sh", "-c", script], {"PIPE": str(folder / "pipe")}, "a/model", url, "a GPU")
        self.supervisor = Supervisor(
            plan, self.reports.append, self.log, check_seconds=0.005, pause=self._pause, **settings
        )

    async def _pause(self, seconds: float) -> None:
        self.waits.append(seconds)
        await asyncio.sleep(0)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self.supervisor.run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


@pytest.fixture
def unused_url() -> str:
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{holder.getsockname()[1]}/v1"


class Engine:
    """Sees the engine's life through its pipe, since a killed orphan's id can linger as a zombie."""

    def __init__(self, folder: Path) -> None:
        os.mkfifo(folder / "pipe")
        self._pipe = os.open(folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)

    def _read(self) -> bytes | None:
        try:
            return os.read(self._pipe, 16)
        except BlockingIOError:
            return None

    async def started(self) -> None:
        await until(self._read)

    async def ended(self) -> None:
        await until(lambda: self._read() == b"")
        os.close(self._pipe)


async def test_progress_is_reported_and_a_server_that_stops_answering_is_restarted(
    server: FakeVllm, tmp_path: Path, clock: Clock
) -> None:
    await server.stop()
    watched = Watched("echo 'Starting to load model a/model...'; sleep 60", server.url, tmp_path, clock=clock)
    async with watched.running():
        for lives, uptime in enumerate((1, 1, 1000), 1):
            await until(lambda: "weights" in watched.supervisor.state)
            await server.start()
            await until(lambda: watched.supervisor.state == "ready")
            clock.now += uptime
            await server.stop()
            await until(lambda lives=lives: len(watched.waits) == lives)

    starting, loading, ready, restarting = watched.reports[:4]
    assert "a/model on a GPU" in starting and "weights" in loading and server.url in ready
    assert restarting.startswith("vLLM stopped answering. Trying again in 2 s")
    assert watched.waits == [2, 4, 2]
    assert watched.supervisor.state == "stopped"


async def test_a_server_that_dies_is_restarted_ever_more_slowly_then_given_up(
    unused_url: str, tmp_path: Path
) -> None:
    script = "echo 'ValueError: No memory.'; echo 'RuntimeError: It failed. See root cause above.'; exit 3"
    watched = Watched(script, unused_url, tmp_path)
    await watched.supervisor.run()
    assert watched.waits == [2, 4, 8, 16]
    assert "5 times" in watched.supervisor.failure and "No memory" in watched.supervisor.failure
    assert "stopped with status 3 (ValueError: No memory)" in watched.reports[1]
    assert watched.log.read_text().count("No memory") == 5


async def test_a_port_in_use_is_reported_and_nothing_is_started(server: FakeVllm, tmp_path: Path) -> None:
    watched = Watched("echo started", server.url, tmp_path)
    await watched.supervisor.run()
    assert "something else" in watched.reports[0] and not watched.log.exists()
    assert "QUIZBOT_LLM_URL" in watched.supervisor.failure


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It takes Linux's always-full file.")
async def test_a_full_disk_does_not_hide_the_cause(unused_url: str, tmp_path: Path) -> None:
    watched = Watched("echo 'OSError: No space left on device'; exit 1", unused_url, tmp_path)
    watched.log.parent.mkdir()
    watched.log.symlink_to("/dev/full")
    await watched.supervisor.run()
    assert "status 1 (OSError: No space left on device)" in watched.supervisor.failure


async def test_the_server_is_not_given_the_bots_secrets(
    unused_url: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SLACK_BOT_TOKEN", "secret")
    monkeypatch.setenv("HF_HOME", "models")
    watched = Watched('echo "$SLACK_BOT_TOKEN/$HF_HOME"', unused_url, tmp_path)
    async with watched.running():
        await until(lambda: watched.waits)
    assert watched.log.read_text().startswith("/models\n")


@pytest.mark.parametrize("prelude", ["", "trap '' TERM; "], ids=["obedient", "deaf"])
async def test_cancelling_ends_the_server_and_its_engine(
    prelude: str, unused_url: str, tmp_path: Path
) -> None:
    engine = Engine(tmp_path)
    async with Watched(prelude + WITH_AN_ENGINE, unused_url, tmp_path, grace_seconds=0.05).running():
        await engine.started()
    await engine.ended()


async def test_killing_the_bot_ends_the_server_and_its_engine(unused_url: str, tmp_path: Path) -> None:
    engine = Engine(tmp_path)
    plan = Plan(
        ["sh", "-c", WITH_AN_ENGINE], {"PIPE": str(tmp_path / "pipe")}, "a/model", unused_url, "a GPU"
    )
    code = (
        "import asyncio, pathlib; from llm.server.launcher import Plan;"
        "from llm.server.supervisor import Supervisor;"
        f"asyncio.run(Supervisor({plan!r}, len, pathlib.Path({str(tmp_path / 'log')!r})).run())"
    )
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", code)
    try:
        await engine.started()
    finally:
        bot.kill()
        await bot.wait()
    await engine.ended()
