"""A short private run of questions. Its state rides in the modal, and its answers are the only record."""

import random
import re
import secrets
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from bot.clock import Clock
from bot.errors import Refusal
from bot.rules.phrases import did_you_mean, quoted
from bot.rules.plan import Plan
from bot.rules.scoring import Mode, outcome_of
from bot.rules.tracks import placement_topics
from bot.services.answering import Answering, Asked, Result
from bot.services.banks import Banks
from bot.services.planning import Day, Planning
from bot.services.recall import Recall
from bot.services.secrecy import QuestionReader
from bot.services.service import Config, Service
from bot.store import Store
from bot.store.questions import shelf
from bot.store.study import ALL_BANKS
from questions.grading import Answer, check
from questions.model import Frozen, Question, Status
from questions.order import shown_order
from questions.text import fold

RUN_LENGTH = 5
LONGEST_RUN = 100
_MISTAKES_READ = 200

Mix = Literal["any", "plan", "new", "mistakes", "placement"]


class Run(Frozen):
    id: str
    bank: str = ""
    """Empty for reviews from every bank, and new questions from the member's usual one."""
    topic: str | None = None
    place: int = 0
    mix: Mix = "any"
    length: int = RUN_LENGTH
    near: str = ""
    """The bank of the channel where it was asked for."""

    def attempt_id(self, place: int) -> str:
        return f"p{self.id}.{place}"


@dataclass(frozen=True)
class RunStep:
    run: Run
    asked: Asked
    why: str
    plan: Plan | None = None


@dataclass(frozen=True)
class RunSummary:
    run: Run
    results: list[tuple[Question, bool]]
    still_due: int
    plan: Plan | None = None
    may_wait: bool = False
    """Whether a question that was missed is about to be posted, and so can't come back until that closes."""


class Practice(Service):
    store: Store
    now: Clock
    config: Config
    questions: QuestionReader
    answering: Answering
    recall: Recall
    banks: Banks
    planning: Planning

    async def start(
        self,
        member: str,
        text: str = "",
        also_known: tuple[str, ...] = (),
        *,
        mix: Mix = "any",
        channel: str = "",
    ) -> RunStep | RunSummary:
        """`text` names a bank or a topic, and how many. A typo is compared with those and `also_known`."""
        run = Run(id="", mix=mix, near=next((s.bank for s in await self.store.schedules.all(channel)), ""))
        # A bank or topic that is called `new` or `20` goes on being that.
        if place := await self._named(member, text if mix == "any" else f"{mix} {text}"):
            return await self.again(member, Run(id="", bank=place[0], topic=place[1]))
        # A number at the end may be part of a topic's name, as in `domain 2`.
        is_after_a_name = await self._named(member, text.rpartition(" ")[0])
        if number := re.search(r"\d+$" if is_after_a_name else r"^\d+(?!\S)", text):
            if not 0 < (length := int(number[0][:9])) <= LONGEST_RUN:
                raise Refusal(f"Ask for 1 to {LONGEST_RUN} questions.")
            text = (text[: number.start()] + text[number.end() :]).strip()
            run = run.model_copy(update={"length": length})
        bank, topic = await self._find(member, text, also_known) if text else ("", None)
        if not (bank or number) and mix == "any":
            run = run.model_copy(update={"mix": "plan"})
        return await self.again(member, run.model_copy(update={"bank": bank, "topic": topic}))

    async def again(self, member: str, run: Run) -> RunStep | RunSummary:
        """Another run like `run`. Once the day's plan is done, that is a short extra one."""
        day, changes = await self.planning.day(member), dict[str, Any](id=secrets.token_hex(5), place=0)
        if run.mix == "placement":
            run = Run(id="", mix="plan")
        if run.mix == "plan":
            changes |= {"length": day.plan.size} if day.plan.size else {"mix": "any", "length": RUN_LENGTH}
        step = await self._step(day, run.model_copy(update=changes))
        if isinstance(step, RunSummary):
            raise Refusal(await self._why_nothing(day, run))
        return step

    async def step(self, member: str, run: Run) -> RunStep | RunSummary:
        """The run's first unanswered place, so a stale or repeated Next skips nothing."""
        return await self._step(await self.planning.day(member), run)

    async def _step(self, day: Day, run: Run) -> RunStep | RunSummary:
        if run.topic:
            (topic,) = await self.store.merged.today(run.bank, [run.topic])
            run = run.model_copy(update={"topic": topic})
        done = await self.store.attempts.several(day.member, [run.attempt_id(n) for n in range(run.length)])
        asked = [attempt.question for attempt in done.values()]
        length = min(run.length, len(done) + day.plan.size) if run.mix == "plan" else run.length
        run = run.model_copy(update={"place": len(done), "length": length})
        if len(done) < length and (chosen := await self._choose(day, run, day.withheld.union(asked))):
            question = await self.questions.get_unchecked(chosen[0])
            return RunStep(run, Asked(question, _order(run, question)), chosen[1], day.plan)
        questions = await self.questions.several(day.member, asked)
        results = [(q, outcome_of(a, q).correct) for a in done.values() if (q := questions.get(a.question))]
        may_wait = any(q.id in day.upcoming for q, is_right in results if not is_right)
        return RunSummary(run, results, day.plan.reviews, day.plan, may_wait)

    async def _why_nothing(self, day: Day, run: Run) -> str:
        bank, command = run.bank or run.near or await self.usual_bank(day.member), self.config.command
        where = f" in {run.topic or run.bank}" if run.bank else ""
        if run.mix == "mistakes":
            return f"You have no mistakes to practise{where} just now."
        if not await self.store.questions.topics(bank):
            return f"{bank} has no ready questions yet. An admin can add some with `{command} import`."
        if run.mix == "new":
            is_kept = any(aim.kept for aim in day.plan.goals if aim.bank == bank)
            rest = "The rest are kept for daily rounds and your last mock exam." if is_kept else ""
            return f"There is no new question to practise{where} just now. {rest}".strip()
        exam = day.profile.exam
        paper = ", or on your mock exam" if exam and not exam.handed_in else ""
        return f"All of {run.topic or bank} is in an open or upcoming round{paper}. Try `{command} today`."

    async def ask(self, member: str, run: Run, question_id: str) -> Asked:
        # It may have been posted while it lay open in this modal.
        question = await self.questions.get(member, question_id)
        return Asked(question, _order(run, question))

    async def answer(self, member: str, run: Run, question_id: str, answer: Answer) -> Result:
        at = self.now()
        check((await self.ask(member, run, question_id)).question, answer)
        result = await self.answering.record(
            member, run.attempt_id(run.place), Mode.PRACTICE, question_id, answer, at
        )
        if result.question.id != question_id:  # A stale form: the place was answered before.
            await self.questions.get(member, result.question.id)
        return replace(result, order=_order(run, result.question))

    async def usual_bank(self, member: str) -> str:
        return await self.planning.usual_bank(member)

    async def is_a_name(self, member: str, text: str) -> bool:
        """Of a bank or a topic."""
        return bool(await self._named(member, text))

    async def _choose(self, day: Day, run: Run, avoid: set[str]) -> tuple[str, str] | None:
        if run.mix == "plan":
            return await self.planning.next_up(day, run.near)
        if run.mix == "mistakes":
            return await self._mistake(day.member, run, avoid)
        if run.mix == "placement":
            return await self._placing(day, run, avoid)
        if run.mix == "any" and (
            due := await self.recall.due(day.member, day.plan.today, avoid, _shelf(run))
        ):
            return next((one for one in day.misses if one in due), due[0]), "Due for review"
        own = [run.bank] if run.bank else [run.near, *(aim.bank for aim in day.plan.aims)]
        # Other banks are turned to only when a member's own have nothing at all to give.
        for banks in (own, [] if run.bank else list(await self.store.questions.banks())):
            for bank in filter(None, banks):
                if found := await self.planning.unseen(day, bank, run.topic):
                    return found
            for bank in filter(None, banks if run.mix == "any" else ()):
                if ahead := await self._due_soonest(day.member, bank, run.topic, avoid):
                    return random.Random(run.attempt_id(run.place)).choice(ahead), "Extra practice"
        return None

    async def _placing(self, day: Day, run: Run, avoid: set[str]) -> tuple[str, str] | None:
        """An unseen question says most about a topic, but one that was seen will do."""
        sizes, info = await self.store.questions.topics(run.bank), await self.banks.info(run.bank)
        for topic in placement_topics(sizes, info.weights, run.place):
            found = await self.planning.unseen(day, run.bank, topic) or await self._due_soonest(
                day.member, run.bank, topic, avoid
            )
            if found:
                return found[0], "Finding where to begin"
        return None

    async def _due_soonest(self, member: str, bank: str, topic: str | None, avoid: set[str]) -> list[str]:
        study = self.store.study
        topics = [topic] if topic is not None else await self.store.questions.topics(bank)
        for name in [*await self.planning.weak_topics(member, bank, topics), topic]:
            ahead = await study.due(member, shelf(bank, name), date.max, len(avoid) + 20)
            if found := [one for _, one in ahead if one not in avoid]:
                return found
        return []

    async def _mistake(self, member: str, run: Run, avoid: set[str]) -> tuple[str, str] | None:
        """First those that are still wrong, and among equals the one that was asked longest ago."""
        missed = await self.store.attempts.several(
            member, await self.store.study.mistakes(member, _MISTAKES_READ)
        )
        ids = list({attempt.question for attempt in missed.values()} - avoid)
        latest = await self.store.attempts.latest(member, ids)
        ranked = [
            (latest[q.id].id not in missed, latest[q.id].at, q.id)
            for q in (await self.questions.several(member, ids)).values()
            if q.status is Status.READY and run.bank in ("", q.bank) and run.topic in (None, q.topic)
        ]
        return (min(ranked)[2], "A past mistake") if ranked else None

    async def _topics(self, member: str) -> list[tuple[str, str]]:
        banks = dict.fromkeys([await self.usual_bank(member), *await self.store.questions.banks()])
        return [(name, topic) for name in banks for topic in await self.store.questions.topics(name) if topic]

    async def _named(self, member: str, text: str) -> tuple[str, str | None] | None:
        """The bank or topic that has just this name."""
        if not text.strip():
            return None
        if bank := await self.banks.find(text):
            return bank, None
        return next(
            (p for p in await self._topics(member) if fold(text) in (fold(p[1]), fold(" ".join(p)))), None
        )

    async def _find(self, member: str, text: str, also_known: tuple[str, ...]) -> tuple[str, str | None]:
        if place := await self._named(member, text):
            return place
        topics = await self._topics(member)
        if said := re.fullmatch(r"(?is)practi[cs]e(?:\s+(.{1,200}))?", text):
            return await self._find(member, said[1], ()) if said[1] else ("", None)
        if len(partly := [pair for pair in topics if len(text) > 3 and fold(text) in fold(pair[1])]) == 1:
            return partly[0]
        names = await self.banks.names()
        guess = did_you_mean(text, [*also_known, *names, *(topic for _, topic in topics)])
        guess = guess or did_you_mean(text.partition(" ")[0], also_known)
        some = ", ".join([*names[:8], *(topic for _, topic in (partly or topics)[:5])])
        fix = guess or f" Try one of {some}; or `{self.config.command} help`."
        raise Refusal(f"{quoted(text)} is not a command, bank or topic.{fix}")


def _shelf(run: Run) -> str:
    return shelf(run.bank, run.topic) if run.bank else ALL_BANKS


def _order(run: Run, question: Question) -> tuple[str, ...]:
    return shown_order(question, random.Random(run.attempt_id(run.place)))
