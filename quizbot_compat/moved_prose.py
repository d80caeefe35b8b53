"""Old name to new name."""

ROWS: dict[str, str] = {
    "questions.formats.prose.furniture": "questions.formats.prose.page_clutter",
    "questions.formats.prose.strays": "questions.formats.prose.leftovers",
}
