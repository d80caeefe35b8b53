from collections.abc import AsyncIterator, Callable
from typing import Any

import pytest

from llm.client.vllm import ModelClient
from llm.tasks.tutor import Tutor
from tests.support.fake_vllm import FakeVllm

Connect = Callable[..., ModelClient]


class Clock:
    now = 0.0

    def __call__(self) -> float:
        return self.now


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
async def server() -> AsyncIterator[FakeVllm]:
    server = FakeVllm()
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def connect(server: FakeVllm, clock: Clock) -> AsyncIterator[Connect]:
    clients = []

    def connect(url: str = "", **settings: Any) -> ModelClient:
        clients.append(ModelClient(url or server.url, clock=clock, **settings))
        return clients[-1]

    yield connect
    for client in clients:
        await client.close()


@pytest.fixture
def tutor(connect: Connect) -> Tutor:
    return Tutor(connect())
