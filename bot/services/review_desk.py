"""Review in Slack, where an admin is a member too, and acts only on the revision that they were shown."""

from bot.clock import Clock
from bot.errors import Refusal
from bot.services.people import People
from bot.services.repairs import Impact, Repairs
from bot.services.reviewing import Case, Reviewing, Ruling
from bot.services.secrecy import QuestionReader
from bot.services.service import Service
from bot.store import Store
from questions.model import Question


class ReviewDesk(Service):
    store: Store
    now: Clock
    people: People
    questions: QuestionReader
    reviewing: Reviewing
    repairs: Repairs

    async def queue(self, admin: str, bank: str) -> tuple[list[str], int]:
        """What they may review now, and how many more wait until they have answered."""
        sealed, waiting = await self.questions.sealed(admin), await self.reviewing.queue(bank)
        queue = [question_id for question_id in waiting if question_id not in sealed]
        return queue, len(waiting) - len(queue)

    async def count_reported(self) -> int:
        return len(await self.store.reviews.reported())

    async def case(self, admin: str, question_id: str) -> Case:
        question = await self.questions.get(admin, question_id)
        rounds = await self.store.rounds.open_at(self.now())
        return await self.reviewing.case(question, is_open=any(r.question == question_id for r in rounds))

    async def as_shown(self, admin: str, question_id: str, revision: int) -> Question:
        if (question := await self.questions.get(admin, question_id)).revision != revision:
            raise Refusal(
                "This question has changed since it was shown here, so nothing was done. Open it again."
            )
        return question

    async def regrading(
        self, admin: str, question: Question, ruling: Ruling
    ) -> tuple[Question, Question, Impact] | None:
        """The question before and after a ruling, and what that does to answers; None if it regrades none."""
        old, new = await self.reviewing.foresee(question, ruling)
        await self.questions.get(admin, old.id)  # A merge changes another question, which may be sealed.
        if (old.key_digest, old.void) == (new.key_digest, new.void):
            return None
        impact = await self.repairs.preview(old, new)
        return (old, new, impact) if impact.attempts else None

    async def rule(self, admin: str, question: Question, ruling: Ruling) -> None:
        await self.reviewing.rule(question, ruling, await self.people.alias_of(admin))
