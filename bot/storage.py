"""Opening the store that the settings name, for the bot and for the command line alike."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from typing import TypeVar

from bot.clock import system_clock
from bot.errors import Refusal
from bot.files import written_whole
from bot.settings import Settings
from bot.store import Store, connect, health, migrations, presence
from bot.store.db import StoreError
from bot.store.embedded import EmbeddedRedis

Report = Callable[[str], None]
T = TypeVar("T")

# One thread, so that leaving never overtakes a start whose caller was cancelled, and strands the server.
_keeper = ThreadPoolExecutor(1)


async def _in_turn(call: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_keeper.submit(call))


@dataclass(frozen=True)
class Storage:
    store: Store
    embedded: EmbeddedRedis | None

    async def revive(self) -> None:
        if self.embedded:
            await _in_turn(self.embedded.revive)

    async def disk_fault(self) -> str:
        return await asyncio.to_thread(self.embedded.disk_fault) if self.embedded else ""

    async def fault(self, seconds: float | None = None) -> str:
        """Why an answer could not be stored now, if it couldn't."""
        try:
            async with asyncio.timeout(seconds):
                if fault := await self.disk_fault():
                    return fault
                await health.try_write(self.store.db)
        except (StoreError, TimeoutError) as error:
            return health.cause(error) or health.unknown_cause(error)
        return ""


@asynccontextmanager
async def open_storage(
    settings: Settings, report: Report, namespace: str = "main", *, as_bot: bool = False
) -> AsyncIterator[Storage]:
    """With its data in today's format. `as_bot` waits for a restore to end, and keeps one from starting."""

    async def back_up(old_format: int) -> None:
        report(f"Upgrading the data from format {old_format} to {migrations.FORMAT}.")
        if storage.embedded:
            from bot.store.backup import write

            path = settings.data_dir.expanduser() / f"{namespace}-format-{old_format}.jsonl.gz"
            with written_whole(path) as file:
                await write(storage.store.db, file, system_clock())
            report(f"The data as it was is in {path}.")

    async with (
        open_unmigrated(settings, report, namespace) as storage,
        presence.as_bot(storage.store.db, report) if as_bot else nullcontext(),
    ):
        await migrations.migrate(storage.store.db, back_up)
        yield storage


@asynccontextmanager
async def open_unmigrated(settings: Settings, report: Report, namespace: str) -> AsyncIterator[Storage]:
    if settings.require_addresses and not settings.redis_url:
        raise Refusal(
            "QUIZBOT_REDIS_URL is missing; a container needs an outside Redis, such as redis://redis:6379."
        )
    folder = settings.data_dir / ("redis" if namespace == "main" else namespace)
    embedded = None if settings.redis_url else EmbeddedRedis(folder, report)
    try:
        url = await _in_turn(embedded.join) if embedded else settings.redis_url
        db = await connect.connect(url or "", namespace)
        storage = Storage(Store(db), embedded)
        try:
            yield storage
        except StoreError as error:
            if cause := await storage.disk_fault() or health.cause(error):
                raise Refusal(f"{cause}.") from None
            raise
        finally:
            await connect.close(db.redis)
    finally:
        if embedded:
            await asyncio.shield(_in_turn(embedded.leave))
