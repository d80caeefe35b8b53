"""Working out the `vllm serve` command for this machine's GPU."""

import math
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from llm.errors import CannotServe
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
        return " ".join([*settings, shlex.join(self.command)])


def plan(model: str | None = None, port: int = DEFAULT_PORT) -> Plan:
    """Raises NoGpu, or CannotServe if no default model fits. A model given by name is taken on trust."""
    gpu = max(visible_gpus(), key=lambda gpu: gpu.free_gib)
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
    # By UUID, because CUDA and nvidia-smi can number the same cards differently.
    env = {"CUDA_VISIBLE_DEVICES": gpu.uuid, "VLLM_NO_USAGE_STATS": "1"}
    return Plan(command, env, model, f"http://127.0.0.1:{port}/v1", str(gpu))


def require_vllm() -> None:
    if _executable() is None:
        raise CannotServe(
            "vLLM is not installed; on Linux, start with `uv run --extra gpu quizbot` to add it."
        )


def _executable() -> str | None:
    # `uv tool` and pipx put only quizbot itself on PATH, and leave vllm beside the interpreter.
    return shutil.which("vllm", path=Path(sys.executable).parent) or shutil.which("vllm")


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
    if "gemma-4" in model.lower():
        return ["--max-model-len", "8192", "--language-model-only", "--reasoning-parser", "gemma4"]
    # A fixed length would be refused for a model whose own context is shorter.
    return ["--max-model-len", "auto"]
