"""How a listener is reached, who may use it, and how it gets what it names."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from inspect import get_annotations
from typing import Any

from pydantic import ValidationError

from bot.errors import Refusal
from bot.services.wiring import Services
from bot.slack.events import Events
from bot.slack.gateway import Gateway
from bot.slack.home import HomeTab
from bot.slack.results import Results
from bot.slack.turn import Turn
from bot.slack.views.screens import Reply
from bot.tasks import Tasks


@dataclass(frozen=True)
class Bot:
    services: Services
    gateway: Gateway
    tasks: Tasks
    user_id: str

    @property
    def command(self) -> str:
        return self.services.config.command

    @cached_property
    def parts(self) -> dict[str, Any]:
        """All that a listener may name. The store is not among them."""
        make = self.services.make
        home = make(HomeTab, gateway=self.gateway, tasks=self.tasks)
        parts = {name: part for name, part in vars(self.services).items() if name not in ("store", "context")}
        events = make(Events, home=home, user_id=self.user_id)
        return parts | {
            "gateway": self.gateway,
            "tasks": self.tasks,
            "home": home,
            "results": make(Results),
            "events": events,
        }


Listener = Callable[[Turn, Bot], Awaitable[Reply]]
Next = Reply | Listener
"""A reply, or another listener to take the same turn."""


def listener(function: Callable[..., Awaitable[Next]]) -> Listener:
    """Its parameters are any of `turn`, `data` (one of `payloads`) and the names in `Bot.parts`."""
    wanted = {name: kind for name, kind in get_annotations(function).items() if name != "return"}

    async def listen(turn: Turn, bot: Bot) -> Reply:
        try:
            own = {"turn": turn, "data": "data" in wanted and wanted["data"].model_validate(turn.data)}
        except ValidationError:
            raise Refusal("That button is from another version of the bot. Open its screen again.") from None
        reply = await function(**{name: own[name] if name in own else bot.parts[name] for name in wanted})
        return await reply(turn, bot) if callable(reply) else reply

    return listen


@dataclass(frozen=True)
class Route:
    listener: Listener
    admin: bool = False
    stores_answer: bool = False
    """Its verdict may only be given if the store confirms in time."""
    changes_home: bool = False


class Controls(dict[str, Route]):
    """A module's buttons and forms, by name."""

    def __init__(self, *, admin: bool = False) -> None:
        self._admin = admin

    def add(self, name: str, **how: bool) -> Callable[[Callable[..., Awaitable[Next]]], Listener]:
        def register(function: Callable[..., Awaitable[Next]]) -> Listener:
            self[name] = Route(listener(function), **{"admin": self._admin} | how)
            return self[name].listener

        return register


@dataclass
class Routes:
    commands: dict[str, Route] = field(default_factory=dict)
    controls: dict[str, Route] = field(default_factory=dict)
    """Buttons and forms share these names, since a form in a private reply is sent by a button."""
