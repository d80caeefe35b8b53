"""What is on members' screens, where Slack doesn't say.

home:DIGEST        a digest of the Home tab that a member was last shown; expires
screen:VIEW        a token of a modal that waits for something slow, which must not cover the next; expires
prefilled:BLOCK    what an input in a private reply was drawn with; expires
"""

import json
import secrets
from collections.abc import Mapping, Sequence

from bot.store.db import StorePart
from questions.model import digest

_SECONDS = 900
_HOME_SECONDS = 3 * 3600
_FORM_SECONDS = 86400


class Screens(StorePart):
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

    async def keep_prefilled(self, values: Mapping[str, object]) -> None:
        for block, value in values.items():
            await self._db.redis.set(self._db.key("prefilled", block), json.dumps(value), ex=_FORM_SECONDS)

    async def prefilled(self, blocks: Sequence[str]) -> dict[str, object]:
        found = await self._db.many([("GET", self._db.key("prefilled", block)) for block in blocks])
        return {block: json.loads(text) for block, text in zip(blocks, found, strict=True) if text}
