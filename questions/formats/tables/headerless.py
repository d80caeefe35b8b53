"""A table without a header, whose cells alone must show which column holds what."""

import re
from collections import Counter
from itertools import groupby
from statistics import mean
from typing import NamedTuple

from questions.formats.drafts import Choice, Collector, RawQuestion, flashcards, keys, label
from questions.formats.drafts.keys import Key, Style
from questions.formats.tables import cells
from questions.formats.tables.rows import MAX_COLUMNS, SAMPLE_ROWS, TableRow


class Layout(NamedTuple):
    """The columns of a table without a header. A `key` of -1 is each row's last cell."""

    prompt: int
    key: int | None

    def options(self, row: TableRow) -> list[str]:
        if self.key == self.prompt + 1:
            return row.cells[self.prompt + 2 :]
        if self.key == self.prompt + 2:
            return _packed(row.cell(self.prompt + 1), row.cell(self.key))
        return row.cells[self.prompt + 1 : self.key]


def _packed(cell: str, key: str) -> list[str]:
    """With no heading to say so, a cell is options only where it cannot be a definition."""
    pieces = cells.split_list(cell)
    is_tight = len(pieces) > 2 and not re.search("[,;] ", cell)
    is_marked = cells.lettered(cell) or cell.count("|") > 1 or cell[:1] == "["
    return pieces if is_marked or is_tight or key in pieces else []


def find_layout(rows: list[TableRow]) -> Layout:
    sample = [row for row in rows[:SAMPLE_ROWS] if 1 < row.filled <= len(row.cells) <= MAX_COLUMNS]
    if not sample:
        return Layout(0, None)
    width = Counter(len(row.cells) for row in sample).most_common(1)[0][0]
    prompt = _prompt_column(sample, width)
    best, best_hits = Layout(prompt, None), 0.6 * len(sample)
    widest = min(max(len(row.cells) for row in sample), 30)
    for key in (*range(widest - 1, prompt + 1, -1), prompt + 1, -1):
        layout = Layout(prompt, key)
        given = [row.cell(key) for row in sample]
        hits = sum(names_an_option(layout, row) for row in sample)
        # A column of points is all ones, which would also name an option.
        if len(sample) > 3 and len(set(given)) == 1 and given[0].isdecimal():
            continue
        if hits > best_hits or (hits == best_hits and best.key is not None and key > prompt + 1):
            best, best_hits = layout, hits
    labelled = Layout(prompt, prompt + 2)
    if best.key is None and all(cells.lettered(row.cell(prompt + 1)) for row in sample):
        return labelled if any(names_an_option(labelled, row) for row in sample) else best
    return best


def _prompt_column(sample: list[TableRow], width: int) -> int:
    first = next(n for n in range(MAX_COLUMNS) if any(row.cell(n) for row in sample))
    for n in range(first, min(first + 4, width - 1)):
        if mean(row.cell(n).endswith("?") for row in sample) > 0.5:
            return n
    is_serial = mean(bool(re.fullmatch(r"[A-Za-z]{0,8} ?\d+\.?", row.cell(first))) for row in sample) > 0.7
    first += is_serial and width - first > 2
    return first + (width - first > 2 and _is_topic(sample, first))


def _is_topic(sample: list[TableRow], column: int) -> bool:
    """A few names, each on a run of rows, beside a column that varies."""
    runs = [name for name, _ in groupby(row.cell(column) for row in sample)]
    beside = {row.cell(column + 1) for row in sample}
    is_named = all(len(name) > 2 and keys.truth(name) is None for name in runs)
    return is_named and 2.5 * len(runs) <= len(sample) < 1.5 * len(beside) and len(sample) > 4


def names_an_option(layout: Layout, row: TableRow) -> bool:
    options, key = layout.options(row), row.cell(layout.key or 0)
    is_small = sum(map(len, row.cells)) < 20_000
    if layout.key == layout.prompt + 1 and key.isdecimal() and all(map(str.isdecimal, options)):
        return False
    return bool(key) and len(options) > 1 and is_small and bool(keys.meanings(Key((key,)), options))


def read_headerless(rows: list[TableRow], out: Collector) -> None:
    layout = find_layout(rows)
    first = next((n for n, row in enumerate(rows) if row.filled > 1), 0)
    titles, rows = rows[:first], rows[first:]
    source = label(titles[0].cells[-1]) if titles else ""
    for row in titles:
        if row.cells[-1].endswith("?"):
            out.skip(row.line, row.cells[-1], "It has no answer. Put one in the next column.")
    is_html = flashcards.are_html([cell for row in rows[:SAMPLE_ROWS] for cell in row.cells])
    is_wide = 2 * sum(len(row.cells) > layout.prompt + 3 for row in rows) > len(rows)
    beside = (layout.prompt - 1, *[layout.prompt + 1] * (layout.key is None))
    topic = next((n for n in beside if n >= 0 and _is_topic(rows[:SAMPLE_ROWS], n)), None)
    back = layout.prompt + 1 + (topic == layout.prompt + 1)
    are_statements = {row.cell(back).lower() for row in rows} in ({"t", "f"}, {"true", "false"})
    are_starred = layout.key is None and is_wide and all(_stars(layout, row) for row in rows[:SAMPLE_ROWS])
    for n, row in enumerate(rows):
        draft = RawQuestion(row.line, row.cell(layout.prompt), source=source)
        draft.topic = "" if topic is None else label(row.cell(topic))
        if layout.key is not None and not n and _is_foreign_header(layout, row):
            out.skip(row.line, ", ".join(row.cells), "It was taken for a header.")
        elif are_starred:
            draft.options = [
                Choice(t.removeprefix("*").strip(), t[0] == "*") for t in layout.options(row) if t
            ]
            out.add(draft)
        elif layout.key is not None or (is_wide and not is_html):
            _read_choices(layout, row, draft, out)
        elif are_statements:
            draft.set_truth(keys.truth(row.cell(back)))
            draft.explanation = "\n".join(filter(None, row.cells[back + 1 :]))
            out.add(draft)
        else:
            fields = [draft.prompt, *row.cells[back:]] if draft.prompt else [""]
            flashcards.add_fields(fields, draft, out, is_html)


def _stars(layout: Layout, row: TableRow) -> bool:
    options = layout.options(row)
    return 0 < sum(text[:1] == "*" and text.count("*") == 1 for text in options) < len(options)


def _is_foreign_header(layout: Layout, row: TableRow) -> bool:
    is_terse = len(row.cell(layout.prompt).split()) < 3
    return is_terse and len(row.cell(layout.key or 0)) > 2 and not names_an_option(layout, row)


def _read_choices(layout: Layout, row: TableRow, draft: RawQuestion, out: Collector) -> None:
    draft.options, draft.has_gaps = [Choice(text) for text in layout.options(row)], True
    draft.drop_letters()
    if layout.key is None:
        draft.doubt = "The table has no header, and no column names the right option."
    elif key := row.cell(layout.key):
        is_numbered = layout.key == layout.prompt + 2 and row.cell(layout.prompt + 1).startswith("1) ")
        draft.key = Key((key,), (Style.FROM_ONE if is_numbered else Style.LETTER,))
        if layout.key > layout.prompt + 1:
            draft.explanation = "\n".join(cell for cell in row.cells[layout.key + 1 :] if " " in cell)
            if any(re.fullmatch("[A-H]", cell) for cell in row.cells[layout.key + 1 :]):
                draft.key, draft.doubt = None, "It has more cells than the other rows, so its key is unclear."
    out.add(draft)
