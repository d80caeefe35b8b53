"""A member's one study message a day: a round's question, or the first of their plan."""

from dataclasses import replace
from datetime import date, datetime

from bot.clock import Clock
from bot.rules import daily as rules
from bot.rules.calendar import local_date, next_time
from bot.rules.plan import MINUTES, REVIEWS_A_MINUTE
from bot.rules.rounds import Round
from bot.services.answering import Asked
from bot.services.content import DailyQuestion, Farewell, PastQuestion
from bot.services.inbox import Inbox
from bot.services.messaging import Directory
from bot.services.planning import Planning
from bot.services.practice import Practice, Run
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.store import Store, work
from bot.store.members import Profile, Sent
from questions.model import Status

_LOOKUPS_A_MINUTE = 20


def run_of(tag: str) -> Run:
    """The run that a message begins. It ends with the plan of whichever day it is answered on."""
    return Run(id=tag, mix="plan", length=MINUTES[-1] * REVIEWS_A_MINUTE + 1)


class Daily(Service):
    store: Store
    now: Clock
    directory: Directory
    questions: QuestionReader
    planning: Planning
    practice: Practice
    inbox: Inbox

    async def remind(self, alias: str) -> None:
        """Their time has come. Thousands may share it, so this only gets them a turn."""
        member, now = await self.store.members.behind(alias), self.now()
        if (
            member is None
            or (reminder := (profile := await self.store.members.profile(member)).reminder) is None
        ):
            return
        await self.store.jobs.set_timer(next_time(reminder.at, reminder.zone, now), work.Remind(alias))
        if await self._day_due(member, profile):
            if (turn := await self.inbox.turn()) > self.now():
                await self.store.jobs.set_timer(turn, work.Deliver(alias))
            else:
                await self.deliver(alias)

    async def deliver(self, alias: str) -> None:
        await self.inbox.attend(alias, work.Deliver(alias), self._deliver)

    async def follow(self, member: str, zone: str | None, *, is_guest: bool = False) -> None:
        """Keep what is stored of a member in step with Slack."""
        now, profile = self.now(), await self.store.members.profile(member)
        if is_guest and (source := profile.rounds_from) and not source.is_guest:
            await self.store.members.update(
                member, now, rounds_from=source.model_copy(update={"is_guest": True})
            )
        if zone and (old := profile.reminder) and old.zone != zone:
            due, moved = next_time(old.at, zone, now), old.model_copy(update={"zone": zone})
            await self.store.members.set_timed(member, now, work.Remind, due, reminder=moved)

    async def ignored(self, member: str, profile: Profile) -> int:
        """How many messages have come since they last studied, or asked for them."""
        last = profile.mail.last
        if last is None or (profile.asked_at and profile.asked_at >= last.at):
            return 0
        return last.number if last.answers == await self.store.attempts.count_of(member) else 0

    async def has_stopped(self, member: str) -> bool:
        """Whether a reminder that is set will bring nothing until they do something."""
        profile = await self.store.members.profile(member)
        is_over = not profile.rounds_from and self._exams_are_over(profile)
        return is_over or await self.ignored(member, profile) >= rules.MOST_IGNORED

    async def reopen(
        self, member: str, tag: str, at: datetime, question_id: str, round_id: str
    ) -> Asked | PastQuestion:
        """What a message comes to now, however old it is."""
        sent = Sent(tag=tag, at=at, question=question_id, round=round_id)
        question, now = await self.questions.get_unchecked(sent.question), self.now()
        if attempt := await self.inbox.answer_to(member, sent):
            return PastQuestion(question, attempt)
        if sent.round:
            round_ = await self.store.rounds.get(sent.round)
            is_open = round_ and round_.closes > now
            return (
                Asked(question, round_.order)
                if round_ and is_open
                else PastQuestion(question, round=sent.round)
            )
        exam = (await self.store.members.profile(member)).exam
        withheld = await self.questions.in_open_rounds(exam.questions if exam and not exam.handed_in else ())
        if question.status is not Status.READY or question.void or question.id in withheld:
            return PastQuestion(question)
        return await self.practice.ask(member, run_of(sent.tag), question.id)

    async def _deliver(self, member: str, began: datetime) -> None:
        # Slack's event tells of a new zone. This finds one that changed while the bot was down.
        may_look = await self.store.members.use("zones", f"{began:%F-%H%M}", 60) <= _LOOKUPS_A_MINUTE
        if may_look and (person := await self.directory.person(member)):
            await self.follow(member, person.zone, is_guest=person.is_guest)
        profile = await self.store.members.profile(member)
        if profile.reminder is None or (today := await self._day_due(member, profile)) is None:
            return
        number, answers = await self.ignored(member, profile) + 1, await self.store.attempts.count_of(member)
        sent = Sent(at=began, day=today, number=number, answers=answers)
        if (content := await self._question(member, profile, profile.reminder.zone, sent)) is None:
            return
        if number >= rules.MOST_IGNORED:
            await self.inbox.send(member, sent, Farewell())
        else:
            asks = {"question": content.question.id, "round": content.round.id if content.round else ""}
            content = replace(content, is_rare=number > rules.IN_A_ROW)
            await self.inbox.send(member, sent.model_copy(update=asks), content)

    async def _day_due(self, member: str, profile: Profile) -> date | None:
        now, reminder = self.now(), profile.reminder
        if reminder is None or profile.gone or profile.paused_until(now):
            return None
        today = rules.day_due(reminder.at, reminder.zone, profile.days, now)
        before = profile.mail.last_day(reminder.zone) or profile.reminded_on
        return (
            today if today and rules.may_follow(before, await self.ignored(member, profile), today) else None
        )

    async def _question(self, member: str, profile: Profile, zone: str, sent: Sent) -> DailyQuestion | None:
        day = None if self._exams_are_over(profile) else await self.planning.day(member, zone)
        if round_ := await self._open_round(member, profile):
            question = await self.questions.get_unchecked(round_.question)
            earlier = await self.store.rounds.latest(round_.channel, 0, 5)
            last = next((one.id for one in earlier if one.closes <= sent.at), "")
            return DailyQuestion(
                sent.tag, sent.at, day.plan if day else None, question, round_.order, round_, last
            )
        if day and (first := await self.planning.next_up(day)):
            asked = await self.practice.ask(member, run_of(sent.tag), first[0])
            return DailyQuestion(sent.tag, sent.at, day.plan, asked.question, asked.order)
        return None

    async def _open_round(self, member: str, profile: Profile) -> Round | None:
        """One in their channel that they have not answered."""
        if (source := profile.rounds_from) is None:
            return None
        rounds = [r for r in await self.store.rounds.open_at(self.now()) if r.channel == source.channel]
        answered = await self.store.attempts.answered(member, [round_.id for round_ in rounds])
        # A schedule's round goes before one that was posted by hand.
        for round_ in sorted(rounds, key=lambda r: (bool(r.schedule), r.opens), reverse=True):
            if round_.id not in answered and not (await self.questions.get_unchecked(round_.question)).void:
                may_see = await self.directory.is_open_to(member, source.channel, is_guest=source.is_guest)
                return round_ if may_see else None
        return None

    def _exams_are_over(self, profile: Profile) -> bool:
        zone = profile.reminder.zone if profile.reminder else "UTC"
        asked_on = local_date(profile.asked_at, zone) if profile.asked_at else date.min
        return rules.exams_are_over(
            [goal.exam for goal in profile.goals], asked_on, local_date(self.now(), zone)
        )
