"""Where a track's members stand. It asks nothing of Slack, so it is quick, and the export can use it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.batches import batched
from bot.clock import Clock
from bot.rules.ability import on_their_own
from bot.rules.calendar import DAY, local_date
from bot.rules.paper import paper_size
from bot.rules.plan import late
from bot.rules.readiness import readiness
from bot.rules.tracks import Status, has_stopped
from bot.services.aims import Aims
from bot.services.recall import Recall
from bot.services.service import Service
from bot.store import Store
from bot.store.members import Profile
from bot.store.study import ALL_BANKS
from bot.store.tracks import Seat, Track

_AT_ONCE = 10


@dataclass(frozen=True)
class SeatStanding:
    member: str
    status: Status
    exam: date
    why: str = ""
    """Why they are behind, or what their being on track leaves out."""


@dataclass(frozen=True)
class Figures:
    """All that may be shown of a track. Of those who don't share, it holds their number alone."""

    track: Track
    shared: Sequence[SeatStanding]
    private: int

    @property
    def counts(self) -> Counter[Status]:
        return Counter(row.status for row in self.shared) + Counter({Status.PRIVATE: self.private})


def exam_of(track: Track, seat: Seat, profile: Profile) -> date:
    """Once they have started, a member's own goal has the say, until they have passed."""
    if seat.result == "passed" and seat.asked:
        return seat.asked
    goal = profile.goal_for(track.bank) if seat.started else None
    return goal.exam if goal else (seat.has_own_date and seat.exam) or track.exam


def zone_of(seat: Seat, profile: Profile) -> str:
    return profile.reminder.zone if profile.reminder else seat.zone


def last_practised(seat: Seat, profile: Profile) -> date:
    return max(filter(None, (seat.started, profile.reviewed_on, profile.learned_on)), default=date.min)


class TrackFigures(Service):
    store: Store
    now: Clock

    async def of(self, track: Track, reader: str = "") -> Figures:
        """For admins; or for the reader with this alias, who sees only those who were told of them."""
        seats = await self.store.tracks.seats(track.id)
        sharing = [(m, seat) for m, seat in seats if seat.shares and (not reader or reader in seat.told_of)]
        return Figures(track, await self.standings(track, sharing), len(seats) - len(sharing))

    async def standings(self, track: Track, seats: Sequence[tuple[str, Seat]]) -> list[SeatStanding]:
        aims, found = Aims(self.store, self.now()), list[SeatStanding]()
        for some in batched(seats, _AT_ONCE):
            found += await asyncio.gather(*(self._standing(track, *pair, aims) for pair in some))
        return found

    async def readiness(self, bank: str, members: Sequence[str]) -> dict[str, int]:
        """In percent, for those who have answered enough."""
        info, sizes = (await self.store.questions.banks())[bank], await self.store.questions.topics(bank)
        found = {}
        for member in members:
            evidence = (await self.store.study.evidence(member)).get(bank, {})
            if overall := readiness(on_their_own(evidence), sizes, info.weights, paper_size(info)).overall:
                found[member] = round(100 * overall.value)
        return found

    async def records(self) -> AsyncIterator[dict[str, Any]]:
        """For the operator: every seat that counts, shared or not."""
        for track in await self.store.tracks.all():
            seats = await self.store.tracks.seats(track.id)
            readers = await self.store.tracks.readers(track.id)
            ready = await self.readiness(track.bank, [member for member, _ in seats])
            for (member, seat), row in zip(seats, await self.standings(track, seats), strict=True):
                yield {
                    "track": track.id,
                    "bank": track.bank,
                    "track_date": str(track.exam),
                    "member": member or None,
                    "status": str(row.status if seat.shares else Status.PRIVATE),
                    "shares": seat.shares,
                    "shares_with": [readers[alias] for alias in seat.told_of if alias in readers],
                    "progress": "left" if seat.left else str(row.status) if member else None,
                    "why": row.why or None,
                    "readiness": ready.get(member),
                    "date": str(row.exam),
                    "started": seat.started and str(seat.started),
                    "result": seat.result or None,
                }

    async def _standing(self, track: Track, member: str, seat: Seat, aims: Aims) -> SeatStanding:
        profile = await self.store.members.profile(member)
        exam, today = exam_of(track, seat, profile), local_date(self.now(), zone_of(seat, profile))
        if seat.result == "passed":
            return SeatStanding(member, Status.PASSED, exam)
        if not seat.started:
            return SeatStanding(member, Status.NOT_STARTED, exam)
        if exam < today:
            return SeatStanding(member, Status.OVER, exam)
        if why := await self._why_behind(track.bank, member, seat, profile, aims):
            return SeatStanding(member, Status.BEHIND, exam, why)
        is_narrowed = any(goal.topics for goal in profile.goals if goal.bank == track.bank)
        return SeatStanding(member, Status.ON_TRACK, exam, "some topics only" * is_narrowed)

    async def _why_behind(self, bank: str, member: str, seat: Seat, profile: Profile, aims: Aims) -> str:
        if not profile.goal_for(bank):
            return "no goal"
        await Recall(self.store).refresh(member)
        zone, study = zone_of(seat, profile), self.store.study
        today, pace = local_date(self.now(), zone), profile.pace(self.now(), zone)
        last = last_practised(seat, profile)
        _, learned = await study.done_on(member, today)
        # The plan drops a goal on its day. Here it stays, so that nobody comes on track by waiting.
        goals = [one for one in profile.goals if one.exam > today or one.bank == bank]
        held = [await aims.of(member, profile, one.bank, one, (), learned[one.bank], today) for one in goals]
        if not any(aim.size for aim in held if aim.bank == bank):
            return "no questions"
        # Someone whose plan asks for nothing has not stopped.
        if has_stopped(last, today, profile.days, profile.pauses, zone) and (
            any(aim.left for aim in held) or await study.due(member, ALL_BANKS, today - DAY, 1)
        ):
            return "stopped"
        return "out of time" if bank in late(held, today, pace) else ""
