"""On servers of their own, whose writes really fail."""

import resource
import shutil

import aiohttp
import pytest

from bot.cli.store_checks import examine_store
from bot.storage import open_storage
from bot.store.db import NotReplicated
from bot.store.engine import engine_for
from tests.bot.cli.test_backup import saved
from tests.faults.processes import Server, free_port, until

HIDDEN = {"CONFIG": "-config", "CONFIG and INFO": "-config -info -role"}


@pytest.fixture
async def serve(tmp_path):
    servers, program = [], engine_for(tmp_path, print).path

    async def serve(*lines):
        servers.append(Server(tmp_path / str(len(servers)), program, lines))
        return await servers[-1].start()

    yield serve
    for server in servers:
        server.kill()


async def readiness(world):
    async with aiohttp.ClientSession() as session:
        response = await session.get(f"http://127.0.0.1:{world.app.port}/readyz")
        return response.status, await response.text()


async def doctor_says(world, subject):
    findings, _ = await examine_store(world.configured(), world.namespace)
    return [finding for finding in findings if finding.subject == subject]


async def file_cannot_grow(redis):
    await redis.ask("CONFIG SET", "appendfsync", "everysec")
    before = resource.prlimit(redis.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(redis.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    await redis.ask("SET", "someone-else's", 1)
    await until(lambda: shows(redis, "aof_last_write_status", "err"), "the write to fail")
    yield
    resource.prlimit(redis.process.pid, resource.RLIMIT_FSIZE, before)
    await until(lambda: shows(redis, "aof_last_write_status", "ok"), "the write")


async def snapshot_fails(redis):
    (redis.folder / "dump.rdb").mkdir()
    await redis.ask("CONFIG SET", "save", "3600 1")
    await redis.ask("BGSAVE")
    await until(lambda: shows(redis, "rdb_last_bgsave_status", "err"), "the snapshot to fail")
    yield
    shutil.rmtree(redis.folder / "dump.rdb")
    await redis.ask("SAVE")


async def memory_is_full(redis):
    await redis.ask("CONFIG SET", "maxmemory", 1)
    yield
    await redis.ask("CONFIG SET", "maxmemory", 0)


async def is_demoted(redis):
    await redis.ask("REPLICAOF", "127.0.0.1", free_port())
    yield
    await redis.ask("REPLICAOF", "NO", "ONE")


async def lacks_replicas(redis):
    if (await redis.ask("INFO"))["redis_version"].startswith("6."):
        pytest.skip("Redis 6.2 doesn't hold scripts to this setting.")
    await redis.ask("CONFIG SET", "min-replicas-to-write", 1)
    yield
    await redis.ask("CONFIG SET", "min-replicas-to-write", 0)


async def shows(redis, name, value):
    return (await redis.ask("INFO"))[name] == value


FAULTS = {
    file_cannot_grow: "can't write its append-only file",
    snapshot_fails: "can't save its snapshot",
    memory_is_full: "out of memory",
    is_demoted: "read-only",
    lacks_replicas: "too few replicas",
}
if not hasattr(resource, "prlimit"):
    del FAULTS[file_cannot_grow]


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_redis_that_refuses_writes_is_named_until_it_takes_them_again(serve, stopped_world, fault):
    world, redis = stopped_world, await serve()
    world.settings["redis_url"] = redis.url
    await world.start()
    post = await world.post()

    async for _ in fault(redis):
        await world.mina.picks("Queue", post, wait=False)
        await until(lambda: "couldn't confirm" in world.mina.sees, "the refusal")
        status, reason = await readiness(world)
        (writes,) = await doctor_says(world, "Writes")
        assert (status, writes.mark) == (503, "FAIL")
        assert FAULTS[fault] in reason and reason in writes.text
        assert await saved(world.store.db)
        async with open_storage(world.configured(), print, world.namespace, as_bot=True) as another:
            assert await another.fault() == reason

    assert await readiness(world) == (200, "ok")
    await world.mina.picks("Queue", post)
    assert await world.points(world.mina) == 10


async def managed(serve, world, hidden, *, replicas):
    """As hosted services come: no append-only file, and keys that expire may be evicted."""
    user = f"user quiz on >sesame ~* +@all {HIDDEN[hidden]}"
    primary = await serve("appendonly no", "maxmemory-policy volatile-lru", user)
    following = [await serve("appendonly no", f"replicaof 127.0.0.1 {primary.port}") for _ in range(replicas)]

    for one in following:
        await until(lambda one=one: shows(one, "master_link_status", "up"), "the first copy")
    await primary.ask("SET", "probe", mark := "sent")

    async def are_in_step():
        # A new replica is listed as online a moment before it is sent any writes.
        return all([await one.ask("GET", "probe") == mark for one in following])

    await until(are_in_step, "the replicas")
    await world.start(redis_url=(url := primary.url.replace("://", "://quiz:sesame@")))
    world.settings["redis_url"] = url
    return following


@pytest.mark.parametrize("hidden", HIDDEN)
async def test_replicas_without_a_file_pass_with_their_risk_said(serve, stopped_world, hidden):
    (replica,) = await managed(serve, world := stopped_world, hidden, replicas=1)

    notes = await doctor_says(world, "Durability")

    assert {note.mark for note in notes} == {"note"}
    assert "waits for its 1 replica" in notes[0].text and "If all stop at once" in notes[0].text
    assert world.said == [f"Note: {note.text}" for note in notes]

    replica.kill()
    with pytest.raises(NotReplicated):
        await world.store.db.confirm()
    assert "replica isn't confirming" in (await readiness(world))[1]
    await world.app.maintain()
    assert await readiness(world) == (200, "ok")


@pytest.mark.parametrize("hidden", HIDDEN)
async def test_neither_replicas_nor_a_file_fails(serve, stopped_world, hidden):
    await managed(serve, stopped_world, hidden, replicas=0)

    finding, _ = await doctor_says(stopped_world, "Durability")

    assert finding.mark == "FAIL" and "a crash can lose answers" in finding.text
    assert stopped_world.said[0] == f"Warning: {finding.text}"


async def test_a_service_that_has_replicas_but_allows_no_wait_takes_answers_and_fails_the_doctor(
    serve, stopped_world, monkeypatch
):
    monkeypatch.setitem(HIDDEN, "WAIT", "-wait")
    await managed(serve, world := stopped_world, "WAIT", replicas=1)

    await world.mina.picks("Queue", await world.post())

    assert await world.points(world.mina) == 10
    assert (await doctor_says(world, "Durability"))[0].mark == "FAIL"
