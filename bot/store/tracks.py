"""Tracks, and each member's seat on them. Members are named by alias.

tracks             hash: id -> Track
track:ID:seats     hash: alias -> Seat. An erased member leaves a blank one, under a name that leads nowhere
track:ID:readers   hash: the alias of someone who gets the monthly report -> the month when they last did
"""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any, Literal

from bot.store import work
from bot.store.db import Db
from questions.model import Frozen

Result = Literal["", "passed", "not passed", "not taken"]


class Track(Frozen):
    id: str
    bank: str
    exam: date
    channels: tuple[str, ...] = ()
    weeks: int = 0
    """If given, whoever joins one of the channels later has this long from that day."""
    nudged: datetime | None = None


class Seat(Frozen):
    exam: date | None = None
    """The date that the track last gave them, or their own."""
    has_own_date: bool = False
    invited: bool = False
    started: date | None = None
    zone: str = "UTC"
    shares: bool = False
    told_of: tuple[str, ...] = ()
    """The aliases of the report's readers whom they were shown when they chose to share."""
    left: bool = False
    """They declined or left. The seat still counts as private, or the total would give that away."""
    removed: bool = False
    """By an admin. The seat is kept so that rejoining the channel doesn't enrol them again."""
    nudged: datetime | None = None
    """When a nudge was left for them that has not gone out yet."""
    moved: bool = False
    """Their goal was moved with the track's date, and they have not been told yet."""
    asked: date | None = None
    """The date about which they were asked how it went."""
    result: Result = ""


class TrackStore:
    def __init__(self, db: Db) -> None:
        self._db = db
        self._tracks = db.key("tracks")

    async def all(self) -> list[Track]:
        found = map(Track.model_validate_json, await self._db.redis.hvals(self._tracks))
        return sorted(found, key=lambda track: (track.exam, track.bank))

    async def get(self, track_id: str) -> Track | None:
        return await self._db.model(Track, "HGET", self._tracks, track_id)

    async def save(self, old: Track | None, new: Track, *jobs: work.Work) -> bool:
        """False if it is no longer `old`."""
        change = await self._db.change().expect_model(old, "HGET", self._tracks, new.id)
        for job in jobs:
            change.job(job)
        return await change.do("HSET", self._tracks, new.id, new.model_dump_json()).commit()

    async def end(self, track_id: str) -> None:
        change = self._db.change().do("HDEL", self._tracks, track_id)
        await change.do("DEL", self._seats(track_id), self._readers(track_id)).commit()

    async def seat(self, track_id: str, alias: str) -> Seat | None:
        return await self._db.model(Seat, "HGET", self._seats(track_id), alias)

    async def seats_of(self, alias: str) -> list[tuple[Track, Seat]]:
        tracks = await self.all()
        found = await self._db.many([("HGET", self._seats(track.id), alias) for track in tracks])
        return [(t, Seat.model_validate_json(text)) for t, text in zip(tracks, found, strict=True) if text]

    async def seats(self, track_id: str) -> list[tuple[str, Seat]]:
        """Those that count, by member id, which is empty after an erasure. Deactivated members don't."""
        stored = await self._db.redis.hgetall(self._seats(track_id))
        members = await self._db.fields(self._db.key("aliases"), list(stored))
        seats = [(members.get(alias, ""), Seat.model_validate_json(text)) for alias, text in stored.items()]
        gone = await self._db.many([("HGET", self._db.key("m", m, "profile"), "gone") for m, _ in seats])
        kept = (pair for pair, is_gone in zip(seats, gone, strict=True) if not (is_gone or pair[1].removed))
        return sorted(kept, key=lambda pair: pair[0])

    async def put_seat(
        self, track_id: str, alias: str, old: Seat | None, new: Seat, *jobs: work.Work
    ) -> bool:
        """False if it is no longer `old`, the track has ended, or the member is erased."""
        change = await self._db.change().expect_model(old, "HGET", self._seats(track_id), alias)
        change.expect(1, "HEXISTS", self._tracks, track_id).expect(
            1, "HEXISTS", self._db.key("aliases"), alias
        )
        for job in jobs:
            change.job(job)
        text = new.model_dump_json(exclude_defaults=True)
        return await change.do("HSET", self._seats(track_id), alias, text).commit()

    async def change_seat(self, track_id: str, alias: str, **fields: Any) -> None:
        while (seat := await self.seat(track_id, alias)) and not seat.removed:
            if await self.put_seat(track_id, alias, seat, seat.model_copy(update=fields)):
                return

    async def readers(self, track_id: str) -> dict[str, str]:
        """Members by alias."""
        aliases = sorted(await self._db.redis.hkeys(self._readers(track_id)))
        return await self._db.fields(self._db.key("aliases"), aliases)

    async def reported(self, track_id: str) -> Mapping[str, str]:
        return dict(await self._db.redis.hgetall(self._readers(track_id)))

    async def set_readers(self, track_id: str, aliases: Sequence[str], month: str) -> None:
        """A new reader's first report comes after `month`."""
        key, change = self._readers(track_id), self._db.change().expect(1, "HEXISTS", self._tracks, track_id)
        for alias in (await self.reported(track_id)).keys() - set(aliases):
            change.do("HDEL", key, alias)
        for alias in aliases:
            change.do("HSETNX", key, alias, month)
        await change.commit()

    async def mark_reported(self, track_id: str, alias: str, before: str, month: str) -> bool:
        key = self._readers(track_id)
        return (
            await self._db.change().expect(before, "HGET", key, alias).do("HSET", key, alias, month).commit()
        )

    def _seats(self, track_id: str) -> str:
        return self._db.key("track", track_id, "seats")

    def _readers(self, track_id: str) -> str:
        return self._db.key("track", track_id, "readers")
