"""Noticing who joins a scheduled channel, and when nobody in it answers any more."""

from datetime import datetime, timedelta

from bot.clock import Clock
from bot.rules.calendar import WEEK, Schedule
from bot.rules.phrases import count
from bot.rules.rounds import Round
from bot.services.content import Welcome
from bot.services.delivery import Delivery
from bot.services.inbox import Inbox
from bot.services.people import People
from bot.services.service import Service
from bot.store import Store, work
from bot.store.members import Sent

_QUIET_ROUNDS = 3
# A week, with room for a clock change.
_QUIET_FOR = timedelta(days=6, hours=22)
_PAGE = 20


class Outreach(Service):
    store: Store
    now: Clock
    people: People
    delivery: Delivery
    inbox: Inbox

    async def greet(self, member: str, channel: str) -> None:
        if await self._schedule(channel) and (alias := await self.people.alias_of(member)):
            await self.store.jobs.add(work.Welcome(alias, channel))

    async def welcome(self, alias: str, channel: str) -> None:
        """Once for each member, however many channels they join."""

        async def send(member: str, began: datetime) -> None:
            schedule = await self._schedule(channel)
            if schedule and not (await self.store.members.profile(member)).mail.is_welcomed:
                await self.inbox.send(member, Sent(at=began), Welcome(schedule))

        await self.inbox.attend(alias, work.Welcome(alias, channel), send)

    async def tell_if_quiet(self, channel: str) -> None:
        if not await self._schedule(channel):
            return
        quiet = await self._unanswered(channel)
        # A channel where nobody has answered yet is given longer to get going.
        is_new = not await self.store.rounds.latest(channel, len(quiet), 1)
        closed = [round_ for round_ in quiet if round_.closes <= self.now()]
        if len(closed) >= _QUIET_ROUNDS and self.now() - closed[-1].opens >= _QUIET_FOR + WEEK * is_new:
            text = (
                f"Nobody has answered the last {count(len(closed), 'round')}. "
                "Another time or bank may help, and members can have the round as a direct message."
            )
            # Named for its first round, so it is told again only after someone has answered.
            await self.delivery.tell_about(channel, f"quiet:{closed[-1].id}", text, Schedules="schedule")

    async def _unanswered(self, channel: str) -> list[Round]:
        """Those since the last that had an answer, the latest first."""
        found: list[Round] = []
        while page := await self.store.rounds.latest(channel, len(found), _PAGE):
            for round_ in page:
                if (await self.store.rounds.split(round_.id)).answered:
                    return found
                found.append(round_)
        return found

    async def _schedule(self, channel: str) -> Schedule | None:
        return next((s for s in await self.store.schedules.all(channel) if not s.halted), None)
