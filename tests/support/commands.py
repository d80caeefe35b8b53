"""What something costs Redis, counted by Redis itself. Commands that scripts run count too."""

from contextlib import asynccontextmanager
from types import SimpleNamespace


async def _totals(redis):
    stats = await redis.info("stats")
    return stats["total_commands_processed"], stats["total_net_output_bytes"]


@asynccontextmanager
async def counted(redis):
    """Gives `commands`, and the `bytes` of their replies, once the block has ended."""
    cost, first, second = SimpleNamespace(), await _totals(redis), await _totals(redis)
    yield cost
    # The first two readings show what a reading itself adds.
    cost.commands, cost.bytes = (
        c - 2 * b + a for a, b, c in zip(first, second, await _totals(redis), strict=True)
    )
