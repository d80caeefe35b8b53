import asyncio
import json
import os
import signal

import aiohttp
import pytest

from bot.store.locks import is_held
from tests.llm.machine import L4, gpus, install, model_folder
from tests.llm.test_supervisor import until
from tests.support.sandbox import sandbox

# A company proxy knows nothing of this machine's ports, so the sandbox must go round it.
NOT_A_PROXY = "unusable://"


@pytest.mark.parametrize("stop_with", [signal.SIGINT, signal.SIGTERM])
async def test_with_no_tokens_quizbot_opens_the_sandbox_and_stops_cleanly_with_its_redis(tmp_path, stop_with):
    async with (
        sandbox(tmp_path, stop_with=stop_with, HTTPS_PROXY=NOT_A_PROXY) as url,
        aiohttp.request("GET", url) as page,
    ):
        assert "preview" in (await page.text()).lower()
        assert is_held(tmp_path / "data/sandbox/server.lock")

    assert not is_held(tmp_path / "data/sandbox/server.lock") and not (tmp_path / "data/redis").exists()


async def test_on_a_gpu_machine_the_quiz_runs_while_vllm_loads_and_vllm_stops_with_it(tmp_path):
    gpus(tmp_path, L4)
    install(
        tmp_path,
        "vllm",
        f'echo "$$ $*" >{tmp_path}/draft; mv {tmp_path}/draft {tmp_path}/started; exec sleep 600',
    )
    machine = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "QUIZBOT_LLM_URL": "", "CC": "true"}
    machine["QUIZBOT_LLM_MODEL"] = model_folder(tmp_path / "model")

    async with sandbox(tmp_path, **machine):
        await until((tmp_path / "started").exists)
        pid, command = (tmp_path / "started").read_text().split(maxsplit=1)

    assert command.startswith(f"serve {tmp_path}/model") and "--enable-prefix-caching" in command
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


async def test_each_file_gets_a_question_posted_and_a_restart_does_not_repeat_it(tmp_path):
    for name in ("tides", "winds"):
        (tmp_path / f"{name}.txt").write_text(f"What drives the {name}?\nA. Moon\nB. Sun\nANSWER: A\n")

    for _ in range(2):
        async with sandbox(tmp_path, "sandbox", "tides.txt", "winds.txt"):
            saved = tmp_path / "data/sandbox/slack.json"
            await until(lambda saved=saved: saved.exists() and "drives the winds" in saved.read_text())

    assert saved.read_text().count("Daily question: What drives the") == 2


async def test_the_largest_bank_is_scheduled_once_and_a_restart_changes_nothing(tmp_path):
    for name, size in (("tides", 1), ("winds", 9)):
        questions = (f"What drives {name} {name * n}?\nA. Moon\nB. Sun\nANSWER: A\n" for n in range(size))
        (tmp_path / f"{name}.txt").write_text("\n".join(questions))

    async def state(url, **query):
        async with aiohttp.request("GET", f"{url}/page/state", params=query) as reply:
            return await reply.json()

    async def act(url, **what):
        async with aiohttp.request("POST", f"{url}/page/act", json={"member": "U00000001", **what}) as reply:
            assert await reply.json() == {}

    async def shows(url, text):
        seen = await state(url)
        async with asyncio.timeout(60):
            while text not in json.dumps(seen):
                seen = await state(url, after=seen["version"])
        return json.dumps(seen)

    async def types(url, line, until):
        await act(url, do="type", channel="C00000001", text=line)
        return await shows(url, until)

    async with sandbox(tmp_path, "sandbox", "tides.txt", "winds.txt") as url:
        assert "from winds" in await types(url, "/quiz schedule", "Add another")
        await types(url, "/quiz schedule off", "Removed")
        await act(url, do="next_day")
        await shows(url, "*Answer:*")

    async with sandbox(tmp_path, "sandbox", "tides.txt", "winds.txt") as url:
        assert "Add another" not in await types(url, "/quiz schedule", "Time zone")
        await types(url, "/quiz today", "No question is open")


async def test_next_day_delivers_a_message_whatever_its_time_of_day(tmp_path):
    async with sandbox(tmp_path, TZ="UTC") as url, aiohttp.ClientSession(url) as page:

        async def state(member=""):
            async with page.get("/page/state", params={"member": member}) as reply:
                return await reply.json()

        async def act(member, **what):
            async with page.post("/page/act", json={"member": member, **what}) as reply:
                assert await reply.json() == {}

        first = await state()
        members, channel = [m["id"] for m in first["members"][:3]], first["conversations"][0]["id"]
        for member, at in zip(members, ("00:30", "12:00", "23:30"), strict=True):
            await act(member, do="type", channel=channel, text=f"/quiz remind {at}")
        for _ in range(3):  # One of any three is a working day.
            await act(members[0], do="next_day")

        for member in members:
            assert "Today: " in json.dumps((await state(member))["conversations"][-1])
