import asyncio
import secrets
from datetime import timedelta

import pytest
from structlog.testing import capture_logs
from typer.testing import CliRunner

from bot import cli, logs
from bot.cli.common import options
from bot.errors import Later
from bot.services.context import Context
from bot.services.messaging import CutOff, Undelivered, Unreachable
from bot.services.worker import MOST_TRIES, Worker
from bot.store import Store, connect
from bot.store.work import LANES
from tests.faults.processes import until
from tests.support.world import MONDAY_8AM


class Shop:
    """A worker with one kind of job, which raises `error` while that is set."""

    def __init__(self, store, namespace):
        self.now, self.error, self.runs = MONDAY_8AM, None, []
        self.store, self.jobs, self.namespace = store, store.jobs, namespace
        self.context = Context(store, lambda: self.now, None, None)
        self.worker = Worker(self.context, {"greet": self.greet})

    async def greet(self, name):
        self.runs.append(name)
        if self.error:
            raise self.error

    async def fails(self, times):
        """The seconds that the job was put off after each try."""
        waits = []
        for _ in range(times):
            assert await self.worker.drain() == 1
            if due := await self.jobs.timer("greet", "mina"):
                waits.append((due - self.now).total_seconds())
                self.now = due
                await self.jobs.fire_timers(due)
        return waits


@pytest.fixture
async def shop(redis_url):
    db = await connect.connect(redis_url, namespace := secrets.token_hex(4))
    shop = Shop(Store(db), namespace)
    await shop.jobs.add("greet", "mina")
    with capture_logs() as shop.logs:
        yield shop
    await shop.worker.tasks.stop()
    await connect.close(db.redis)


async def test_a_failing_job_waits_twice_as_long_each_time_and_is_then_parked(shop):
    shop.error = Undelivered("500")

    assert await shop.fails(MOST_TRIES) == [2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]
    assert await shop.jobs.parked() == {"greet mina": "Undelivered: 500"}
    assert await shop.jobs.depth() == (0, 1)


async def test_a_retry_does_not_run_early(shop):
    shop.error = Undelivered("500")
    await shop.worker.drain()

    await shop.jobs.fire_timers(shop.now + timedelta(seconds=1))

    assert await shop.worker.drain() == 0


async def test_a_parked_job_keeps_no_text_that_could_quote_a_member(shop):
    shop.error = ValueError("my typed answer")

    await shop.fails(MOST_TRIES)

    assert await shop.jobs.parked() == {"greet mina": "ValueError"}
    assert "typed answer" not in str(shop.logs)


@pytest.mark.parametrize(("error", "wait"), [(Later(7), 7), (CutOff("token_revoked"), 30)])
async def test_a_job_that_is_not_at_fault_is_never_parked(shop, error, wait):
    shop.error = error

    assert await shop.fails(MOST_TRIES + 1) == [wait] * (MOST_TRIES + 1)
    assert await shop.jobs.parked() == {}


async def test_a_job_whose_target_is_gone_is_dropped(shop):
    shop.error = Unreachable("channel_not_found")

    assert await shop.fails(1) == []
    assert await shop.jobs.depth() == (0, 0)


async def test_an_operator_sees_a_parked_job_and_queues_it_again(shop, redis_url, tmp_path, monkeypatch):
    shop.error = Undelivered("500")
    await shop.fails(MOST_TRIES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZBOT_REDIS_URL", redis_url)
    monkeypatch.setattr(logs, "configure", lambda log_format: None)
    monkeypatch.setattr(type(options), "namespace", property(lambda _: shop.namespace, lambda *_: None))

    async def quizbot(*words):
        return (await asyncio.to_thread(CliRunner().invoke, cli.app, words, catch_exceptions=False)).output

    assert await quizbot("jobs") == "greet mina: Undelivered: 500\n0 waiting, 1 parked.\n"
    assert await quizbot("jobs", "--retry") == "1 queued again.\n"

    assert await shop.fails(1) == [2]
    assert await shop.jobs.parked() == {}


async def test_a_parked_job_that_is_later_done_anyway_is_no_longer_listed(shop):
    shop.error = Undelivered("500")
    await shop.fails(MOST_TRIES)

    shop.error = None
    await shop.jobs.add("greet", "mina")
    await shop.worker.drain()

    assert await shop.jobs.parked() == {}


async def test_a_job_is_taken_over_only_once_its_holder_has_been_silent_for_a_lease(shop):
    assert await shop.jobs.take("the dead replica", 1)
    await shop.worker.renew_and_reclaim()
    assert not shop.worker.tasks

    shop.context.lease_seconds = 0
    await shop.worker.renew_and_reclaim()
    await shop.worker.tasks.finished()

    assert shop.runs == ["mina"]
    assert await shop.jobs.depth() == (0, 0)


async def test_finished_work_leaves_nothing_behind(shop):
    shop.error = Undelivered("500")
    await shop.fails(2)
    shop.error = None
    for n in range(20):
        await shop.jobs.add("greet", f"member-{n}")

    assert await shop.worker.drain() == 21

    db = shop.store.db
    assert set(await db.redis.keys(db.key("*"))) == set(map(db.key, ("meta", *LANES)))
    assert await db.redis.xlen(db.key("jobs")) == 0
    assert (await db.redis.xpending(db.key("jobs"), "workers"))["pending"] == 0


async def test_the_worker_outlives_a_surprise_while_reading_the_queue(shop, monkeypatch):
    take, surprises = shop.jobs.take, [RuntimeError()]

    async def flaky(*arguments, **named):
        if surprises:
            raise surprises.pop()
        return await take(*arguments, **named)

    monkeypatch.setattr(shop.jobs, "take", flaky)

    shop.worker.tasks.start(shop.worker.run())

    await until(lambda: shop.runs, "the job", 20)
