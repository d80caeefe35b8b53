"""What the tutor's benchmarks share: their options, the choice of questions, and resumable results."""

import argparse
import json
import os
import random
import sys
from pathlib import Path
from typing import Any

from llm.client.vllm import ModelClient
from questions.formats import read_path
from questions.model import Question, Status

Row = dict[str, Any]

# A CPU needs minutes where a GPU needs a second, and a benchmark should wait for either.
_PATIENCE_SECONDS = 1800


def parser(description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--url", required=True, help="the vLLM server, ending in /v1")
    options.add_argument("--model", help="default: the first that the server lists")
    options.add_argument("--seed", type=int, default=1)
    return options


def settings(args: argparse.Namespace) -> Row:
    return {
        "url": args.url,
        "model": args.model,
        "api_key": os.environ.get("QUIZBOT_LLM_API_KEY"),
        "live_seconds": _PATIENCE_SECONDS,
        "preparation_seconds": _PATIENCE_SECONDS,
    }


def client(args: argparse.Namespace) -> ModelClient:
    return ModelClient(**settings(args))


def draw(paths: list[Path], count: int, seed: int) -> list[Question]:
    """Ready questions with options, from each file in turn, so that no large file crowds out the rest."""
    chance = random.Random(seed)
    piles = []
    for path in sorted(paths, key=lambda path: path.name):
        pile = [q for q in read_path(path).questions if q.status is Status.READY and q.kind.has_options]
        chance.shuffle(pile)
        piles.append(pile)
    chance.shuffle(piles)
    dealt = [
        pile[turn] for turn in range(max(map(len, piles), default=0)) for pile in piles if turn < len(pile)
    ]
    distinct = list({question.id: question for question in dealt}.values())
    if len(distinct) < count:
        sys.exit(f"The files hold {len(distinct)} ready questions with options, and {count} are needed.")
    return distinct[:count]


class Results:
    """Rows kept in a JSON Lines file as they come, so that an interrupted run carries on where it was."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        self.rows: dict[str, Row] = {row["id"]: row for row in map(json.loads, lines)}

    def add(self, row: Row) -> None:
        self.rows[row["id"]] = row
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(row) + "\n")


def percent(part: float, whole: float) -> str:
    return f"{part:g} of {whole:g} ({part / whole:.1%})" if whole else "none"
