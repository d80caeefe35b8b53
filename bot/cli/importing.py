"""Importing files and starter packs."""

import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import report, show, with_store
from bot.errors import Refusal

if TYPE_CHECKING:
    from bot.rules.topics import Survey
    from bot.services.importing import ImportSummary
    from bot.store import Store
    from questions.reading import Reading


def import_files(
    files: Annotated[list[Path], typer.Argument(help="Files of questions, in any supported format.")],
    bank: Annotated[
        str | None, typer.Option(help="Default: the file's own bank, else the file's name.")
    ] = None,
    file_format: Annotated[
        str | None, typer.Option("--format", help="Default: detected from the content.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Read and report, but store nothing.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the questions and problems as JSON.")
    ] = False,
) -> None:
    """Import questions. Importing a file again updates its questions, and never deletes any.

    The exit status is 1 if a file gave no questions at all.
    """
    from questions.formats import report as json_report
    from questions.model import Status
    from questions.reading import Reading

    # A big file makes many small objects that all stay alive, and collecting among them finds nothing.
    gc.set_threshold(200_000)
    try:
        readings = read_files(files, bank, file_format, place=not dry_run)
    except KeyboardInterrupt:
        report("quizbot: Interrupted while reading, so nothing was stored.")
        raise
    lines, unweighted = [], list["Survey"]()
    if dry_run:
        for path, reading in zip(files, readings, strict=True):
            held = sum(question.status is Status.REVIEW for question in reading.questions)
            counts = (
                f"{len(reading.questions) - held:,} ready, {held:,} to review, "
                f"{len(reading.problems):,} not read"
            )
            lines.append(f"{path}: {counts}. Nothing was stored.")
            unweighted += _under_own_blueprint(reading, path)
    elif any(reading.questions for reading in readings):
        summaries = _store(readings)
        lines = [f"{path}: {describe(summary)}" for path, summary in zip(files, summaries, strict=True)]
        unweighted = [survey for summary in summaries for survey in summary.unweighted]
        readings = [Reading([step.question for step in s.steps], s.problems) for s in summaries]
        lines += ["Set the keys of held questions with `quizbot review`."] * any(
            s.to_review for s in summaries
        )
    if as_json:
        print(json.dumps(json_report.as_json(readings)))
    else:
        for problem in (problem for reading in readings for problem in reading.problems):
            report(str(problem))
        for line in lines:
            show(line)
    for survey in unweighted:
        report(_advice(survey))
    if not all(reading.questions for reading in readings):
        raise typer.Exit(1)


def packs(
    names: Annotated[list[str] | None, typer.Argument(help="Packs to install.", show_default=False)] = None,
) -> None:
    """List the starter packs, or install some. They are model-written and unofficial."""
    from questions import packs as starter

    if unknown := next((name for name in names or () if name not in starter.names()), None):
        raise Refusal(f'There is no pack called "{unknown}"; choose from {", ".join(starter.names())}.')
    readings = {name: starter.load(name) for name in names or starter.names()}
    if names:
        for summary in _store(list(readings.values())):
            show(describe(summary))
    else:
        for name, reading in readings.items():
            show(f"{name:18} {len(reading.questions)} questions  {reading.banks[0].title}")


def read_files(
    files: list[Path], bank: str | None = None, file_format: str | None = None, *, place: bool = True
) -> "list[Reading]":
    from bot.rules.placing import placed
    from questions import formats

    if file_format is not None and file_format not in formats.FORMATS:
        raise Refusal(f'There is no format "{file_format}"; choose from {", ".join(formats.FORMATS)}.')
    readings = [formats.read_path(path, file_format) for path in files]
    if not place and bank is None:
        return readings
    return [placed(reading, path.name, bank) for path, reading in zip(files, readings, strict=True)]


def describe(summary: "ImportSummary") -> str:
    counts = (
        f"{summary.ready:,} new, {summary.updated:,} updated, {summary.to_review:,} to review, "
        f"{summary.duplicates:,} already there, {len(summary.problems):,} not read"
    )
    return f"{counts}, in the bank {', '.join(summary.banks)}." if summary.banks else f"{counts}."


def _under_own_blueprint(reading: "Reading", path: Path) -> "list[Survey]":
    if not any(info.weights for info in reading.banks):
        return []
    from bot.rules.placing import placed
    from bot.rules.topics import survey

    reading = placed(reading, path.name)
    surveys = (
        survey(info.name, (q for q in reading.questions if q.bank == info.name), info.weights, {})
        for info in reading.banks
    )
    return [found for found in surveys if found.unweighted]


def _advice(survey: "Survey") -> str:
    lines = [
        f"  {topic.name or '(no topic)'}: {topic.size:,}"
        + f", looks like {topic.suggestion}" * bool(topic.suggestion)
        for topic in survey.unweighted
    ]
    fix = f"Correct the topics in the file. Or, once imported, tap Topics under `/quiz banks {survey.bank}`."
    return "\n".join([survey.warning, *lines, fix])


def _store(readings: "list[Reading]") -> "list[ImportSummary]":
    from bot.services.importing import Importing, ImportProgress

    async def work(store: "Store") -> "list[ImportSummary]":
        return [await Importing(store).store(reading, progress) for reading in readings]

    progress = ImportProgress(sum(len(reading.questions) for reading in readings))
    try:
        return with_store(work)
    except Refusal as refusal:
        raise Refusal(f"{refusal} {progress} A second run stores nothing twice.") from None
    except KeyboardInterrupt:
        report(f"quizbot: Interrupted. {progress} Run this again for the rest; it stores nothing twice.")
        raise
