"""Opening Redis, whether embedded or outside, and checking that it can be trusted with answers."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qs, urlsplit

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from bot.errors import Refusal
from bot.store import health, migrations
from bot.store.cluster import SlotClient, SlotPool
from bot.store.db import Db

OLDEST_REDIS = (6, 2)
_POOL: dict[str, Any] = {"max_connections": 32, "timeout": 10, "socket_connect_timeout": 3}
# For asking where the primary is, which the next server can say if this one is slow.
_BRIEFLY = {"socket_timeout": 1, "socket_connect_timeout": 1}


class _WaitingSentinelPool(SentinelConnectionPool, BlockingConnectionPool):  # type: ignore[misc]
    """Sentinel's own pool fails a task when all connections are busy. This one queues it."""


def _options() -> dict[str, Any]:
    # No retry: a command whose reply was lost may have run, and only the caller knows if twice is safe.
    retry = Retry(NoBackoff(), 0)
    return {"decode_responses": True, "protocol": 2, "retry": retry, "socket_timeout": 10}


def client(url: str) -> Any:
    """Sentinel is `redis+sentinel://[user:password@]host:port,host:port/service[/db]`."""
    scheme = url.partition("://")[0]
    options = _options() | _POOL
    if not scheme.endswith("+sentinel"):
        return Redis.from_pool(BlockingConnectionPool.from_url(url, **options))

    parts = urlsplit(url)
    login, _, hosts = parts.netloc.rpartition("@")
    service, _, number = parts.path.strip("/").partition("/")
    if not service:
        raise Refusal(
            "QUIZBOT_REDIS_URL needs the service's name after the Sentinels, as in host:26379/quiz."
        )
    access: dict[str, Any] = dict(parse_url(f"redis://{login}@?{parts.query}"))
    access |= {"ssl": True} if scheme.startswith("rediss") else {}
    access.pop("sentinel_password", None)
    number = access.pop("db", number)
    watching = _options() | access | _BRIEFLY
    if own := parse_qs(parts.query, keep_blank_values=True).get("sentinel_password"):
        watching |= {"username": None, "password": own[0] or None}
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    sentinel: Any = Sentinel(
        [(address.hostname or "", address.port or 26379) for address in addresses], sentinel_kwargs=watching
    )
    return sentinel.master_for(
        service, connection_pool_class=_WaitingSentinelPool, db=int(number or 0), **options | access
    )


async def _is_cluster(url: str, redis: Any) -> bool:
    if urlsplit(url).scheme not in ("redis", "rediss"):
        return False
    try:
        await redis.execute_command("CLUSTER", "SLOTS")
    except ResponseError:
        return False
    return True


def _slot_client(url: str, key: str) -> Any:
    address: dict[str, Any] = dict(parse_url(url))
    finding: dict[str, Any] = {"host": "localhost"} | _options() | address | _BRIEFLY | {"db": 0}
    finding["ssl"] = bool(finding.pop("connection_class", None))
    # Another shard's trouble is no reason not to find ours.
    cluster = RedisCluster(require_full_coverage=False, **finding)
    return SlotClient.from_pool(SlotPool(cluster, key, **_options() | _POOL | address))


async def close(redis: Any) -> None:
    await redis.aclose()
    if isinstance(redis, SlotClient):
        await redis.connection_pool.cluster.aclose()
    if manager := getattr(redis.connection_pool, "sentinel_manager", None):
        for sentinel in manager.sentinels:
            await sentinel.aclose()


async def connect(url: str, namespace: str = "main") -> Db:
    try:
        place = _place(url)
        db = Db(client(url), namespace)
    except (ValueError, TypeError):
        # The error's own text can quote a piece of the password.
        raise Refusal(
            "QUIZBOT_REDIS_URL can't be read; write it like redis://:password@host:6379/0, "
            "with any / ? # or @ in the password as %2F %3F %23 or %40."
        ) from None
    try:
        with _explained(place):
            if await _is_cluster(url, db.redis):
                await close(db.redis)
                db = Db(_slot_client(url, db.prefix), namespace)
                await db.redis.connection_pool.find_owner()
            await _check(db, place)
    except BaseException:
        await close(db.redis)
        raise
    return db


def _place(url: str) -> str:
    """The address without its secrets. Raises ValueError where part of a password would pass for a host."""
    parts = urlsplit(url)
    if parts.scheme != "unix" and "@" in parts.path + parts.fragment + re.sub(r"=[^&]*", "", parts.query):
        raise ValueError
    return parts.netloc.rpartition("@")[2] + parts.path


@contextmanager
def _explained(place: str) -> Iterator[None]:
    try:
        yield
    except AuthenticationError:
        raise Refusal(f"Redis at {place} refused the password; correct it in QUIZBOT_REDIS_URL.") from None
    except MasterNotFoundError as error:
        if "AuthenticationError" in str(error):
            raise Refusal(
                f"Sentinel at {place} refused the password. If it isn't Redis's, end QUIZBOT_REDIS_URL "
                "with ?sentinel_password= and Sentinel's own, or nothing if it has none."
            ) from None
        raise Refusal(
            f"No Sentinel at {place} names a working primary; start them or correct QUIZBOT_REDIS_URL."
        ) from None
    except (RedisError, OSError, TypeError) as error:
        if known := health.cause(error):
            raise Refusal(f"{known}.") from None
        cause = str(error).rstrip(".")
        raise Refusal(
            f"Redis at {place} can't be used ({cause}); start it or correct QUIZBOT_REDIS_URL."
        ) from None


async def _check(db: Db, place: str) -> None:
    version = str((await db.info("server")).get("redis_version", ""))
    if (found := await db.redis.hget(db.key("meta"), "format")) is None:
        await db.redis.hsetnx(db.key("meta"), "format", migrations.FORMAT)
    await db.watch_replicas()
    if version and tuple(map(int, version.split(".")[:2])) < OLDEST_REDIS:
        raise Refusal(f"Redis at {place} is version {version}; quizbot needs 6.2 or newer, or Valkey.")
    if found and not (found.isdecimal() and int(found) <= migrations.FORMAT):
        raise Refusal(
            f"The data is in format {found}, "
            f"and this quizbot reads up to {migrations.FORMAT}; upgrade quizbot."
        )


async def durability_warnings(db: Db) -> list[str]:
    """Ways in which this Redis could lose an answer that got its verdict."""
    return [risk.text for risk in await health.risks(db)]
