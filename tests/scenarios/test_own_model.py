"""The bot's own vLLM, on a machine where it can't run."""

import asyncio
import functools
import os
import subprocess
import sys

import pytest

from bot import model
from bot.cli.model_checks import examine_model
from llm.server import launcher
from llm.server.status import ServerStatus
from llm.server.supervisor import Supervisor
from tests.llm.machine import L4, V100, gpus, install, model_folder, ready_machine
from tests.llm.test_supervisor import until

PYTHON, PATH = sys.executable, os.environ["PATH"]
CRASH = "echo 'ValueError: No available memory for the cache blocks.'; exit 1"


@pytest.fixture
async def machine(stopped_world, tmp_path, monkeypatch, unused_tcp_port):
    ready_machine(tmp_path, monkeypatch, vllm=f"echo >>{tmp_path}/starts; {CRASH}")
    monkeypatch.setattr(model, "Supervisor", functools.partial(Supervisor, pause=lambda _: asyncio.sleep(0)))
    monkeypatch.setattr(model, "_TELL_AGAIN_SECONDS", 0.01)
    monkeypatch.setattr(launcher, "DEFAULT_PORT", unused_tcp_port)
    monkeypatch.setattr(launcher.checked_plan, "__defaults__", (None, unused_tcp_port))
    own = {"llm_url": None, "llm_model": model_folder(tmp_path / "m"), "data_dir": tmp_path / "data"}
    stopped_world.settings |= own
    return stopped_world


async def home(person):
    await person.opens_home()
    return person.home


async def doctor(world):
    (finding,) = await examine_model(world.configured())
    return str(finding)


async def test_a_vllm_that_keeps_crashing_is_given_up_and_the_admin_learns_why(machine, tmp_path):
    await machine.start(admins=machine.admin.id)
    await until(lambda: machine.admin.dms)

    (message,) = machine.admin.dms
    for screen in (message, await home(machine.admin), await doctor(machine)):
        assert "No available memory for the cache blocks" in screen and "restart quizbot" in screen
    assert (await doctor(machine)).startswith("FAIL")
    assert (tmp_path / "starts").read_text() == "\n" * 5
    assert "vLLM" not in await home(machine.mina)
    await machine.mina.picks("Queue", await machine.post())
    assert await machine.points(machine.mina) == 10

    install(tmp_path / "venv", "vllm", f"echo 'Starting to load model'; PATH='{PATH}' exec sleep 600")
    await machine.restart()
    await until(lambda: "weights" in machine.services.model_state())
    gpus(tmp_path, L4.replace("22560", "900"))
    assert (await doctor(machine)).startswith("note  Model: vLLM is not up yet")


async def test_a_refusal_waits_for_the_first_admin_and_is_not_repeated(machine, tmp_path):
    gpus(tmp_path, V100)
    assert (await doctor(machine)).startswith("FAIL  Model: The Tesla V100")

    await machine.start()
    await machine.mina.picks("Queue", await machine.post())
    await until(lambda: machine.admin.dms)
    await machine.restart()

    assert "compute capability 7.0" in await home(machine.admin)
    (message,) = machine.admin.dms
    assert "compute capability 7.0" in message and not (tmp_path / "starts").exists()


async def test_a_gpu_without_vllm_is_no_fault(machine, tmp_path):
    ServerStatus(tmp_path / "data").record("It crashed before it was uninstalled.")
    (tmp_path / "venv/vllm").unlink()

    await machine.start(admins=machine.admin.id)

    assert "--extra gpu" in await home(machine.admin) and not machine.admin.dms
    assert (await doctor(machine)).startswith("note")


async def test_a_broken_driver_is_not_called_a_missing_gpu(machine, tmp_path):
    install(tmp_path, "nvidia-smi", "echo 'Failed to initialize NVML: version mismatch'; exit 18")

    await machine.start()

    assert "version mismatch" in await home(machine.admin)
    assert "version mismatch" in await doctor(machine)


async def test_doctor_says_what_a_sound_machine_will_start(machine):
    assert "will start" in await doctor(machine) and "NVIDIA L4" in await doctor(machine)


def test_llm_serve_checks_first_then_runs_vllm_with_its_tools_and_no_secret(tmp_path, monkeypatch):
    ready_machine(tmp_path, monkeypatch, V100, 'ninja; echo "$VLLM_USE_FLASHINFER_SAMPLER/$SLACK_BOT_TOKEN/"')
    code = f"import sys; sys.executable = {sys.executable!r}; from bot.cli import main; main()"

    def serve():
        command = [PYTHON, "-c", code, "llm", "serve", "--model", model_folder(tmp_path / "m")]
        env = os.environ | {"QUIZBOT_DATA_DIR": str(tmp_path), "SLACK_BOT_TOKEN": "xoxb-secret"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)

    refused = serve()
    assert refused.returncode and "compute capability 7.0" in refused.stderr and not refused.stdout
    gpus(tmp_path, L4)
    assert serve().stdout == "ninja ran\n0//\n"
