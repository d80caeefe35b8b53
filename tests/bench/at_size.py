"""A post during a big retirement, and what an erasure, opening a bank and adding a question cost at size.

uv run python -m tests.bench.at_size [retirement] [costs]
"""

import asyncio
import itertools
import secrets
import sys
import tempfile
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median

from redis import Redis

from bot.rules.scoring import Mode
from bot.services.importing import Importing
from bot.store import Store, connect
from bot.store.embedded import EmbeddedRedis
from questions.grading import Answer
from questions.reading import Reading
from tests.bench.crowd import WITHOUT_LIMITS, quantile, stage, until
from tests.bench.scaling import world_on
from tests.support.commands import counted
from tests.support.driver import posts
from tests.support.world import numbered

RETIRED, ANSWERED = 50_000, 1500
# The tap comes this long before the post is due, so that the retirement is under way by then.
LEAD_SECONDS = 10
REPEATS, ANSWERS_EACH = 15, 40


async def retirement():
    async with stage() as on:
        on.slack.rate_limits = False
        store = Store(await connect.connect(on.redis_url, "main"))
        await Importing(store).store(Reading([q.changed(bank="big") for q in numbered(RETIRED)]))
        async with world_on(on.redis_url, "main") as world:
            for question in (
                await store.questions.several(await store.questions.ids("big", 0, ANSWERED))
            ).values():
                await practise(world, "U1", question)
        channel, other = next(iter(on.slack.workspace.channels.values())), on.slack.add_channel("other")
        async with on.running("-c", WITHOUT_LIMITS, "run"):
            post, members = await on.post(), on.crowd(5000)
            due = (int(time.time() + LEAD_SECONDS + 8) // 60 + 1) * 60
            # The second posts from the very bank that is being retired.
            for where, bank in ((channel, "inference"), (other, "big")):
                await on.admin.types(
                    f"/quiz schedule {datetime.fromtimestamp(due, UTC):%H:%M} daily UTC {bank}", where
                )
            await on.admin.types("/quiz banks big")
            await until(lambda: on.admin.modal)
            await asyncio.sleep(due - LEAD_SECONDS - time.time())

            async def lateness(where):
                before = len(posts(on.slack, where))
                await until(lambda: len(posts(on.slack, where)) > before, 300)
                late, sizes = time.time() - due, await store.questions.sizes(["big"])
                return f"{late:.2f} s late, with {sizes['big'][0]:,} still to retire"

            async with counted(store.db.redis) as cost, asyncio.TaskGroup() as tasks:
                late = [tasks.create_task(lateness(where)) for where in (channel, other)]
                began = time.time()
                tasks.create_task(on.admin.taps(f"Retire {RETIRED:,} questions", wait=False))
                for n, member in enumerate(members):
                    if "Retired 50" in on.admin.modal:
                        break
                    tasks.create_task(on.tap(member, post, n))
                    await asyncio.sleep(0.1)
                took = time.time() - began
        await connect.close(store.db.redis)
    print(
        f"Retiring {RETIRED:,}, of which {ANSWERED:,} were answered: {took:.1f} s, {cost.commands:,} commands"
    )
    print(f"A post from another bank: {late[0].result()}\nA post from that bank: {late[1].result()}")
    acks = ", ".join(
        f"{name} {quantile(on.acks, share) * 1000:.0f} ms"
        for name, share in (("median", 0.5), ("p99", 0.99), ("longest", 1))
    )
    print(f"{len(on.acks)} acks meanwhile: {acks}")


async def practise(world, member, question):
    answer = Answer(picks=(question.options[0].id,))
    await world.services.answering.record(
        member, f"p{question.id}", Mode.PRACTICE, question.id, answer, world.now
    )


async def compare(label, worlds, work):
    """Taken in turns, each with the jobs that it causes."""
    runs = ([], [])
    for n, (world, taken) in itertools.product(range(REPEATS), zip(worlds, runs, strict=True)):
        async with counted(world.store.db.redis) as cost:
            began = time.perf_counter()
            await work(world, n)
            await world.settle()
            seconds = time.perf_counter() - began
        taken.append((seconds * 1000, cost.commands, cost.bytes / 1000))
    small, large = ([median(column) for column in zip(*taken, strict=True)] for taken in runs)
    figures = zip(("ms", "commands", "kB read"), small, large, strict=True)
    print(f"{label}:", "; ".join(f"{a:,.1f} and {b:,.1f} {unit} ({b / a:.2f})" for unit, a, b in figures))


async def erase(world, n):
    await world.services.privacy.erase(f"U{n}")


async def open_bank(world, _):
    await world.admin.types("/quiz banks big")
    await world.admin.taps("More")
    assert "item 15?" in world.admin.modal


async def add(world, _):
    await world.admin.types("/quiz add big")
    await world.admin.submits(
        {"Question": f"Is {secrets.token_hex(8)} new?", "Options or": "*Yes\nNo\nMaybe"}
    )
    assert "Added" in world.admin.modal


async def costs():
    with tempfile.TemporaryDirectory() as folder:
        server = EmbeddedRedis(Path(folder))
        try:
            # Filling the store would take minutes of waiting for the disk.
            Redis.from_url(url := server.join()).config_set("appendfsync", "no")
            async with world_on(url) as small, world_on(url) as large:
                for world, members in ((small, 50), (large, 500)):
                    questions = await world.stock(*numbered(40 * members), bank="big")
                    for n in range(members):
                        await asyncio.gather(
                            *map(partial(practise, world, f"U{n}"), questions[:ANSWERS_EACH])
                        )
                    await world.settle()
                await compare(
                    f"Erasing {ANSWERS_EACH} answers, among 50 and 500 members", (small, large), erase
                )
                await compare(
                    "Opening a bank of 2,000 and 20,000, and its next page", (small, large), open_bank
                )
                await compare("Adding a question to them", (small, large), add)
        finally:
            server.leave()


if __name__ == "__main__":
    for part in (retirement, costs):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            asyncio.run(part())
