"""What a member sets for their own study: a goal, a reminder, a pause."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

from bot.clock import Clock
from bot.errors import Refusal
from bot.rules.calendar import DAY, Schedule, instant, local_date, next_time
from bot.rules.daily import IN_A_ROW
from bot.rules.phrases import parse_date
from bot.rules.plan import MINUTES
from bot.rules.streaks import with_pause
from bot.services.banks import Banks
from bot.services.daily import Daily
from bot.services.messaging import Directory
from bot.services.service import Service
from bot.services.zones import Zones
from bot.store import Store, work
from bot.store.members import Goal, Profile, Reminder, RoundsFrom

MOST_GOALS = 5
USUAL_TIME = time(8, 30)
_WAKING_HOURS = range(7, 21)
_TIME_TO_ANSWER = timedelta(hours=4)


class Habits(Service):
    store: Store
    now: Clock
    directory: Directory
    zones: Zones
    banks: Banks
    daily: Daily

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
            if profile.reminder and await self.daily.ignored(member, profile):
                await self.store.members.update(member, now, asked_at=now)  # They are back.

    async def clear_goal(self, member: str, bank: str = "") -> None:
        """That bank's, or all of them."""
        goals = [goal for goal in (await self.of(member)).goals if bank not in ("", goal.bank)]
        had_stopped = await self.daily.has_stopped(member)
        await self.store.members.set_goals(member, self.now(), goals)
        # Tidying away a past exam must not bring back the messages that it ended.
        if had_stopped and not await self.daily.has_stopped(member):
            await self.set_reminder(member, None)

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
        """Turns the daily message on or off. One that had backed off or stopped starts afresh."""
        now = self.now()
        if at is None:
            await self.store.members.update(member, now, reminder=None, asked_at=None, rounds_from=None)
            return None
        reminder = Reminder(at=at, zone=await self.zones.zone_to_keep(member))
        due = next_time(at, reminder.zone, now)
        await self.store.members.set_timed(member, now, work.Remind, due, reminder=reminder, asked_at=now)
        return reminder

    async def has_backed_off(self, member: str) -> bool:
        """Whether a daily message that is on has slowed or stopped."""
        profile = await self.of(member)
        return bool(profile.reminder) and (
            await self.daily.ignored(member, profile) >= IN_A_ROW or await self.daily.has_stopped(member)
        )

    async def restart_gently(self, member: str) -> None:
        profile = await self.of(member)
        await self.set_pace(member, MINUTES[0], profile.days)
        await self.set_reminder(member, profile.reminder.at if profile.reminder else USUAL_TIME)

    async def rounds_on_offer(self, member: str) -> list[Schedule]:
        """The first schedule of each channel that they can see."""
        firsts = {s.channel: s for s in reversed(await self.store.schedules.all()) if not s.halted}
        return [s for s in reversed(firsts.values()) if await self.directory.can_see(member, s.channel)]

    async def take_rounds(self, member: str, channel: str) -> time | None:
        """With no channel, the plan leads again. Gives the round's time, if their own leaves little of it."""
        now = self.now()
        if not channel:
            await self.store.members.update(member, now, rounds_from=None)
            return None
        schedules = [s for s in await self.store.schedules.all(channel) if not s.halted]
        if not schedules or not await self.directory.can_see(member, channel):
            raise Refusal("That channel has no daily round that you can see.")
        opens, zone = schedules[0].next_slot(now).at, await self.zones.zone_to_keep(member)
        its_time, own = opens.astimezone(ZoneInfo(zone)).time(), (await self.of(member)).reminder
        at = own.at if own else its_time if its_time.hour in _WAKING_HOURS else USUAL_TIME
        person = await self.directory.person(member)
        source = RoundsFrom(channel=channel, is_guest=not person or person.is_guest)
        await self.store.members.update(member, now, rounds_from=source)
        await self.set_reminder(member, at)
        is_tight = opens + DAY - next_time(at, zone, opens - timedelta(seconds=1)) < _TIME_TO_ANSWER
        return its_time if is_tight else None

    async def leave_channel(self, member: str, channel: str) -> None:
        source = (await self.of(member)).rounds_from
        if source and source.channel == channel and not await self.directory.can_see(member, channel):
            await self.take_rounds(member, "")

    async def pause(self, member: str, until: str | None) -> date | None:
        """Pause through that day. None ends a pause."""
        now = end = self.now()
        day = None
        if until is not None:
            zone = await self.zones.zone_to_keep(member)
            day = parse_date(until, local_date(now, zone))
            end = instant(day + DAY, time(), zone)
        await self.store.members.set_pauses(member, now, with_pause((await self.of(member)).pauses, now, end))
        return day

    async def remind(self, alias: str) -> None:
        await self.daily.remind(alias)
