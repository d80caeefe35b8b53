"""Whether Redis takes writes now, and how it could lose them later."""

from dataclasses import dataclass

from redis.exceptions import ClusterError, MovedError, NoPermissionError, RedisError, ResponseError

from bot.rules.phrases import count
from bot.store.db import Db, NotReplicated

# By their words, since Redis 6.2 gives all of a script's errors one code.
_REFUSALS = {
    "MISCONF Errors writing": "Redis can't write its append-only file; make room on its disk",
    "MISCONF": "Redis can't save its snapshot, so it refuses writes; make room on its disk, or read its log",
    "'maxmemory'": "Redis is out of memory; raise its maxmemory",
    "read only replica": "Redis is a read-only replica; name the primary in QUIZBOT_REDIS_URL",
    "is busy running a script": "Redis is busy with a long script, such as a backup's; let it end",
    "NOREPLICAS": "Redis has too few replicas for its min-replicas-to-write; bring them back",
}


def cause(error: BaseException) -> str:
    """Why a Redis that answers won't take or keep a write, and what to do. Empty for any other error."""
    # A pipeline's error starts by quoting the command, which may hold a member's text.
    said = str(error).rpartition("caused error: ")[2]
    match error:
        case NotReplicated():
            return "A Redis replica isn't confirming writes; restart or remove it"
        case MovedError():
            return "Redis is a cluster; name a node by host and port, with a user who may run CLUSTER SLOTS"
        case ClusterError():
            return (
                f"The Redis cluster can't serve ({said[:200].rstrip('.')}); run `redis-cli --cluster check`"
            )
        case NoPermissionError():
            return f"Redis's user lacks a right ({said[:200]}); grant it"
        case ResponseError():
            return next((sentence for words, sentence in _REFUSALS.items() if words in said), "")
    return ""


def unknown_cause(error: BaseException) -> str:
    """For an error of `try_write`, whose text can hold nothing of a member's."""
    is_reply = isinstance(error, ResponseError)
    return (
        f"Redis refuses writes ({str(error)[-200:]}); read its log" if is_reply else "Redis is not answering"
    )


async def try_write(db: Db) -> None:
    """Goes the way of an answer, and leaves nothing behind. A PING passes where every answer fails."""
    await db.change().do("SET", db.key("probe"), 1).do("DEL", db.key("probe")).commit()


@dataclass(frozen=True)
class Risk:
    text: str
    is_grave: bool
    """One mishap can lose an answer that got its verdict, as far as can be seen."""


async def risks(db: Db) -> list[Risk]:
    info, found = await db.info(), []
    has_file = bool(info["aof_enabled"]) if "aof_enabled" in info else await _has_file(db)
    if has_file is None:
        lack, fix = "doesn't show whether it has an append-only file", "allow INFO, or add a replica"
    elif not has_file:
        lack, fix = "has no append-only file", "set `appendonly yes`, or add a replica"
    elif await _setting(db, "appendfsync") not in ("always", None):
        lack, fix = "syncs its file late", "set `appendfsync always`"
    else:
        lack = fix = ""
    if lack and db.replica_count:
        loss = (
            "If all lose power at once, the latest answers are lost."
            if has_file
            else "If all stop at once, or the primary restarts before a replica takes over, all since the "
            "last snapshot can be lost; run `quizbot backup` every day."
        )
        kept = f"each verdict waits for its {count(db.replica_count, 'replica')}"
        found.append(Risk(f"Redis {lack}, but {kept}. {loss}", is_grave=False))
    elif lack:
        mishap = "a power cut" if has_file else "a crash"
        text = f"Redis {lack} and no replica confirms its writes, so {mishap} can lose answers; {fix}."
        found.append(Risk(text, is_grave=True))

    policy = info.get("maxmemory_policy") or await _setting(db, "maxmemory-policy")
    if not policy:
        text = "Redis doesn't allow INFO, so check by hand that its maxmemory-policy is noeviction."
        found.append(Risk(text, is_grave=False))
    elif policy != "noeviction":
        # The default of most hosted services takes only keys that expire, which no answer does.
        is_grave = not policy.startswith("volatile")
        what = "answers" if is_grave else "no answers, but leases and unconfirmed uploads,"
        text = f"Redis may evict {what} when full ({policy}); set `maxmemory-policy noeviction`."
        found.append(Risk(text, is_grave))
    return found


async def _setting(db: Db, name: str) -> str | None:
    try:
        return dict[str, str](await db.redis.config_get(name)).get(name)
    except ResponseError:
        return None  # Hosted services hide CONFIG.


async def _has_file(db: Db) -> bool | None:
    """Without INFO, WAITAOF tells, from Redis 7.2 on."""
    try:
        await db.redis.execute_command("WAITAOF", 1, 0, 1)
    except RedisError as error:
        return False if "appendonly is disabled" in str(error) else None
    return True
