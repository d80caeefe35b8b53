"""A short private run of questions. Its state rides in the modal, and its answers are the only record."""

import random
import re
import secrets
from dataclasses import dataclass, replace
from datetime import date

from bot.clock import Clock
from bot.errors import Refusal
from bot.rules.phrases import did_you_mean, quoted
from bot.rules.readiness import weakest
from bot.rules.scoring import Mode, outcome_of
from bot.services.answering import Answering, Asked, Result
from bot.services.banks import Banks
from bot.services.recall import Recall
from bot.services.secrecy import QuestionReader
from bot.services.service import Config, Service
from bot.services.zones import Zones
from bot.store import Store
from bot.store.questions import shelf
from bot.store.study import ALL_BANKS
from questions.grading import Answer, check
from questions.model import Frozen, Question
from questions.order import shown_order
from questions.text import fold

RUN_LENGTH = 5


class Run(Frozen):
    id: str
    bank: str = ""
    """Empty for reviews from every bank, and new questions from the member's usual one."""
    topic: str | None = None
    place: int = 0

    def attempt_id(self, place: int) -> str:
        return f"p{self.id}.{place}"


@dataclass(frozen=True)
class RunStep:
    run: Run
    asked: Asked
    why: str


@dataclass(frozen=True)
class RunSummary:
    run: Run
    results: list[tuple[Question, bool]]
    still_due: int


class Practice(Service):
    store: Store
    now: Clock
    config: Config
    zones: Zones
    questions: QuestionReader
    answering: Answering
    recall: Recall
    banks: Banks

    async def start(
        self, member: str, text: str = "", also_known: tuple[str, ...] = ()
    ) -> RunStep | RunSummary:
        """`text` names a bank or a topic. A typo is compared with those, and with `also_known`."""
        bank, topic = await self._find(member, text, also_known) if text else ("", None)
        return await self.again(member, Run(id="", bank=bank, topic=topic))

    async def again(self, member: str, run: Run) -> RunStep | RunSummary:
        step = await self.step(member, Run(id=secrets.token_hex(5), bank=run.bank, topic=run.topic))
        if isinstance(step, RunSummary):
            bank, command = run.bank or await self.usual_bank(member), self.config.command
            if await self.store.questions.topics(bank):
                raise Refusal(
                    f"All of {run.topic or bank} is in an open or upcoming round. Try `{command} today`."
                )
            raise Refusal(
                f"{bank} has no ready questions yet. An admin can add some with `{command} import`."
            )
        return step

    async def step(self, member: str, run: Run) -> RunStep | RunSummary:
        """The run's first unanswered place, so a stale or repeated Next skips nothing."""
        done = await self.store.attempts.several(member, [run.attempt_id(n) for n in range(RUN_LENGTH)])
        avoid, today = await self.questions.reserved(), await self.zones.today_for(member)
        run = run.model_copy(update={"place": len(done)})
        if len(done) < RUN_LENGTH:
            chosen = await self._choose(member, run, today, avoid | {a.question for a in done.values()})
            if chosen:
                question = await self.questions.get_unchecked(chosen[0])
                return RunStep(run, Asked(question, _order(run, question)), chosen[1])
        questions = await self.questions.several(member, [attempt.question for attempt in done.values()])
        results = [(q, outcome_of(a, q).correct) for a in done.values() if (q := questions.get(a.question))]
        return RunSummary(run, results, len(await self.recall.due(member, today, avoid, _shelf(run))))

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
        if goal := (await self.store.members.profile(member)).goal:
            return goal.bank
        evidence = await self.store.study.evidence(member)
        answered = {bank: sum(topic.total for topic in topics.values()) for bank, topics in evidence.items()}
        return max(answered, key=answered.__getitem__) if answered else await self.banks.default()

    async def _choose(self, member: str, run: Run, today: date, avoid: set[str]) -> tuple[str, str] | None:
        study = self.store.study
        if due := await self.recall.due(member, today, avoid, _shelf(run)):
            return due[0], "Due for review"
        bank = run.bank or await self.usual_bank(member)
        topics = [run.topic] if run.topic is not None else await self.store.questions.topics(bank)
        weak = weakest((await study.evidence(member)).get(bank, {}), topics)
        for topic in weak:
            if found := await study.unseen(member, shelf(bank, topic), avoid):
                return found, "New, in a topic to work on"
        if found := await study.unseen(member, shelf(bank, run.topic), avoid):
            return found, "New"
        # Everything has been seen, so go on with what is due soonest.
        for on_shelf in [*(shelf(bank, topic) for topic in weak), shelf(bank, run.topic)]:
            ahead = [
                q for _, q in await study.due(member, on_shelf, date.max, len(avoid) + 20) if q not in avoid
            ]
            if ahead:
                return random.Random(run.attempt_id(run.place)).choice(ahead), "Extra practice"
        return None

    async def _find(self, member: str, text: str, also_known: tuple[str, ...]) -> tuple[str, str | None]:
        if bank := await self.banks.find(text):
            return bank, None
        banks = dict.fromkeys([await self.usual_bank(member), *await self.store.questions.banks()])
        topics = [
            (name, topic) for name in banks for topic in await self.store.questions.topics(name) if topic
        ]
        for name, topic in topics:
            if fold(text) in (fold(topic), fold(f"{name} {topic}")):
                return name, topic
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
