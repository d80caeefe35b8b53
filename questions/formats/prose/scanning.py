"""A text as lines, with Markdown's fences, quotes and hidden parts taken apart."""

import re
import textwrap
from collections.abc import Iterator

from questions.formats.prose import markdown_extensions as extensions
from questions.formats.prose.lines import Line, Role
from questions.formats.prose.markers import NUMBER, START, classified
from questions.formats.text.limits import MAX_LINES, TOO_MANY_LINES, UnreadableFile
from questions.formats.text.markup import from_markdown_line

_RULE = re.compile(r"([-*_=~#]) ?(?:\1 ?)++")
_FENCE = re.compile(r"\s*+(`{3,}+|~{3,}+)([^`~]*+)")
_QUESTION_HEADING = re.compile(r"#{2,6} Q(?:uestion )?\d")
_ENDS_IN_FENCE = re.compile(r"(.{1,20}? )(```\w*+)")
_HIDING = re.compile(r"(</?details\b[^<>]*+>|<summary\b[^<>]*+>|</summary>)", re.IGNORECASE)
_BUTTON = re.compile(r"answer|solution|explanation|reveal|click", re.IGNORECASE)
_WRAPPER = re.compile(
    r"(?:</?(?:p|div|br|ul|ol|hr|blockquote|b|strong)\b[^<>]*+>\s*+)++|<!--.*-->|\{:.*\}|\[!\w+\]-?"
)
_IS_MARKDOWN = re.compile(
    r"^ {0,8}(?:(?:\d+\. )?#{1,6} (?!include|define)\S|[-*+] \[[ xX]\]|```|<details|> \[!|\|[ :]?---|!\["
    r"|(?:[-*>] |\w{1,6}[.)] )?\*\*\w[^*\n]*+\*\*)",
    re.MULTILINE,
)
_MAX_OPTION_ROWS = 50
_MAX_TAGS = 100
_FRONT_MATTER = re.compile(r"---\n(?:(?:[\w-]++:| ++|- ).*+\n){1,40}---\n")


def is_markdown(text: str) -> bool:
    return bool(_IS_MARKDOWN.search(text))


def scan(text: str, markdown: bool) -> list[Line]:
    if markdown and (front := _FRONT_MATTER.match(text)):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    text = extensions.with_emoji(text) if "_check" in text else text
    text = extensions.without_breaks(text) if markdown and "<br" in text else text
    text = extensions.with_bold_lines(text) if markdown and "**\n" in text else text
    lines: list[Line] = []
    gap = True
    for place, raw, is_code in _pieces(text.split("\n")):
        bare = raw.strip()
        is_quoted = markdown and bare[:1] == ">" and not bare.startswith(">>> ")
        if is_quoted:
            bare = re.sub(r"^(?:> ?)+(?=\D|\d+[.)]|$)", "", bare)
        if markdown and not is_code and ("<" in bare or "[" in bare):
            bare = extensions.plain(bare, gap)
        if not bare or (markdown and _WRAPPER.fullmatch(bare)):
            gap = True
            continue
        indent = len(raw) - len(raw.lstrip())
        is_rule = bare[0] in "-*_=~#" and _RULE.fullmatch(bare) and len(bare) > 2 - (bare[0] == "~")
        if is_code or is_rule:
            role = Role.CODE if is_code else Role.RULE
            line = Line(place, bare, gap, indent, role, bare, is_quoted=is_quoted)
        elif bare.startswith("<details>"):
            line = Line(place, bare.removeprefix("<details>"), gap, indent, Role.REVEAL, is_quoted=is_quoted)
        else:
            line = classified(place, bare, markdown, gap, indent, is_quoted)
        lines.append(line)
        gap = False
        if len(lines) > MAX_LINES:
            raise UnreadableFile(TOO_MANY_LINES)
    return lines


def _pieces(rows: list[str]) -> Iterator[tuple[int, str, bool]]:
    """Each row with its number, where a fenced block is one piece and `<details>` stands alone."""
    fences = ((n, row.strip()) for n, row in enumerate(rows) if "```" in row or "~~~" in row)
    last_close = {row[0]: n for n, row in fences if row[:3] in ("```", "~~~")}
    n = 0
    while n < len(rows):
        row, n = rows[n], n + 1
        if not ("```" in row or "~~~" in row or "<" in row):
            yield n, row, False
            continue
        if "```" in row and not _FENCE.fullmatch(row) and (late := _ENDS_IN_FENCE.fullmatch(row)):
            yield n, late[1], False
            row = late[2]
        fence = _FENCE.fullmatch(row)
        # A bare row of tildes is a separator in plain text more often than it is a fence.
        if fence and last_close.get(fence[1][0], 0) >= n and (fence[1][0] == "`" or fence[2].strip()):
            first = n
            end, n = _end_of_code(rows, first, fence[1])
            code = textwrap.dedent("\n".join(rows[first:end])).rstrip()
            yield first, f"```{fence[2].strip()}\n{code}\n```", True
        elif 0 < row.count("<") < _MAX_TAGS and "`<" not in row and _HIDING.search(row):
            yield from ((n, piece, False) for piece in _around_details(row, rows[n : n + 2]))
        else:
            yield n, row, False


def _end_of_code(rows: list[str], first: int, fence: str) -> tuple[int, int]:
    """Where the code ends, and where text resumes. Code that is never closed ends at its options."""
    boxes = 0
    for n in range(first, len(rows)):
        if rows[n].lstrip().startswith(fence):
            return n, n + 1
        if boxes and n - boxes < _MAX_OPTION_ROWS and _QUESTION_HEADING.match(rows[n]):
            return boxes, boxes
        boxes = boxes or (n if rows[n].startswith("- [") else 0)
    return len(rows), len(rows)


def _around_details(row: str, following: list[str]) -> Iterator[str]:
    """A summary is the question where it asks one, and otherwise only a button's label."""
    pieces = _HIDING.split(row)
    for n, piece in enumerate(pieces):
        tag = piece.lower() if n % 2 else ""
        if tag.startswith("<details"):
            if not any("<summary" in near for near in (row, *following)):
                yield "<details>"
        elif tag == "</summary>":
            yield "<details>" + from_markdown_line(pieces[n - 1].strip())[:100]
        elif tag == "</details>":
            yield "---"
        elif not tag and n and pieces[n - 1].lower().startswith("<summary"):
            summary = from_markdown_line(piece.strip())
            is_button = len(summary) < 40 and _BUTTON.search(summary)
            is_label = is_button or (len(summary) < 15 and "?" not in summary)
            if not is_label or re.search(r": ?\(?[A-H]\b", summary):
                yield piece if is_button or START.match(summary) else f"Q: {NUMBER.sub('', summary, 1)}"
        elif not tag and piece.strip():
            yield piece
