"""Running jobs. Any replica may take any job, and takes over those of one that died."""

import asyncio
import secrets
import socket
from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta

import structlog

from bot.clock import Clock
from bot.errors import Later
from bot.services.messaging import CutOff, Undelivered, Unreachable
from bot.services.service import Config, Service
from bot.store import Store, work
from bot.store.db import StoreError
from bot.store.jobs import Job
from bot.tasks import Tasks

Handler = Callable[..., Awaitable[object]]

MOST_TRIES = 12
_AT_ONCE = 8  # In each lane.
_POSTING = ("send ", "redraw ", "close ", "weekly ")
_LONGEST_WAIT_SECONDS = 900
log = structlog.get_logger()


class Worker(Service):
    store: Store
    now: Clock
    config: Config
    handlers: Mapping[str, Handler]

    def __post_init__(self) -> None:
        self._name = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self._held: set[Job] = set()
        self._room = asyncio.Event()
        self.tasks = Tasks()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as lanes:
            for lane in work.LANES:
                lanes.create_task(self._serve(lane))

    async def _serve(self, lane: str) -> None:
        # redis-py can lose a cancellation, and a task group sends only one.
        while (task := asyncio.current_task()) and not task.cancelling():
            while (room := _AT_ONCE - sum(job.lane == lane for job in self._held)) <= 0:
                self._room.clear()
                await self._room.wait()
            try:
                self._start(await self.store.jobs.take(self._name, room, wait_ms=2000, lane=lane))
            except Exception as error:
                # If this loop ended, the bot would look well and never post again.
                if not isinstance(error, StoreError):
                    log.exception("jobs could not be read")
                await asyncio.sleep(1)

    async def drain(self) -> int:
        """Do what is waiting, one job at a time, and say how many there were."""
        done = 0
        while jobs := await self.store.jobs.take(self._name, 1):
            await self._do(jobs[0])
            done += 1
        return done

    async def renew_and_reclaim(self) -> None:
        """Renew this replica's hold on its jobs, and take up those that nobody holds."""
        await self.store.jobs.keep(self._name, list(self._held))
        self._start(await self.store.jobs.take_abandoned(self._name, _AT_ONCE * 4, self.config.lease_seconds))

    def _start(self, jobs: list[Job]) -> None:
        for job in set(jobs) - self._held:
            self._held.add(job)
            self.tasks.start(self._hold(job))

    async def _hold(self, job: Job) -> None:
        try:
            await self._do(job)
        except StoreError:
            log.warning("job interrupted by Redis; it will be taken up again", job=job.line)
        finally:
            self._held.discard(job)
            self._room.set()

    async def _do(self, job: Job) -> None:
        try:
            kind, fields = work.parse(job.line)
            await self.handlers[kind](*fields)
        except Later as later:
            await self.store.jobs.postpone(job, self.now() + timedelta(seconds=later.seconds))
        except CutOff:
            # Not the job's fault, so it is never parked, however long this lasts.
            await self.store.jobs.postpone(job, self.now() + timedelta(seconds=self.config.lease_seconds))
        except Unreachable as error:
            log.info("job dropped, as its target is gone", job=job.line, reason=str(error))
            # Only a new post is missed: a redraw's target may be a message that someone deleted.
            if job.line.startswith("weekly "):
                await self.store.jobs.add(work.Lost(job.line, f"Slack doesn't let me post there ({error})."))
            await self.store.jobs.finish(job)
        except Exception as error:
            await self._failed(job, error)
        else:
            await self.store.jobs.finish(job)

    async def _failed(self, job: Job, error: Exception) -> None:
        tries = await self.store.jobs.count_failure(job)
        is_expected = isinstance(error, Undelivered | StoreError | TimeoutError)
        # The text of an unexpected error could quote a member's answer, so only its type is kept.
        reason = f"{type(error).__name__}: {error}" if is_expected else type(error).__name__
        if tries >= MOST_TRIES:
            log.error("job parked; see `quizbot jobs`", job=job.line, reason=reason)
            if job.line.startswith(_POSTING):
                why = f"It failed {tries} times ({reason}). `quizbot jobs` can try it again."
                await self.store.jobs.add(work.Lost(job.line, why))
            await self.store.jobs.park(job, reason)
        else:
            log.warning("job failed", job=job.line, tries=tries, reason=reason, exc_info=not is_expected)
            wait = timedelta(seconds=min(2**tries, _LONGEST_WAIT_SECONDS))
            await self.store.jobs.postpone(job, self.now() + wait)
