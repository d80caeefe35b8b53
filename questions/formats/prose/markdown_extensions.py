"""What sites and note-taking tools add to Markdown, put back into its plain forms."""

import re

_HEADING = re.compile(r"<h([1-6])(?: [^<>]*+)?>(.++(?<=</h\d>))", re.IGNORECASE)
_CALLOUT = re.compile(
    r"\[!(?:(question|faq)|answer|solution|success|check|done)\][-+]? ++(.++)", re.IGNORECASE
)
_BUTTON = re.compile(r"(?:show |see |reveal )?(?:answer|solution)s?:?", re.IGNORECASE)
_TO_TOP = re.compile(
    r"[\W_]{0,8}(?:<(?:div|p|b|a) [^<>]*+>\W{0,8}){0,3}(?:back|go|return) to ", re.IGNORECASE
)
_TO_ANCHOR = re.compile(r"\]\(#|href=\"#")
# Elsewhere a comment can be an option, or the question's subject.
_COMMENT = re.compile(r"(?:(?<=\d[.)])|(?<=\w\?)) ?<!--[^<>]*+(?<=--)>$")
_TICK = re.compile(r"(?<!\S):(?:(?:white|heavy)_check_mark|ballot_box_with_check):(?!\S)")
_CROSS = re.compile(r"(?<!\S):x:(?!\S)")
_LONG_BOLD = re.compile(r"^\*\*(\w[^*\n]*+(?:\n[^*\n]++){1,6})\*\*$", re.MULTILINE)
_LAST_BREAK = re.compile(r"(?<=\S)(?<!\b[A-Ha-h][.)])(?<![-\]]) {0,4}<br ?/?> {0,4}$", re.MULTILINE)
_LONGEST_LINK = 150


def with_emoji(text: str) -> str:
    """The two that mark an option, from the names that GitHub has for them."""
    return _CROSS.sub("❌", _TICK.sub("✅", text))


def without_breaks(text: str) -> str:
    """At the end of many lines `<br>` keeps them apart. At the end of a few, it may be their subject."""
    plain, count = _LAST_BREAK.subn("", text)
    return plain if count > max(2, text.count("\n") / 5) else text


def with_bold_lines(text: str) -> str:
    """Bold that runs over several lines, as bold on each."""
    return _LONG_BOLD.sub(lambda match: "\n".join(f"**{row.strip()}**" for row in match[1].split("\n")), text)


def plain(row: str, after_gap: bool) -> str:
    """Empty, if the row only leads to another part of the page."""
    if len(row) < _LONGEST_LINK and _TO_TOP.match(row) and _TO_ANCHOR.search(row):
        return ""
    if after_gap and (heading := _HEADING.fullmatch(row)):
        return f"{'#' * int(heading[1])} {heading[2][:-5]}"
    if callout := _CALLOUT.fullmatch(row):
        if _BUTTON.fullmatch(callout[2]):
            return "Answer:"
        return f"{'Q' if callout[1] else 'Answer'}: {callout[2]}"
    return _COMMENT.sub("", row) if row.endswith("-->") else row
