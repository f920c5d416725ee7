"""Levels on an everyday list. Each has fixed lives, and deals the openings that suit them."""

from typing import NamedTuple

from gallows_gui.core.lives import Level

LIVES = {Level.EASY: 9, Level.NORMAL: 7, Level.HARD: 5}


class KnownOpening(NamedTuple):
    """What was worked out ahead for an opening."""

    par: int
    levels: tuple[Level, ...]

    def level_with(self, lives: int) -> Level | None:
        return next((level for level in self.levels if LIVES[level] == lives), None)


def read_levels(text: str) -> dict[str, KnownOpening]:
    """Each line has an opening, its par and its levels."""
    levels = {level.value: level for level in LIVES}
    lines = map(str.split, text.splitlines())
    return {
        opening: KnownOpening(int(par), tuple(levels[name] for name in names))
        for opening, par, *names in lines
    }
