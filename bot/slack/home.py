"""Keeping a member's Home tab current."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.errors import Later
from bot.services.answering import Answering
from bot.services.banks import Banks
from bot.services.daily import Daily
from bot.services.messaging import Undelivered
from bot.services.people import People
from bot.services.progress import Progress
from bot.services.review_desk import ReviewDesk
from bot.services.rounds import Rounds
from bot.services.scheduling import Scheduling
from bot.services.seats import Seats
from bot.services.service import Service
from bot.slack.gateway import Gateway
from bot.slack.views.blocks import Json
from bot.slack.views.home import Desk, home
from bot.tasks import Tasks
from questions.model import digest


class HomeTab(Service):
    gateway: Gateway
    tasks: Tasks
    answering: Answering
    banks: Banks
    daily: Daily
    people: People
    progress: Progress
    review_desk: ReviewDesk
    rounds: Rounds
    scheduling: Scheduling
    seats: Seats
    model_state: Callable[[], str]

    def __post_init__(self) -> None:
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def refresh(self, member: str, *, if_open: bool = False) -> None:
        self.tasks.start(self.publish(member, if_open=if_open))

    async def publish(self, member: str, *, if_open: bool = False) -> None:
        """`if_open` spares Slack's limit: only a Home that was shown lately, and has changed, is sent."""
        # One at a time, or an older drawing could arrive last.
        async with self._turns.setdefault(member, asyncio.Lock()):
            shown = await self.progress.home_shown(member) if if_open else ""
            if shown is not None and shown != (drawn := digest(repr(view := await self.draw(member)))):
                with suppress(Undelivered, Later):
                    await self.gateway.call_patiently("views.publish", user_id=member, view=view)
                    await self.progress.note_home_shown(member, drawn)

    async def draw(self, member: str) -> Json:
        dashboard, rounds = await self.progress.dashboard(member), await self.rounds.open_for(member)
        answered, desk = await self.answering.answered(member, [post.round.id for post in rounds]), None
        if await self.people.is_admin(member, fresh=False):
            banks = await self.banks.all()
            waiting = sum(bank.held for bank in banks) + await self.review_desk.count_reported()
            desk = Desk(await self.scheduling.overview(), banks, waiting, self.model_state())
        has_stopped = bool(dashboard.profile.reminder) and await self.daily.has_stopped(member)
        return home(
            dashboard,
            [(post, post.round.id in answered) for post in rounds],
            desk,
            has_stopped=has_stopped,
            places=await self.seats.all(member),
        )
