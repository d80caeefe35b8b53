"""Changing a stored question. Whatever was derived from its old key follows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.clock import Clock
from bot.errors import Refusal
from bot.rules.keys import regrades, remembering, with_key_of
from bot.rules.length import held_if_too_long, too_long
from bot.rules.rounds import Split
from bot.rules.scoring import outcome_of
from bot.store import Store, work
from bot.store.attempts import ANONYMOUS
from bot.store.db import StoreError
from bot.store.questions import Repair, Revision
from questions.model import InvalidQuestion, Question, Status

_BATCH = 100


@dataclass(frozen=True)
class Impact:
    """Counts only: naming who gains would tell an admin what each member picked."""

    attempts: int
    members: int
    gain: int
    lose: int
    points_given: int
    points_taken: int
    is_one_sided: bool = False
    """Nearly all were right, or nearly all were wrong, so the counts would be a verdict on each."""


class Repairs:
    def __init__(self, store: Store, now: Clock) -> None:
        self._store = store
        self._now = now

    async def preview(self, old: Question, new: Question) -> Impact:
        attempts, points, verdicts = 0, Counter[str](), Counter[str]()
        right = set[str]()
        async for batch in self._store.attempts.at_question(old.id):
            attempts += len(batch)
            for member, attempt in batch:
                if member != ANONYMOUS:
                    before, after = outcome_of(attempt, old), outcome_of(attempt, new)
                    right |= {member} if before.correct else set()
                    points[member] += after.points(attempt) - before.points(attempt)
                    was_right, is_right = (one.correct and not one.void for one in (before, after))
                    verdicts[member] += is_right - was_right
        changes = [points[member] or verdicts[member] for member in points]
        return Impact(
            attempts,
            len(points),
            gain=sum(change > 0 for change in changes),
            lose=sum(change < 0 for change in changes),
            points_given=sum(change for change in points.values() if change > 0),
            points_taken=-sum(change for change in points.values() if change < 0),
            is_one_sided=not Split(len(points), len(right)).can_be_posted,
        )

    async def apply(
        self,
        old: Question,
        new: Question,
        by: str = "",
        *,
        undoes: bool = False,
        also: Sequence[Revision] = (),
    ) -> Question:
        """Store the new revision together with the job that regrades, so a crash can't part them.

        `also` is stored with it, or not at all. One that is of the same question gives its origin and hold.
        """
        # A key can be repaired however long its question is. That question is then held.
        is_repair = old.has_key and old.key_digest != new.key_digest
        if new.status is Status.READY and not is_repair and (reason := too_long(new)):
            raise Refusal(reason)
        new, repair = held_if_too_long(new), None
        if undoes or (old.has_key and new.has_key and regrades(old, new)):
            repair = Repair(at=self._now(), by=by, before=old.revision, after=old.revision + 1, undoes=undoes)
        revisions = {revision.question.id: revision for revision in also}
        own = revisions.get(old.id, Revision(old, old))
        revisions[old.id] = replace(own, question=remembering(old, new), repair=repair)
        if not await self._store.questions.save(list(revisions.values())):
            raise Refusal(
                "Someone else changed this question meanwhile, so nothing was changed. Open it again."
            )
        return await self._store.questions.get(old.id) or new

    async def undone(self, question: Question) -> Question | None:
        """The question with the key that it had before its last repair, if there is one left to undo."""
        standing: list[Repair] = []
        for repair in await self._store.questions.repairs(question.id):
            standing = standing[:-1] if repair.undoes else [*standing, repair]
        if not standing:
            return None
        earlier = await self._store.questions.earlier(question.id, standing[-1].before)
        repaired = await self._store.questions.earlier(question.id, standing[-1].after) or question
        try:
            back = earlier and with_key_of(question, earlier, repaired)
        except InvalidQuestion:  # Later edits left no room for it.
            return None
        return back if back and regrades(question, back) else None

    async def retire_all(self, questions: Sequence[Question]) -> None:
        await self.retire([question.id for question in questions])

    async def retire(self, ids: Sequence[str]) -> None:
        """A batch at a time, so that answers and posts go on between them."""
        done = 0
        try:
            while batch := ids[done : done + _BATCH]:
                found = (await self._store.questions.several(batch)).values()
                if await self._store.questions.save(
                    [Revision(q.changed(status=Status.RETIRED), q) for q in found]
                ):
                    done += len(batch)
        except StoreError:
            raise Refusal(
                f"My storage failed with at least {done:,} of {len(ids):,} retired. "
                "Open the bank again in a minute to retire the rest."
            ) from None

    async def regrade(self, question_id: str) -> None:
        await self.recount(question_id)
        for round_ in await self._store.rounds.of_question(question_id):
            await self._store.jobs.add(work.Redraw(round_.id))

    async def recount(self, question_id: str) -> None:
        """Answers that arrive meanwhile are graded by the new key already, so they need no visit."""
        while question := await self._store.questions.get(question_id):
            # An erasure during the first pass may hand an attempt that it has yet to reach to nobody.
            if await self._visit(question) and await self._visit(question, only=ANONYMOUS):
                return

    async def _visit(self, question: Question, only: str = "") -> bool:
        """False if the question has changed again."""
        async for batch in self._store.attempts.at_question(question.id, only):
            graded = [(member, attempt, outcome_of(attempt, question)) for member, attempt in batch]
            if not await self._store.attempts.regrade(question, graded):
                return False
        return True

    async def regrade_typed(self, member: str) -> None:
        """Erasure keeps a typed answer's verdict and not its text, so a waiting repair must come first."""
        typed = [attempt for attempt in await self._store.attempts.of_member(member) if attempt.answer.text]
        questions = await self._store.questions.several([attempt.question for attempt in typed])
        for attempt in typed:
            question = questions[attempt.question]
            await self._store.attempts.regrade(question, [(member, attempt, outcome_of(attempt, question))])

    async def rebuild(self) -> None:
        """Drop everything derived and derive it again. Answers may go on arriving."""
        # A repair that is half done knows whom to tell only from the outcomes that are about to go.
        await self.recount_all()
        await self._store.questions.forget_likenesses()
        await self._store.attempts.forget_derived()
        await self.recount_all()

    async def recount_all(self) -> None:
        for question_id in await self._store.questions.all_ids():
            if await self._store.attempts.count_at(question_id):
                await self.recount(question_id)
