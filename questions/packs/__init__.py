"""The starter banks, which are model-written and unofficial."""

from importlib.resources import files

from questions.formats import read
from questions.reading import Reading

FIRST = "inference"


def names() -> list[str]:
    return sorted(f.name.removesuffix(".yaml") for f in files(__name__).iterdir() if f.name.endswith(".yaml"))


def load(name: str) -> Reading:
    return read((files(__name__) / f"{name}.yaml").read_text("utf-8"), f"{name}.yaml", "yaml")
