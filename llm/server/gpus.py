"""Finding the NVIDIA GPUs that this process may use."""

import os
import subprocess
from dataclasses import dataclass

from llm.errors import NoGpu

_QUERY = [
    "nvidia-smi",
    "--query-gpu=index,uuid,memory.total,memory.free,name",
    "--format=csv,noheader,nounits",
]
_OTHERWISE = "the quiz runs without the tutor unless QUIZBOT_LLM_URL names a vLLM server elsewhere"
_MIB_PER_GIB = 1024


@dataclass(frozen=True)
class Gpu:
    index: str
    uuid: str
    name: str
    total_gib: float
    free_gib: float

    def __str__(self) -> str:
        return f"{self.name} ({self.free_gib:.0f} of {self.total_gib:.0f} GiB free)"


def visible_gpus() -> list[Gpu]:
    """At least one, or NoGpu."""
    gpus = _installed()
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return gpus
    chosen = []
    for name in (name.strip() for name in visible.split(",")):
        named = [g for g in gpus if name == g.index or (name.startswith("GPU-") and g.uuid.startswith(name))]
        # CUDA stops reading the list at its first unknown entry, which is how -1 hides every GPU.
        if len(named) != 1:
            break
        chosen += named
    if not chosen:
        raise NoGpu(
            f'CUDA_VISIBLE_DEVICES="{visible}" names no whole GPU of this machine; unset it, '
            "or start vLLM yourself and set QUIZBOT_LLM_URL."
        )
    return chosen


def _installed() -> list[Gpu]:
    try:
        result = subprocess.run(
            _QUERY, capture_output=True, text=True, errors="replace", timeout=20, check=False
        )
    except FileNotFoundError:
        raise NoGpu(f"No NVIDIA GPU was found (nvidia-smi is not on PATH); {_OTHERWISE}.") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NoGpu(f"nvidia-smi did not answer ({error}); check the NVIDIA driver.") from None
    gpus = [gpu for line in result.stdout.splitlines() if (gpu := _parsed(line))]
    if not gpus:
        said = (result.stdout + result.stderr).strip().partition("\n")[0][:160].rstrip(".") or "nothing"
        raise NoGpu(f"No usable NVIDIA GPU was found (nvidia-smi said: {said}); {_OTHERWISE}.")
    return gpus


def _parsed(line: str) -> Gpu | None:
    try:
        index, uuid, total, free, name = (field.strip() for field in line.split(",", 4))
        return Gpu(index, uuid, name, float(total) / _MIB_PER_GIB, float(free) / _MIB_PER_GIB)
    except ValueError:
        return None
