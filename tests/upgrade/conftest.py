import pytest
from redis import Redis

from bot import logs
from bot.store.embedded import EmbeddedRedis
from tests.upgrade.release import Team, in_other_bytes, load_redis


@pytest.fixture(scope="package")
def redis_url(tmp_path_factory):
    """A server of its own, since the release's keys and the command line both use the main namespace."""
    server = EmbeddedRedis(tmp_path_factory.mktemp("upgrade"))
    yield server.join()
    server.leave()


@pytest.fixture
def redis(redis_url, monkeypatch, tmp_path):
    """Empty, and the one that the command line opens."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZBOT_REDIS_URL", redis_url)
    monkeypatch.setattr(logs, "configure", lambda log_format: None)
    with Redis.from_url(redis_url, decode_responses=True) as client:
        client.config_set("appendfsync", "no")
        client.flushall()
        yield client


@pytest.fixture
def stopped(redis, stopped_world):
    """Slack as it was, with nothing in Redis and no bot yet."""
    yield Team(stopped_world)
    # Work that loops for ever on a record ends once the record is gone, and then the bot can stop.
    redis.flushall()


@pytest.fixture
async def team(request, redis, stopped):
    """The upgrade, done. A test must press every released control that it claims with `presses`."""
    load_redis(redis, in_other_bytes if getattr(request, "param", "") == "other bytes" else str)
    await stopped.start()
    yield stopped
    assert getattr(request.function, "presses", set()) <= stopped.pressed
    assert [entry for entry in stopped.world.logs if entry["log_level"] in ("warning", "error")] == []
