"""What must not slow down as a team's data grows, each as a ratio within one run.

uv run python -m tests.bench.scaling
"""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

from redis import Redis

from bot.rules.scoring import Mode
from bot.slack.views.boards import leaderboard
from bot.store.embedded import EmbeddedRedis
from questions.grading import Answer
from tests.bench.import_speed import bank, each, exam_page
from tests.support.world import World, numbered

QUIZBOT = Path(sys.executable).with_name("quizbot")
TOPICS = [f"Topic {n}" for n in range(8)]


@asynccontextmanager
async def world_on(redis_url, namespace=None):
    world = World(redis_url)
    world.namespace = namespace or world.namespace
    world.slack.rate_limits = False
    await world.slack.start()
    await world.start()
    try:
        yield world
    finally:
        await world.stop()
        await world.slack.stop()


async def compare(label, small, large, repeats=200):
    """Taken in turns, so that a busy moment falls on both."""
    times = ([], [])
    for _ in range(repeats):
        for work, taken in zip((small, large), times, strict=True):
            began = time.perf_counter()
            await work()
            taken.append((time.perf_counter() - began) * 1000)
    a, b = map(median, times)
    print(
        f"{label}: {a:.2f} ms, {b:.2f} ms, ratio {b / a:.2f} (first call {times[0][0]:.0f} ms, "
        f"{times[1][0]:.0f} ms)"
    )


async def study(world, size):
    """`size` questions and `size` past answers over 100 days. A tenth are repeats, so some stay unseen."""
    chance, questions = random.Random(0), await world.stock(*numbered(size, TOPICS))
    await world.admin.types("/quiz schedule 09:00 cs")
    for n in range(size):
        question, at = questions[n % (size * 9 // 10)], world.now - timedelta(days=100 * (1 - n / size))
        answer = Answer(picks=(question.options[chance.random() < 0.35].id,))
        await world.services.answering.record(world.mina.id, f"p{n}", Mode.PRACTICE, question.id, answer, at)
    # In use this happens an answer at a time, at each step of a run.
    await world.services.recall.refresh(world.mina.id)


async def use_up_reviews(world):
    while due := await world.services.recall.due(
        world.mina.id, world.now.date(), await world.services.questions.reserved()
    ):
        answer = Answer(picks=((await world.store.questions.get(due[0])).key[0].id,))
        await world.services.answering.record(
            world.mina.id, f"p{due[0]}", Mode.PRACTICE, due[0], answer, world.now
        )


async def crowd(world, size):
    await world.post(numbered(1)[0])
    (round_,) = await world.store.rounds.open_at(world.now)
    ids = [member.id for member in world.members(10)] + [f"U{n:08}" for n in range(size - 10)]
    for start in range(0, size, 25):
        answers = (Answer(picks=(world.question.options[n % 3 > 0].id,)) for n in range(start, start + 25))
        await asyncio.gather(*map(world.services.answering.answer, ids[start:], [round_.id] * 25, answers))
    # The ten who are shown must be members that the stand-in can name.
    await world.post(numbered(1)[0])
    for member in ids[:10]:
        round_ = max(await world.store.rounds.open_at(world.now), key=lambda round_: round_.opens)
        await world.services.answering.answer(member, round_.id, Answer(picks=(world.question.key[0].id,)))
    return ids[size // 2]


async def board(world, member):
    leaderboard(await world.services.leaderboards.for_member(member, "week"), "C").payload()


async def command(*words):
    await asyncio.to_thread(subprocess.run, words, check=True, capture_output=True)


async def import_afresh(text):
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(Path(folder, "bank.txt").write_bytes, text)
        await command(
            "env", "-C", folder, "QUIZBOT_DATA_DIR=.", "QUIZBOT_REDIS_URL=", QUIZBOT, "import", "bank.txt"
        )


async def main(url):
    async with world_on(url) as small, world_on(url) as large:
        await study(small, 1000)
        await study(large, 10_000)
        both = (small, large)
        await compare(
            "Home, 1,000 and 10,000", *(partial(w.app.bot.parts["home"].draw, w.mina.id) for w in both)
        )
        await compare(
            "next review, 1,000 and 10,000", *(partial(w.services.practice.start, w.mina.id) for w in both)
        )
        for world in both:
            await use_up_reviews(world)
        await compare(
            "next new question, 1,000 and 10,000",
            *(partial(w.services.practice.start, w.mina.id) for w in both),
        )
    async with world_on(url) as small, world_on(url) as large:
        boards = [
            partial(board, world, await crowd(world, size))
            for world, size in ((small, 1000), (large, 100_000))
        ]
        await compare("leaderboard, 1,000 and 100,000 members", *boards)
    pastes = [each(exam_page, bank(size)).encode() for size in (1000, 10_000)]
    await compare("quizbot import, 1,000 and 10,000", *(partial(import_afresh, text) for text in pastes), 3)
    imports = partial(command, sys.executable, "-c", "import typer, rich")
    await compare(
        "import typer and rich, and quizbot --help",
        imports,
        partial(command, QUIZBOT, "--help"),
        20,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = EmbeddedRedis(Path(folder))
        try:
            # Only reads are timed, and filling the store would take many minutes of waiting for the disk.
            Redis.from_url(address := server.join()).config_set("appendfsync", "no")
            asyncio.run(main(address))
        finally:
            server.leave()
