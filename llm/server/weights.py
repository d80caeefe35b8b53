"""What a model is and how large, learnt without downloading its weights."""

import json
from dataclasses import dataclass
from pathlib import Path

from llm.errors import CannotServe

_HUB_SECONDS = 10
_GIB = 2**30


@dataclass(frozen=True)
class Weights:
    architecture: str
    quantization: str
    loaded_gib: float
    missing_gib: float
    """What is still to be downloaded into `folder`."""
    folder: Path


def describe(model: str) -> Weights:
    """`model` is a folder, or a name on the Hugging Face Hub. Raises CannotServe if it can't be had."""
    if Path(model).is_dir():
        return _in_folder(Path(model))

    from huggingface_hub import errors, try_to_load_from_cache

    cached = None
    try:
        cached = try_to_load_from_cache(model, "config.json")
        return _on_hub(model)
    except errors.GatedRepoError:
        why = f"{model} is gated; accept its terms on Hugging Face, and export HF_TOKEN with your token."
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        why = (
            f"{model} is neither a folder nor a model that Hugging Face shows you; "
            "correct QUIZBOT_LLM_MODEL, or export HF_TOKEN if it is private."
        )
    except CannotServe:
        raise
    # The library lets its HTTP client's errors through, and which client that is depends on its version.
    except Exception as error:
        said = " ".join(str(error).split()).partition(". ")[0][:100].rstrip(".") or type(error).__name__
        why = (
            f"{model} can't be fetched from Hugging Face ({said}); "
            "check the network and HF_TOKEN, or name a folder in QUIZBOT_LLM_MODEL."
        )
    # vLLM needs no Hub for a model that it has downloaded before.
    if isinstance(cached, str) and _weight_files([file.name for file in Path(cached).parent.iterdir()]):
        return _in_folder(Path(cached).parent)
    raise CannotServe(why)


def _in_folder(folder: Path) -> Weights:
    names = _weight_files([file.name for file in folder.glob("*") if file.is_file()])
    size = sum((folder / name).stat().st_size for name in names)
    return _described(str(folder), folder / "config.json", size, 0, folder)


def _on_hub(model: str) -> Weights:
    import huggingface_hub as hub

    listed = hub.model_info(model, files_metadata=True, timeout=_HUB_SECONDS).siblings or []
    sizes = {file.rfilename: file.size for file in listed}
    size = missing = 0
    for name in _weight_files(list(sizes)):
        # A mirror may list its files without their sizes.
        one = sizes[name] or hub.get_hf_file_metadata(hub.hf_hub_url(model, name)).size or 0
        size += one
        missing += 0 if isinstance(hub.try_to_load_from_cache(model, name), str) else one
    # Anyone may list a gated model's files, so it is this request that tries the token.
    config = Path(hub.hf_hub_download(model, "config.json")) if "config.json" in sizes else None
    return _described(model, config, size, missing, Path(hub.constants.HF_HUB_CACHE))


def _weight_files(names: list[str]) -> list[str]:
    """Many models hold their weights in several formats, of which vLLM takes the first that it finds."""
    for pattern in ("consolidated*.safetensors", "*.safetensors", "*.bin", "*.pt"):
        if found := [name for name in names if "/" not in name and Path(name).match(pattern)]:
            return found
    return []


def _described(model: str, config_path: Path | None, size: int, missing: int, folder: Path) -> Weights:
    if not size:
        raise CannotServe(
            f"{model} has no safetensors or PyTorch weights; name another in QUIZBOT_LLM_MODEL."
        )
    try:
        # Mistral's own format has no config.json.
        config = json.loads(config_path.read_bytes()) if config_path and config_path.exists() else {}
        quantization = (config.get("quantization_config") or {}).get("quant_method", "")
    except (OSError, ValueError, AttributeError):
        raise CannotServe(f"{config_path} is not a model's configuration; download it again.") from None
    # vLLM loads 32-bit weights as 16-bit ones.
    is_halved = (config.get("dtype") or config.get("torch_dtype")) == "float32"
    loaded = size / 2 if is_halved else size
    return Weights(str(config.get("model_type")), str(quantization), loaded / _GIB, missing / _GIB, folder)
