"""A track's monthly report, and its CSV. Both are drawn from `Figures`, and so hold only what is shared."""

import csv
import io

from bot.errors import Later
from bot.rules.calendar import month_of
from bot.rules.spreadsheets import as_text
from bot.rules.tracks import Status
from bot.services.content import TrackReport
from bot.services.messaging import Directory, Outlet
from bot.services.people import People
from bot.services.service import Service
from bot.services.track_figures import Figures, TrackFigures
from bot.services.zones import Zones
from bot.store import Store

_COLUMNS = ("bank", "member", "name", "status", "why", "readiness", "exam", "members")


class TrackReports(Service):
    store: Store
    outlet: Outlet
    directory: Directory
    zones: Zones
    people: People
    track_figures: TrackFigures

    async def send_monthly(self, track_id: str, alias: str) -> None:
        tracks, today = self.store.tracks, await self.zones.today()
        track, reader = await tracks.get(track_id), await self.store.members.behind(alias)
        before, month = (await tracks.reported(track_id)).get(alias), month_of(today)
        if not (track and reader and before and before < month):
            return
        # Whoever is an admin sees more, so a guess won't do.
        if (person := await self.directory.person(reader)) is None:
            raise Later(600)
        if person.is_guest or person.is_gone:
            return
        is_admin = await self.people.is_admin(reader, fresh=False)
        figures = await self.track_figures.of(track, "" if is_admin else alias)
        # Marked last: a report that comes twice is better than none.
        await self.outlet.tell(reader, TrackReport(track.bank, track.exam, today, figures.counts))
        await self.send_csv(reader, figures)
        await tracks.mark_reported(track_id, alias, before, month)

    async def send_csv(self, member: str, figures: Figures) -> None:
        """A row for each who shares, and one for all the others, so that `members` adds up to the total."""
        bank, members = figures.track.bank, [row.member for row in figures.shared]
        names, ready = await self.directory.names(members), await self.track_figures.readiness(bank, members)
        rows: list[tuple[object, ...]] = [
            (bank, row.member, names[row.member], row.status, row.why, ready.get(row.member), row.exam, 1)
            for row in sorted(figures.shared, key=lambda row: names[row.member].casefold())
        ]
        rows.append((bank, "", "", Status.PRIVATE, "", "", "", figures.private))
        csv.writer(text := io.StringIO()).writerows([_COLUMNS, *(map(as_text, row) for row in rows)])
        name = f"track-{bank}-{await self.zones.today()}.csv"
        # Without the mark at its start, Excel misreads names that aren't ASCII.
        await self.outlet.send_file(member, name, text.getvalue().encode("utf-8-sig"))
