"""Working out the `vllm serve` command for this machine's GPU."""

import math
import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from llm.errors import CannotServe
from llm.server import needs, weights
from llm.server.gpus import Gpu, visible_gpus

DEFAULT_PORT = 8411

# Largest first, with the free GiB that each needs: its weights, and room for the KV cache.
DEFAULT_MODELS = {"google/gemma-4-26B-A4B-it": 70, "google/gemma-4-12B-it-qat-w4a16-ct": 13}

_MOST_MEMORY_SHARE = 0.9
_CUDA_CONTEXT_GIB = 1


@dataclass(frozen=True)
class Plan:
    command: list[str]
    env: dict[str, str]
    """Variables to set on top of the current environment."""
    model: str
    url: str
    gpu: str

    @property
    def shell(self) -> str:
        """The command as a person would type it."""
        settings = [f"{name}={shlex.quote(value)}" for name, value in self.env.items()]
        path = f'PATH={shlex.quote(_own_programs())}:"$PATH"'
        return " ".join([path, *settings, shlex.join(self.command)])

    def environment(self) -> dict[str, str]:
        """All of the server's variables, with none of the bot's secrets."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("SLACK_", "QUIZBOT_"))}
        return inherited | {"PATH": _path()} | self.env


def plan(model: str | None = None, port: int = DEFAULT_PORT) -> Plan:
    """Raises NoGpu, or CannotServe if the card won't do. It needs neither vLLM nor the network."""
    return _plan(_best_gpu(model), model, port)


def checked_plan(model: str | None = None, port: int = DEFAULT_PORT) -> Plan:
    """As `plan`, once all else that vLLM needs is found to be here. No weights are downloaded."""
    gpu = _best_gpu(model)
    planned = _plan(gpu, model, port)
    require_vllm()
    needs.require_compiler(_path())
    needs.require_room(gpu, planned.model, weights.describe(planned.model))
    return planned


def is_expected() -> bool:
    """Whether someone installed both a driver and vLLM, so that going without a model is a fault."""
    return bool(_executable() and shutil.which("nvidia-smi"))


def _best_gpu(model: str | None) -> Gpu:
    needed = needs.GEMMA_CAPABILITY if not model or _is_gemma(model) else needs.CAPABILITY

    def merit(gpu: Gpu) -> tuple[bool, float]:
        return (gpu.capability or needed) >= needed and not gpu.is_split, gpu.free_gib

    gpu = max(visible_gpus(), key=merit)
    needs.require_card(gpu)
    needs.require_capability(gpu, model or "the default model", needed)
    return gpu


def _plan(gpu: Gpu, model: str | None, port: int) -> Plan:
    model = model or _default_model(gpu)
    command = [
        *(_executable() or "vllm", "serve", model),
        # The API key does not guard all of vLLM's routes, so the port stays private.
        *("--host", "127.0.0.1", "--port", str(port)),
        *("--gpu-memory-utilization", f"{_memory_share(gpu):.2f}"),
        "--enable-prefix-caching",
        "--enable-chunked-prefill",
        "--enable-prompt-tokens-details",
        *("--scheduling-policy", "priority"),
        *_model_flags(model),
    ]
    env = {
        # By UUID, because CUDA and nvidia-smi can number the same cards differently.
        "CUDA_VISIBLE_DEVICES": gpu.uuid,
        "VLLM_NO_USAGE_STATS": "1",
        # FlashInfer compiles its sampler at the start, which takes a CUDA toolkit that suits it.
        "VLLM_USE_FLASHINFER_SAMPLER": "0",
    }
    return Plan(command, env, model, f"http://127.0.0.1:{port}/v1", str(gpu))


def require_vllm() -> None:
    if _executable() is None:
        raise CannotServe(
            "vLLM is not installed; on Linux, start with `uv run --extra gpu quizbot` to add it."
        )


def _executable() -> str | None:
    return shutil.which("vllm", path=_path())


def _path() -> str:
    return os.pathsep.join([_own_programs(), *os.get_exec_path()])


def _own_programs() -> str:
    # `uv tool`, pipx and systemd leave this off PATH, though it holds vllm, and the ninja that vLLM runs.
    return str(Path(sys.executable).parent)


def _is_gemma(model: str) -> bool:
    return "gemma-4" in model.lower()


def _default_model(gpu: Gpu) -> str:
    for model, needed_gib in DEFAULT_MODELS.items():
        if gpu.free_gib >= needed_gib:
            return model
    raise CannotServe(
        f"The {gpu} has too little memory for the default model, which needs "
        f"{min(DEFAULT_MODELS.values())} GiB; free some, or name a smaller model in QUIZBOT_LLM_MODEL."
    )


def _memory_share(gpu: Gpu) -> float:
    """vLLM takes a share of the whole card, and refuses to start if that much is not free."""
    share = math.floor(100 * (gpu.free_gib - _CUDA_CONTEXT_GIB) / gpu.total_gib) / 100
    if share <= 0:
        raise CannotServe(f"The {gpu} has no memory to spare; stop what is using it (see nvidia-smi).")
    return min(share, _MOST_MEMORY_SHARE)


def _model_flags(model: str) -> list[str]:
    if _is_gemma(model):
        return ["--max-model-len", "8192", "--language-model-only", "--reasoning-parser", "gemma4"]
    # A fixed length would be refused for a model whose own context is shorter.
    return ["--max-model-len", "auto"]
