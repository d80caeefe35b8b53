"""How often the tutor's advice on a typed answer agrees with people's labels, beside two baselines.

    uv run python -m tests.bench.typed_answers --url http://127.0.0.1:8411/v1 FILE

Each line of FILE is {"question", "reference", "answer", "label"}. The label "correct" should give
`enough`, and any other should not.
"""

import argparse
import asyncio
import json
import random
import re
from pathlib import Path

from llm.tasks.tutor import Tutor
from questions.build import build
from questions.model import Kind, digest
from tests.bench import tutor_common as common
from tests.bench.tutor_common import Results, Row, percent

_AT_ONCE = 16


def overlap(row: Row) -> float:
    reference, answer = (set(re.findall(r"\w+", row[field].lower())) for field in ("reference", "answer"))
    return len(reference & answer) / len(reference)


def report(name: str, rows: list[Row]) -> None:
    truths = [row["label"] == "correct" for row in rows]

    def agreeing(verdicts: list[bool]) -> int:
        return sum(verdict == truth for verdict, truth in zip(verdicts, truths, strict=True))

    overlaps, advice = [overlap(row) for row in rows], [row["enough"] for row in rows]
    best = max(agreeing([value >= threshold for value in overlaps]) for threshold in overlaps)
    pairs = list(zip(advice, truths, strict=True))
    print(name)
    print(f"  the tutor: {percent(agreeing(advice), len(rows))}")
    print(f"    correct answers called enough: {percent(pairs.count((True, True)), truths.count(True))}")
    print(f"    other answers called enough: {percent(pairs.count((True, False)), truths.count(False))}")
    print(f"  always no: {percent(truths.count(False), len(rows))}")
    print(f"  word overlap, at the best threshold for these rows: {percent(best, len(rows))}")


async def main(args: argparse.Namespace, lines: list[str]) -> None:
    rows = [json.loads(line) | {"id": digest(str(place), line)} for place, line in enumerate(lines) if line]
    results, client, turns = Results(args.out), common.client(args), asyncio.Semaphore(_AT_ONCE)

    async def advise(row: Row) -> None:
        question = build(row["question"].strip(), answers=[row["reference"]], kind=Kind.CARD)
        async with turns:
            results.add(row | {"enough": (await Tutor(client).coverage(question, row["answer"])).enough})

    try:
        await asyncio.gather(*(advise(row) for row in rows if row["id"] not in results.rows))
    finally:
        await client.close()
    rows = [results.rows[row["id"]] for row in rows]
    report("All answers", rows)
    if args.tuned_on:
        tuned = random.Random(args.seed).sample(sorted({row["question"] for row in rows}), args.tuned_on)
        report("Questions not tuned on", [row for row in rows if row["question"] not in tuned])


if __name__ == "__main__":
    parser = common.parser(__doc__)
    parser.add_argument("--out", type=Path, help="a file for this model's results, to resume from")
    parser.add_argument(
        "--tuned-on", type=int, default=0, help="also report without this many seeded questions"
    )
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    asyncio.run(main(arguments, arguments.file.read_text(encoding="utf-8").splitlines()))
