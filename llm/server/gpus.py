"""Finding the NVIDIA GPUs that this process may use."""

import os
import re
import subprocess
from dataclasses import dataclass, replace

from llm.errors import NoGpu

_OTHERWISE = "the quiz runs without the tutor unless QUIZBOT_LLM_URL names a vLLM server elsewhere"
_MIB_PER_GIB = 1024


@dataclass(frozen=True)
class Gpu:
    index: str
    uuid: str
    name: str
    total_gib: float
    free_gib: float
    driver: int | None = None
    """Its major version. Like `capability`, it is None if nvidia-smi does not say."""
    capability: float | None = None
    is_split: bool = False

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
    listing = _query("index,uuid,memory.total,memory.free,name")
    gpus = [gpu for line in listing.splitlines() if (gpu := _parsed(line))]
    if not gpus:
        said = listing.strip().partition("\n")[0][:160].rstrip(".") or "nothing"
        raise NoGpu(
            f"No usable NVIDIA GPU was found (nvidia-smi said: {said}); "
            "check the driver, or start vLLM yourself and set QUIZBOT_LLM_URL."
        )
    drivers, capabilities = _column("driver_version", r"\d+(?=\.)"), _column("compute_cap", r"\d+\.\d+")
    split = _column("mig.mode.current", "Enabled")
    return [
        replace(
            gpu,
            driver=int(drivers.get(gpu.uuid, 0)) or None,
            capability=float(capabilities.get(gpu.uuid, 0)) or None,
            is_split=gpu.uuid in split,
        )
        for gpu in gpus
    ]


def _column(field: str, pattern: str) -> dict[str, str]:
    """By UUID. One field at a time, since an old driver refuses a whole query for one that it lacks."""
    return dict(re.findall(rf"^(GPU-\S+), ({pattern})", _query(f"uuid,{field}"), re.MULTILINE))


def _query(fields: str) -> str:
    command = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader,nounits"]
    try:
        result = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=20, check=False
        )
    except FileNotFoundError:
        raise NoGpu(f"No NVIDIA GPU was found (nvidia-smi is not on PATH); {_OTHERWISE}.") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NoGpu(f"nvidia-smi did not answer ({error}); check the NVIDIA driver.") from None
    return result.stdout + result.stderr


def _parsed(line: str) -> Gpu | None:
    try:
        index, uuid, total, free, name = (field.strip() for field in line.split(",", 4))
        return Gpu(index, uuid, name, float(total) / _MIB_PER_GIB, float(free) / _MIB_PER_GIB)
    except ValueError:
        return None
