"""Getting a direct message to a member once, and keeping it true when they have answered it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

from bot.clock import Clock
from bot.errors import Later
from bot.services.content import Content, PastQuestion
from bot.services.delivery import CLOCK_SKEW, STRAGGLER_WAIT, Delivery
from bot.services.messaging import Outlet, Refused, Unreachable
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.store import Store, work
from bot.store.members import Mail, Sent

Task = Callable[[str, datetime], Awaitable[None]]
"""Given the member, and when the work began: nothing of it is stored if they erase their data after that."""

_MOST_KEPT = 10
# Calls a minute, and a first burst. Together they stay within the share of a limit for what can wait.
_PACES = {"messages": (150, 60), "updates": (20, 5)}


class Inbox(Service):
    """All that it knows is in the member's profile, and so goes with an export or an erasure."""

    store: Store
    now: Clock
    outlet: Outlet
    questions: QuestionReader
    delivery: Delivery

    async def turn(self, pace: str = "messages", after: float = 0) -> datetime:
        """A moment of one's own, so that thousands who are due together don't retry together."""
        return await self.store.jobs.turn(pace, self.now() + timedelta(seconds=after), *_PACES[pace])

    async def attend(self, alias: str, job: work.Work, task: Task, pace: str = "messages") -> None:
        """Run `task` on one replica at a time, with no send in doubt. If it must wait, `job` comes again."""
        try:
            async with self.delivery.alone(f"inbox:{alias}"):
                began = self.now()
                if member := await self.store.members.behind(alias):
                    await self._settle_doubt(member, began)
                    await task(member, began)
        except Later as later:
            await self.store.jobs.set_timer(await self.turn(pace, later.seconds), job)

    async def send(self, member: str, sent: Sent, content: Content) -> None:
        """Only from a task of `attend`, with `sent.at` as the time that it was given."""
        mail = (await self.store.members.profile(member)).mail
        if not await self._save(member, sent.at, mail, in_doubt=sent):
            return
        try:
            channel, message = await self.outlet.tell_tagged(member, content, sent.tag)
        except (Later, Refused):
            await self._save(member, sent.at, mail)
            raise
        await self._confirm(
            member, sent.at, mail, sent.model_copy(update={"channel": channel, "message": message})
        )

    async def answer_to(self, member: str, sent: Sent) -> str:
        """The id of the attempt that answers its question, wherever the member gave it."""
        if sent.round:
            return "".join(await self.store.attempts.answered(member, [sent.round]))
        latest = (await self.store.attempts.latest(member, [sent.question])).get(sent.question)
        return latest.id if latest and latest.at >= sent.at else ""

    async def mark_answered(self, alias: str) -> None:
        async def redraw(member: str, now: datetime) -> None:
            for sent in (await self.store.members.profile(member)).mail.unanswered:
                if attempt := await self.answer_to(member, sent):
                    past = PastQuestion(await self.questions.get_unchecked(sent.question), attempt)
                    with suppress(Unreachable):
                        await self.outlet.update(sent.channel, sent.message, past)
                    await self._drop(member, now, sent.tag)

        await self.attend(alias, work.Answered(alias), redraw, "updates")

    async def was_redrawn(self, member: str, tag: str) -> None:
        """A tap's own reply has done it, which spares the limit on updates."""
        now = self.now()
        if alias := (await self.store.members.profile(member)).alias:
            with suppress(Later):  # The job is at it already.
                async with self.delivery.alone(f"inbox:{alias}"):
                    await self._drop(member, now, tag)

    async def _settle_doubt(self, member: str, now: datetime) -> None:
        mail = (await self.store.members.profile(member)).mail
        if (sent := mail.in_doubt) is None:
            return
        if (wait := sent.at + STRAGGLER_WAIT - now) > timedelta():
            raise Later(wait.total_seconds())  # It may still land.
        try:
            found = await self.outlet.find_told(member, sent.tag, sent.at - CLOCK_SKEW)
        except Refused as error:
            if str(error) != "missing_scope":
                raise
            found = "", ""  # There is no way to know, and one that goes missing is better than two.
        if found:
            await self._confirm(
                member, now, mail, sent.model_copy(update={"channel": found[0], "message": found[1]})
            )
            if sent.question and (alias := (await self.store.members.profile(member)).alias):
                await self.store.jobs.add(work.Answered(alias))  # They may have been quicker.
        else:
            await self._save(member, now, mail, in_doubt=None)

    async def _confirm(self, member: str, now: datetime, mail: Mail, sent: Sent) -> None:
        if sent.day is None:
            await self._save(member, now, mail, in_doubt=None, is_welcomed=True)
        else:
            kept = (
                (*mail.unanswered, sent)[-_MOST_KEPT:] if sent.question and sent.message else mail.unanswered
            )
            await self._save(member, now, mail, in_doubt=None, last=sent, unanswered=kept)

    async def _drop(self, member: str, now: datetime, tag: str) -> None:
        mail = (await self.store.members.profile(member)).mail
        if len(rest := tuple(sent for sent in mail.unanswered if sent.tag != tag)) < len(mail.unanswered):
            await self._save(member, now, mail, unanswered=rest)

    async def _save(self, member: str, now: datetime, mail: Mail, **changes: object) -> bool:
        """False if they have erased their data since `now`."""
        return bool(await self.store.members.update(member, now, mail=mail.model_copy(update=changes)))
