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
from bot.store.questions import Repair, Revision
from questions.model import InvalidQuestion, Question, Status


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
                    verdicts[member] += (after.correct and not after.void) - (
                        before.correct and not before.void
                    )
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
        revisions = [Revision(question.changed(status=Status.RETIRED), question) for question in questions]
        for start in range(0, len(revisions), 100):
            if not await self._store.questions.save(revisions[start : start + 100]):
                raise Refusal("Someone changed one of these meanwhile, so not all were retired. Try again.")

    async def regrade(self, question_id: str) -> None:
        await self.recount(question_id)
        for round_ in await self._store.rounds.of_question(question_id):
            await self._store.jobs.add(work.Redraw(round_.id))
        await self._store.jobs.set_timer(self._now(), work.Plan())

    async def recount(self, question_id: str) -> None:
        """Answers that arrive meanwhile are graded by the new key already, so they need no visit."""
        while question := await self._store.questions.get(question_id):
            async for batch in self._store.attempts.at_question(question_id):
                graded = [(member, attempt, outcome_of(attempt, question)) for member, attempt in batch]
                if not await self._store.attempts.regrade(question, graded):
                    break
            else:
                return

    async def rebuild(self) -> None:
        """Drop everything derived and derive it again. Answers may go on arriving."""
        # A repair that is half done knows whom to tell only from the outcomes that are about to go.
        await self.recount_all()
        await self._store.attempts.forget_derived()
        await self.recount_all()

    async def recount_all(self) -> None:
        for question_id in await self._store.questions.all_ids():
            if await self._store.attempts.count_at(question_id):
                await self.recount(question_id)
