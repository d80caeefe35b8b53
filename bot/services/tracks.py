"""What an admin does with a track. No reply depends on what a member who doesn't share has done."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from bot.batches import batched
from bot.clock import Clock
from bot.errors import Refusal
from bot.rules import tracks as rules
from bot.rules.calendar import WEEK, month_of
from bot.rules.phrases import date_text
from bot.rules.tracks import Request, Status
from bot.services.banks import Banks
from bot.services.messaging import Directory
from bot.services.people import People
from bot.services.service import Service
from bot.services.track_figures import Figures, SeatStanding, TrackFigures
from bot.services.zones import Zones
from bot.store import Store, work
from bot.store.tracks import Seat, Track
from questions.model import digest

MOST_TRACKS = 20
MOST_READERS = 10
PAGE = 20
_AT_ONCE = 10
_NEEDS_HELP_FIRST = (Status.BEHIND, Status.NOT_STARTED, Status.ON_TRACK, Status.OVER, Status.PASSED)


@dataclass(frozen=True)
class Page:
    figures: Figures
    number: int
    rows: Sequence[tuple[str, SeatStanding, int | None]]
    """Each with a name and a readiness."""
    readers: Sequence[str]
    unaware: int
    """How many who share have not agreed to all of the readers."""
    can_nudge: bool


class Tracks(Service):
    store: Store
    now: Clock
    directory: Directory
    zones: Zones
    people: People
    banks: Banks
    track_figures: TrackFigures

    async def get(self, track_id: str) -> Track:
        if track := await self.store.tracks.get(track_id):
            return track
        raise Refusal("That track has ended.")

    async def overview(self) -> list[Figures]:
        return [await self.track_figures.of(track) for track in await self.store.tracks.all()]

    async def figures(self, track_id: str) -> Figures:
        return await self.track_figures.of(await self.get(track_id))

    async def page(self, track_id: str, number: int = 0) -> Page:
        figures, readers = await self.figures(track_id), await self.store.tracks.readers(track_id)
        number = max(0, min(number, (len(figures.shared) - 1) // PAGE))
        ranked = sorted(figures.shared, key=lambda row: _NEEDS_HELP_FIRST.index(row.status))
        shown = ranked[number * PAGE : (number + 1) * PAGE]
        ready = await self.track_figures.readiness(figures.track.bank, [row.member for row in shown])
        names = await self.names([row.member for row in shown])
        rows = [(name, row, ready.get(row.member)) for name, row in zip(names, shown, strict=True)]
        others = {alias for alias, m in readers.items() if not await self.people.is_admin(m, fresh=False)}
        seats = await self.store.tracks.seats(track_id) if others else []
        unaware = sum(seat.shares and not others <= set(seat.told_of) for _, seat in seats)
        can_nudge = not rules.next_nudge(figures.track.nudged, self.now())
        return Page(figures, number, rows, await self.names(list(readers.values())), unaware, can_nudge)

    async def names(self, members: Sequence[str]) -> list[str]:
        return list(await asyncio.gather(*map(self.people.name_of, members)))

    async def read(self, admin: str, text: str, channel: str) -> Request:
        """A typed command. With nobody named, it means the channel where it was typed."""
        request = rules.read_request(text, await self.zones.today_for(admin))
        members = [await self.directory.member_called(m[1:]) if m[0] == "@" else m for m in request.members]
        channels = [
            await self.directory.channel_called(c[1:]) if c[0] == "#" else c for c in request.channels
        ]
        here = [channel] if channel[:1] not in ("", "D") and not members else []
        return replace(request, members=members, channels=channels or here)

    async def enrol(self, request: Request, readers: Sequence[str] = ()) -> tuple[Track, int]:
        """Makes the track, or adds to the one with that bank and date. Returns how many are new to it."""
        bank = await self.banks.resolve(request.bank)
        if not await self.store.questions.topics(bank):
            raise Refusal(f"{bank} has no ready questions yet. Import some first.", "bank")
        track = next(
            (t for t in await self.store.tracks.all() if (t.bank, t.exam) == (bank, request.exam)), None
        )
        listed = await self._listed(request.members, request.channels, track)
        aliases = await self._readers(readers)
        track = track or await self._make(bank, request.exam)
        if aliases:
            await self._set_readers(track.id, [*await self.store.tracks.readers(track.id), *aliases])
        track = await self._change(track.id, weeks=request.weeks or track.weeks)
        return track, await self._add(track, request.members, request.channels, listed)

    async def add(self, track_id: str, members: Sequence[str], channels: Sequence[str]) -> int:
        track = await self.get(track_id)
        return await self._add(track, members, channels, await self._listed(members, channels, track))

    async def on_join(self, member: str, channel: str) -> None:
        for track in await self.store.tracks.all():
            if channel in track.channels:
                today = await self.zones.today_for(member)
                if track.weeks or track.exam > today:
                    await self._seat(
                        track, member, False, today + track.weeks * WEEK if track.weeks else None
                    )

    async def move(self, track_id: str, exam: date) -> Track:
        return await self._change(track_id, work.TrackDay(track_id), exam=exam)

    async def set_joiners(self, track_id: str, channels: Sequence[str], weeks: int) -> None:
        """`channels` are those of the track's that it goes on following."""
        if not set(channels) <= set((await self.get(track_id)).channels):
            raise Refusal("To enrol another channel, use Add people.", "channel")
        await self._change(track_id, channels=tuple(channels), weeks=weeks)

    async def readers(self, track_id: str) -> list[str]:
        return list((await self.store.tracks.readers(track_id)).values())

    async def set_readers(self, track_id: str, members: Sequence[str]) -> None:
        await self._set_readers((await self.get(track_id)).id, await self._readers(members))

    async def remove(self, track_id: str, members: Sequence[str]) -> None:
        await self.get(track_id)
        for member in members:
            alias = (await self.store.members.profile(member)).alias
            while seat := await self.store.tracks.seat(track_id, alias):
                if await self.store.tracks.put_seat(
                    track_id, alias, seat, Seat(removed=True, left=seat.left)
                ):
                    break

    async def end(self, track_id: str) -> Track:
        track = await self.get(track_id)
        await self.store.tracks.end(track_id)
        return track

    async def nudge(self, track_id: str) -> None:
        """Who is behind is worked out later, so that not even the time of the reply tells."""
        track, now = await self.get(track_id), self.now()
        if again := rules.next_nudge(track.nudged, now):
            raise Refusal(f"This track was nudged in the last week. Try again on {date_text(again.date())}.")
        nudged = track.model_copy(update={"nudged": now})
        if not await self.store.tracks.save(track, nudged, work.TrackNudge(track_id)):
            await self.nudge(track_id)

    async def _add(
        self, track: Track, named: Sequence[str], channels: Sequence[str], listed: Sequence[str]
    ) -> int:
        everyone, own, added = list(dict.fromkeys([*named, *listed])), None, 0
        if track.exam < (today := await self.zones.today()):
            if not track.weeks:
                raise Refusal("This track's date has passed. Change the date first.", "members")
            own = today + track.weeks * WEEK
        for some in batched(everyone, _AT_ONCE):
            added += sum(await asyncio.gather(*(self._seat(track, m, m in named, own) for m in some)))
        # Last, so that after a crash the same command lists the channels again.
        await self._change(track.id, channels=tuple(dict.fromkeys([*track.channels, *channels])))
        return added

    async def _listed(
        self, members: Sequence[str], channels: Sequence[str], track: Track | None
    ) -> list[str]:
        if not (members or channels):
            raise Refusal("Choose some members or a channel.", "members")
        listed = []
        # Listing a channel again would bring back anyone who has erased their data.
        for channel in set(channels) - set(track.channels if track else ()):
            # Without the bot in the channel, Slack wouldn't say who joins it.
            if obstacle := await self.directory.obstacle(channel):
                raise Refusal(obstacle, "channel")
            self.directory.forget(channel)
            listed += await self.directory.members(channel)
        return listed

    async def _make(self, bank: str, exam: date) -> Track:
        tracks = await self.store.tracks.all()
        if len(tracks) >= MOST_TRACKS:
            raise Refusal(f"There can be {MOST_TRACKS} tracks. End one first.", "bank")
        # Two requests at once arrive at the same id, and so at one track.
        name = "t" + digest(bank, str(exam), f"{self.now():%F %R}", *(track.id for track in tracks))
        await self.store.tracks.save(None, Track(id=name, bank=bank, exam=exam), work.TrackDay(name))
        return await self.get(name)

    async def _change(self, track_id: str, *jobs: work.Work, **fields: Any) -> Track:
        while True:
            track = await self.get(track_id)
            if await self.store.tracks.save(track, new := track.model_copy(update=fields), *jobs):
                return new

    async def _seat(self, track: Track, member: str, is_named: bool, own: date | None = None) -> bool:
        """Someone who was removed comes back only by name, and one who said no is not invited again."""
        alias = await self.people.alias_of(member)
        old = await self.store.tracks.seat(track.id, alias)
        if old and not (old.removed and is_named):
            return False
        seat = Seat(exam=own or track.exam, has_own_date=bool(own), left=bool(old and old.left))
        return await self.store.tracks.put_seat(track.id, alias, old, seat, work.TrackInvite(track.id, alias))

    async def _readers(self, members: Sequence[str]) -> list[str]:
        if len(members) > MOST_READERS:
            raise Refusal(f"Choose at most {MOST_READERS} people for the report.", "readers")
        for member in members:
            if (person := await self.directory.person(member)) and (person.is_guest or person.is_gone):
                raise Refusal(
                    f"{person.name} is a guest or deactivated, and can't get the report.", "readers"
                )
        return [await self.people.alias_of(member) for member in members]

    async def _set_readers(self, track_id: str, aliases: Sequence[str]) -> None:
        await self.store.tracks.set_readers(track_id, aliases, month_of(await self.zones.today()))
