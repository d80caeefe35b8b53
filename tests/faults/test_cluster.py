import asyncio
import io
import secrets

import pytest

from bot.cli.store_checks import examine_store
from bot.clock import system_clock
from bot.errors import Refusal
from bot.store import backup, connect, presence
from bot.store.archive import BackupReader
from bot.store.db import NotReplicated, StoreError
from tests.faults.cluster import Cluster
from tests.faults.processes import self_signed, until
from tests.faults.rig import PASSWORD
from tests.support.world import World

pytestmark = pytest.mark.faults

QUESTIONS = "\n\n".join(
    f"{n}. Is {secrets.token_hex(8)} item {n}?\nA. Yes\nB. No\nAnswer: A" for n in range(1, 13)
)


@pytest.fixture(scope="module")
def rented(tmp_path_factory, redis_program):
    """Behind TLS and a password, with a replica of our slot's node and one of another."""
    folder = tmp_path_factory.mktemp("cluster")
    lines = "cluster-node-timeout 5000"
    cluster = Cluster(folder, redis_program, lines, password=PASSWORD, certificate=self_signed(folder))
    try:
        yield asyncio.run(cluster.start(replicas=2))
    finally:
        cluster.kill()


@pytest.mark.parametrize("kind", ["owner", "other primary", "owner's replica", "other replica"])
async def test_the_main_job_runs_whichever_node_is_named(rented, kind, tmp_path, quizbot, monkeypatch):
    monkeypatch.setattr(presence, "_GONE_READER_MS", 0)
    nodes = {"owner": rented.owner, "other primary": rented.others[0]}
    nodes |= dict(zip(("owner's replica", "other replica"), rented.replicas, strict=True))
    await rented.owner.ask("FLUSHALL")
    world = World(url := rented.url(nodes[kind]))
    world.namespace, mina = "main", world.mina
    (tmp_path / "cs.txt").write_text(QUESTIONS)
    await quizbot(url, "import", "cs.txt", "--bank", "cs")
    await world.slack.start()
    await world.start()
    try:
        await world.admin.types("/quiz schedule 09:00 mon-fri UTC cs")
        await world.next_morning(0)
        await mina.picks("Yes", post := world.rounds()[0])
        assert "Correct" in mina.sees and world.store.db.replica_count == 1
        await world.next_morning()
        assert "Closed" in post and len(world.rounds()) == 2
        await mina.types("/quiz leaderboard")
        assert "10" in mina.sees
        await sits_an_exam(mina)
        assert "Backed up 12 questions and 11 answers" in await quizbot(url, "backup", "saved.gz")

        await world.store.members.erase(mina.id, world.now)
        await world.settle()
        rewrites = [await rewrites_of(node) for node in (rented.owner, rented.replicas[0])]
        await world.store.members.compact()
        for node, before in zip((rented.owner, rented.replicas[0]), rewrites, strict=True):
            assert await rewrites_of(node) > before
        assert await world.points(mina) == 0

        await world.stop()
        assert "replaces the 12 questions" in await quizbot(url, "restore", "saved.gz", "--replace")
        await quizbot(url, "rebuild")
        await world.start()
        assert await world.points(mina) == 10
        findings, schedules = await examine_store(world.configured(), "main")
        assert {finding.mark for finding in findings} == {"ok"} and len(schedules) == 1
    finally:
        await world.stop()
        await world.slack.stop()
    assert world.slack.refusals == [] and not [line for line in world.said if "Redis" in line]


async def sits_an_exam(member):
    await member.types("/quiz exam cs")
    await member.submits()
    while "answered" not in member.modal:
        await member.chooses("Yes")
    await member.submits()
    assert "Unseen: 9 of 9 right" in member.modal and "Seen before: 1 of 1 right" in member.modal


async def rewrites_of(node):
    async def ended():
        info = await node.ask("INFO", "persistence")
        return not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]) and info

    return (await until(ended, "the rewrite"))["aof_rewrites"]


async def test_a_wrong_password_or_certificate_for_a_cluster_is_named(rented):
    url = rented.url(rented.others[0])

    with pytest.raises(Refusal, match="refused the password"):
        await connect.connect(url.replace(PASSWORD, "wrong"))
    with pytest.raises(Refusal, match="certificate verify failed"):
        await connect.connect(url.partition("?")[0])


async def test_a_failover_in_a_cluster_loses_no_verdict(rig):
    cluster = await rig.cluster(replicas=1)
    # The node that dies is also the only one that the bot was told of.
    rig.redis_url = cluster.url(cluster.owner)
    bot = await rig.bot()
    await rig.ask()

    async with rig.burst():
        cluster.owner.kill()
        await until(bot.is_unready, "the bot to notice")
        await until(bot.is_ready, "the promotion")
        await rig.more_verdicts()

    await rig.assert_recovered()
    assert (await cluster.replicas[0].ask("INFO", "replication"))["role"] == "master"


async def test_a_slot_that_moves_under_answers_loses_none_and_counts_none_twice(rig):
    cluster = await rig.cluster(replicas=1)
    home, away = cluster.owner, cluster.others[0]
    rig.redis_url = cluster.url(cluster.replicas[0])
    await rig.bot()
    await rig.ask()
    db = rig.store.db

    async with rig.burst():
        # To a node without a replica, and back to one with.
        for target, replicas in ((away, 0), (home, 1)):
            await cluster.begin_move(target)
            await cluster.move_keys(target, 30)
            saving = asyncio.create_task(backup.write(db, file := io.BytesIO(), system_clock()))
            counting = asyncio.create_task(
                db.many([("INCR", db.key("new", replicas)), ("GET", db.key("none"))])
            )
            await asyncio.sleep(0.5)
            await cluster.end_move(target)
            await rig.more_verdicts()
            await saving
            assert await counting == [1, None] and db.replica_count == replicas
            assert BackupReader(file, "").verify().answers >= 15

    await rig.assert_recovered()
    assert await away.ask("DBSIZE") == 0


async def test_a_missing_replica_is_waited_for_until_the_cluster_gives_it_up(rig):
    """Until then it may be the primary that is cut off, and about to be replaced."""
    cluster = await rig.cluster(replicas=1)
    rig.store = await rig.opened(cluster.url(cluster.owner))
    db = rig.store.db
    for node in cluster.nodes:
        await node.ask("CONFIG SET", "cluster-node-timeout", 60_000)

    cluster.replicas[0].kill()
    await db.watch_replicas()
    with pytest.raises(NotReplicated):
        await db.confirm()
    for node in (cluster.owner, *cluster.others):
        await node.ask("CONFIG SET", "cluster-node-timeout", 1000)

    async def is_given_up():
        await db.watch_replicas()
        return db.replica_count == 0

    await until(is_given_up, "the cluster to agree")


async def test_a_command_whose_reply_is_lost_is_not_sent_again(rig):
    cluster = await rig.cluster()
    rig.store = await rig.opened(cluster.url(cluster.others[0]))
    db = rig.store.db

    sending = asyncio.create_task(db.many([("INCR", db.key("count")), ("BLPOP", db.key("none"), 5)]))
    await until(lambda: cluster.owner.ask("GET", db.key("count")), "the write")
    await cluster.owner.ask("CLIENT", "KILL", "TYPE", "normal")

    with pytest.raises(StoreError):
        await sending
    assert await cluster.owner.ask("GET", db.key("count")) == "1"
