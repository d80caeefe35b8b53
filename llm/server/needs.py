"""What vLLM 0.33 needs of a machine. Left to itself, it finds most of this out after the download."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from llm.errors import CannotServe
from llm.server.gpus import Gpu
from llm.server.weights import Weights

# The wheel links CUDA 13, and has no kernels for older cards.
DRIVER = 580
CAPABILITY = 7.5
# Gemma 4's wide attention heads need more shared memory than a 7.5 card has.
GEMMA_CAPABILITY = 8.0

# By the names in config.json. The other quantizations ask no more than the wheel does.
_QUANTIZATIONS = {"mxfp4": 8.0, "fbgemm_fp8": 8.0, "experts_int8": 8.0, "fp_quant": 10.0}
# For the CUDA context, activations and the least useful KV cache.
_SPARE_GPU_GIB = 2
# For the tokenizer and compiled kernels.
_SPARE_DISK_GIB = 2


def require_card(gpu: Gpu) -> None:
    if gpu.capability and gpu.capability < CAPABILITY:
        raise CannotServe(
            f"The {gpu.name} has compute capability {gpu.capability}, and vLLM needs {CAPABILITY}; "
            "use a newer GPU, or set QUIZBOT_LLM_URL to a vLLM server elsewhere."
        )
    # With NVIDIA's forward-compatibility libraries, a data centre card can keep an older driver.
    is_bridged = os.environ.get("VLLM_ENABLE_CUDA_COMPATIBILITY", "").lower() in ("1", "true")
    if gpu.driver and gpu.driver < DRIVER and not is_bridged:
        raise CannotServe(
            f"The NVIDIA driver is version {gpu.driver}, and vLLM's CUDA 13 needs {DRIVER} or newer; "
            "upgrade the driver."
        )
    if gpu.is_split:
        raise CannotServe(
            f"The {gpu.name} is split by MIG; start vLLM on a slice yourself, and set QUIZBOT_LLM_URL."
        )


def require_capability(gpu: Gpu, model: str, needed: float) -> None:
    if gpu.capability and gpu.capability < needed:
        raise CannotServe(
            f"The {gpu.name} has compute capability {gpu.capability}, and {model} needs {needed}; "
            "use a newer GPU, or name another model in QUIZBOT_LLM_MODEL."
        )


def require_compiler(path: str) -> None:
    """Triton builds a C extension at each first start. This looks where it does."""
    named = os.environ.get("CC")
    if named is not None and not shutil.which(named, path=path):
        raise CannotServe(f'CC="{named}" is not a program, and vLLM needs a C compiler; unset it.')
    if named is None and not any(shutil.which(name, path=path) for name in ("gcc", "clang")):
        raise CannotServe("vLLM needs a C compiler, and none is on PATH; run `apt install build-essential`.")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        raise CannotServe(
            "vLLM needs Python's C headers, and this Python has none; "
            f"run `apt install python3.{sys.version_info.minor}-dev`, or add --managed-python to `uv run`."
        )


def require_room(gpu: Gpu, model: str, weights: Weights) -> None:
    is_gemma = weights.architecture.startswith("gemma4")
    needed = max(GEMMA_CAPABILITY if is_gemma else CAPABILITY, _QUANTIZATIONS.get(weights.quantization, 0))
    require_capability(gpu, model, needed)
    if gpu.free_gib < (memory := weights.loaded_gib + _SPARE_GPU_GIB):
        raise CannotServe(
            f"The {gpu} has too little memory for {model}, which needs at least {memory:.0f} GiB; "
            "free some, or name a smaller model in QUIZBOT_LLM_MODEL."
        )
    if not weights.missing_gib:
        return
    folder = next(
        folder for folder in (weights.folder, *weights.folder.parents) if os.access(folder, os.F_OK)
    )
    if not os.access(folder, os.W_OK):
        raise CannotServe(f"{model} can't be saved in {folder}; set HF_HOME to a folder that you may write.")
    free, disk = shutil.disk_usage(folder).free / 2**30, weights.missing_gib + _SPARE_DISK_GIB
    if free < disk:
        raise CannotServe(
            f"Downloading {model} needs {disk:.0f} GiB in {weights.folder}, which has {free:.0f} free; "
            "make room, or set HF_HOME to a folder on a larger disk."
        )
