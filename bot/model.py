"""The model that the bot starts with: none, a server elsewhere, or a vLLM of its own."""

import asyncio
import hashlib
import re
from contextlib import AsyncExitStack, suppress

from bot.errors import Later
from bot.services.content import Notice
from bot.services.delivery import Delivery
from bot.services.messaging import Undelivered
from bot.settings import Settings
from bot.storage import Report
from bot.store.db import StoreError
from bot.tasks import Tasks
from llm.client.vllm import ModelClient
from llm.errors import CannotServe, NoGpu
from llm.server import launcher
from llm.server.status import ServerStatus
from llm.server.supervisor import Supervisor

_TELL_AGAIN_SECONDS = 30


class Model:
    def __init__(self, settings: Settings, report: Report) -> None:
        self.client: ModelClient | None = None
        self._settings, self._report = settings, report
        self._status = ServerStatus(settings.data_dir)
        self._supervisor: Supervisor | None = None
        self._absence = "off"
        self._failure = ""

    def state(self) -> str:
        if self._failure or not self.client:
            return self._failure or self._absence
        if self._supervisor and self._supervisor.state != "ready":
            return self._supervisor.state
        return self.client.state

    async def choose(self, stack: AsyncExitStack) -> None:
        settings = self._settings
        if not settings.llm_url:
            await self._plan()
        elif settings.llm_url != "off":
            self.client = ModelClient(settings.llm_url, settings.llm_model, settings.llm_api_key)
        if self.client:
            stack.push_async_callback(self.client.close)

    def start(self, stack: AsyncExitStack, delivery: Delivery) -> None:
        tasks = Tasks()
        tasks.start(self._run(delivery))
        stack.push_async_callback(tasks.stop)

    async def _plan(self) -> None:
        try:
            plan = await asyncio.to_thread(launcher.checked_plan, self._settings.llm_model)
        except CannotServe as error:
            if launcher.is_expected():
                self._fail(f"{error} Then restart quizbot.")
            elif isinstance(error, NoGpu):
                self._absence = "none (no GPU here, and QUIZBOT_LLM_URL is not set)"
                self._report(
                    "No NVIDIA GPU was found, so results show the author's explanations alone. "
                    "To add the model's, run "
                    "`uv run --extra gpu quizbot` on a GPU machine, or set QUIZBOT_LLM_URL to a vLLM server."
                )
            else:
                self._absence = f"The quiz runs without the model. {error}"
                self._report(self._absence)
        else:
            self._supervisor = Supervisor(plan, self._report, self._status.log)
            self.client = ModelClient(plan.url, plan.model)

    async def _run(self, delivery: Delivery) -> None:
        if self._supervisor:
            with self._status.running():
                await self._supervisor.run()
            self._fail(
                f"{self._supervisor.failure} To try again, fix that and restart quizbot. "
                f"The log is {self._status.log}."
            )
        if self._failure:
            await self._tell(delivery)

    def _fail(self, why: str) -> None:
        self._failure = f"The quiz runs without the model. {why}"
        self._status.record(why)
        self._report(self._failure)

    async def _tell(self, delivery: Delivery) -> None:
        """Once a day at most for one cause, however often the bot is restarted."""
        # Figures such as free memory differ at every start.
        cause = hashlib.sha256(re.sub(r"\d", "", self._failure).encode()).hexdigest()[:12]
        tag = f"model:{delivery.now().date()}:{cause}"
        while True:
            with suppress(Later, Undelivered, StoreError, TimeoutError):
                await delivery.tell_admin("", tag, Notice(self._failure))
                if await delivery.store.rounds.post(tag):
                    return
            # Slack may be down, and a new installation knows no admin until one has used the bot.
            await asyncio.sleep(_TELL_AGAIN_SECONDS)
