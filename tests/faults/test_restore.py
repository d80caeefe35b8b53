import asyncio

import pytest

from bot.store import presence
from tests.faults.processes import until
from tests.fixtures.make_backup import FOLDER

pytestmark = pytest.mark.faults

BACKUP = FOLDER / "backup-format-1.jsonl.gz"


async def test_a_restore_refuses_under_a_live_bot_and_outwaits_a_killed_one(rig):
    await rig.outside_redis()
    bot = await rig.bot()
    await rig.ask()
    async with rig.burst():
        status, output = await rig.command("restore", BACKUP, "--replace")

    assert status == 1 and "stop every bot" in output and "This replaces" not in output
    await rig.assert_recovered()

    bot.kill()
    status, output = await rig.command("restore", BACKUP, "--replace")

    assert status == 0 and f"replaces the 3 questions and {len(rig.tappers) + 1} answers" in output
    assert len(await rig.store.questions.all_ids()) == 10


async def test_a_bot_waits_for_a_restore_to_end(rig):
    rig.store = await rig.opened((await rig.outside_redis()).url)

    async with presence.restoring(rig.store.db):
        starting = asyncio.create_task(rig.bot())
        await until(lambda: rig.bots and "A restore is under way" in rig.bots[0].log, "the bot to wait")
        await asyncio.sleep(1)
        assert not starting.done() and not await rig.store.db.redis.exists(rig.store.db.key("jobs"))

    assert await (await starting).is_ready()
