"""What a track says to its members. Each message takes the place of a daily one, and counts as one."""

from contextlib import suppress
from datetime import date, datetime, time

from bot.clock import Clock
from bot.rules import daily as daily_rules
from bot.rules.calendar import DAY, WEEK, local_date, month_of, next_time
from bot.rules.tracks import Status, may_ask, may_write
from bot.services.content import Content, Invitation, TrackNews, TrackNote
from bot.services.daily import Daily
from bot.services.habits import USUAL_TIME
from bot.services.inbox import Inbox
from bot.services.messaging import Undelivered, Unreachable
from bot.services.recall import Recall
from bot.services.service import Service
from bot.services.track_figures import TrackFigures, exam_of, zone_of
from bot.services.zones import Zones
from bot.store import Store, work
from bot.store.members import Profile, Sent
from bot.store.tracks import Seat, Track
from questions.model import digest

_REPORT_TIME = time(9)


class TrackMail(Service):
    store: Store
    now: Clock
    zones: Zones
    recall: Recall
    inbox: Inbox
    daily: Daily
    track_figures: TrackFigures

    async def invite(self, track_id: str, alias: str, *, has_waited: bool = False) -> None:
        """One that can't go at once takes the place of a daily message."""
        later, tracks = work.TrackTell(alias), self.store.tracks

        async def send(member: str, now: datetime) -> None:
            track, seat = await tracks.get(track_id), await tracks.seat(track_id, alias)
            if not (track and seat and _is_uninvited(seat)):
                return
            profile = await self.store.members.profile(member)
            # Asking Slack for each zone would hold up a crowd, so this is the earliest that it can be.
            zone = profile.reminder.zone if profile.reminder else "Etc/GMT+12"
            today = local_date(now, zone)
            last = profile.mail.last_day(zone)
            exam = exam_of(track, seat, profile)
            if exam < today:
                return
            is_welcome = may_write(last, await self.daily.ignored(member, profile), today)
            if has_waited:
                at, zone = await self._hour(member, profile)
                due = daily_rules.day_due(at, zone, profile.days, now)
                is_welcome &= due not in (None, profile.mail.last_day(zone))
            if profile.paused_until(now) or not is_welcome:
                await self.store.jobs.set_timer(next_time(*await self._hour(member, profile), now), later)
                return
            content = Invitation(track_id, track.bank, exam)
            try:
                await self._send(member, profile, now, today, digest(track_id, alias), content)
            except Unreachable:
                # An app in the channel, or an account that is closed.
                await tracks.change_seat(track_id, alias, removed=True)
            else:
                await tracks.change_seat(track_id, alias, invited=True)

        await self.inbox.attend(alias, later if has_waited else work.TrackInvite(track_id, alias), send)

    async def each_day(self, track_id: str) -> None:
        """Also run when the track's date changes."""
        if (track := await self.store.tracks.get(track_id)) is None:
            return
        now, zone = self.now(), await self.zones.zone()
        await self.store.jobs.set_timer(next_time(_REPORT_TIME, zone, now), work.TrackDay(track_id))
        for member, seat in await self.store.tracks.seats(track_id):
            if member and seat.started:
                profile = await self.store.members.profile(member)
                if not seat.has_own_date and seat.exam != track.exam and seat.result != "passed":
                    await self._move(track, member, seat, profile)
                await self._call_later(profile, seat)
        for alias, month in (await self.store.tracks.reported(track_id)).items():
            if month < month_of(local_date(now, zone)):
                await self.store.jobs.add(work.TrackReport(track_id, alias))

    async def nudge(self, track_id: str) -> None:
        if (track := await self.store.tracks.get(track_id)) is None:
            return
        seats = [(member, seat) for member, seat in await self.store.tracks.seats(track_id) if seat.started]
        for (member, seat), row in zip(seats, await self.track_figures.standings(track, seats), strict=True):
            if row.status is Status.BEHIND:
                profile = await self.store.members.profile(member)
                await self.store.tracks.change_seat(track_id, profile.alias, nudged=track.nudged)
                await self._call_later(profile, seat)

    async def before_daily(self, alias: str) -> None:
        """A member's time has come. If a track has news, that is the day's message."""
        with suppress(Undelivered):
            await self.tell(alias)
        await self.daily.remind(alias)

    async def tell(self, alias: str) -> None:
        """Thousands can be due together, so a quick look comes first."""
        seats = await self.store.tracks.seats_of(alias)
        for track, seat in seats:
            if _is_uninvited(seat):
                await self.invite(track.id, alias, has_waited=True)
        seats = [pair for pair in seats if pair[1].started]
        if seats and (member := await self.store.members.behind(alias)):
            profile, soon = await self.store.members.profile(member), self.now().date() + DAY
            if any(s.nudged or s.moved or s.asked != exam_of(track, s, profile) < soon for track, s in seats):
                await self.inbox.attend(alias, work.TrackTell(alias), self._tell)

    async def _tell(self, member: str, now: datetime) -> None:
        profile = await self.store.members.profile(member)
        seats = [pair for pair in await self.store.tracks.seats_of(profile.alias) if pair[1].started]
        if not seats or profile.gone or profile.paused_until(now):
            return
        at, zone = profile.reminder.at if profile.reminder else USUAL_TIME, zone_of(seats[0][1], profile)
        today, last = daily_rules.day_due(at, zone, profile.days, now), profile.mail.last_day(zone)
        if today is None or (last and last >= today):
            return
        notes = [note for pair in seats if (note := await self._note(member, profile, *pair, today))]
        ignored, began = await self.daily.ignored(member, profile), max(s.started or today for _, s in seats)
        if any(note.kind == "ask" for note in notes):
            is_welcome = may_ask(last, ignored, began, today)
        else:
            # The last message before they stop has to say so.
            is_welcome = (
                daily_rules.may_follow(last, ignored, today) and ignored + 1 < daily_rules.MOST_IGNORED
            )
        if notes and is_welcome:
            tag = digest(profile.alias, repr(notes), *(str(seat.nudged) for _, seat in seats))
            news = TrackNews(notes, profile.rounds_from.channel if profile.rounds_from else "")
            await self._send(member, profile, now, today, tag, news)
            for note in notes:
                asked = {"asked": note.exam} if note.kind == "ask" else {}
                await self.store.tracks.change_seat(
                    note.track, profile.alias, nudged=None, moved=False, **asked
                )

    async def _note(
        self, member: str, profile: Profile, track: Track, seat: Seat, today: date
    ) -> TrackNote | None:
        exam = exam_of(track, seat, profile)
        if exam < today:
            is_due = seat.asked != exam and seat.result != "passed"
            return TrackNote("ask", track.id, track.bank, exam) if is_due else None
        if seat.moved and exam == track.exam:
            return TrackNote("moved", track.id, track.bank, exam)
        if seat.nudged and self.now() < seat.nudged + WEEK:
            # They may have caught up since.
            (row,) = await self.track_figures.standings(track, [(member, seat)])
            return TrackNote("nudge", track.id, track.bank, exam) if row.status is Status.BEHIND else None
        return None

    async def _send(
        self, member: str, profile: Profile, now: datetime, day: date, tag: str, content: Content
    ) -> None:
        # If the last has this tag, it arrived although Slack's reply was lost.
        if not (profile.mail.last and profile.mail.last.tag == tag):
            number = await self.daily.ignored(member, profile) + 1
            answers = await self.store.attempts.count_of(member)
            await self.inbox.send(
                member, Sent(tag=tag, at=now, day=day, number=number, answers=answers), content
            )

    async def _move(self, track: Track, member: str, seat: Seat, profile: Profile) -> None:
        """A goal that the member has changed since the track gave it is their own."""
        goal = profile.goal_for(track.bank)
        if goal and goal.exam == seat.exam:
            goals = [
                one.model_copy(update={"exam": track.exam}) if one == goal else one for one in profile.goals
            ]
            await self.store.members.set_goals(member, self.now(), goals)
            await self.recall.refresh(member)  # Or the admin's next screen would wait for everyone's.
        is_moved = {"moved": True, "result": ""} if goal and goal.exam in (seat.exam, track.exam) else {}
        await self.store.tracks.change_seat(track.id, profile.alias, exam=track.exam, **is_moved)

    async def _call_later(self, profile: Profile, seat: Seat) -> None:
        """Someone who has turned the daily message off has no timer to go by."""
        if not profile.reminder:
            await self.store.jobs.set_timer(
                next_time(USUAL_TIME, seat.zone, self.now()), work.TrackTell(profile.alias)
            )

    async def _hour(self, member: str, profile: Profile) -> tuple[time, str]:
        own = profile.reminder
        return (own.at, own.zone) if own else (USUAL_TIME, await self.zones.zone_of(member))


def _is_uninvited(seat: Seat) -> bool:
    return not (seat.invited or seat.left or seat.removed)
