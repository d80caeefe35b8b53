"""Getting a message into a channel exactly once, although Slack has no idempotency key."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

from bot.clock import Clock
from bot.errors import Later
from bot.services.content import Content, Notice
from bot.services.messaging import Directory, Outlet, Refused, Unreachable
from bot.services.people import People
from bot.services.service import Config, Service
from bot.store import Store, work

CLOCK_SKEW = timedelta(minutes=5)
STRAGGLER_WAIT = timedelta(minutes=1)


class Delivery(Service):
    store: Store
    now: Clock
    config: Config
    outlet: Outlet
    directory: Directory
    people: People

    @asynccontextmanager
    async def alone(self, tag: str) -> AsyncIterator[None]:
        """Keep other replicas away from one message. The work is cut off before the lease can lapse."""
        seconds = self.config.lease_seconds
        async with asyncio.timeout(seconds * 0.9), self.store.db.lease(tag, seconds) as held:
            if not held:
                raise Later(2)
            yield

    async def post_once(self, channel: str, tag: str, content: Content) -> bool:
        """False if it was already there."""
        async with self.alone(tag):
            if await self.store.rounds.post(tag):
                return False
            began = await self.store.rounds.begin_sending(tag, self.now())
            if began and await self.adopt(channel, tag, began):
                return True
            try:
                message = await self.outlet.post(channel, content, tag)
            except (Later, Refused):
                if began is None:
                    await self.store.rounds.not_sent(tag)
                raise
            await self.store.rounds.sent(tag, message)
            if await self.store.rounds.post(tag) != message:
                # This process stalled past its lease, and another has posted meanwhile.
                await self.store.jobs.add(work.Spare(channel, tag, message))
            return True

    async def adopt(self, channel: str, tag: str, began: datetime) -> bool:
        """Look for what an unconfirmed send may have left, and take that as the message."""
        since = began - CLOCK_SKEW
        # The first send can still land after this look, so there is a second one later.
        later = self.now() + STRAGGLER_WAIT
        await self.store.jobs.set_timer(later, work.Tidy(channel, tag, str(int(since.timestamp()))))
        if copies := await self.outlet.copies(channel, tag, since):
            await self.store.rounds.sent(tag, copies[0])
        return bool(copies)

    async def tidy(self, channel: str, tag: str, since: str) -> None:
        for message in await self.outlet.copies(channel, tag, datetime.fromtimestamp(int(since), UTC)):
            await self.drop_spare(channel, tag, message)

    async def drop_spare(self, channel: str, tag: str, message: str) -> None:
        if await self.store.rounds.post(tag) not in (None, message):
            await self.outlet.delete(channel, message)

    async def tell_of_loss(self, line: str, reason: str) -> None:
        """A job that posts was given up. Its subject is a round, or for the weekly board a channel."""
        kind, (subject, *_) = work.parse(line)
        round_ = await self.store.rounds.get(subject)
        what = {"send": "post a question", "weekly": "post the weekly board"}.get(
            kind, "update a question's post"
        )
        tag = f"lost:{line}" if round_ else f"lost:{line}:{self.now():%F}"
        await self.tell_about(round_.channel if round_ else subject, tag, f"I couldn't {what}. {reason}")

    async def tell_about(self, channel: str, tag: str, text: str, **offers: str) -> None:
        """Tell whoever set the channel's schedule, or else any admin."""
        owner = next((schedule.owner for schedule in await self.store.schedules.all(channel)), "")
        await self.tell_admin(owner, tag, Notice(text, channel, offers))

    async def tell_admin(self, alias: str, tag: str, notice: Notice) -> None:
        """Tell the admin behind `alias` once per tag; if they are gone or no longer one, another admin."""
        async with self.alone(tag):
            if await self.store.rounds.post(tag):
                return
            owner = await self.store.members.behind(alias)
            candidates = owner, *self.config.admins, *await self.store.members.admins()
            for member in dict.fromkeys(filter(None, candidates)):
                # Someone who can't be looked up just now was an admin when last seen.
                person = await self.directory.person(member)
                if person is None or await self.people.is_admin(member, fresh=False):
                    with suppress(Unreachable):
                        await self.outlet.tell(member, notice)
                        await self.store.rounds.sent(tag, "told")
                        return
