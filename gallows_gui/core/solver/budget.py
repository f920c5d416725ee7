"""How much a search may do."""

import math

from gallows_gui.core.cancelling import Check, never

_STEPS_PER_CHECK = 64


class OutOfBudgetError(Exception):
    pass


class Budget:
    """Limits that count rather than time, so that a search ends alike on any machine.

    A step is one position searched. Work is what grows with the number and length of the words,
    in units of about a microsecond. `stop` ends the search by being true, or by raising.
    A search that starts with a `roomy` budget keeps more witnesses, so its steps may differ.
    """

    def __init__(
        self,
        steps: float = math.inf,
        work: float = math.inf,
        stop: Check = never,
        *,
        roomy: bool = False,
    ) -> None:
        self.roomy = roomy
        self._steps, self._work, self._stop = steps, work, stop
        self._steps_taken = self._work_done = 0

    @property
    def used(self) -> float:
        """The fraction that is gone."""
        return min(1, max(self._steps_taken / self._steps, self._work_done / self._work))

    def step(self) -> None:
        if self._steps_taken >= self._steps:
            raise OutOfBudgetError
        if self._steps_taken % _STEPS_PER_CHECK == 0:
            self.check()
        self._steps_taken += 1

    def charge(self, work: int) -> None:
        self._work_done += work
        if self._work_done > self._work:
            raise OutOfBudgetError

    def check(self) -> None:
        if self._stop():
            raise OutOfBudgetError
