import asyncio
import os
import re

import pytest
from redis import Redis
from structlog.testing import capture_logs

from bot.store.embedded import EmbeddedRedis
from bot.store.engine import engine_for
from tests.faults.cluster import Cluster
from tests.support.fake_vllm import FakeVllm
from tests.support.world import World


def pytest_xdist_auto_num_workers(config):
    """Fault tests run against the clock and vLLM's against one server, so those go one at a time."""
    if re.search(r"(?<!not )\b(?:faults|vllm|browser)\b", config.option.markexpr):
        return 0
    return min(os.cpu_count() or 1, 4)


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch):
    """A developer's own tokens and data must never reach a test."""
    for name in list(os.environ):
        if name.startswith(("SLACK_", "QUIZBOT_")) and not name.startswith("QUIZBOT_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("redis")
    if os.environ.get("QUIZBOT_TEST_CLUSTER"):
        # Each test has a namespace of its own, so their slots fall on all three nodes.
        cluster = Cluster(folder, engine_for(folder, print).path, "appendfsync no")
        try:
            yield asyncio.run(cluster.start()).url(cluster.nodes[0])
        finally:
            cluster.kill()
        return
    server = EmbeddedRedis(folder)
    url = server.join()
    # These tests don't cut the power, and waiting for the disk would triple their time.
    with Redis.from_url(url) as redis:
        redis.config_set("appendfsync", "no")
    yield url
    server.leave()


@pytest.fixture
async def stopped_world(redis_url):
    """Whatever a test does in it, the bot must not break Slack's rules, ping anyone or crash."""
    world = World(redis_url)
    await world.slack.start()
    with capture_logs() as world.logs:
        yield world
        await world.stop()
    await world.slack.stop()
    assert world.slack.refusals == []
    assert world.slack.pings == []
    assert [entry for entry in world.logs if entry.get("exc_info")] == []


@pytest.fixture
async def world(stopped_world):
    await stopped_world.start()
    return stopped_world


@pytest.fixture
async def model():
    fake = FakeVllm()
    await fake.start()
    yield fake
    await fake.stop()


@pytest.fixture
async def tutored(model, stopped_world):
    stopped_world.settings["llm_url"] = model.url
    await stopped_world.start()
    return stopped_world
