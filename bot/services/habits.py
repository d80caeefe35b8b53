"""What a member sets for their own study: a goal, a reminder, a pause."""

from collections.abc import Sequence
from datetime import date, time

from bot.clock import Clock
from bot.errors import Later, Refusal
from bot.rules.calendar import DAY, instant, local_date, next_time
from bot.rules.phrases import count, parse_date
from bot.rules.streaks import with_pause
from bot.services.banks import Banks
from bot.services.content import Notice
from bot.services.messaging import Directory, Outlet, Refused, Unreachable
from bot.services.progress import Progress
from bot.services.service import Service
from bot.services.zones import Zones
from bot.store import Store, work
from bot.store.members import Goal, Profile, Reminder

MOST_GOALS = 5


class Habits(Service):
    store: Store
    now: Clock
    outlet: Outlet
    directory: Directory
    zones: Zones
    banks: Banks
    progress: Progress

    async def of(self, member: str) -> Profile:
        return await self.store.members.profile(member)

    async def set_goal(self, member: str, bank: str, day: str) -> None:
        now, today = self.now(), await self.zones.today_for(member)
        if (exam := parse_date(day, today)) == today:
            raise Refusal("That leaves no time to plan. Give a date from tomorrow on.", "date")
        profile, bank = await self.of(member), await self.banks.resolve(bank)
        old, others = profile.goal_for(bank), [goal for goal in profile.goals if goal.bank != bank]
        if sum(goal.exam >= today for goal in others) >= MOST_GOALS:
            raise Refusal(f"You can have {MOST_GOALS} goals at a time. Remove one first.", "bank")
        goal = old.model_copy(update={"exam": exam}) if old else Goal(bank=bank, exam=exam)
        if goal != old:
            await self.store.members.set_goals(member, now, [goal, *others])

    async def clear_goal(self, member: str, bank: str = "") -> None:
        """That bank's, or all of them."""
        goals = [goal for goal in (await self.of(member)).goals if bank not in ("", goal.bank)]
        await self.store.members.set_goals(member, self.now(), goals)

    async def narrow_goal(self, member: str, bank: str, topics: Sequence[str]) -> None:
        """With no topics, it covers the whole bank again."""
        changes = {"topics": tuple(topics)}
        goals = [g.model_copy(update=changes) if g.bank == bank else g for g in (await self.of(member)).goals]
        await self.store.members.set_goals(member, self.now(), goals)

    async def set_pace(self, member: str, minutes: int, days: Sequence[int]) -> None:
        if not days:
            raise Refusal("Choose at least one day. To take a break, use a pause.", "days")
        profile, days = await self.of(member), tuple(sorted(days))
        if (minutes, days) != (profile.minutes, profile.days):
            await self.store.members.update(member, self.now(), minutes=minutes, days=days)

    async def set_reminder(self, member: str, at: time | None) -> Reminder | None:
        now = self.now()
        if at is None:
            await self.store.members.update(member, now, reminder=None)
            return None
        reminder = Reminder(at=at, zone=await self.zones.zone_of(member))
        await self.store.members.set_timed(
            member, now, work.Remind, next_time(at, reminder.zone, now), reminder=reminder
        )
        return reminder

    async def pause(self, member: str, until: str | None) -> date | None:
        """Pause through that day. None ends a pause."""
        now, zone = self.now(), await self.zones.zone_of(member)
        day = parse_date(until, local_date(now, zone)) if until is not None else None
        end = instant(day + DAY, time(), zone) if day else now
        await self.store.members.set_pauses(member, now, with_pause((await self.of(member)).pauses, now, end))
        return day

    async def remind(self, alias: str) -> None:
        member, now = await self.store.members.behind(alias), self.now()
        if member is None or (reminder := (profile := await self.of(member)).reminder) is None:
            return
        # The zone is looked up each day, so the reminder follows a member who travels.
        person = await self.directory.person(member)
        zone = (person and person.zone) or reminder.zone
        await self.store.jobs.set_timer(next_time(reminder.at, zone, now), work.Remind(alias))
        today = local_date(now, zone)
        is_away = profile.gone or (person and person.is_gone) or profile.paused_until(now)
        if is_away or profile.reminded_on == today or now < instant(today, reminder.at, zone):
            return
        due, new = await self.progress.todo(member, today)
        parts = [count(n, noun) for n, noun in ((due, "review"), (new, "new question")) if n]
        # Marked before it is sent: a reminder that goes missing is better than one that comes twice.
        if parts and await self.store.members.mark_reminded(member, profile, today):
            try:
                await self.outlet.tell(
                    member, Notice(f"Due today: {' and '.join(parts)}.", offers={"Practise": ""})
                )
            except (Later, Refused) as error:
                if not isinstance(error, Unreachable):
                    await self.store.members.mark_reminded(member, await self.of(member), None)
                raise
