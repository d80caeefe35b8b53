"""What the services are wired from. None of them is given it whole."""

from dataclasses import dataclass

from bot.clock import Clock
from bot.services.messaging import Directory, Outlet
from bot.store import Store


@dataclass
class Context:
    store: Store
    now: Clock
    outlet: Outlet
    directory: Directory
    command: str = "/quiz"
    admins: tuple[str, ...] = ()
    lease_seconds: float = 30
    fixed_zone: str | None = None
