"""Merging topics. Members' evidence and review dates follow, as after any edit of a question."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.batches import batched
from bot.errors import Refusal
from bot.rules.merging import PlannedChange
from bot.rules.topics import Moves, Survey, Topic, followed_by, moved, reweighed, survey
from bot.services.service import Service
from bot.store import Store
from bot.store.questions import Revision
from questions.model import BankInfo, Question, Status, digest
from questions.text import fold, squeeze

_BATCH = 100


@dataclass(frozen=True)
class Merge:
    moves: list[tuple[Topic, str]]
    before: Survey
    after: Survey

    @property
    def seal(self) -> str:
        """Changes with anything that its preview shows."""
        return digest(repr(self))


class Topics(Service):
    store: Store

    async def survey(self, bank: str) -> Survey:
        return survey(bank, *await self._read(bank))

    async def preview(self, bank: str, ids: Collection[str], into: str = "", name: str = "") -> Merge:
        """Into the topic with the id `into`, or the one called `name`, or else each into its suggestion."""
        questions, weights, merged = await self._read(bank)
        before = survey(bank, questions, weights, merged)
        known = {topic.id: topic for topic in before.topics}
        if not ids or not known.keys() >= {*ids, into} - {""}:
            raise Refusal("The bank's topics have changed meanwhile. Open them again.")
        name = known[into].name if into else squeeze(name)
        # A typed name that the bank has is that topic. Only the topic itself can be spelt anew.
        name = next((t.name for t in before.topics if fold(t.name) == fold(name) and t.id not in ids), name)
        pairs = [(topic, name or topic.suggestion) for topic in before.topics if topic.id in ids]
        if not (pairs := [(topic, target) for topic, target in pairs if target and target != topic.name]):
            raise Refusal("That would change nothing. Choose another topic to move them into.", "into")
        moves = _moves(pairs)
        questions = [moved(question, moves) for question in questions]
        after = survey(bank, questions, reweighed(weights, moves), followed_by(merged, moves))
        return Merge(pairs, before, after)

    async def merge(self, merge: Merge) -> None:
        """The names go first. If this is cut short, what is left is suggested for the same topic."""
        bank, moves = merge.before.bank, _moves(merge.moves)
        await self.store.merged.add(bank, moves)
        while revisions := [
            revision
            async for question in self.store.questions.in_bank(bank)
            if (revision := await self._revision(question, moves))
        ]:
            saved = [await self.store.questions.save(batch) for batch in batched(revisions, _BATCH)]
            if all(saved):
                return

    async def unweighted(self, steps: Sequence[PlannedChange], infos: Sequence[BankInfo]) -> list[Survey]:
        """Where an import leaves questions with no weight. `infos` are its file's, not yet stored."""
        anew = {info.name: info for info in infos if await self.store.questions.is_said_anew(info)}
        found = []
        for bank, info in (await self.store.questions.banks() | anew).items():
            given = {step.question.id: step.question for step in steps if step.question.bank == bank}
            if info.weights and (given or bank in anew):
                questions, _, merged = await self._read(bank)
                standing = {question.id: question for question in questions} | given
                whole = survey(bank, standing.values(), reweighed(info.weights, merged), merged)
                # Topics that were left out before are no news, unless the blueprint is.
                touched = {fold(q.topic) for q in (standing if bank in anew else given).values()}
                if any(fold(topic.name) in touched for topic in whole.unweighted):
                    found.append(whole)
        return found

    async def _read(self, bank: str) -> tuple[list[Question], Mapping[str, float], Moves]:
        info = (await self.store.questions.banks()).get(bank, BankInfo(name=bank))
        questions = [question async for question in self.store.questions.in_bank(bank)]
        return questions, info.weights, await self.store.merged.of(bank)

    async def _revision(self, question: Question, moves: Moves) -> Revision | None:
        new, hold = moved(question, moves), None
        if question.status is not Status.READY:
            # A file's version that waits for review would bring the old name back.
            held = await self.store.reviews.hold(question.id)
            if held.proposal and (proposal := moved(held.proposal, moves)) != held.proposal:
                hold = held.model_copy(update={"proposal": proposal})
        return Revision(new, question, hold=hold) if hold or new != question else None


def _moves(pairs: Sequence[tuple[Topic, str]]) -> Moves:
    # A target leads to itself, which evens out its spellings and frees a name that was once merged away.
    return {fold(name): target for topic, target in pairs for name in (target, topic.name)}
