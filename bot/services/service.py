"""What a service is: a class whose fields name the collaborators that `wiring` gives it."""

from dataclasses import dataclass, field
from typing import Protocol, dataclass_transform


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
class Service:
    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True, eq=False)(cls)


class Config(Protocol):
    """What the operator has set."""

    command: str
    admins: tuple[str, ...]
    lease_seconds: float
    fixed_zone: str | None
