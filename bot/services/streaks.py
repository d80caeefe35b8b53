"""A member's streak: their longest current run in any one channel."""

from collections.abc import Sequence

from bot.clock import Clock
from bot.rules.calendar import WEEK
from bot.rules.streaks import Pause, is_excused
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.store import Store

_PAGE = 100


class Streaks(Service):
    store: Store
    now: Clock
    questions: QuestionReader

    async def of(self, member: str) -> int:
        channels = await self.store.boards.answered_in(member, await self.store.rounds.channels())
        pauses = (await self.store.members.profile(member)).pauses
        latest = [round_ for channel in channels for round_ in await self.store.rounds.latest(channel, 0, 1)]
        newest = max((round_.opens for round_ in latest), default=self.now())
        # A channel that fell silent while another went on would otherwise keep a streak alive for ever.
        live = [round_.channel for round_ in latest if round_.closes > newest - WEEK]
        return max([await self._in_channel(member, channel, pauses) for channel in live], default=0)

    async def _in_channel(self, member: str, channel: str, pauses: Sequence[Pause]) -> int:
        length, skip, now = 0, 0, self.now()
        while rounds := await self.store.rounds.latest(channel, skip, _PAGE):
            answered = await self.store.attempts.answered(member, [round_.id for round_ in rounds])
            for round_ in rounds:
                if round_.id in answered:
                    length += 1
                elif (
                    not is_excused(round_, await self.store.rounds.posted_at(round_), pauses, now)
                    and not (await self.questions.get_unchecked(round_.question)).void
                ):
                    return length
            skip += _PAGE
        return length
