"""Getting a message into a channel exactly once, although Slack has no idempotency key."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

from bot.errors import Later
from bot.services.content import Content, Notice
from bot.services.context import Context
from bot.services.reach import Refused, Unreachable
from bot.store import work

_CLOCK_SKEW = timedelta(minutes=5)
_STRAGGLER_WAIT = timedelta(minutes=1)


class Delivery:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._rounds = context.store.rounds

    @asynccontextmanager
    async def alone(self, tag: str) -> AsyncIterator[None]:
        """Keep other replicas away from one message. The work is cut off before the lease can lapse."""
        seconds = self._context.lease_seconds
        async with asyncio.timeout(seconds * 0.9), self._context.store.db.lease(tag, seconds) as held:
            if not held:
                raise Later(2)
            yield

    async def post_once(self, channel: str, tag: str, content: Content) -> bool:
        """False if it was already there."""
        async with self.alone(tag):
            if await self._rounds.post(tag):
                return False
            began = await self._rounds.begin_sending(tag, self._context.now())
            if began and await self.adopt(channel, tag, began):
                return True
            try:
                message = await self._context.outlet.post(channel, content, tag)
            except (Later, Refused):
                if began is None:
                    await self._rounds.not_sent(tag)
                raise
            await self._rounds.sent(tag, message)
            if await self._rounds.post(tag) != message:
                # This process stalled past its lease, and another has posted meanwhile.
                await self._context.store.jobs.add(work.Spare(channel, tag, message))
            return True

    async def adopt(self, channel: str, tag: str, began: datetime) -> bool:
        """Look for what an unconfirmed send may have left, and take that as the message."""
        since = began - _CLOCK_SKEW
        # The first send can still land after this look, so there is a second one later.
        later = self._context.now() + _STRAGGLER_WAIT
        await self._context.store.jobs.set_timer(later, work.Tidy(channel, tag, str(int(since.timestamp()))))
        if copies := await self._context.outlet.copies(channel, tag, since):
            await self._rounds.sent(tag, copies[0])
        return bool(copies)

    async def tidy(self, channel: str, tag: str, since: str) -> None:
        for message in await self._context.outlet.copies(
            channel, tag, datetime.fromtimestamp(int(since), UTC)
        ):
            await self.drop_spare(channel, tag, message)

    async def drop_spare(self, channel: str, tag: str, message: str) -> None:
        if await self._rounds.post(tag) not in (None, message):
            await self._context.outlet.delete(channel, message)

    async def tell_admin(self, alias: str, tag: str, notice: Notice) -> None:
        """Tell the admin behind `alias` once per tag; if they are gone or no longer one, another admin."""
        context = self._context
        async with self.alone(tag):
            if await self._rounds.post(tag):
                return
            owner = await context.store.members.behind(alias)
            for member in dict.fromkeys(
                filter(None, (owner, *context.admins, *await context.store.members.admins()))
            ):
                # Someone who can't be looked up just now was an admin when last seen.
                if await context.directory.person(member) is None or await context.is_admin(
                    member, fresh=False
                ):
                    with suppress(Unreachable):
                        await context.outlet.tell(member, notice)
                        await self._rounds.sent(tag, "told")
                        return
