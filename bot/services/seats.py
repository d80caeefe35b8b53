"""What a member does with their own place on a track."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from bot.errors import Refusal
from bot.rules import tracks as rules
from bot.rules.calendar import DAY, instant
from bot.services.habits import USUAL_TIME, Habits
from bot.services.people import People
from bot.services.practice import Practice, Run, RunStep, RunSummary
from bot.services.service import Service
from bot.services.track_figures import exam_of
from bot.services.zones import Zones
from bot.store import Store, work
from bot.store.members import Profile
from bot.store.tracks import Result, Seat, Track
from questions.model import digest

Whose = Literal["", "mine", "track"]


@dataclass(frozen=True)
class Place:
    track: Track
    seat: Seat
    profile: Profile
    today: date
    readers: dict[str, str]
    """The names of those who get the report, by alias."""

    @property
    def exam(self) -> date:
        return exam_of(self.track, self.seat, self.profile)

    @property
    def audience(self) -> str:
        """It changes when the readers do."""
        return digest("readers", *self.readers)

    @property
    def has_new_readers(self) -> bool:
        return self.seat.shares and not self.readers.keys() <= set(self.seat.told_of)

    @property
    def is_active(self) -> bool:
        return bool(self.seat.started) and not self.seat.left


@dataclass(frozen=True)
class OwnGoal:
    """A goal that starting would replace."""

    place: Place
    exam: date


class Seats(Service):
    store: Store
    zones: Zones
    people: People
    habits: Habits
    practice: Practice

    async def all(self, member: str) -> list[Place]:
        profile = await self.store.members.profile(member)
        found = await self.store.tracks.seats_of(profile.alias)
        return [await self._place(member, track, seat, profile) for track, seat in found if not seat.removed]

    async def get(self, member: str, track_id: str) -> Place:
        profile, track = await self.store.members.profile(member), await self.store.tracks.get(track_id)
        if not track:
            raise Refusal("That track has ended. Your own goals and answers are as they were.")
        if not (seat := await self.store.tracks.seat(track_id, profile.alias)) or seat.removed:
            raise Refusal("You are no longer on that track. An admin can enrol you again.")
        return await self._place(member, track, seat, profile)

    async def start(
        self, member: str, track_id: str, whose: Whose = ""
    ) -> RunStep | RunSummary | OwnGoal | Place:
        """The placement run, from where they left it. A Place means that they need a new date first."""
        place = await self.get(member, track_id)
        if not place.is_active:
            goal = place.profile.goal_for(place.track.bank)
            own = goal.exam if goal and goal.exam > place.today else None
            if own and own != place.exam > place.today and not whose:
                return OwnGoal(place, own)
            exam = own if own and (whose == "mine" or place.exam <= place.today) else place.exam
            if exam <= place.today:
                return place
            await self._begin(member, place, exam)
        length = min(rules.PLACEMENT_LENGTH, place.profile.minutes)
        return await self.practice.step(
            member, Run(id=track_id, bank=place.track.bank, mix="placement", length=length)
        )

    async def set_date(self, member: str, track_id: str, day: str) -> None:
        place = await self.get(member, track_id)
        await self._begin(member, place, rules.parse_exam(day, place.today))

    async def share(self, member: str, track_id: str, audience: str) -> bool:
        """False, with nothing shared, unless `audience` is who would see it now."""
        place = await self.get(member, track_id)
        if place.seat.left:
            raise Refusal("You have left this track. Start it again first.")
        if audience == place.audience:
            zone = await self.zones.zone_to_keep(member)
            await self._change(place, shares=True, told_of=tuple(place.readers), zone=zone)
        return audience == place.audience

    async def unshare(self, member: str, track_id: str) -> None:
        await self._change(await self.get(member, track_id), shares=False, told_of=())

    async def leave(self, member: str, track_id: str) -> None:
        place = await self.get(member, track_id)
        await self._change(place, left=True, shares=False, told_of=(), started=None, nudged=None, moved=False)

    async def tell_result(self, member: str, track_id: str, result: Result) -> None:
        place = await self.get(member, track_id)
        if place.exam > place.today:
            raise Refusal("You have set a later date since then, and I'll ask you after it.")
        await self._change(place, result=result, asked=place.exam)

    async def _begin(self, member: str, place: Place, exam: date) -> None:
        zone = await self.zones.zone_to_keep(member)
        await self.habits.set_goal(member, place.track.bank, str(exam))
        own = place.profile.reminder
        if (new := await self.habits.set_reminder(member, own.at if own else USUAL_TIME)) and not own:
            # They are here already, so the first daily message comes on their next working day.
            first = instant(place.today + DAY, new.at, new.zone)
            await self.store.jobs.set_timer(first, work.Remind(place.profile.alias))
        await self._change(
            place,
            exam=exam,
            has_own_date=exam != place.track.exam,
            started=place.today,
            zone=zone,
            invited=True,
            left=False,
            result="",
        )

    async def _change(self, place: Place, **fields: Any) -> None:
        await self.store.tracks.change_seat(place.track.id, place.profile.alias, **fields)

    async def _place(self, member: str, track: Track, seat: Seat, profile: Profile) -> Place:
        readers = await self.store.tracks.readers(track.id)
        names = {alias: await self.people.name_of(reader) for alias, reader in readers.items()}
        return Place(track, seat, profile, await self.zones.today_for(member), names)
