"""Knowing how many Redis replicas must have a write before it is safe from a failover."""

import asyncio
from contextlib import suppress
from typing import Any

from redis.exceptions import RedisError, ResponseError

from bot.store.cluster import SlotPool

_WAIT_MS = 1000
# A replica that has hung stays "online" for a minute, and nothing could be confirmed meanwhile.
_MOST_LAG_SECONDS = 5
# A replica that syncs its file once a second can pass one probe by luck, but not three.
_PROBES, _PROBE_MS = 3, 250
_MORE_THAN_ANY = 99


class Replicas:
    def __init__(self, redis: Any, meta_key: str) -> None:
        self._redis = redis
        self._pool = redis.connection_pool
        self._sentinel = getattr(self._pool, "sentinel_manager", None)
        self.harmless_write = ("HINCRBY", meta_key, "sequence", 1)
        self._slot = self._pool if isinstance(self._pool, SlotPool) else None
        self._counting = asyncio.Lock()
        self._known: set[object] = set()
        self._most_seen = 0
        self.counted_at = 0
        """What `moves` was when they were last counted."""
        self._on_disk = False
        self.needed = 0
        """All of them, since any one may be promoted."""

    @property
    def moves(self) -> int:
        """How often a cluster has moved our slot to another node."""
        return self._slot.moves if self._slot else 0

    def wait(self) -> tuple[str | int, ...]:
        """The command that waits until they have this connection's writes."""
        return ("WAITAOF", 0, self.needed, _WAIT_MS) if self._on_disk else ("WAIT", self.needed, _WAIT_MS)

    async def watch(self) -> None:
        async with self._counting:
            await self._count()

    async def follow_slot(self) -> None:
        if self.moves != self.counted_at:
            async with self._counting:
                if self.moves != self.counted_at:
                    await self._count()

    async def _count(self) -> None:
        primary = None
        if self._sentinel:
            # An old primary keeps its connections for a while. This moves ours to the new one.
            with suppress(RedisError):
                primary = await self._pool.get_master_address()
        elif self._slot:
            await self._slot.find_owner()
        moves = self.moves
        if (online := await self._online()) is None:
            await self.look_for_primary()
        # A replica that is missing may have been promoted, and then whatever is written here is lost.
        elif self._sentinel and len(online) < max(self.needed, 1) and not await self._is_undisputed(primary):
            self.needed = max(self.needed, 1)
        elif self._slot and len(online) < (listed := min(len(self._slot.replicas), self._most_seen)):
            self.needed, self._on_disk = listed, False
            self._known = set()
        elif online != self._known or len(online) != self.needed:
            self.needed, self._on_disk = len(online), False
            self._on_disk = bool(online) and await self._sync_each_write()
            self._known, self._most_seen = online, max(self._most_seen, len(online))
        self.counted_at = moves

    async def _online(self) -> set[object] | None:
        """The replicas that can be waited for, or None if this server is one itself."""
        pipe = self._redis.pipeline(transaction=False).info("replication").execute_command("WAIT", 0, 1)
        info, waited = await pipe.execute(raise_on_error=False)
        if isinstance(info, dict) and info.get("role") == "slave":
            return None
        if isinstance(waited, ResponseError):
            return self._known  # Redis is busy, or is a hosted one that never allows WAIT.
        if isinstance(info, ResponseError):
            # Others don't allow INFO, but WAIT says how many confirmed. Those known get their full time.
            pipe.execute_command(*self.harmless_write).execute_command("WAIT", self.needed, _WAIT_MS)
            pipe.execute_command("WAIT", _MORE_THAN_ANY, _PROBE_MS)
            confirmed = (await pipe.execute(raise_on_error=False))[-1]
            return set(range(confirmed)) if isinstance(confirmed, int) else self._known
        return {
            (entry["ip"], entry["port"])
            for entry in info.values()
            if isinstance(entry, dict)
            and entry.get("state") == "online"
            and entry.get("lag", 0) <= _MOST_LAG_SECONDS
        }

    async def look_for_primary(self) -> None:
        """The address may lead to a new primary by now, but only for a new connection."""
        await self._pool.disconnect(inuse_connections=False)

    async def _sync_each_write(self) -> bool:
        pipe = self._redis.pipeline(transaction=False)
        for _ in range(_PROBES):
            pipe.execute_command(*self.harmless_write).execute_command("WAITAOF", 0, self.needed, _PROBE_MS)
        try:
            return all(confirmed >= self.needed for _, confirmed in (await pipe.execute())[1::2])
        except ResponseError:
            return False  # Older than Redis 7.2.

    async def _is_undisputed(self, primary: tuple[str, int] | None) -> bool:
        """Most Sentinels answer, and none knows of a failover. At first only its leader does."""
        assert self._sentinel
        replies = await asyncio.gather(
            *(one.sentinel_master(self._pool.service_name) for one in self._sentinel.sentinels),
            return_exceptions=True,
        )
        states = [reply for reply in replies if isinstance(reply, dict)]
        return len(states) * 2 > len(replies) and all(
            (state["ip"], state["port"]) == primary and state["flags"] == "master" for state in states
        )
