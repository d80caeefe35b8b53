import asyncio
import resource
import signal
from contextlib import suppress
from urllib.parse import quote

import pytest

from bot.errors import Refusal
from bot.store import connect
from bot.store.db import NotReplicated
from tests.faults.processes import free_port, self_signed, until
from tests.faults.rig import PASSWORD

pytestmark = pytest.mark.faults


async def watched(rig, replica_count):
    """A bot on a primary with replicas and three Sentinels, all behind one password."""
    primary = await rig.server(f"masterauth {PASSWORD}", password=PASSWORD)
    following = (f"masterauth {PASSWORD}", f"replicaof 127.0.0.1 {primary.port}")
    replicas = [await rig.server(*following, password=PASSWORD) for _ in range(replica_count)]

    async def are_in_step():
        return str(await primary.ask("INFO", "replication")).count("online") == replica_count

    await until(are_in_step, "the replicas")
    lines = [
        f"sentinel monitor quiz 127.0.0.1 {primary.port} 2",
        f"sentinel auth-pass quiz {PASSWORD}",
        "sentinel down-after-milliseconds quiz 2000",
        "sentinel failover-timeout quiz 5000",
    ]
    sentinels = [await rig.server(*lines, sentinel=True, password=PASSWORD) for _ in range(3)]
    hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in sentinels)
    rig.redis_url = f"redis+sentinel://:{PASSWORD}@{hosts}/quiz"

    async def all_have_met():
        states = [await sentinel.ask("SENTINEL MASTER", "quiz") for sentinel in sentinels]
        return all(
            state["num-other-sentinels"] == 2 and state["num-slaves"] == replica_count for state in states
        )

    await asyncio.gather(rig.bot(), until(all_have_met, "the Sentinels to meet"))
    return primary, replicas, sentinels


async def any_is_primary(servers):
    return "master" in [(await server.ask("INFO", "replication"))["role"] for server in servers]


async def test_a_failover_from_a_killed_primary_loses_no_verdict(rig):
    primary, replicas, _ = await watched(rig, 1)
    await rig.ask()

    async with rig.burst():
        primary.kill()
        await until(lambda: any_is_primary(replicas), "the promotion")
        await rig.more_verdicts()

    await rig.assert_recovered()


async def test_a_failover_from_a_primary_that_still_takes_writes_loses_no_verdict(rig):
    primary, replicas, sentinels = await watched(rig, 2)
    await rig.ask()

    async with rig.burst():
        await until(lambda: sentinels[1].ask("SENTINEL FAILOVER", "quiz"), "the failover to begin")
        await until(lambda: any_is_primary(replicas), "the promotion")
        await rig.more_verdicts()

    # Sentinel would now wipe it, by making it a replica.
    primary.kill()
    await rig.assert_recovered()


async def test_a_hung_replica_holds_up_verdicts_only_until_it_is_given_up(rig):
    _, (replica,), _ = await watched(rig, 1)
    await rig.ask()

    async with rig.burst():
        replica.process.send_signal(signal.SIGSTOP)
        with pytest.raises(NotReplicated):
            await rig.store.db.confirm()
        await rig.more_verdicts()

    await rig.assert_recovered()


async def test_sentinels_without_the_password_are_named_as_the_cause_and_can_be_used(rig):
    primary = await rig.server(password=PASSWORD)
    lines = f"sentinel monitor quiz 127.0.0.1 {primary.port} 1", f"sentinel auth-pass quiz {PASSWORD}"
    sentinel = await rig.server(*lines, sentinel=True)
    url = f"redis+sentinel://:{PASSWORD}@127.0.0.1:{sentinel.port}/quiz/1"

    with pytest.raises(Refusal, match="sentinel_password=") as refusal:
        await connect.connect(url)
    await connect.close((await connect.connect(f"{url}?sentinel_password=")).redis)

    assert PASSWORD not in str(refusal.value)
    assert list(await primary.ask("INFO", "keyspace")) == ["db1"]


async def test_a_primary_without_replicas_is_not_trusted_while_most_sentinels_are_silent(rig):
    primary = await rig.server()
    sentinel = await rig.server(f"sentinel monitor quiz 127.0.0.1 {primary.port} 2", sentinel=True)
    hosts = ",".join(f"127.0.0.1:{port}" for port in (sentinel.port, free_port(), free_port()))
    db = await connect.connect(f"redis+sentinel://{hosts}/quiz")

    with pytest.raises(NotReplicated):
        await db.change().job("plan").commit()
    await connect.close(db.redis)


async def test_a_full_redis_gives_no_verdicts_until_it_has_room(rig):
    redis, bot = await rig.outside_redis(), await rig.bot()
    await rig.ask()

    async with rig.burst():
        await redis.ask("CONFIG SET", "maxmemory", 1)
        await (member := rig.tapper()).double_taps(rig.post)
        await until(lambda: "couldn't confirm" in member.sees, "the refusal")
        assert not member.verdicts
        await until(lambda: "Redis is failing" in bot.log, "the operator to be told")
        assert await bot.get("/readyz") == (503, "Redis is out of memory; raise its maxmemory")
        await redis.ask("CONFIG SET", "maxmemory", 0)
        await rig.more_verdicts()

    await rig.assert_recovered()
    assert bot.log.count("Redis is failing") == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Limits another process, as only Linux can.")
async def test_an_embedded_redis_whose_files_cannot_grow_is_named_and_comes_back(rig):
    bot = await rig.bot()
    await rig.ask()
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)

    def limit(size):
        # The bot first, since each Redis that it starts inherits its limit.
        for pid in filter(None, (bot.process.pid, rig.embedded_pid)):
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, unlimited[1]))

    async with rig.burst():
        await rig.more_verdicts(30)
    # Less than Redis has written, and enough for the bot's log.
    limit(30_000)
    await (member := rig.tapper()).double_taps(rig.post)
    await until(lambda: "couldn't confirm" in member.sees, "the refusal")
    await until(lambda: "takes no writes (File too large)" in bot.log, "the operator to be told")
    status, reason = await bot.get("/readyz")
    assert status == 503 and "make room on its disk" in reason
    limit(unlimited[0])

    await until(bot.is_ready, "the bot to be ready")
    await rig.assert_recovered()


async def test_the_bot_outlasts_a_minute_without_redis(rig):
    redis, bot = await rig.outside_redis(), await rig.bot()
    await rig.ask()
    async with rig.burst():
        # Redis goes just as Slack takes a post, which the bot then can't record.
        doomed = [redis]
        rig.on_call("chat.postMessage", lambda: doomed and doomed.pop().kill())
        await rig.open_round()
        await redis.ended()
    minute = asyncio.create_task(asyncio.sleep(60))

    await (member := rig.tapper()).double_taps(rig.post)
    await until(lambda: "couldn't confirm" in member.sees, "the refusal")
    await member.tries(member.opens_home())
    await rig.slack.send_event({"type": "user_change", "user": {"id": member.id}})
    await member.types("/quiz stats")
    await until(lambda: "can't reach my storage" in member.sees, "the refusal")
    assert await bot.is_unready() and (await bot.get("/healthz"))[0] == 200
    await minute
    await redis.start()

    await until(bot.is_ready, "the bot to be ready")
    await rig.assert_recovered()
    assert bot.log.count("Redis is failing") == 1


async def test_a_redis_behind_tls_and_a_password_takes_answers(rig, tmp_path):
    certificate = self_signed(tmp_path)
    redis = await rig.server(password=PASSWORD, certificate=certificate)
    address = f"rediss://:{PASSWORD}@127.0.0.1:{redis.port}"
    rig.redis_url = f"{address}?ssl_ca_certs={quote(str(certificate))}"

    with pytest.raises(AssertionError, match="certificate verify failed"):
        await rig.bot(redis_url=address)
    await rig.bot()
    await rig.ask()

    async with rig.burst():
        pass
    await rig.assert_recovered()
