"""Leaving a failing server alone for a while, so that callers hear at once instead of waiting."""

import math
from collections.abc import Callable

from llm.errors import ModelUnavailable


class Breaker:
    def __init__(self, faults_to_open: int, rest_seconds: float, clock: Callable[[], float]) -> None:
        self._faults_to_open = faults_to_open
        self._rest_seconds = rest_seconds
        self._clock = clock
        self._faults = 0
        self._rest_until = 0.0
        self._cause = ""

    @property
    def is_open(self) -> bool:
        return self._faults >= self._faults_to_open

    def check(self) -> None:
        """Raise while the server is resting."""
        if self.is_open and (left := self._rest_until - self._clock()) > 0:
            raise ModelUnavailable(f"{self._cause.rstrip('.')} (next try in {math.ceil(left)} s).")

    def admit(self) -> None:
        """Like `check`, for a request that is about to be sent. After a rest, one goes ahead as a trial."""
        self.check()
        if self.is_open:
            # Starting another rest holds the others back, and cannot get stuck if the trial is cancelled.
            self._rest_until = self._clock() + self._rest_seconds

    def succeeded(self) -> None:
        self._faults = 0

    def failed(self, cause: str) -> None:
        self._faults += 1
        self._cause = cause
        self._rest_until = self._clock() + self._rest_seconds
