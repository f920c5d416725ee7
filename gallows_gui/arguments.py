"""The command line. It needs no Qt, so --version and --help work anywhere."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gallows_gui import __version__
from gallows_gui.core.game import Opponent
from gallows_gui.core.setup import MOST_LIVES, Difficulty, Setup


class Arguments(NamedTuple):
    setup: Setup | None  # None: resume
    seed: int | None


def parse(argv: Sequence[str]) -> Arguments:
    parser = argparse.ArgumentParser(
        prog="gallows",
        description="Hangman that cheats without ever lying. With no arguments, it resumes.",
    )
    parser.add_argument("list", nargs="?", metavar="LIST", help="a word list to play with")
    parser.add_argument("--length", type=int, metavar="N", help="letters (default: random)")
    parser.add_argument("--lives", type=int, metavar="N", help="lives (default: fair + 2)")
    parser.add_argument("--opponent", choices=list(map(str, Opponent)), help="(default: greedy)")
    parser.add_argument("--seed", type=int, metavar="N", help="repeats a game exactly")
    parser.add_argument("--version", action="version", version=f"Gallows {__version__}")
    given = parser.parse_args(argv)
    if given.lives is not None and not 1 <= given.lives <= MOST_LIVES:
        parser.error(f"--lives must be from 1 to {MOST_LIVES}")
    if given.length is not None and given.length < 1:
        parser.error("--length must be at least 1")
    if all(value is None for value in vars(given).values()):
        return Arguments(None, None)
    setup = Setup(
        source=None if given.list is None else str(Path(given.list).absolute()),
        length=given.length,
        opponent=Opponent(given.opponent or Setup.opponent),
        difficulty=Difficulty.CUSTOM if given.lives else Setup.difficulty,
        custom_lives=given.lives or Setup.custom_lives,
    )
    return Arguments(setup, given.seed)
