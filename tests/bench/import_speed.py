"""How long reading takes, for 1,000 and 10,000 questions in each format.

uv run python -m tests.bench.import_speed
uv run python -m tests.bench.import_speed junk    # the cost of refusing a file of rubbish
"""

import gc
import json
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable

from questions.build import build
from questions.formats import read
from questions.formats.export import write
from questions.formats.text.limits import MAX_BYTES, MAX_LINES
from questions.model import Option, Question
from tests.questions.formats.files import collection, workbook, zipped

SIZES = (1_000, 10_000)
RUNS = 3
# A start, and what repeats after it up to the limits on lines and size.
JUNK = {
    "short lines": ("", "some words of junk\n"),
    "paragraphs": ("", "some words of junk\n\n"),
    "checkboxes": ("", "- [ ] a box of junk\n"),
    "options": ("Which?\n", "A. junk\nB. more junk\n"),
    "mixed roles": ("# Junk\n", "- [x] **junk** box\nsome *more* junk\n- a bullet of junk\n"),
    "numbered": ("", "1. a line of junk\n"),
    "headings": ("", "## a junk heading\n"),
    "unanswered": ("", "is this junk too?\n"),
    "huge questions": ("", "Q: junk?\n" + "- [ ] a box of junk\n" * 500),
    "like questions": ("", "Q: junk?\n" + "- [ ] a box of junk\n" * 50),
    "cards": ("", "some junk --- more\n"),
    "cells": ("", "a,b,c,d,e,f,g,h,i,j," * 20 + "\n"),
    "gift": ("Q {=a ~b}\n\n", "some words of junk\n"),
    "yaml": ("questions:\n- question: a\n", "- some words of junk\n"),
    "json": ("[[],", '["some words, junk"],\n'),
    "xml": ("<quiz>", "<a>some junk</a>\n"),
}


def bank(size: int) -> list[Question]:
    prompt = (
        "Cluster {} serves a large model and its latency doubles under load. What should the team try first?"
    )
    why = "Decoding is bound by memory bandwidth, so reading fewer bytes for each token helps the most."
    return [
        build(
            prompt.format(n),
            [Option(text=f"Change setting {k} of the serving engine", correct=k == n % 4) for k in range(4)],
            explanation=why,
        )
        for n in range(size)
    ]


def key(question: Question) -> str:
    return "ABCD"[question.options.index(question.key[0])]


def lettered(question: Question, template: str) -> str:
    return "".join(template.format("ABCD"[n], option.text) for n, option in enumerate(question.options))


def aiken(n: int, q: Question) -> str:
    return q.prompt + lettered(q, "\n{}. {}") + f"\nANSWER: {key(q)}"


def exam_page(n: int, q: Question) -> str:
    notes = (f"\n- {k}. {'Correct' if k == key(q) else 'Incorrect'}.\n{q.explanation}" for k in "ABCD")
    answer = f"\nShow answer and explanation\nCorrect answer: {key(q)}\nExplanation\n{q.explanation}"
    return f"Exam Question {n}\nSelect 1{q.prompt}" + lettered(q, "\n- {}\n{}") + answer + "".join(notes)


def markdown(n: int, q: Question) -> str:
    boxes = "".join(f"- [{' x'[option.correct]}] {option.text}\n" for option in q.options)
    return f"#### Q{n}. {q.prompt}\n\n{boxes}\n**Explanation:** {q.explanation}"


def moodle(n: int, q: Question) -> str:
    answers = (f'<answer fraction="{100 * o.correct}"><text>{o.text}</text></answer>' for o in q.options)
    stem = f'<questiontext format="html"><text><![CDATA[<p>{q.prompt}</p>]]></text></questiontext>'
    return f'<question type="multichoice">{stem}{"".join(answers)}</question>'


def each(entry: Callable[[int, Question], str], questions: list[Question]) -> str:
    return "\n\n".join(entry(n, question) for n, question in enumerate(questions, 1))


def files(questions: list[Question]) -> dict[str, bytes]:
    rows = [[q.prompt, *(option.text for option in q.options), key(q)] for q in questions]
    texts = {name: write(questions, [], name).text for name in ("yaml", "gift", "csv")} | {
        "aiken": each(aiken, questions),
        "exam page": each(exam_page, questions),
        "markdown": each(markdown, questions),
        "moodle-xml": f"<quiz>{each(moodle, questions)}</quiz>",
        "json": json.dumps([{"question": r[0], "options": r[1:-1], "answer": r[-1]} for r in rows], indent=2),
        "quizlet": "\n".join(f"{q.prompt} --- {q.explanation}" for q in questions),
    }
    notes = [[q.prompt, f"<div>{q.explanation}</div>"] for q in questions]
    return {name: text.encode() for name, text in texts.items()} | {
        "xlsx": workbook([["Question", *"ABCD", "Answer"], *rows]),
        "apkg": zipped({"collection.anki21b": collection(notes, new=True)}),
    }


def cpu_seconds(data: bytes, size: int) -> float:
    started = time.process_time()
    reading = read(data)
    spent = time.process_time() - started
    assert sum(question.status == "ready" for question in reading.questions) == size, reading.problems[:1]
    return spent


def read_junk(name: str) -> None:
    start, unit = JUNK[name]
    repeats = min((MAX_BYTES - 100) // len(unit), (MAX_LINES - 10) // unit.count("\n"))
    data = start.encode() + unit.encode() * repeats
    started = time.process_time()
    reading = read(data)
    spent = time.process_time() - started
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{name:15}{spent:6.2f} s{peak_mb:5} MB  {reading.problems[0].message[:70]}", flush=True)


def junk() -> None:
    """Each file in a process of its own, so that the peak is its own."""
    for name in JUNK:
        process = multiprocessing.Process(target=read_junk, args=(name,))
        process.start()
        process.join()


def main() -> None:
    gc.set_threshold(200_000)  # As `quizbot import` does.
    made = {size: files(bank(size)) for size in SIZES}
    print(f"CPU seconds, best of {RUNS}\n{'':12}{SIZES[0]:>8,}{SIZES[1]:>8,}   ratio")
    for name in made[SIZES[0]]:
        small, large = (min(cpu_seconds(made[size][name], size) for _ in range(RUNS)) for size in SIZES)
        print(f"{name:12}{small:8.2f}{large:8.2f}{large / small:8.1f}")


if __name__ == "__main__":
    junk() if "junk" in sys.argv else main()
