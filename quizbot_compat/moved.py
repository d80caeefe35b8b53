"""Where each released name went.

A row is a module, or one `module:name`. A module that was split lists its parts, the main one first.
"""

from quizbot_compat import moved_formats, moved_llm, moved_prose

MOVED: dict[str, str] = {
    **moved_formats.ROWS,
    **moved_prose.ROWS,
    **moved_llm.ROWS,
    "bot.store.connect:FORMAT": "bot.store.migrations:FORMAT",
}
