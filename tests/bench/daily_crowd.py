"""Members due at one minute, and rounds due among them: `python -m tests.bench.daily_crowd [MEMBERS]`.

The bot runs with its own workers on the stand-in's rate limits. The clock moves a second at a time, as soon
as the work is done, so the minutes reported are those that the limits impose.
"""

import asyncio
import sys
import tempfile
from collections import Counter
from datetime import time, timedelta
from pathlib import Path
from time import perf_counter, process_time

from redis import Redis

from bot.store import work
from bot.store.embedded import EmbeddedRedis
from bot.store.members import Reminder
from bot.tasks import Tasks
from tests.support.world import World, numbered

# All of these are 09:00 in UTC.
TIMES = {"UTC": time(9), "Europe/Berlin": time(10), "Asia/Tokyo": time(18)}
ROUNDS_AT = ("09:00", "09:01", "09:05", "09:15", "09:30")


async def prepare(world, size, due):
    await world.stock(*numbered(200))
    rooms = [world.channel, *(world.slack.add_channel(f"room-{n}") for n in range(1, len(ROUNDS_AT)))]
    for at, room in zip(ROUNDS_AT, rooms, strict=True):
        await world.admin.types(f"/quiz schedule {at} UTC cs", room)
    crowd = []
    for n in range(size):
        zone = list(TIMES)[n % len(TIMES)]
        crowd.append(member := world.member(f"Member {n}", tz=zone))
        fields = {"reminder": Reminder(at=TIMES[zone], zone=zone)}
        fields["rounds_from"] = {"channel": world.channel.id} if n % 2 else None
        await world.store.members.set_timed(member.id, world.now, work.Remind, due, **fields)
    return rooms, crowd


async def measure(world, size):
    due = world.now.replace(hour=9, minute=0, second=0)
    rooms, crowd = await prepare(world, size, due)
    world.slack.calls.clear()
    tries, deliver = Counter(), world.services.inbox.attend

    async def counted(alias, *rest):
        tries[alias] += 1
        await deliver(alias, *rest)

    world.services.inbox.attend = counted
    loops, cpu, waits = Tasks(), process_time(), {}
    loops.start(world.app.worker.run())
    for second in range(7200):
        world.now, began = due + timedelta(seconds=second), perf_counter()
        await world.app.tick()
        while True:
            is_idle = not (await world.store.jobs.depth())[0]
            for room in rooms:
                if room.messages:
                    waits.setdefault(room.id, perf_counter() - began)
            if is_idle:
                break
            await asyncio.sleep(0.005)
        if second % 10 == 0 and len(waits) == len(rooms) and all(m.member.dm.messages for m in crowd):
            break
    await loops.stop()

    calls = Counter(call.method for call in world.slack.calls)
    refused = sum(bool(call.error) for call in world.slack.calls)
    sent = [float(ts) - due.timestamp() for member in crowd for ts in member.member.dm.messages]
    late = [
        float(next(iter(room.messages))) - due.replace(minute=int(at[3:])).timestamp()
        for at, room in zip(ROUNDS_AT, rooms, strict=True)
    ]
    print(f"{len(sent):,} messages to {size:,} members, the last after {max(sent) / 60:.1f} minutes")
    print(f"Most in one minute: {max(Counter(at // 60 for at in sent).values())}")
    print(f"Retries: {tries.total() - len(tries)}. Calls that Slack refused: {refused}. Calls: {dict(calls)}")
    print(
        f"Rounds: at most {max(late):.0f} s late by the clock, and {max(waits.values()):.2f} s of real time"
    )
    print(f"CPU, with the stand-in's: {(process_time() - cpu) / size * 1000:.1f} ms a member")
    assert all(len(member.dms) == 1 for member in crowd) and not refused and max(late) < 1


async def main(size=5000):
    with tempfile.TemporaryDirectory() as folder:
        server = EmbeddedRedis(Path(folder))
        world = World(url := server.join())
        try:
            with Redis.from_url(url) as redis:
                redis.config_set("appendfsync", "everysec")
            await world.slack.start()
            await world.start()
            await measure(world, size)
        finally:
            await world.stop()
            await world.slack.stop()
            server.leave()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
