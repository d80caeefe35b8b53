"""What vLLM would find out after the download is refused before it."""

import asyncio
import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from huggingface_hub import constants

from llm.errors import CannotServe
from llm.server.launcher import checked_plan
from tests.llm.machine import H100, L4, SMALL, T4, V100, gpus, install, model_folder, ready_machine

GIB = 2**30
COMMIT = "c" * 40


class Hub:
    """Hugging Face, as its own client library sees it."""

    def __init__(self):
        self.files = {"config.json": 2, "model.safetensors": 8 * GIB, "pytorch_model.bin": 8 * GIB}
        self.is_gated = self.is_missing = self.hides_sizes = False
        self.downloads = []

    async def describe(self, request):
        if self.is_missing:
            return web.Response(status=401, headers={"X-Error-Code": "RepoNotFound"})
        files = [
            {"rfilename": name, "size": None if self.hides_sizes else n} for name, n in self.files.items()
        ]
        return web.json_response({"id": request.match_info["model"], "sha": COMMIT, "siblings": files})

    async def serve(self, request):
        if self.is_gated and request.headers.get("Authorization") != "Bearer hf_mine":
            return web.Response(status=401, headers={"X-Error-Code": "GatedRepo"})
        name = request.match_info["file"]
        if request.method == "GET":
            self.downloads.append(name)
        headers = {"X-Repo-Commit": COMMIT, "ETag": "e" * 40, "X-Linked-Size": str(self.files[name])}
        return web.Response(body=b"{}", headers=headers)


@pytest.fixture(autouse=True)
async def hub(tmp_path, monkeypatch):
    ready_machine(tmp_path, monkeypatch)
    hub, app = Hub(), web.Application()
    app.router.add_get("/api/models/{model:.+}", hub.describe)
    app.router.add_get("/{model:.+}/resolve/{revision}/{file:.+}", hub.serve)
    async with TestServer(app) as hub.server:
        address = str(hub.server.make_url("")).rstrip("/")
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", address)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache/hub"))
        monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "token"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.delenv("HF_TOKEN", raising=False)
        disk_has(monkeypatch, 500)
        yield hub
    assert set(hub.downloads) <= {"config.json"}


def disk_has(monkeypatch, gib):
    usage = shutil.disk_usage("/")._replace(free=gib * GIB)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)


async def planned(model=None):
    return await asyncio.to_thread(checked_plan, model)


async def refusal(model=None):
    with pytest.raises(CannotServe) as raised:
        await planned(model)
    sentence = str(raised.value)
    assert "; " in sentence and ". " not in sentence and sentence.endswith(".")
    return sentence


async def test_a_machine_with_no_cuda_toolkit_gets_the_default_model():
    plan = await planned()
    assert "gemma-4-12B" in plan.model and plan.env["VLLM_USE_FLASHINFER_SAMPLER"] == "0"


async def test_a_t4_is_refused_gemma_under_any_name_but_may_serve_another(tmp_path):
    gpus(tmp_path, T4)
    assert "T4 has compute capability 7.5, and the default model needs 8.0" in await refusal()
    assert "needs 8.0" in await refusal(model_folder(tmp_path / "ours", model_type="gemma4_text"))
    assert "needs 8.0" in await refusal(
        model_folder(tmp_path / "oss", quantization_config={"quant_method": "mxfp4"})
    )
    assert (await planned("some/model")).model == "some/model"


@pytest.mark.parametrize("model", [None, "some/model"])
async def test_a_v100_is_refused_every_model(model, tmp_path):
    gpus(tmp_path, V100)
    assert "capability 7.0, and vLLM needs 7.5" in await refusal(model)


async def test_a_card_that_will_do_is_preferred_to_a_larger_one_that_will_not(tmp_path):
    gpus(tmp_path, V100, L4)
    assert "L4" in (await planned()).gpu


@pytest.mark.parametrize("driver", ["575.57.08", "470.256.02"])
async def test_an_old_driver_is_refused_unless_it_is_bridged(driver, tmp_path, monkeypatch):
    gpus(tmp_path, L4, driver=driver)
    assert f"version {driver[:3]}, and vLLM's CUDA 13 needs 580" in await refusal()
    monkeypatch.setenv("VLLM_ENABLE_CUDA_COMPATIBILITY", "1")
    assert "L4" in (await planned()).gpu


async def test_a_card_split_by_mig_is_refused(tmp_path):
    gpus(tmp_path, H100, mig="Enabled")
    assert "MIG" in await refusal()


async def test_triton_needs_a_c_compiler_and_pythons_headers(tmp_path, monkeypatch):
    (tmp_path / "gcc").unlink()
    assert "build-essential" in await refusal()
    monkeypatch.setenv("CC", "my-cc")
    assert 'CC="my-cc"' in await refusal()
    install(tmp_path, "my-cc", "")
    await planned()
    (tmp_path / "Python.h").unlink()
    assert "headers" in await refusal()


@pytest.mark.parametrize("hides_sizes", [False, True])
async def test_a_chosen_model_must_fit_the_card(hides_sizes, hub, tmp_path):
    hub.hides_sizes = hides_sizes
    gpus(tmp_path, SMALL)
    assert "too little memory for some/model, which needs at least 10 GiB" in await refusal("some/model")


async def test_32_bit_weights_take_half_their_size(tmp_path):
    gpus(tmp_path, SMALL)
    assert "at least 12 GiB" in await refusal(model_folder(tmp_path / "m", 10, dtype="bfloat16"))
    await planned(model_folder(tmp_path / "m", 10, dtype="float32"))


async def test_only_what_is_still_to_be_downloaded_must_fit_the_disk(tmp_path, monkeypatch):
    disk_has(monkeypatch, 1)
    assert f"needs 10 GiB in {tmp_path}/cache/hub, which has 1 free" in await refusal("some/model")
    (tmp_path / f"cache/hub/models--some--model/snapshots/{COMMIT}/model.safetensors").write_text("weights")
    await planned("some/model")


async def test_a_gated_model_needs_a_token(hub, monkeypatch):
    hub.is_gated = True
    assert "is gated" in await refusal("some/model")
    monkeypatch.setenv("HF_TOKEN", "hf_mine")
    await planned("some/model")


@pytest.mark.parametrize("name", ["some/typo", "/no/such/folder", "two words"])
async def test_a_model_that_does_not_exist_is_named(name, hub):
    hub.is_missing = True
    assert f"{name} is neither a folder nor a model" in await refusal(name)


async def test_files_that_are_no_model_are_refused(hub, tmp_path):
    hub.files = {"config.json": 2, "model.gguf": GIB, "onnx/model.bin": GIB}
    assert "no safetensors" in await refusal("some/model")
    folder = model_folder(tmp_path / "m")
    (tmp_path / "m/config.json").write_text("<html>")
    assert "config.json is not" in await refusal(folder)


async def test_without_the_hub_only_a_downloaded_model_starts(hub, tmp_path):
    await planned("some/model")
    await hub.server.close()
    assert "check the network" in await refusal("some/model")
    (tmp_path / f"cache/hub/models--some--model/snapshots/{COMMIT}/model.safetensors").write_text("weights")
    await planned("some/model")
