"""The admins' queue: questions that are held, and questions that members or the figures have flagged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.errors import Refusal
from bot.rules.keys import as_revision_of, confirmed, voided, with_key
from bot.rules.rounds import Split
from bot.services.repairs import Repairs
from bot.store import Store
from bot.store.notes import Note
from bot.store.questions import Repair, Revision
from bot.store.reviews import Hold, Suggested
from llm.client.vllm import ModelClient
from llm.tasks.tutor import Tutor
from questions.model import Frozen, Question, Status

Verb = Literal["key", "keep", "void", "retire", "restore", "undo", "proposal", "merge"]


class Ruling(Frozen):
    do: Verb
    right: tuple[str, ...] = ()
    """Option ids, or answers."""
    accepted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """All that an admin needs to rule on one question."""

    question: Question
    hold: Hold
    reports: list[str]
    notes: dict[str, Note]
    tally: Split
    repairs: list[Repair]
    can_undo: bool


class Reviewing:
    def __init__(self, store: Store, repairs: Repairs) -> None:
        self._store = store
        self._repairs = repairs

    async def queue(self, bank: str = "") -> list[str]:
        """Reported questions first, since those are in use."""
        reported = await self._store.questions.several(await self._store.reviews.reported())
        ids = [question.id for question in reported.values() if bank in ("", question.bank)]
        for name in [bank] if bank else await self._store.questions.banks():
            ids += await self._store.questions.held(name)
        return list(dict.fromkeys(ids))

    async def case(self, question: Question, *, is_open: bool = False) -> Case:
        """While it `is_open` in a round, the tally would move with each answer, and so is left out."""
        store = self._store
        return Case(
            question,
            await store.reviews.hold(question.id),
            await store.reviews.reports(question.id),
            await store.notes.of(question),
            Split() if is_open else await store.attempts.tally(question.id),
            await store.questions.repairs(question.id),
            can_undo=await self._repairs.undone(question) is not None,
        )

    async def foresee(self, question: Question, ruling: Ruling) -> tuple[Question, Question]:
        """The question that a ruling changes, before and after. For a merge, that is the original."""
        hold = await self._store.reviews.hold(question.id)
        match ruling.do:
            case "key":
                return question, with_key(question, ruling.right, ruling.accepted)
            case "keep":
                return question, confirmed(question) if question.status is Status.REVIEW else question
            case "void":
                return question, voided(question)
            case "retire":
                return question, question.changed(status=Status.RETIRED)
            case "restore":
                back = question.changed(status=Status.REVIEW, void=False)
                return question, confirmed(back) if back.has_key and not back.review_reason else back
            case "undo" if earlier := await self._repairs.undone(question):
                return question, earlier
            case "proposal" if hold.proposal:
                return question, confirmed(hold.proposal.changed(revision=question.revision))
            case "merge" if twin := await self._store.questions.get(hold.twin):
                new = as_revision_of(twin, question)
                right = [o.id for o in new.options if o.id in {k.id for k in new.key or twin.key}]
                if keyed := right or new.answers or twin.answers:
                    return twin, with_key(new, keyed)
                return twin, new.changed(review_reason=twin.review_reason)
            case "undo":
                raise Refusal("This question has no repair to undo.")
        raise Refusal("There is nothing of that kind to do for this question.")

    async def rule(self, question: Question, ruling: Ruling, by: str = "") -> Question:
        old, new = await self.foresee(question, ruling)
        stored = await self._repairs.apply(old, new, by, undoes=ruling.do == "undo")
        if ruling.do == "merge":
            await self._absorb(question)
        await self._store.reviews.dismiss(question.id)
        return stored

    async def _absorb(self, question: Question) -> None:
        """Retire the copy, and have its file find the original from now on."""
        twin_id = (await self._store.reviews.hold(question.id)).twin
        origins = await self._store.questions.origins([question.id, twin_id])
        copy = Revision(question.changed(status=Status.RETIRED, ref=""), question)
        if (twin := await self._store.questions.get(twin_id)) and (origin := origins.get(question.id)):
            copy = Revision(copy.question, question, origin.model_copy(update={"prints": ()}))
            await self._store.questions.save([copy, Revision(twin, twin, origin.after(origins.get(twin_id)))])
        else:
            await self._store.questions.save([copy])

    async def keyless(self, bank: str) -> list[Question]:
        held = await self._store.questions.several(await self._store.questions.held(bank))
        return [question for question in held.values() if not question.has_key]

    async def suggest(
        self, client: ModelClient, questions: Sequence[Question], on_each: Callable[[], None]
    ) -> int:
        """Store the model's proposals, and count them. The questions stay held, and their keys unset."""
        tutor, model, made = Tutor(client), await client.model(), 0
        for question in questions:
            earlier = (await self._store.reviews.hold(question.id)).suggestion
            if earlier and earlier.model == model:
                made += 1
            elif found := await tutor.suggest(question):
                made += 1
                suggested = Suggested(
                    option_ids=found.option_ids,
                    text=found.text,
                    agreed=found.agreed,
                    asked=found.asked,
                    model=model,
                )
                await self._store.reviews.suggest(question, suggested)
            on_each()
        return made
