"""The model's notes.

notes:ID:REVISION    hash: option id -> Note
"""

from enum import StrEnum

from bot.store.db import Db
from questions.model import Frozen, Question


class Author(StrEnum):
    MODEL = "model"
    ADMIN = "admin"


class Note(Frozen):
    text: str
    """Empty for a note that failed its checks or was removed, so that it isn't requested again."""
    author: Author = Author.MODEL
    model: str = ""
    prompt_version: int = 0


class NoteStore:
    def __init__(self, db: Db) -> None:
        self._db = db

    async def of(self, question: Question) -> dict[str, Note]:
        found = await self._db.redis.hgetall(self._db.key("notes", question.id, question.revision))
        return {option: Note.model_validate_json(text) for option, text in found.items()}

    async def put(self, question: Question, option_id: str, note: Note, replacing: Note | None) -> bool:
        """False if the question or this note has changed since it was read."""
        key = self._db.key("notes", question.id, question.revision)
        change = self._db.change().expect(question.revision, "HGET", self._db.key("revisions"), question.id)
        await change.expect_model(replacing, "HGET", key, option_id)
        return await change.do("HSET", key, option_id, note.model_dump_json()).commit()
