"""Keeping running bots and a restore apart.

bots               sorted set: a bot's name -> when it counts as gone, by Redis's clock; expires
lease:restoring    held for the whole of a restore
"""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from redis.exceptions import ResponseError

from bot.errors import Refusal
from bot.store.db import Db, NotReplicated, StoreError

_BEAT_SECONDS = 2
_GONE_SECONDS = 10
# An earlier release has no beat, but it asks for jobs every two seconds, which Redis notes from 7.2 on.
_GONE_READER_MS = 3000
_POLL_SECONDS = 0.2


@asynccontextmanager
async def as_bot(db: Db, report: Callable[[str], None]) -> AsyncIterator[None]:
    """Waits for a restore to end, and then keeps one from starting."""
    name = f"{socket.gethostname()}-{secrets.token_hex(3)}"

    async def beat(*, is_first: bool = False) -> bool:
        try:
            return bool(await db.run("beat", name, _GONE_SECONDS * 1000, int(is_first)))
        except (ResponseError, NotReplicated):
            # A bot starts on a Redis that takes no writes, and works once it does.
            return not await db.redis.exists(db.key("lease", "restoring"))

    async def keep_beating() -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            with suppress(StoreError):
                await beat()

    if not await beat(is_first=True):
        report("A restore is under way; the bot will start when it ends.")
        while not await beat(is_first=True):  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
    beating = asyncio.create_task(keep_beating())
    try:
        yield
    finally:
        beating.cancel()
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(1):
                await db.redis.zrem(db.key("bots"), name)


@asynccontextmanager
async def restoring(db: Db) -> AsyncIterator[None]:
    async with db.lease("restoring", _GONE_SECONDS, renew=True) as held:
        if not held:
            raise Refusal(
                f"Another restore is under way; let it end, or wait {_GONE_SECONDS} s if it was killed."
            )
        yield


def in_use(name: str) -> Refusal:
    return Refusal(
        f"A bot on {name.rpartition('-')[0] or name} is using this data, so nothing was changed; "
        "stop every bot, run this again, and then start them."
    )


async def require_no_bot(db: Db) -> None:
    """Refuses at a bot's next sign of life. One that was killed gives none, and is waited out."""
    first = signs = await _signs_of_life(db)
    while signs:
        await asyncio.sleep(_POLL_SECONDS)
        signs = await _signs_of_life(db)
        for sign, moment in signs.items():
            # A reader's moment is worked out from two clock readings, so it wavers a little.
            if moment > first.get(sign, 0) + 500:
                raise in_use(sign)


async def _signs_of_life(db: Db) -> dict[str, int]:
    found = await db.run("bots", _GONE_READER_MS)
    return dict(zip(found[::2], map(int, found[1::2]), strict=True))
