import asyncio
import sys

import pytest
from typer.testing import CliRunner

from bot import logs
from bot.cli import app
from bot.store.engine import engine_for
from tests.faults.rig import Rig


@pytest.fixture(scope="session")
def redis_program(tmp_path_factory):
    return engine_for(tmp_path_factory.mktemp("engine"), print).path


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    return tmp_path_factory.mktemp("bytecode")


@pytest.fixture
def quizbot(tmp_path, monkeypatch):
    """Runs a command that must succeed, in this process, and gives its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logs, "configure", lambda log_format: None)

    async def run(redis_url, *words):
        settings = {"QUIZBOT_REDIS_URL": redis_url, "QUIZBOT_LLM_URL": "off"}
        result = await asyncio.to_thread(CliRunner().invoke, app, words, env=settings, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture
async def rig(tmp_path, redis_program, bytecode, monkeypatch):
    """Whatever a test does in it, the logs must hold no secret, no typed answer and no traceback."""
    if sys.dont_write_bytecode:
        # Otherwise each child compiles every library again, which is most of its start.
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(bytecode))
    rig = Rig(tmp_path, redis_program)
    await rig.slack.start()
    try:
        yield rig
    finally:
        await rig.close()
        for bot in rig.bots:
            print(bot.folder.name, bot.log[-5000:], sep="\n")
    rig.assert_clean_logs()
