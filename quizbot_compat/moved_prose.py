"""Old name to new name."""

_P = "questions.formats.prose"

ROWS: dict[str, str] = {
    _P: f"{_P} {_P}.drafting {_P}.review",
    f"{_P}.bulk": f"{_P}.size_check",
    f"{_P}.exam_pages:mark_lone_letters": f"{_P}.exam_pages:with_lone_letters",
    f"{_P}.extensions": f"{_P}.markdown_extensions",
    f"{_P}.fenced": f"{_P}.code_blocks",
    f"{_P}.furniture": f"{_P}.page_clutter",
    f"{_P}.key_doubts": f"{_P}.review",
    f"{_P}.key_doubts:of": f"{_P}.review:doubt_about_key",
    f"{_P}.key_lines": f"{_P}.key_lines quizbot_compat.prose",
    f"{_P}.layouts:refine": f"{_P}.stages:refine",
    f"{_P}.lines": f"{_P}.lines {_P}.markers quizbot_compat.prose",
    f"{_P}.stacks": f"{_P}.stacked_table",
    f"{_P}.strays": f"{_P}.review",
}
