"""Rows of cells, from a spreadsheet or a delimited file, with a header or without."""

import re
from collections.abc import Iterable
from itertools import islice

from questions.formats.apps import brightspace
from questions.formats.drafts import Collector, RawQuestion, keys
from questions.formats.drafts.keys import Key, Style
from questions.formats.tables import flagged_rows, headers
from questions.formats.tables.columns import Column, Holds, describe_question, understand
from questions.formats.tables.headerless import find_layout, names_an_option, read_headerless
from questions.formats.tables.records import Record, read_record
from questions.formats.tables.rows import HEADER_ROWS, MAX_COLUMNS, SAMPLE_ROWS, TableRow
from questions.formats.text.limits import MAX_QUESTIONS, TOO_MANY, check
from questions.formats.writers import own_csv

_NOT_A_KEY = re.compile("user|your|my|student|select|chosen|given|guess|predict|level|grade|diff")


def limited(rows: Iterable[TableRow]) -> list[TableRow]:
    """Stops reading as soon as there are too many. Titles and a header get some room."""
    most = MAX_QUESTIONS + HEADER_ROWS
    kept = list(islice(rows, most + 1))
    check(len(kept), most, TOO_MANY)
    return kept


def find_header(rows: list[TableRow]) -> int | None:
    for n, row in enumerate(rows[:HEADER_ROWS]):
        columns = understand(row.cells[:MAX_COLUMNS])
        held = [column.holds for column in columns]
        has_options = held.count(Holds.OPTION) > 1 or (Holds.OPTIONS in held and None in held and not n)
        is_long = any(column.name == "iscorrect" for column in columns) and Holds.PROMPT in held
        if describe_question(columns) or is_long or (has_options and Holds.KEY in held):
            # Deep in a deck, "word, meaning" is a card.
            is_card = row.filled == 2 and sum(r.filled == 2 for r in rows[:n]) > 3
            return None if is_card or _is_question(row, rows) else n
    return None


def _is_question(row: TableRow, rows: list[TableRow]) -> bool:
    """Options such as "2, 4, 8" or "Problem, Solution" spell a header, but then the key's column is a key."""
    layout = find_layout(rows)
    is_worded = understand([row.cell(layout.prompt)])[0].holds is None and " " in row.cell(layout.prompt)
    return is_worded and layout.key is not None and names_an_option(layout, row)


def read_rows(rows: list[TableRow], out: Collector) -> None:
    """Rows are not empty, and have no empty cells at their end."""
    rows = headers.with_one_header(rows)
    header = find_header(rows)
    if flagged_rows.is_blackboard(rows):
        flagged_rows.read_blackboard(rows, out)
    elif brightspace.is_in_use(rows):
        brightspace.read(rows, out)
    elif header is None:
        read_headerless(rows, out)
    elif own_csv.is_ours(rows[header].cells):
        for row in rows[header + 1 :]:
            own_csv.read_row(rows[header].cells, row.cells, row.line, out)
    else:
        for row in rows[:header]:
            if row.filled > 2 and (asked := next((c for c in row.cells if c.endswith("?")), "")):
                out.skip(row.line, asked, "It stands above the header. Move it below.")
        _read_headed(rows[header], rows[header + 1 :], out)


def _read_headed(header: TableRow, rows: list[TableRow], out: Collector) -> None:
    headings = header.cells[:MAX_COLUMNS]
    columns = understand(headings)
    rows = headers.without_instructions(rows)
    columns = flagged_rows.with_flag_columns(columns, rows)
    if pair := flagged_rows.option_and_flag(columns, rows):
        flagged_rows.read_option_rows(columns, rows, pair, out)
        return
    if not describe_question(columns):
        unknown = [n for n, column in enumerate(columns) if column.holds is None]
        unknown = [n for n in unknown if not all(row.cell(n).isdecimal() for row in rows[:SAMPLE_ROWS])]
        if not unknown:
            out.problem(header.line, 'No column holds the questions. Add one, and name it "Question".')
            return
        longest = max(unknown, key=lambda n: sum(len(row.cell(n)) for row in rows[:SAMPLE_ROWS]))
        columns[longest] = Column(Holds.PROMPT, "question")
    if (key := _unnamed_key(columns, rows[:SAMPLE_ROWS])) is not None:
        columns[key] = Column(Holds.KEY, "answer")
    held = [column.holds for column in columns]
    if Holds.OPTIONS in held and Holds.PROMPT in held:
        rows = headers.with_options_gathered(rows, held.index(Holds.PROMPT), held.index(Holds.OPTIONS))
    if held[-1] is Holds.KEY and not header.width:
        columns += _further_keys(columns, rows)
    core = (Holds.PROMPT, Holds.OPTION, Holds.OPTIONS, Holds.KEY, Holds.BACK)
    used = [n for n, column in enumerate(columns) if column.holds in core]
    # Where most rows are wider than the header, it is the header that is short.
    is_short = 2 * sum(len(row.cells) > header.width for row in rows) > len(rows) > 3
    for row in rows:
        filled = [cell for cell in map(row.cell, used) if cell]
        # Templates number their empty rows.
        if row.cells == headings or not filled or (len(filled) == 1 and filled[0].isdecimal()):
            continue
        record = Record(columns, row.cells + [""] * (len(columns) - len(row.cells)))
        if row.cells[-1] == "typing" and len(row.cells) > len(columns):
            # Blooket marks a typed answer in a column without a heading.
            record = Record([*columns, *understand(["type"])], [*row.cells[: len(columns)], "typing"])
        elif 0 < header.width < len(row.cells) and not is_short:
            cause = "It has more cells than the header. Put text that holds the separator in quotes."
            out.skip(row.line, record.text(Holds.PROMPT), cause)
            continue
        read_record(record, RawQuestion(row.line, ""), out)


def _further_keys(columns: list[Column], rows: list[TableRow]) -> list[Column]:
    """A heading that spans the last columns of a sheet has one right option's letter in each."""
    spare = [row.cells[len(columns) :] for row in rows]
    are_letters = all(re.fullmatch("[A-H]?", cell) for cells in spare for cell in cells)
    return columns[-1:] * max(map(len, spare), default=0) if are_letters else []


def _unnamed_key(columns: list[Column], sample: list[TableRow]) -> int | None:
    """The one column of an unknown name that names an option on every row. Numbers could be anything."""
    places = [n for n, column in enumerate(columns) if column.holds is Holds.OPTION]
    if len(places) < 2 or len(sample) < 3 or any(column.holds is Holds.KEY for column in columns):
        return None

    def names_one(row: TableRow, n: int) -> bool:
        key, options = row.cell(n)[:1000], [row.cell(place)[:1000] for place in places]
        return bool(key and {Style.TEXT, Style.LETTER} & keys.meanings(Key((key,)), options).keys())

    found = [
        n
        for n, column in enumerate(columns)
        if column.holds is None
        and not _NOT_A_KEY.search(column.name)
        and len({row.cell(n) for row in sample}) > 1
        and all(names_one(row, n) for row in sample)
    ]
    return found[0] if len(found) == 1 else None
