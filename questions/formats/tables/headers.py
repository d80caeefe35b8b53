"""Tables whose header takes two rows, or whose questions take several."""

import re
from itertools import pairwise, zip_longest

from questions.formats.tables.columns import Holds, understand
from questions.formats.tables.rows import HEADER_ROWS, MAX_COLUMNS, TableRow

_INSTRUCTION = re.compile(r"\((?:required|optional)\b", re.IGNORECASE)


def with_one_header(rows: list[TableRow]) -> list[TableRow]:
    """`Options` spans several columns, with `A`, `B` and `C` in the row under it."""
    for n, (upper, lower) in enumerate(pairwise(rows[:HEADER_ROWS])):
        if lower.filled < 2 or lower.cell(0) or max(len(upper.cells), len(lower.cells)) > MAX_COLUMNS:
            continue
        are_options = all(c.holds is Holds.OPTION for c in understand(list(filter(None, lower.cells))))
        if are_options and any(column.holds is Holds.PROMPT for column in understand(upper.cells)):
            cells = [below or above for above, below in zip_longest(upper.cells, lower.cells, fillvalue="")]
            return [*rows[:n], TableRow(upper.line, cells, max(upper.width, lower.width)), *rows[n + 2 :]]
    return rows


def without_instructions(rows: list[TableRow]) -> list[TableRow]:
    """A template says in its first row which columns are required."""
    return rows[1:] if rows and sum(bool(_INSTRUCTION.search(cell)) for cell in rows[0].cells) > 2 else rows


def with_options_gathered(rows: list[TableRow], prompt: int, options: int) -> list[TableRow]:
    """A row with an option and nothing else belongs to the question above it."""
    groups: list[list[TableRow]] = []
    for row in rows:
        if groups and row.filled == 1 and row.cell(options) and groups[-1][0].cell(prompt):
            groups[-1].append(row)
        else:
            groups.append([row])
    gathered = []
    for first, *rest in groups:
        cells = first.cells + [""] * (options + 1 - len(first.cells))
        cells[options] = "\n".join(filter(None, (row.cell(options) for row in (first, *rest))))
        gathered.append(first._replace(cells=cells) if rest else first)
    return gathered
