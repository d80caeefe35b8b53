"""Bringing stored data up to today's format.

meta    `format` is the data's. `migrating` holds a migration's cursor until it is done; the format is
        raised with its first batch, so that an older quizbot refuses data that is half changed
"""

import asyncio
from collections.abc import Awaitable, Callable

from bot.store.db import Change, Db

Migration = Callable[[Db, str, Change], Awaitable[str]]
"""Adds one batch of writes to the change, starting at a cursor that is empty at first.

Returns the next cursor, or nothing at the end. A batch is stored with its cursor, so it takes effect once.
"""

MIGRATIONS: list[Migration] = []
"""The first takes format 1 to 2, and so on. A new field with a default needs none."""
FORMAT = 1 + len(MIGRATIONS)
_LEASE_SECONDS = 15


async def progress(db: Db) -> tuple[int, str]:
    """The data's format, and the cursor of the migration to it if that is under way."""
    found, cursor = await db.redis.hmget(db.key("meta"), ["format", "migrating"])
    return int(found or FORMAT), cursor or ""


async def is_current(db: Db) -> bool:
    found, cursor = await progress(db)
    return found >= FORMAT and not cursor


async def migrate(db: Db, back_up: Callable[[int], Awaitable[None]] | None = None) -> None:
    """Returns once the data is current, whichever replica did the work. `back_up` gets the old format."""
    while not await is_current(db):
        async with db.lease("migrating", _LEASE_SECONDS, renew=True) as held:
            found, cursor = await progress(db)
            if held and back_up and found < FORMAT and not cursor:
                await back_up(found)
            while held and await _step(db):
                pass
        if not held:
            await asyncio.sleep(0.2)


async def _step(db: Db) -> bool:
    """False if nothing is left to do, or this replica stalled and another has gone on."""
    meta, (found, cursor) = db.key("meta"), await progress(db)
    if (target := found if cursor else found + 1) > FORMAT:
        return False
    change = db.change().expect(found, "HGET", meta, "format").expect(cursor, "HGET", meta, "migrating")
    following = await MIGRATIONS[target - 2](db, cursor, change)
    return await change.do("HSET", meta, "format", target, "migrating", following).commit()
