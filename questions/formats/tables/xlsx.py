"""Excel workbooks, with each cell as the sheet shows it.

The sheets are streamed. A library that loads one as a grid needs gigabytes for a single cell in
its far corner.
"""

import re
from collections.abc import Iterator

from questions.formats import prose
from questions.formats.drafts import Collector
from questions.formats.tables import headers, number_formats
from questions.formats.tables import sheets as tables
from questions.formats.tables.rows import TableRow
from questions.formats.text.archives import DAMAGED, Archive
from questions.formats.text.limits import (
    MAX_BYTES,
    MAX_LINES,
    MAX_PIECES,
    TOO_LARGE,
    TOO_MANY_LINES,
    TOO_MANY_PIECES,
    UnreadableFile,
    quoted,
)
from questions.formats.text.xml_stream import Element, records

_MAX_COLUMNS = 200
_RECALCULATE = "Mend it, or type its value, and save the workbook again."


def read(data: bytes, out: Collector) -> None:
    book = _Workbook(Archive(data))
    sheets = [
        (name, rows) for name, path in book.sheets() if (rows := tables.limited(book.rows(name, path, out)))
    ]
    has_header = [tables.find_header(headers.with_one_header(rows)) is not None for _, rows in sheets]
    for (name, rows), is_headed in zip(sheets, has_header, strict=True):
        out.sheet = name if len(sheets) > 1 else ""
        if not any(has_header) and all(row.filled == 1 for row in rows):
            prose.read_plain(_as_text(rows), out)
        elif is_headed or not any(has_header):
            tables.read_rows(rows, out)
        else:
            out.problem(
                None, f"{quoted(name)} has no Question column, unlike the other sheets, and was not read."
            )
    out.sheet = ""


def _as_text(rows: list[TableRow]) -> str:
    """Text pasted into a sheet has a line on each row."""
    if rows[-1].line > MAX_LINES:
        raise UnreadableFile(TOO_MANY_LINES)
    lines = {row.line: row.cells[-1] for row in rows}
    return "\n".join(lines.get(number, "") for number in range(1, rows[-1].line + 1))


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._strings = [_string(item) for item in self._records("xl/sharedStrings.xml", "si")]
        styles = list(self._records("xl/styles.xml", "numfmt", "cellxfs"))
        codes = number_formats.BUILT_IN | {
            s.attributes.get("numFmtId", ""): s.attributes.get("formatCode", "") for s in styles
        }
        cells = [cell for style in styles for cell in style.all("xf")]
        self._formats = {
            str(n): codes.get(cell.attributes.get("numFmtId", "0"), "") for n, cell in enumerate(cells)
        }
        is_mac = any(
            settings.attributes.get("date1904") in ("1", "true")
            for settings in self._records("xl/workbook.xml", "workbookpr")
        )
        self._day_zero = number_formats.MAC_DAY_ZERO if is_mac else number_formats.DAY_ZERO
        self._characters = self._cells = 0

    def _records(self, name: str, *tags: str) -> Iterator[Element]:
        return records(self._archive.chunks(name), *tags) if name in self._archive.names else iter(())

    def sheets(self) -> Iterator[tuple[str, str]]:
        links = self._records("xl/_rels/workbook.xml.rels", "relationship")
        targets = {link.attributes.get("Id"): link.attributes.get("Target", "") for link in links}
        for sheet in self._records("xl/workbook.xml", "sheet"):
            link = next((value for name, value in sheet.attributes.items() if name.endswith(":id")), "")
            target = targets.pop(link, "")
            path = target[1:] if target.startswith("/") else f"xl/{target}"
            if path not in self._archive.names:
                raise UnreadableFile(DAMAGED)
            yield sheet.attributes.get("name", ""), path

    def rows(self, name: str, path: str, out: Collector) -> Iterator[TableRow]:
        number = 0
        for row in self._records(path, "row"):
            given = row.attributes.get("r", "")[:8]
            number = int(given) if given.isdecimal() else number + 1
            cells: list[str] = []
            column = -1
            for cell in row.all("c"):
                column = _column(cell.attributes.get("r", ""), default=column + 1)
                if _is_failed_formula(cell):
                    place = quoted(f"{name}!{cell.attributes.get('r', '')}")
                    out.problem(
                        number, f"The formula in {place} has no result, and was read as empty. {_RECALCULATE}"
                    )
                elif len(cells) <= column < _MAX_COLUMNS and (text := self._text(cell)):
                    cells += [""] * (column - len(cells)) + [text]
            # Cells can repeat one long shared string, which the size of the file does not show.
            self._characters += sum(map(len, cells))
            self._cells += len(cells)
            if self._characters > 2 * MAX_BYTES or self._cells > MAX_PIECES:
                raise UnreadableFile(TOO_MANY_PIECES if self._cells > MAX_PIECES else TOO_LARGE)
            if cells:
                yield TableRow(number, cells)

    def _text(self, cell: Element) -> str:
        kind, value = cell.attributes.get("t", "n"), cell.first("v").text.strip()
        code = self._formats.get(cell.attributes.get("s", ""), "")
        try:
            if kind == "d":
                return value.replace("T", " ").removesuffix(":00").removesuffix(" 00:00")
            if kind == "inlineStr":
                return _string(cell.first("is"))
            if not value or kind not in ("s", "b", "n"):
                return value
            if kind == "b":
                return "True" if value == "1" else "False"
            if kind == "s":
                return self._strings[int(value)]
            return number_formats.shown(float(value), code, self._day_zero)
        except (ValueError, IndexError, OverflowError):
            raise UnreadableFile(DAMAGED) from None


def _is_failed_formula(cell: Element) -> bool:
    """It gave an error, or a script wrote it and no spreadsheet has worked it out."""
    kind = cell.attributes.get("t", "n")
    return bool(cell.all("f")) and (kind == "e" or (kind == "n" and not cell.first("v").text))


def _column(reference: str, default: int) -> int:
    number = 0
    for letter in reference[:3].rstrip("0123456789"):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1 if number else default


def _string(item: Element) -> str:
    text = "".join(part.first("t").text for part in (item, *item.all("r")))
    text = re.sub(r"_x(000[9A]|005F)_", lambda escape: chr(int(escape[1], 16)), text.replace("_x000D_", ""))
    return text.replace("\r\n", "\n").strip()
