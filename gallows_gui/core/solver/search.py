"""The search behind every bound: can the guesser finish within so many misses?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from gallows_gui.core.solver.bounds import Bounds, Plan
from gallows_gui.core.solver.budget import Budget, OutOfBudgetError
from gallows_gui.core.solver.index import (
    Index,
    Letter,
    Position,
    branches,
    ranked_letters,
    reply_set,
)
from gallows_gui.core.solver.witnesses import Witnesses

EVERY_LETTER = 1_000_000
# Narrow searches find most plans at a fraction of the cost. Only the last always decides.
WIDTHS = (1, 2, 3, EVERY_LETTER)

_TABLE_BYTES = 150_000_000
_ENTRY_BYTES = 500
_BITS_PER_WORK = 16_000  # the bits of a set that are masked and counted in a unit of work

# A plan says yes. A witness (see `witnesses`) says no. None: a narrow search could not tell.
Answer = Plan | int | None


class Search:
    """Searches the positions of one set of words, and remembers what it learns across them."""

    def __init__(self, words: Sequence[str], budget: Budget) -> None:
        self.index = Index(words, budget)
        self.budget = budget
        self._plans: dict[int, Plan] = {}
        self._widths_failed: dict[tuple[int, int], int] = {}
        # It must not refer to `self`, or a finished search would wait for the garbage collector.
        self._witnesses: defaultdict[int, Witnesses] = defaultdict(
            partial(Witnesses, self.index.reply_count, budget.roomy)
        )
        self._room = _TABLE_BYTES // (_ENTRY_BYTES + len(words) // 7)

    def settle(self, position: Position, bounds: Bounds) -> Bounds:
        """`bounds`, tightened until they meet or the budget is gone."""
        with suppress(OutOfBudgetError):
            for width in WIDTHS:
                for tighter in self.tighten(position, bounds, width):
                    bounds = tighter
        return bounds

    def tighten(
        self, position: Position, bounds: Bounds, width: int, floor: int = 0
    ) -> Iterator[Bounds]:
        """Ever tighter bounds, trying `width` letters a position and no limit below `floor`."""
        bounds = bounds.meet(Bounds(len(position.trap_levels), position.size - 1))
        yield bounds
        for misses in range(max(bounds.lower, floor), bounds.upper):
            answer = self._finish(position, misses, width)
            if isinstance(answer, Plan):
                yield Bounds(bounds.lower, answer.misses, answer)
                return
            if answer is not None:
                bounds = Bounds(misses + 1, bounds.upper, bounds.plan)
                yield bounds

    def _finish(self, position: Position, misses: int, width: int) -> Answer:
        """Can the guesser finish within `misses`? There must be over `misses + 1` words."""
        if len(position.trap_levels) > misses:
            return self.index.trap_witness(position.trap_levels[-1], position)
        plan = self._plans.get(position.words)
        if plan and plan.misses <= misses:
            return plan
        witnesses = self._witnesses[misses + 1]
        if found := witnesses.within(position.replies):
            return witnesses.newest(found)
        if width < EVERY_LETTER and self._widths_failed.get((position.words, misses), 0) >= width:
            return None

        self.budget.step()
        self.budget.charge(position.words.bit_length() * len(position.letters) // _BITS_PER_WORK)
        answer = self._try_letters(position, misses, width)
        if len(self._plans) + len(self._widths_failed) > self._room:
            # A plan holds its own branches, so forgetting costs time but never a proof.
            self._plans.clear()
            self._widths_failed.clear()
        if isinstance(answer, Plan):
            self._plans[position.words] = answer
        elif answer is None:
            self._widths_failed[position.words, misses] = width
        return answer

    def _try_letters(self, position: Position, misses: int, width: int) -> Answer:
        ranked = ranked_letters(position)
        letters = [letter for _, letter in ranked]
        if ranked[0][0] == 0:
            # A letter that every word has costs nothing, so no other can be better.
            return self._try(position, letters[0], letters[1:], misses, width)[0]
        if misses == 0:
            return self._learn(reply_set(position), misses)

        refuted, witness = self._refuted(position, letters, misses)
        decided, tries = True, width
        for letter in letters:
            if refuted >> letter.miss_reply & 1:
                continue
            if not tries:
                return None
            tries -= 1
            answer, hit = self._try(position, letter, letters, misses, width)
            if answer is None:
                decided = False
            elif hit or isinstance(answer, Plan):
                # Where a hit's family is too hard, so are all the words together.
                return answer
            else:
                refuted |= answer
                witness &= answer
        return self._learn(witness, misses) if decided else None

    def _refuted(self, position: Position, letters: list[Letter], misses: int) -> tuple[int, int]:
        """The misses known to lose, and the witness to that.

        Where some words already force `misses`, a letter that none of them has is one too many.
        """
        levels = position.trap_levels
        traps = levels[-1] if len(levels) == misses else 0
        witnesses = self._witnesses[misses]
        known = witnesses.within(position.replies)
        refuted, witness = 0, -1
        if traps or known:
            for letter in letters:
                if refuted >> letter.miss_reply & 1:
                    continue
                if found := traps & letter.untouched_traps:
                    reason = self.index.trap_witness(found, position)
                elif found := known & witnesses.surviving[letter.miss_reply]:
                    reason = witnesses.newest(found)
                else:
                    continue
                refuted |= reason
                witness &= reason
        return refuted, witness

    def _try(
        self, position: Position, letter: Letter, letters: list[Letter], misses: int, width: int
    ) -> tuple[Answer, bool]:
        """The answer after guessing `letter`, and whether it was a hit that defeated it."""
        found = list(branches(position, letter, letters, misses + 1))
        bits = position.words.bit_length()
        self.budget.charge(
            (len(letter.hits) * (bits + 16_000) // 10 + len(found) * (bits + 9_000) * 3)
            // _BITS_PER_WORK
        )
        if len(found) > 1:
            found.sort(key=_likeliest_to_fail)
        plans = {}
        for where, family in found:
            left = misses if where else misses - 1
            if family.size > left + 1:
                answer = self._finish(family, left, width)
                if not isinstance(answer, Plan):
                    return answer, where != 0
                plans[where] = answer
        return Plan(misses, letter.name, plans), False

    def _learn(self, witness: int, misses: int) -> int:
        self._witnesses[misses + 1].add(witness)
        return witness


def _likeliest_to_fail(branch: tuple[int, Position]) -> tuple[int, int]:
    where, family = branch
    return -len(family.trap_levels) - (where == 0), -family.size
