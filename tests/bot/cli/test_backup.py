import asyncio
import gzip
import hashlib
import io
import json
import os
import secrets
from contextlib import nullcontext
from datetime import UTC, datetime

import pytest
from redis.exceptions import ConnectionError as RedisGone
from typer.testing import CliRunner

from bot import logs
from bot.cli import app
from bot.cli import backup as commands
from bot.cli.common import options
from bot.errors import Refusal
from bot.services.privacy import answer_records
from bot.store import archive, backup, connect, migrations, presence
from bot.store.archive import BackupReader
from bot.store.db import Db
from bot.store.embedded import EmbeddedRedis
from bot.store.jobs import Jobs
from bot.store.work import LANES
from questions.model import Kind
from tests.fixtures.make_backup import FOLDER, cast
from tests.support.world import MONDAY_8AM

FORMATS = range(1, migrations.FORMAT + 1)
LATEST = (FOLDER / f"backup-format-{migrations.FORMAT}.jsonl.gz").read_bytes()
WHEN_MADE = datetime(2027, 1, 6, 9, 1, tzinfo=UTC)


@pytest.fixture
async def db(redis_url, tmp_path, monkeypatch):
    """An empty store, which is also the one that the commands open."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZBOT_REDIS_URL", redis_url)
    monkeypatch.setattr(options, "namespace", secrets.token_hex(4))
    monkeypatch.setattr(logs, "configure", lambda log_format: None)
    db = await connect.connect(redis_url, options.namespace)
    yield db
    await connect.close(db.redis)


@pytest.fixture
async def small_db(tmp_path):
    """On a server of its own, since its memory gets limited."""
    server = EmbeddedRedis(tmp_path)
    db = await connect.connect(server.join())
    yield db
    await connect.close(db.redis)
    server.leave()


@pytest.fixture
def idle(monkeypatch):
    """A bot that is driven by hand would otherwise be waited out, since it has just read jobs."""
    monkeypatch.setattr(presence, "_GONE_READER_MS", 0)


async def saved(db):
    await backup.write(db, file := io.BytesIO(), MONDAY_8AM)
    return file.getvalue()


async def load(db, data, replace=False):
    reader = BackupReader(io.BytesIO(data), "The file")
    await backup.restore(db, reader, reader.verify(), replace=replace)


async def keys(db):
    return {key.removeprefix(db.prefix) async for key in db.redis.scan_iter(db.prefix + "*", 5000)}


def lines(data):
    return gzip.decompress(data).splitlines(keepends=True)


def body(data):
    return lines(data)[1:-1]


def sealed(*rest, **header):
    """A file whose checksum is right, whatever it holds."""
    text = (
        json.dumps({"quizbot": "backup", "format": migrations.FORMAT} | header).encode()
        + b"\n"
        + b"".join(rest)
    )
    closing = {"lines": len(rest), "sha256": hashlib.sha256(text).hexdigest()}
    return gzip.compress(text + json.dumps(closing).encode(), 1)


@pytest.mark.parametrize("number", FORMATS)
async def test_a_backup_of_each_format_shows_the_right_boards_and_answers(world, number):
    mina, omar, zoe = cast(world)
    await load(world.store.db, (FOLDER / f"backup-format-{number}.jsonl.gz").read_bytes())
    world.now = WHEN_MADE

    async def answers(member):
        found = [record async for record in answer_records(world.store, member.id)]
        return [(r["mode"], r["typed"] or sorted(r["picks"]), r["correct"], r["points"]) for r in found]

    for is_rebuilt in (False, True):
        assert await answers(mina) == [
            ("round", ["Queue"], True, 10),
            ("round", ["Insertion", "Merge"], True, 10),
            ("round", "amdahl", True, 10),
            ("round", ["Binary"], True, 10),
        ]
        assert await answers(omar) == [
            ("round", ["Queue"], True, 10),
            ("round", ["Merge", "Quick"], False, 0),
            ("round", "13,5", True, 10),
            ("practice", ["Mega"], False, 0),
        ]
        assert [answer[2:] for answer in await answers(zoe)] == [(False, 0), (True, 10), (True, 0)]
        await world.admin.types("/quiz leaderboard")
        assert all(row in world.admin.sees for row in ("1. Mina  *40*", "2. Omar  *20*", "3. Zoë  *10*"))
        await world.admin.types("/quiz leaderboard teams")
        assert "Owls 🦉  *30* each" in world.admin.sees
        if not is_rebuilt:
            await world.services.repairs.rebuild()

    questions = (await world.store.questions.several(await world.store.questions.all_ids())).values()
    assert {question.kind for question in questions} == set(Kind)
    assert [len(await world.store.questions.repairs(q.id)) for q in questions].count(1) == 1
    assert len(await world.services.reviewing.queue()) == 1
    await zoe.opens_home()
    assert "Paused through" in zoe.home and "Recent mistakes" in zoe.home
    await mina.opens_home()
    assert "Reminder at 18:00" in mina.home


@pytest.mark.parametrize("number", FORMATS)
async def test_a_restored_bot_does_its_waiting_work_and_keeps_its_schedule(world, number):
    _, omar, _ = cast(world)
    await load(world.store.db, (FOLDER / f"backup-format-{number}.jsonl.gz").read_bytes())
    world.now = WHEN_MADE

    await world.settle()
    (waiting,) = world.rounds()
    await world.next_morning()
    await omar.picks("Breadth first", world.rounds()[-1])

    assert "Which prefix" in waiting
    assert await world.points(omar) == 30
    await world.passes(minutes=1)
    assert "Closed" in waiting


async def test_a_round_trip_changes_nothing(world, db, idle):
    await world.mina.picks("Queue", await world.post())
    await world.store.db.redis.set(world.store.db.key("text"), "a\nb\u2028\x00é")
    await world.store.db.redis.rpush(world.store.db.key("long"), *range(2500))
    await world.store.db.redis.zadd(world.store.db.key("scores"), {"tiny": 0.1, "large": 2**53 - 1})
    before = await world.contents()
    assert [before.pop(lane) for lane in LANES] == [[], [], []]

    data = await saved(world.store.db)
    await world.store.db.redis.rpush(world.store.db.key("long"), "later")
    await world.store.db.redis.sadd(world.store.db.key("newer"), "later")
    await load(world.store.db, data, replace=True)

    assert await world.contents() == before
    assert {await db.redis.ttl(world.store.db.key(name)) for name in before} == {-1}


async def test_what_expires_is_left_out_and_a_job_in_hand_is_kept(world, idle):
    for line in ("regrade q1", "plan", "send r1"):
        await world.store.jobs.add(line)
    await world.store.jobs.take("a-replica-that-died", 1)
    await world.store.questions.keep_draft(b"an upload")
    await world.store.members.erase(world.mina.id, world.now)

    async with world.store.db.lease("a-post", 30):
        data = await saved(world.store.db)
    await load(world.store.db, data, replace=True)

    assert [json.loads(line)["key"] for line in body(data)] == [*sorted(LANES), "meta", "timers"]
    for line in ("send r1", "plan", "regrade q1"):
        assert [job.line for job in await world.store.jobs.take("another", 5)] == [line]


async def test_a_backup_taken_amid_answers_is_of_one_instant(world, monkeypatch):
    monkeypatch.setattr(backup, "_KEYS_AT_ONCE", 2)
    post, members = await world.post(), world.members(40)

    async def answer(some):
        for member in some:
            await member.picks("Queue", post, wait=False)

    await answer(members[:10])
    _, data = await asyncio.gather(answer(members[10:]), saved(world.store.db))
    await world.settle()

    found = {part.key: part.items for part in BackupReader(io.BytesIO(data), "").parts()}
    attempts = [key for key in found if key.endswith(":attempts")]
    assert 10 <= len(attempts) < 40
    assert len(attempts) == len(found["d:board:all:all"]) == len(found[f"attempts-at:{world.question.id}"])
    assert [await world.points(member) for member in members] == [10] * 40


async def test_data_moves_from_the_embedded_redis_to_an_outside_one(db, tmp_path, monkeypatch, capsys):
    (tmp_path / "old").write_bytes(LATEST)
    with monkeypatch.context() as embedded:
        embedded.delenv("QUIZBOT_REDIS_URL")
        embedded.setenv("QUIZBOT_DATA_DIR", str(tmp_path / "data"))
        await asyncio.to_thread(commands.restore, tmp_path / "old")
        await asyncio.to_thread(commands.backup, tmp_path / "moved")

    await asyncio.to_thread(commands.restore, tmp_path / "moved")

    assert "Restored 10 questions and 11 answers" in capsys.readouterr().out.splitlines()[-1]
    assert (tmp_path / "moved").stat().st_mode & 0o777 == 0o600
    assert body(await saved(db)) == body(LATEST)


async def test_a_backup_goes_through_pipes_as_it_must_in_a_container(db, redis_url, monkeypatch):
    # The command line chooses its own namespace, so it gets a database to itself.
    monkeypatch.setenv("QUIZBOT_REDIS_URL", f"{redis_url}?db=9")

    restored = await asyncio.to_thread(CliRunner().invoke, app, "restore -", LATEST)
    backed_up = await asyncio.to_thread(CliRunner().invoke, app, "backup -")

    assert (restored.exit_code, backed_up.exit_code) == (0, 0)
    assert body(backed_up.stdout_bytes) == body(LATEST)


BAD_FILES = {
    "empty": (b"", "not a quizbot backup"),
    "text": (b"questions: []\n", "not a quizbot backup"),
    "other gzip": (gzip.compress(b'{"format": 1}\n'), "not a quizbot backup"),
    "half": (LATEST[: len(LATEST) // 2], "cut short"),
    "last byte": (LATEST[:-1], "cut short"),
    "no closing": (gzip.compress(b"".join(lines(LATEST)[:-1])), "cut short"),
    "flipped": (LATEST[:900] + bytes([LATEST[900] ^ 1]) + LATEST[901:], "damaged"),
    "edited": (gzip.compress(gzip.decompress(LATEST).replace(b"Queue", b"Quiet")), "checksum"),
    "two in one": (LATEST + LATEST, "damaged"),
    "junk after": (LATEST + b"junk", "damaged"),
    "unknown type": (sealed(*body(LATEST), b'{"key":"z","type":"pickle","items":["x"]}\n'), "can't be read"),
    "no number": (sealed(*body(LATEST), b'{"key":"z","type":"zset","items":[["x",NaN]]}\n'), "can't be read"),
    "disordered": (sealed(*reversed(body(LATEST))), "out of order"),
    "no data": (sealed(), "not of the format"),
    "long line": (sealed(b"x" * (archive.MOST_LINE_BYTES + 1)), "more than a backup may hold"),
    "newer": (sealed(b"anything\n", format=migrations.FORMAT + 1), "upgrade quizbot"),
}


@pytest.mark.parametrize("fault", BAD_FILES)
async def test_a_bad_file_is_refused_whole_in_one_sentence(db, tmp_path, fault):
    data, cause = BAD_FILES[fault]
    (tmp_path / "bad").write_bytes(data)

    with pytest.raises(Refusal, match=cause) as refusal:
        await asyncio.to_thread(commands.restore, tmp_path / "bad", replace=True)

    assert "\n" not in str(refusal.value) and ". " not in str(refusal.value)
    assert await keys(db) == {"meta"}


def test_a_file_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 5000)

    with pytest.raises(Refusal, match="more than a backup may hold"):
        BackupReader(io.BytesIO(LATEST), "The file").verify()


async def test_data_is_overwritten_only_on_request(db):
    await db.redis.hset(db.key("teams"), "team1", "ours")

    with pytest.raises(Refusal, match="--replace"):
        await load(db, LATEST)
    assert await keys(db) == {"meta", "teams"}
    await load(db, LATEST, replace=True)

    assert body(await saved(db)) == body(LATEST)


@pytest.mark.parametrize(("reply", "is_replaced"), [("y", True), ("", False), (None, False)])
async def test_someone_at_a_terminal_is_shown_what_goes_and_asked(
    db, world, tmp_path, monkeypatch, idle, reply, is_replaced
):
    await world.mina.picks("Queue", await world.post())
    (tmp_path / "old").write_bytes(LATEST)
    monkeypatch.setattr(options, "namespace", world.namespace)
    said = []
    monkeypatch.setattr(commands, "report", said.append)
    monkeypatch.setattr("bot.cli.common._is_watched", lambda: True)
    monkeypatch.setattr("bot.cli.common.ask", lambda prompt: said.append(prompt) or reply)

    with nullcontext() if is_replaced else pytest.raises(Refusal, match="Nothing was changed"):
        await asyncio.to_thread(commands.restore, tmp_path / "old", replace=True)

    assert "the 1 question and 1 answer stored now" in said[0] and "10 questions and 11 answers" in said[0]
    assert await backup.stored_now(world.store.db) == ((10, 11) if is_replaced else (1, 1))
    await asyncio.to_thread(commands.restore, tmp_path / "old", replace=True, yes=True)
    assert said.count("Replace them? [y/N] ") == 1


async def test_a_bot_of_the_earlier_release_is_known_by_its_asking_for_jobs(db):
    if (await db.info("server"))["redis_version"] < "7.2":
        pytest.skip("An older Redis doesn't note a read that found nothing.")

    async def keep_asking():
        while True:
            await Jobs(db).take("old-host-a1b2c3", 1, wait_ms=600)

    await Jobs(db).take("old-host-a1b2c3", 1)
    asking = asyncio.create_task(keep_asking())

    with pytest.raises(Refusal, match="A bot on old-host is using this data"):
        await load(db, LATEST, replace=True)
    asking.cancel()


async def test_a_bot_that_was_cut_off_and_returns_during_a_restore_stops_it(db, monkeypatch):
    await db.redis.hset(db.key("teams"), "team1", "ours")

    async def run(script, *args):
        if script == "swap":
            await Db.run(db, "beat", "far-host-a1b2c3", 10_000, 0)
        return await Db.run(db, script, *args)

    monkeypatch.setattr(db, "run", run)

    with pytest.raises(Refusal, match="A bot on far-host"):
        await load(db, LATEST, replace=True)
    assert await keys(db) == {"meta", "teams", "bots"}


async def test_a_bot_that_stopped_holds_up_no_restore_and_one_that_runs_allows_a_first_one(db):
    async with presence.as_bot(db, print):
        await load(db, LATEST)

    assert "bots" not in await keys(db) and body(await saved(db)) == body(LATEST)


@pytest.mark.parametrize(("mishap", "fix"), [("a write", "--replace"), ("an eviction", "noeviction")])
async def test_what_happens_during_staging_is_noticed_at_the_swap(db, monkeypatch, mishap, fix):
    async def run(script, aside, *rest):
        if script == "swap":
            await (
                db.redis.set(db.key("new"), 1) if mishap == "a write" else db.redis.delete(aside + "rounds")
            )
        return await Db.run(db, script, aside, *rest)

    monkeypatch.setattr(db, "run", run)

    with pytest.raises(Refusal, match=fix):
        await load(db, LATEST)
    assert await keys(db) <= {"meta", "new"}


async def test_a_restore_cut_off_half_way_leaves_nothing_that_looks_restored(db, monkeypatch):
    async def gone(*_):
        raise RedisGone

    with monkeypatch.context() as cut, pytest.raises(RedisGone):
        cut.setattr(db, "run", gone)
        cut.setattr(db.redis, "unlink", gone)
        await load(db, LATEST)

    left = await keys(db) - {"meta"}
    assert left and all([await db.redis.ttl(db.key(name)) > 0 for name in left])
    assert not await backup.holds_data(db)
    with pytest.raises(Refusal, match="Another restore"):
        await load(db, LATEST)
    await db.redis.pexpire(db.key("lease", "restoring"), 0)
    await load(db, LATEST)
    assert body(await saved(db)) == body(LATEST)


async def test_a_full_redis_can_be_backed_up_unless_it_changes_but_not_restored_into(small_db, monkeypatch):
    await load(small_db, LATEST)
    await small_db.redis.config_set("maxmemory", 1)

    assert body(await saved(small_db)) == body(LATEST)
    with pytest.raises(Refusal, match="raise its maxmemory"):
        await load(small_db, LATEST, replace=True)

    async def many(commands):
        replies = await Db.many(small_db, commands)
        await small_db.redis.zpopmin(small_db.key("timers"))
        return replies

    monkeypatch.setattr(small_db, "many", many)
    with pytest.raises(Refusal, match="changed while it was read"):
        await saved(small_db)


async def test_a_hosted_redis_that_hides_its_memory_use_will_do(small_db):
    await small_db.redis.execute_command("ACL", "SETUSER", "default", "-info")

    await load(small_db, LATEST)

    assert body(await saved(small_db)) == body(LATEST)


async def test_a_failed_backup_leaves_the_last_one_as_it_was(db, tmp_path, monkeypatch):
    (tmp_path / "last").write_bytes(LATEST)
    with pytest.raises(Refusal, match="no data to back up"):
        await asyncio.to_thread(commands.backup, tmp_path / "last")

    def no_room(_):
        raise OSError(28, "No space left on device")

    await load(db, LATEST)
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(Refusal, match="No space left"):
        await asyncio.to_thread(commands.backup, tmp_path / "last")

    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"last": LATEST}
    assert not any(name.startswith("aside") for name in await keys(db))


@pytest.mark.parametrize("command", [commands.backup, commands.restore])
@pytest.mark.parametrize("path", [".", "nowhere/file"])
async def test_a_path_that_is_no_file_is_named(db, tmp_path, command, path):
    with pytest.raises(Refusal, match=tmp_path.name):
        await asyncio.to_thread(command, tmp_path / path)
