"""How much a search may do."""

import math
from collections.abc import Callable

_STEPS_PER_CHECK = 64


class OutOfBudgetError(Exception):
    pass


class Budget:
    """A number of steps, so that a search ends alike on any machine, and a way to stop early."""

    def __init__(self, steps: float = math.inf, stop: Callable[[], object] | None = None) -> None:
        self._steps = steps
        self._stop = stop
        self._spent = 0

    @property
    def used(self) -> float:
        """The share of the steps that is gone."""
        return self._spent / self._steps

    def spend(self) -> None:
        if self._spent >= self._steps or (
            self._spent % _STEPS_PER_CHECK == 0 and self._stop and self._stop()
        ):
            raise OutOfBudgetError
        self._spent += 1
