"""Which questions a member is due to review."""

from datetime import date

from bot.batches import batched
from bot.rules.memory import DAILY_REVIEWS, replay
from bot.rules.scoring import outcome_of
from bot.store import Store
from bot.store.study import ALL_BANKS
from questions.model import Status

_BATCH = 100


class Recall:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def refresh(self, member: str) -> None:
        """Work out the review dates that answers, repairs and goals have left out of date."""
        while marks := await self._store.study.stale(member):
            ids, profile = list(marks), await self._store.members.profile(member)
            for batch in batched(ids, _BATCH):
                histories = await self._store.attempts.histories(member, batch)
                dates = {}
                for question in (await self._store.questions.several(batch)).values():
                    if question.status is Status.READY and (attempts := histories.get(question.id)):
                        history = [
                            (attempt.day, outcome_of(attempt, question).correct) for attempt in attempts
                        ]
                        exam = goal.exam if (goal := profile.goal_for(question.bank)) else None
                        dates[question.id] = (question, replay(history, exam).due)
                await self._store.study.file(member, {one: marks[one] for one in batch}, dates)

    async def due(self, member: str, today: date, avoid: set[str], on_shelf: str = ALL_BANKS) -> list[str]:
        """The most overdue first, and no more than is left of today's share."""
        await self.refresh(member)
        profile = await self._store.members.profile(member)
        left = max(0, DAILY_REVIEWS - (profile.reviewed if profile.reviewed_on == today else 0))
        found = await self._store.study.due(member, on_shelf, today, left + len(avoid))
        return [question_id for _, question_id in found if question_id not in avoid][:left]
