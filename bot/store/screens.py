"""Which modals are waiting for something slow, so that it isn't drawn over whatever came next.

screen:VIEW    a token of the screen that is waiting; expires
home:DIGEST    a digest of the Home tab that a member was last shown; expires
"""

import secrets

from bot.store.db import Db
from questions.model import digest

_SECONDS = 900
_HOME_SECONDS = 3 * 3600


class Screens:
    def __init__(self, db: Db) -> None:
        self._db = db

    async def claim(self, view_id: str) -> str:
        token = secrets.token_hex(6)
        await self._db.redis.set(self._db.key("screen", view_id), token, ex=_SECONDS)
        return token

    async def is_showing(self, view_id: str, token: str) -> bool:
        return bool(await self._db.redis.get(self._db.key("screen", view_id)) == token)

    async def home(self, member: str) -> str | None:
        found: str | None = await self._db.redis.get(self._db.key("home", digest(member)))
        return found

    async def showed_home(self, member: str, drawn: str) -> None:
        await self._db.redis.set(self._db.key("home", digest(member)), drawn, ex=_HOME_SECONDS)

    async def moved_on(self, view_id: str) -> None:
        await self._db.redis.delete(self._db.key("screen", view_id))
