"""Old name to new name."""

# These kept their names, one folder down.
_GROUPED = {
    "text": "decode markup limits archives xml_stream",
    "drafts": "pictures keys",
    "tables": "cells columns delimited flagged_rows headerless headers number_formats records rows xlsx",
    "trees": "native structured",
    "apps": "brightspace gift moodle moodle_xml quizlet",
}
ROWS: dict[str, str] = {
    f"questions.formats.{name}": f"questions.formats.{group}.{name}"
    for group, names in _GROUPED.items()
    for name in names.split()
} | {
    "questions.formats.tables": "questions.formats.tables.sheets",
    "questions.formats.trees": "questions.formats.trees.nodes",
    "questions.formats.json_tree": "questions.formats.trees.lenient_json",
    "questions.formats.apkg": "questions.formats.apps.anki_package",
    "questions.formats.note_types": "questions.formats.apps.anki_templates",
    "questions.formats.notes": "questions.formats.drafts.flashcards",
    "questions.formats.csv_export": "questions.formats.writers.own_csv",
    "questions.formats.gift_export": "questions.formats.writers.gift",
    "questions.formats.yaml_export": "questions.formats.writers.own_yaml",
    "questions.formats.limits:Refusal": "questions.formats.text.limits:UnreadableFile",
    "questions.formats.drafts:Draft": "questions.formats.drafts:RawQuestion",
    "questions.formats.rows:Row": "questions.formats.tables.rows:TableRow",
    "questions.formats.keys:Habits": "questions.formats.drafts.keys:KeyHabits",
    "questions.formats.prose:Draft": "questions.formats.drafts:RawQuestion",
}
