"""The released calls that changed lines in place. They alone write to a frozen line."""

from collections.abc import Callable

from questions.formats.prose import key_lines
from questions.formats.prose.lines import Line, Stage
from questions.formats.prose.markers import classified


def _overwrite(line: Line, new: Line) -> None:
    for name in Line.__slots__:
        object.__setattr__(line, name, getattr(new, name))


def _in_place(stage: Stage) -> Callable[[list[Line]], None]:
    def mark(lines: list[Line]) -> None:
        for line, new in zip(lines, stage(lines), strict=True):
            _overwrite(line, new)

    return mark


def classify(line: Line, markdown: bool) -> None:
    _overwrite(line, classified(line.place, line.whole, markdown, line.gap, line.indent, line.is_quoted))


mark_answers = _in_place(key_lines.with_lone_answers)
mark_arrows = _in_place(key_lines.with_arrows)
mark_bare_keys = _in_place(key_lines.with_bare_keys)
mark_repeated_options = _in_place(key_lines.with_repeated_options)
mark_verdicts = _in_place(key_lines.with_verdicts)
