"""The runner, with two made-up migrations that would show a batch done twice, left out or out of order."""

import asyncio
import io
import secrets

import pytest

from bot.errors import Refusal
from bot.settings import Settings
from bot.storage import open_storage, open_unmigrated
from bot.store import backup, connect, migrations, work
from bot.store.archive import BackupReader
from tests.support.world import MONDAY_8AM

NAMES = "abcde"
UPGRADED = dict.fromkeys(NAMES, "20")


class Killed(BaseException):
    pass


class Release:
    """A later quizbot, whose format 2 adds one to each number and whose format 3 multiplies it by ten."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.batches, self.dies_at, self.stalls = monkeypatch, [], None, None

    def install(self):
        self.monkeypatch.setattr(migrations, "MIGRATIONS", [self.each(2, 1, 1), self.each(3, 10, 0)])
        self.monkeypatch.setattr(migrations, "FORMAT", 3)

    def each(self, format, times, plus):
        async def migration(db, cursor, change):
            name = cursor or NAMES[0]
            self.batches.append((format, name))
            number = int(await db.redis.hget(db.key("numbers"), name))
            change.do("HSET", db.key("numbers"), name, number * times + plus)
            if self.dies_at == (format, name):
                self.dies_at = None
                raise Killed
            if self.stalls:
                stall, self.stalls = self.stalls, None
                await stall()
            return NAMES.partition(name)[2][:1]

        return migration


@pytest.fixture
def release(monkeypatch):
    return Release(monkeypatch)


async def fill(db):
    await db.redis.hset(db.key("meta"), "format", 1)
    await db.redis.hset(db.key("numbers"), mapping=dict.fromkeys(NAMES, 1))


async def numbers(db):
    return await db.redis.hgetall(db.key("numbers"))


@pytest.fixture
async def db(redis_url):
    db = await connect.connect(redis_url, secrets.token_hex(4))
    await fill(db)
    yield db
    await connect.close(db.redis)


async def test_replicas_that_start_together_do_each_batch_once_and_in_order(db, release):
    release.install()

    async def replica():
        await migrations.migrate(db)
        return await numbers(db)

    assert await asyncio.gather(replica(), replica(), replica()) == [UPGRADED] * 3
    assert release.batches == [(format, name) for format in (2, 3) for name in NAMES]
    assert await migrations.progress(db) == (3, "")


@pytest.mark.parametrize("dies_at", [(2, "a"), (2, "c"), (3, "a"), (3, "e")])
async def test_a_killed_migration_carries_on_where_it_was(db, release, dies_at):
    release.install()
    release.dies_at = dies_at
    with pytest.raises(Killed):
        await migrations.migrate(db)

    await migrations.migrate(db)

    assert await numbers(db) == UPGRADED
    assert len(release.batches) == 11


async def test_a_replica_that_stalls_past_its_lease_changes_nothing(db, release):
    async def overtaken():
        await db.redis.delete(db.key("lease", "migrating"))
        await migrations.migrate(db)

    release.install()
    release.stalls = overtaken
    await migrations.migrate(db)

    assert await numbers(db) == UPGRADED


async def test_the_release_before_refuses_data_that_is_half_migrated(db, release, redis_url):
    release.install()
    release.dies_at = (2, "b")
    with pytest.raises(Killed):
        await migrations.migrate(db)
    release.monkeypatch.setattr(migrations, "FORMAT", 1)

    with pytest.raises(Refusal, match="in format 2, and this quizbot reads up to 1"):
        await connect.connect(redis_url, db.prefix[9:-2])


async def test_an_old_backup_is_migrated_as_it_is_restored(db, release):
    release.install()
    await backup.write(db, file := io.BytesIO(), MONDAY_8AM)
    await migrations.migrate(db)
    await db.redis.delete(db.key("numbers"))

    reader = BackupReader(file, "The file")
    await backup.restore(db, reader, reader.verify(), replace=True)

    assert await numbers(db) == UPGRADED


async def test_the_embedded_redis_is_backed_up_first_and_a_second_try_keeps_that_backup(tmp_path, release):
    settings, said = Settings.model_construct(data_dir=tmp_path), []
    async with open_storage(settings, said.append) as storage:
        await fill(storage.store.db)
    release.install()
    async with open_unmigrated(settings, said.append, "main") as storage:
        assert await migrations.progress(storage.store.db) == (1, "")
    release.dies_at = (2, "c")
    with pytest.raises(Killed):
        async with open_storage(settings, said.append):
            pass

    async with open_storage(settings, said.append) as storage:
        assert await numbers(storage.store.db) == UPGRADED

    (kept,) = tmp_path.glob("main-format-1.*")
    assert f"The data as it was is in {kept}." in said
    with kept.open("rb") as file:
        parts = {part.key: dict(part.items) for part in BackupReader(file, "The file").parts()}
    assert parts == {"meta": {"format": "1"}, "numbers": dict.fromkeys(NAMES, "1")}


@pytest.mark.parametrize("text", ["C1", "two words", "", "100%", "%20", "a\nb\u00a0c", "ü"])
def test_a_job_keeps_any_text_in_its_fields(text):
    assert work.parse(str(work.Spare(text, "tag:1", text))) == ("spare", [text, "tag:1", text])


def test_a_job_queued_before_its_kind_gained_a_field_gets_the_default():
    class Welcome(work.Work):
        alias: str
        language: str = "en"

    assert work.parse("welcome a1") == ("welcome", ["a1", "en"])
