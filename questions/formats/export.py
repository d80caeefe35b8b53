"""Writing questions out again, and saying what a format could not hold."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from questions.formats.text.limits import quoted
from questions.formats.writers import gift, own_csv, own_yaml
from questions.model import BankInfo, Kind, Question, Status

EXPORT_FORMATS = ("yaml", "gift", "csv")

# Reading a text file turns these into something else, and only YAML has escapes for them.
_UNWRITABLE = re.compile("[\0-\b\r-\x1f\ufeff\ufdd0-\ufdef]")
_NOT_IN_GIFT: dict[str, Callable[[Question], object]] = {
    "GIFT has no flashcards, so Moodle will treat these as short answers": lambda q: q.kind is Kind.CARD,
    "GIFT has no images, so these are without theirs": lambda q: q.image,
    "GIFT has no place for a source, so these are without theirs": lambda q: q.source,
    "GIFT cannot keep options in order, so these may be shuffled": lambda q: not q.shuffle,
}


@dataclass
class Exported:
    text: str
    left_out: list[str] = field(default_factory=list)
    """A sentence for each thing that the format could not hold."""


def write(questions: Sequence[Question], banks: Sequence[BankInfo], format: str) -> Exported:
    if format not in EXPORT_FORMATS:
        raise ValueError(f"There is no export format {quoted(format)}. Use {', '.join(EXPORT_FORMATS)}.")
    if format == "yaml":
        return Exported(own_yaml.write(questions, banks))
    kept, left_out = [], []
    for question in questions:
        if cause := _obstacle(question, format):
            left_out.append(f"{quoted(question.prompt)} was left out: {cause}. YAML holds it.")
        else:
            kept.append(question)
    if any(bank != BankInfo(name=bank.name) for bank in banks):
        left_out.append(f"{format.upper()} has no place for a bank's title, description or exam blueprint.")
    if format == "csv":
        return Exported(own_csv.write(kept), left_out)
    if len({question.bank for question in kept}) > 1:
        left_out.append("GIFT has no banks, so all questions are in one list.")
    for sentence, applies in _NOT_IN_GIFT.items():
        if count := sum(bool(applies(question)) for question in kept):
            left_out.append(f"{sentence}: {count:,} of {len(kept):,} questions.")
    return Exported(gift.write(kept), left_out)


def _obstacle(question: Question, format: str) -> str:
    if format == "gift" and question.status is not Status.READY:
        return "it is retired or held for review, which GIFT cannot say"
    texts = (question.prompt, *question.answers, *(option.text for option in question.options))
    return "it holds a control character" if any(map(_UNWRITABLE.search, texts)) else ""
