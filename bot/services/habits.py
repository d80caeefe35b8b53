"""What a member sets for their own study: a goal, a reminder, a pause."""

from datetime import date, time

from bot.errors import Later, Refusal
from bot.rules.calendar import DAY, instant, local_date, next_time
from bot.rules.phrases import count, parse_date
from bot.rules.streaks import with_pause
from bot.services.banks import Banks
from bot.services.content import Notice
from bot.services.context import Context
from bot.services.progress import Progress
from bot.services.reach import Refused, Unreachable
from bot.store import work
from bot.store.members import Goal, Profile, Reminder


class Habits:
    def __init__(self, context: Context, banks: Banks, progress: Progress) -> None:
        self._context = context
        self._members = context.store.members
        self._banks = banks
        self._progress = progress

    async def of(self, member: str) -> Profile:
        return await self._members.profile(member)

    async def set_goal(self, member: str, bank: str, day: str) -> None:
        now, today = self._context.now(), await self._context.today_for(member)
        if (exam := parse_date(day, today)) == today:
            raise Refusal("That leaves no time to plan. Give a date from tomorrow on.", "date")
        await self._members.update(member, now, goal=Goal(bank=await self._banks.resolve(bank), exam=exam))

    async def clear_goal(self, member: str) -> None:
        await self._members.update(member, self._context.now(), goal=None)

    async def set_reminder(self, member: str, at: time | None) -> Reminder | None:
        now = self._context.now()
        if at is None:
            await self._members.update(member, now, reminder=None)
            return None
        reminder = Reminder(at=at, zone=await self._context.zone_of(member))
        await self._members.set_timed(
            member, now, work.Remind, next_time(at, reminder.zone, now), reminder=reminder
        )
        return reminder

    async def pause(self, member: str, until: str | None) -> date | None:
        """Pause through that day. None ends a pause."""
        now, zone = self._context.now(), await self._context.zone_of(member)
        day = parse_date(until, local_date(now, zone)) if until is not None else None
        end = instant(day + DAY, time(), zone) if day else now
        await self._members.set_pauses(member, now, with_pause((await self.of(member)).pauses, now, end))
        return day

    async def remind(self, alias: str) -> None:
        member, now = await self._members.behind(alias), self._context.now()
        if member is None or (reminder := (profile := await self.of(member)).reminder) is None:
            return
        # The zone is looked up each day, so the reminder follows a member who travels.
        person = await self._context.directory.person(member)
        zone = (person and person.zone) or reminder.zone
        await self._context.store.jobs.set_timer(next_time(reminder.at, zone, now), work.Remind(alias))
        today = local_date(now, zone)
        is_away = profile.gone or (person and person.is_gone) or profile.paused_until(now)
        if is_away or profile.reminded_on == today or now < instant(today, reminder.at, zone):
            return
        due, new = await self._progress.todo(member, today)
        parts = [count(n, noun) for n, noun in ((due, "review"), (new, "new question")) if n]
        # Marked before it is sent: a reminder that goes missing is better than one that comes twice.
        if parts and await self._members.mark_reminded(member, profile, today):
            try:
                await self._context.outlet.tell(
                    member, Notice(f"Due today: {' and '.join(parts)}.", offers={"Practise": ""})
                )
            except (Later, Refused) as error:
                if not isinstance(error, Unreachable):
                    await self._members.mark_reminded(member, await self.of(member), None)
                raise
