"""How many notes pass the checks, and whether any that would be shown contradicts the key.

    uv run python -m tests.bench.note_quality --url http://127.0.0.1:8411/v1 --out DIR FILE...

Writes a note for each option, and as a baseline asks "explain my mistake" for each wrong one. All of it
goes to DIR/notes.txt: read that, since the judge is a small model too. Run it again to carry on after
an interruption, or with --judge PYTHON, an interpreter that has torch and transformers, to have
facebook/bart-large-mnli judge the text. A finished run needs no server for that.
"""

import argparse
import asyncio
import json
import subprocess
from collections import Counter
from pathlib import Path

from llm.checks import sentences
from llm.client.vllm import ModelClient
from llm.tasks.quoting import plain
from llm.tasks.tutor import PROMPT_VERSION, Tutor
from questions.model import Option, Question
from questions.order import LETTERS
from tests.bench import tutor_common as common
from tests.bench.tutor_common import Results, Row, percent

_JUDGE = Path(__file__).with_name("nli_judge.py")
_OPEN_TOKENS = 160


def open_prompt(question: Question, picked: Option) -> str:
    """All that the directed prompt knows, with the comparison left to the model."""
    letters = dict(zip((option.id for option in question.options), LETTERS, strict=False))
    picks = [picked, *question.key[1:]]
    lines = [question.prompt, *(f"{letters[option.id]}. {option.text}" for option in question.options)]
    lines.append(f"Correct answer: {', '.join(letters[option.id] for option in question.key)}")
    lines += [
        question.explanation,
        *(f"{letters[o.id]}: {o.rationale}" for o in question.options if o.rationale),
    ]
    lines.append(f"I answered {', '.join(sorted(letters[option.id] for option in picks))}.")
    return plain("\n".join([*filter(None, lines), "Explain my mistake in two or three sentences."]))


async def write(client: ModelClient, results: Results, question: Question, option: Option, way: str) -> None:
    row: Row = {"id": f"{way} v{PROMPT_VERSION} {question.id} {option.id}", "way": way}
    if row["id"] in results.rows:
        return
    if way == "directed":
        drafts = [vars(draft) for draft in await Tutor(client).drafts(question, option.id)]
    else:
        messages = [{"role": "user", "content": open_prompt(question, option)}]
        request = {"messages": messages, "max_tokens": _OPEN_TOKENS, "temperature": 0}
        drafts = [{"text": (await client.complete(request, urgent=False)).text.strip(), "fault": None}]
    shown = next((draft["text"] for draft in drafts if draft["fault"] is None), None)
    about = {
        "question": question.prompt,
        "key": [right.text for right in question.key],
        "option": option.text,
    }
    results.add(row | about | {"correct": option.correct, "drafts": drafts, "shown": shown})


def claims(row: Row) -> list[str]:
    """What the key says, as statements that a note could contradict."""
    said = [f'"{text}" is a correct answer.' for text in row["key"]]
    return said if row["correct"] else [*said, f'"{row["option"]}" is a wrong answer.']


def judge(python: str, rows: list[Row], results: Results) -> None:
    """The chance of a contradiction, for the whole text and for its worst sentence.

    A note's opening states the verdict and is ours, so the sentences after it are also judged alone.
    """
    for row in rows:
        if row["shown"] and "contradiction" not in row:
            row["texts"] = [row["shown"], *sentences.all_of(row["shown"])[1:]]
    waiting = [row for row in rows if "texts" in row]
    jobs = [{"texts": row.pop("texts"), "claims": claims(row)} for row in waiting]
    if not jobs:
        return
    with subprocess.Popen(
        [python, _JUDGE], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdin and process.stdout
        for row, job in zip(waiting, jobs, strict=True):
            print(json.dumps(job), file=process.stdin, flush=True)
            if not (line := process.stdout.readline()):
                raise SystemExit(f"The judge stopped. Check that {python} has torch and transformers.")
            whole, *parts = json.loads(line)
            results.add(row | {"contradiction": whole, "worst_sentence": max([whole, *parts])})


def listing(rows: list[Row]) -> str:
    lines, last = [], None
    for number, row in enumerate(rows, 1):
        if last != (last := (row["way"], row["question"])):
            lines += ["", f"== {row['way']}: {row['question']}", *(f"   key: {text}" for text in row["key"])]
        judged = (
            f" (contradiction {row['contradiction']:.2f}, {row['worst_sentence']:.2f})"
            if "contradiction" in row
            else ""
        )
        lines.append(f"{number}. {'right' if row['correct'] else 'wrong'}: {row['option']}{judged}")
        for draft in row["drafts"]:
            lines.append(f"   [{draft['fault'] or 'shown'}] {draft['text']}")
            if draft.get("dropped"):
                lines.append(f"   [dropped] {draft['dropped']}")
    return "\n".join(lines) + "\n"


def report(rows: list[Row]) -> None:
    notes = [row for row in rows if row["way"] == "directed"]
    faults = [[draft["fault"] for draft in row["drafts"]] for row in notes]
    print(f"Passed the checks at once: {percent(sum(tries == [None] for tries in faults), len(notes))}")
    print(f"Passed, with one retry: {percent(sum(None in tries for tries in faults), len(notes))}")
    shortened = sum(any(draft.get("dropped") for draft in row["drafts"]) for row in notes)
    print(f"Of those, shown with their end dropped: {shortened}")
    for fault, count in Counter(fault for tries in faults for fault in tries if fault).most_common():
        print(f"  {count} × {fault}")
    groups = {
        "Shown notes": notes,
        "Shown notes on wrong options": [row for row in notes if not row["correct"]],
        "Open prompt": [row for row in rows if row["way"] == "open"],
    }
    for name, group in groups.items():
        if judged := [row for row in group if "contradiction" in row]:
            whole, part = (sum(row[by] > 0.5 for row in judged) for by in ("contradiction", "worst_sentence"))
            print(f"{name}, flagged by the judge: {percent(whole, len(judged))}; by worst sentence, {part}")


async def main(args: argparse.Namespace) -> None:
    questions = common.draw(args.files, args.skip + args.questions, args.seed)[args.skip :]
    jobs = [(q, option, "directed") for q in questions for option in q.options]
    if not args.no_baseline:
        jobs += [(q, option, "open") for q in questions for option in q.options if not option.correct]
    results, client = Results(args.out / "notes.jsonl"), common.client(args)
    try:
        await asyncio.gather(*(write(client, results, *job) for job in jobs))
    finally:
        await client.close()
    ids = [f"{way} v{PROMPT_VERSION} {question.id} {option.id}" for question, option, way in jobs]
    if args.judge:
        judge(args.judge, [results.rows[name] for name in ids], results)
    rows = [results.rows[name] for name in ids]
    (args.out / "notes.txt").write_text(listing(rows), encoding="utf-8")
    report(rows)


if __name__ == "__main__":
    parser = common.parser(__doc__)
    parser.add_argument("--out", type=Path, required=True, help="a folder for this model's results")
    parser.add_argument("--questions", type=int, default=20)
    parser.add_argument("--skip", type=int, default=0, help="pass over the first questions of the draw")
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--judge", metavar="PYTHON")
    parser.add_argument("files", nargs="+", type=Path, help="question files")
    asyncio.run(main(parser.parse_args()))
