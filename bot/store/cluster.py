"""Redis Cluster, where one hash tag puts all of a namespace's keys on one node.

redis-py's cluster client finds that node, and commands go to it over plain connections. That client would
follow an ASK to the node that a slot is moving to, where a script would find only some of our keys and
write over the rest. Nor does it queue for a connection, or keep a WAIT on the one that wrote.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.client import Pipeline
from redis.exceptions import (
    AskError,
    ClusterError,
    MovedError,
    RedisClusterException,
    RedisError,
    TryAgainError,
)

# A node gives these instead of running the command, so they alone make it safe to send one again.
_TURNED_AWAY = (AskError, TryAgainError)
# These name no key, so any node answers them, and the answer holds only for that node.
_ABOUT_THE_NODE = ("WAIT", "WAITAOF", "SCAN")
_PATIENCE_SECONDS = 10
_PAUSE_SECONDS = 0.1


class SlotPool(BlockingConnectionPool):
    """Connections to the primary that owns `key`, wherever that is by now."""

    def __init__(self, cluster: RedisCluster, key: str, **options: Any) -> None:
        super().__init__(**options)
        self.cluster, self._key = cluster, key
        self._named = self._owner = (options.get("host", "localhost"), options.get("port", 6379))
        self._looking, self._looked = asyncio.Lock(), float("-inf")
        self.moves = 0
        self.replicas: list[Any] = []
        """The owner's, without those that the cluster agrees have failed."""

    async def find_owner(self) -> None:
        async with self._looking:
            if time.monotonic() - self._looked < _PAUSE_SECONDS:
                return
            nodes = self.cluster.nodes_manager
            try:
                # The URL's own name is asked too, since it may outlast every address known so far.
                await nodes.initialize(additional_startup_nodes_info=[self._named])
            except RedisClusterException as error:
                raise ClusterError(str(error)) from None
            self._looked = time.monotonic()
            if not (holders := nodes.slots_cache.get(self.cluster.keyslot(self._key))):
                raise ClusterError("no node of the cluster serves quizbot's slot")
            owner, *self.replicas = holders
            self.moves += (owner.host, owner.port) != self._owner
            self._owner = (owner.host, int(owner.port))

    async def ensure_connection(self, connection: Any) -> None:
        try:
            await self._connect(connection)
        except RedisError:
            # Nothing was sent yet, and a replica may have taken over.
            await self.find_owner()
            if (connection.host, connection.port) == self._owner:
                raise
            await self._connect(connection)

    async def _connect(self, connection: Any) -> None:
        if (connection.host, connection.port) != self._owner:
            await connection.disconnect(nowait=True)
            connection.host, connection.port = self._owner
        await super().ensure_connection(connection)

    async def following(self, send: Callable[[], Awaitable[Any]]) -> Any:
        """Follows a slot that has moved, and waits for one that is moving."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            moves = self.moves
            try:
                return await send()
            except _TURNED_AWAY as error:
                if time.monotonic() > deadline:
                    raise ClusterError("quizbot's slot is still being moved to another node") from None
                if isinstance(error, MovedError):
                    await self.find_owner()
                if self.moves == moves:
                    await asyncio.sleep(_PAUSE_SECONDS)


class _SlotPipeline(Pipeline):
    connection_pool: SlotPool

    async def execute(self, raise_on_error: bool = True) -> list[Any]:
        commands: Any = self.command_stack
        left, replies = list(range(len(commands))), dict[int, Any]()

        async def send() -> None:
            self.command_stack = [commands[n] for n in left]
            replies.update(zip(left, await Pipeline.execute(self, raise_on_error=False), strict=True))
            if turned := {n for n in left if isinstance(replies[n], _TURNED_AWAY)}:
                left[:] = [n for n in left if n in turned or commands[n][0][0] in _ABOUT_THE_NODE]
                raise replies[min(turned)]

        await self.connection_pool.following(send)
        if raise_on_error:
            self.raise_first_error(commands, replies.values())
        return list(replies.values())


class SlotClient(Redis):
    connection_pool: SlotPool

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return await self.connection_pool.following(partial(super().execute_command, *args, **options))

    def pipeline(self, transaction: bool = True, shard_hint: str | None = None) -> Pipeline:
        return _SlotPipeline(self.connection_pool, self.response_callbacks, transaction, shard_hint)

    async def bgrewriteaof(self, **options: Any) -> Any:
        """Each replica has a file of its own."""
        await self.connection_pool.find_owner()
        for replica in self.connection_pool.replicas:
            with suppress(RedisError):
                await replica.execute_command("BGREWRITEAOF")
        return await super().bgrewriteaof(**options)
