"""Taking questions into a bank."""

import asyncio
import gc
import multiprocessing
import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from bot.rules.merging import Effect, PlannedChange, plan
from bot.rules.placing import placed
from bot.store import Store, work
from bot.store.questions import Revision
from bot.store.reviews import Hold
from questions import formats
from questions.model import Question, Status
from questions.reading import Problem, Reading

_BATCH = 100
_READ_IN_A_THREAD_BYTES = 100_000


@dataclass(frozen=True)
class ImportSummary:
    steps: list[PlannedChange]
    problems: list[Problem]
    banks: list[str]

    @property
    def ready(self) -> int:
        return sum(s.fate is Effect.NEW and s.question.status is not Status.REVIEW for s in self.steps)

    @property
    def updated(self) -> int:
        return sum(s.fate is Effect.UPDATED and s.question.status is not Status.REVIEW for s in self.steps)

    @property
    def to_review(self) -> int:
        return sum(s.fate is not Effect.DUPLICATE and s.question.status is Status.REVIEW for s in self.steps)

    @property
    def duplicates(self) -> int:
        return sum(step.fate is Effect.DUPLICATE for step in self.steps)


async def read_aside(data: bytes | str, name: str, bank: str | None) -> Reading:
    """Read without holding up answers. A thread would still compete for the interpreter on a big file."""
    if len(data) <= _READ_IN_A_THREAD_BYTES and data[:2] != b"PK":
        return await asyncio.to_thread(_read, data, name, bank)
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _give_way)
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, _read, data, name, bank)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _read(data: bytes | str, name: str, bank: str | None) -> Reading:
    return placed(formats.read(data, name), name, bank)


def _give_way() -> None:
    os.nice(5)
    gc.disable()  # The process ends with this one file.


class Importing:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def preview(self, reading: Reading) -> ImportSummary:
        groups = _by_bank(reading.questions)
        steps = [step for bank, questions in groups.items() for step in await self._plan(bank, questions)]
        return ImportSummary(steps, reading.problems, list(groups))

    async def keep_upload(self, data: bytes) -> str:
        return await self._store.questions.keep_draft(data)

    async def kept_upload(self, draft: str) -> bytes | None:
        return await self._store.questions.draft(draft)

    async def store(self, reading: Reading) -> ImportSummary:
        """Safe to run again after a crash: what got in the first time counts as duplicates."""
        groups = _by_bank(reading.questions)
        steps = [
            step for bank, questions in groups.items() for step in await self._store_bank(bank, questions)
        ]
        for info in reading.banks:
            await self._store.questions.describe_from_file(info)
        if any(step.origin for step in steps):
            await self._store.jobs.add(work.Plan())
        return ImportSummary(steps, reading.problems, list(groups))

    async def _store_bank(self, bank: str, questions: Sequence[Question]) -> list[PlannedChange]:
        while True:
            steps = await self._plan(bank, questions)
            revisions = [_revision(step) for step in steps if step.origin]
            for start in range(0, len(revisions), _BATCH):
                if not await self._store.questions.save(revisions[start : start + _BATCH]):
                    break  # Someone changed one of them meanwhile, so the plan is out of date.
            else:
                return steps

    async def _plan(self, bank: str, questions: Sequence[Question]) -> list[PlannedChange]:
        stored = {question.id: question async for question in self._store.questions.in_bank(bank)}
        origins = await self._store.questions.origins(list(stored))
        taken = await self._store.questions.existing([question.id for question in questions])
        while True:
            steps = await asyncio.to_thread(plan, bank, questions, stored, origins, taken)
            # An id that was changed to avoid one bank's may be in use in a third.
            new = [step.question.id for step in steps if step.fate is Effect.NEW] if taken else []
            if not (clashes := await self._store.questions.existing(new)):
                return steps
            taken |= clashes


def _by_bank(questions: Sequence[Question]) -> dict[str, list[Question]]:
    groups = defaultdict(list)
    for question in questions:
        groups[question.bank].append(question)
    return groups


def _revision(step: PlannedChange) -> Revision:
    hold = Hold(proposal=step.proposal, twin=step.twin) if step.proposal or step.twin else None
    return Revision(step.question, step.before, step.origin, hold)
