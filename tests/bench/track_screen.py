"""How long an admin waits for a big track: `uv run pytest -n 0 -s tests/bench/track_screen.py`."""

import time
from datetime import date
from statistics import median

from bot.store.members import Goal
from tests.support.world import numbered

MEMBERS = 500


async def test_a_track_where_everyone_has_started_and_shares(world):
    world.slack.rate_limits = False
    await world.stock(*numbered(200, ("a", "b", "c", "d")))
    people = world.members(MEMBERS)
    await world.admin.types("/quiz track cs 1 March #study")
    (track,) = await world.store.tracks.all()
    for member in people:
        await world.store.members.set_goals(member.id, world.now, [Goal(bank="cs", exam=track.exam)])
        alias = (await world.store.members.profile(member.id)).alias
        await world.store.tracks.change_seat(track.id, alias, shares=True, started=date(2027, 1, 4))

    took = []
    for _ in range(5):
        began = time.perf_counter(), time.process_time()
        page = await world.services.tracks.page(track.id)
        took.append((time.perf_counter() - began[0], time.process_time() - began[1]))

    assert len(page.figures.shared) == MEMBERS
    print("{:.2f} s, of which {:.2f} s is CPU".format(*map(median, zip(*took, strict=True))))
