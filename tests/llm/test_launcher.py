import sys
from pathlib import Path

import pytest

from llm.errors import CannotServe, NoGpu
from llm.server.launcher import Plan, plan, require_vllm
from tests.llm.machine import H100, L4, SMALL, gpus, install


@pytest.fixture(autouse=True)
def bare_machine(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)


def flag(planned: Plan, name: str) -> str:
    return planned.command[planned.command.index(name) + 1]


@pytest.mark.parametrize(
    ("card", "size"), [(L4, "12B"), (H100, "26B"), ("81559, 40000, 9.0, Busy H100", "12B")]
)
def test_the_default_is_the_largest_model_that_fits(card: str, size: str, tmp_path: Path) -> None:
    gpus(tmp_path, card)
    assert size in plan().model


def test_the_server_is_private_and_has_what_the_tutor_relies_on(tmp_path: Path) -> None:
    gpus(tmp_path, L4)
    planned = plan(port=9000)
    assert (flag(planned, "--host"), flag(planned, "--scheduling-policy")) == ("127.0.0.1", "priority")
    assert (planned.url, planned.gpu) == ("http://127.0.0.1:9000/v1", "NVIDIA L4 (22 of 22 GiB free)")
    for feature in ("prefix-caching", "chunked-prefill", "prompt-tokens-details"):
        assert f"--enable-{feature}" in planned.command
    assert planned.shell.startswith(
        f'PATH={tmp_path}:"$PATH" CUDA_VISIBLE_DEVICES=GPU-0aa VLLM_NO_USAGE_STATS=1 '
        "VLLM_USE_FLASHINFER_SAMPLER=0 vllm serve google/"
    )


def test_vllm_asks_for_no_more_memory_than_is_free(tmp_path: Path) -> None:
    gpus(tmp_path, "40960, 20480, 8.0, Shared A100")
    assert flag(plan(), "--gpu-memory-utilization") == "0.47"


def test_too_little_memory_names_the_way_out(tmp_path: Path) -> None:
    gpus(tmp_path, SMALL)
    with pytest.raises(CannotServe, match=r"RTX 3070 .* needs 13 GiB.*QUIZBOT_LLM_MODEL") as raised:
        plan()
    assert not isinstance(raised.value, NoGpu)


def test_a_model_given_by_name_is_served_without_gemmas_flags(tmp_path: Path) -> None:
    gpus(tmp_path, SMALL)
    planned = plan("tiny/model")
    assert planned.model == "tiny/model" and "--reasoning-parser" not in planned.command


@pytest.mark.parametrize(
    ("visible", "chosen"), [(None, "GPU-1aa"), ("0", "GPU-0aa"), ("GPU-0a,7,1", "GPU-0aa")]
)
def test_the_emptiest_visible_gpu_is_used(
    visible: str | None, chosen: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    gpus(tmp_path, L4, H100)
    if visible:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert plan().env["CUDA_VISIBLE_DEVICES"] == chosen


@pytest.mark.parametrize("visible", ["", "-1", "3"])
def test_hidden_gpus_count_as_none(visible: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    gpus(tmp_path, L4)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    with pytest.raises(NoGpu, match="CUDA_VISIBLE_DEVICES"):
        plan()


def test_no_driver_means_no_gpu() -> None:
    with pytest.raises(NoGpu, match="QUIZBOT_LLM_URL"):
        plan()


def test_a_broken_driver_is_quoted(tmp_path: Path) -> None:
    install(tmp_path, "nvidia-smi", "echo 'Failed to initialize NVML: version mismatch'; exit 18")
    with pytest.raises(NoGpu, match="version mismatch"):
        plan()


def test_a_card_that_reports_no_memory_is_not_called_missing(tmp_path: Path) -> None:
    gpus(tmp_path, "[N/A], [N/A], 12.1, NVIDIA GB10")
    with pytest.raises(NoGpu, match=r"usable .*GB10"):
        plan()


def test_missing_vllm_names_the_command_that_adds_it(tmp_path: Path) -> None:
    with pytest.raises(CannotServe, match="uv run --extra gpu quizbot"):
        require_vllm()
    install(tmp_path, "vllm", "")
    require_vllm()
