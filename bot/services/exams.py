"""Mock exams. The paper is stored, so it outlives its modal; answers become attempts when it is handed in."""

import random
import secrets
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.clock import Clock
from bot.errors import Later, Refusal
from bot.rules.paper import draw, paper_size
from bot.rules.readiness import Tally
from bot.rules.scoring import Mode, outcome_of
from bot.services.answering import Answering, Asked, Result
from bot.services.banks import Banks
from bot.services.content import Notice
from bot.services.messaging import Outlet
from bot.services.secrecy import QuestionReader
from bot.services.service import Config, Service
from bot.store import Store, work
from bot.store.members import Exam
from questions.grading import Answer, check
from questions.model import BankInfo
from questions.order import shown_order

_USUAL_MINUTES_EACH = 1.5
_FEWEST_QUESTIONS = 3


@dataclass(frozen=True)
class Offer:
    bank: BankInfo
    questions: list[str]
    wanted: int
    minutes: int
    short: dict[str, int]


@dataclass(frozen=True)
class ExamPage:
    exam: Exam
    asked: Asked
    minutes_left: int


@dataclass(frozen=True)
class Marks:
    exam: Exam
    topics: dict[str, Tally]
    missed: list[int]
    """The places of wrong and unanswered questions."""
    unanswered: int


class Exams(Service):
    store: Store
    now: Clock
    config: Config
    outlet: Outlet
    questions: QuestionReader
    answering: Answering
    banks: Banks

    async def latest(self, member: str) -> Exam | None:
        return (await self.store.members.profile(member)).exam

    async def offer(self, member: str, bank: str) -> Offer:
        info, avoid, pool = await self.banks.info(bank), await self.questions.reserved(), {}
        for topic in await self.store.questions.topics(info.name):
            pool[topic] = [
                one for one in await self.store.questions.ready(info.name, topic) if one not in avoid
            ]
        wanted = paper_size(info)
        seen = await self.store.attempts.seen(member)
        # A flashcard has no key to mark against. Few banks have any, so they are weeded out on sight.
        while True:
            paper = draw(pool, seen, info.weights, wanted, random.Random())
            drawn = await self.store.questions.several(paper.ids)
            if all(question.kind.rules.is_graded for question in drawn.values()):
                break
            cards = {
                q.id async for q in self.store.questions.in_bank(info.name) if not q.kind.rules.is_graded
            }
            pool = {topic: [one for one in ids if one not in cards] for topic, ids in pool.items()}
        if len(paper.ids) < _FEWEST_QUESTIONS:
            raise Refusal(
                f"{info.name} is too small for a mock exam: "
                f"that takes {_FEWEST_QUESTIONS} questions that aren't "
                "flashcards or kept for the daily round. Choose another bank."
            )
        each = info.exam_minutes / wanted if info.exam_minutes else _USUAL_MINUTES_EACH
        return Offer(info, paper.ids, wanted, max(1, round(each * len(paper.ids))), paper.short)

    async def start(self, member: str, bank: str) -> ExamPage | Marks:
        now, exam = self.now(), await self.latest(member)
        if exam is None or exam.handed_in:
            offer = await self.offer(member, bank)
            ends = now + timedelta(minutes=offer.minutes)
            exam = Exam(
                id=secrets.token_hex(5), bank=offer.bank.name, questions=tuple(offer.questions), ends=ends
            )
            await self.store.members.set_timed(member, now, work.Exam, ends, exam=exam)
        return await self.turn(member, exam.id)

    async def turn(
        self, member: str, exam_id: str, to: int | None = None, given: tuple[int, Answer] | None = None
    ) -> ExamPage | Marks:
        """Keep the answer `given` for a place, where an empty one clears it, and go `to` another."""
        while True:
            old = await self._current(member, exam_id)
            if old.handed_in or old.ends <= self.now():
                return await self.hand_in(member, exam_id)
            answers = dict(old.answers)
            if given and (given[1].picks or given[1].text.strip()):
                check(await self.questions.get_unchecked(old.questions[given[0]]), given[1])
                answers[given[0]] = given[1]
            elif given:
                answers.pop(given[0], None)
            place = max(0, min(old.place if to is None else to, len(old.questions) - 1))
            exam = old.model_copy(update={"answers": answers, "place": place})
            if exam == old or await self.store.members.replace_exam(member, old, exam):
                left = exam.ends - self.now()
                return ExamPage(exam, await self._asked(exam, place), -(-left // timedelta(minutes=1)))

    async def hand_in(self, member: str, exam_id: str) -> Marks:
        while not (exam := await self._current(member, exam_id)).handed_in:
            done = exam.model_copy(update={"handed_in": min(self.now(), exam.ends)})
            await self.store.members.replace_exam(member, exam, done)
        # Each place has one attempt id, so doing this again after a crash adds nothing twice.
        recorded = await self.store.attempts.answered(member, [_attempt_id(exam, n) for n in exam.answers])
        questions = await self.questions.several(member, exam.questions)
        for place, answer in sorted(exam.answers.items()):
            attempt_id, question_id = _attempt_id(exam, place), exam.questions[place]
            if attempt_id not in recorded and question_id in questions:
                await self.answering.record(
                    member, attempt_id, Mode.EXAM, question_id, answer, exam.handed_in
                )
        return await self._marks(member, exam)

    async def mistake(self, member: str, exam: Exam, place: int) -> Result:
        asked = await self._asked(exam, place)
        if place in exam.answers:
            return replace(
                await self.answering.look_back(member, _attempt_id(exam, place)), order=asked.order
            )
        question = await self.questions.get(member, asked.question.id)
        blank = await self.answering.draft("", Mode.EXAM, question, Answer(), exam.ends, "UTC", Tally())
        return Result(
            question, blank, outcome_of(blank, question), asked.order, await self.store.notes.of(question)
        )

    async def on_time_up(self, alias: str) -> None:
        member = await self.store.members.behind(alias)
        if member is None or (exam := await self.latest(member)) is None:
            return
        if not exam.handed_in and (left := exam.ends - self.now()) > timedelta():
            raise Later(left.total_seconds())
        await self.hand_in(member, exam.id)
        if not exam.handed_in:
            notice = Notice(
                "Time is up on your mock exam, and I handed it in.", offers={"See my result": "exam result"}
            )
            await self.outlet.tell(member, notice)

    async def _marks(self, member: str, exam: Exam) -> Marks:
        # A verdict on a question that has since been posted would give its key away.
        questions = await self.questions.several(member, exam.questions)
        attempts = await self.store.attempts.several(member, [_attempt_id(exam, n) for n in exam.answers])
        topics: dict[str, Tally] = defaultdict(Tally)
        missed = []
        for place, question_id in enumerate(exam.questions):
            if (question := questions.get(question_id)) and not question.void:
                attempt = attempts.get(_attempt_id(exam, place))
                right = attempt is not None and outcome_of(attempt, question).correct
                topics[question.topic] = topics[question.topic].plus(Tally(int(right), 1))
                missed += [] if right else [place]
        return Marks(exam, dict(topics), missed, len(exam.questions) - len(exam.answers))

    async def _current(self, member: str, exam_id: str) -> Exam:
        if (exam := await self.latest(member)) and exam.id == exam_id:
            return exam
        raise Refusal(f"That mock exam is over. `{self.config.command} exam` opens your latest.")

    async def _asked(self, exam: Exam, place: int) -> Asked:
        question = await self.questions.get_unchecked(exam.questions[place])
        return Asked(question, shown_order(question, random.Random(_attempt_id(exam, place))))


def _attempt_id(exam: Exam, place: int) -> str:
    return f"e{exam.id}.{place}"
