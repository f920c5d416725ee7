"""The command line. It needs no Qt, so --version and --help work anywhere."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from gallows_gui import __version__
from gallows_gui.core.list_ids import file_id, is_parcel
from gallows_gui.core.lives import MOST_LIVES, Level
from gallows_gui.core.opponents import OPPONENTS, Honest
from gallows_gui.core.setup import LONGEST_NAME, Setup
from gallows_gui.modes import MODES
from gallows_gui.modes.classic import Classic
from gallows_gui.modes.mode import Setting

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


class Arguments(NamedTuple):
    named: dict[str, Any]  # the fields of a set-up that were named
    seed: int | None
    code: str | None
    player: str | None = None
    parcels: Sequence[str] = ()
    back_up: str | None = None
    restore: str | None = None

    @property
    def resume(self) -> bool:
        return not self.named and self.seed is None and self.code is None

    @property
    def setup(self) -> Setup:
        """What is not named takes its default, so that a seed always gives the same game."""
        as_released = self.seed is not None and "mode" not in self.named
        defaults = Setup(Classic.id, level=Level.STANDARD if as_released else Setup.level)
        return replace(defaults, **self.named)


def _parser() -> "ArgumentParser":
    import argparse  # Late, since a double click gives no arguments.

    parser = argparse.ArgumentParser(
        prog="gallows",
        description="Hangman that cheats without ever lying. With no arguments, it resumes.",
    )
    parser.add_argument("list", nargs="?", metavar="LIST", help="a word list, or a .gallows file")
    parser.add_argument("more", nargs="*", help=argparse.SUPPRESS)  # further hand-ins
    parser.add_argument(
        "--mode", choices=list(MODES), help="(default with any other argument: classic)"
    )
    parser.add_argument("--length", type=int, metavar="N", help="letters (default: random)")
    parser.add_argument("--lives", type=int, metavar="N", help="lives (default: Normal)")
    parser.add_argument("--opponent", choices=list(OPPONENTS), help="(default: greedy)")
    parser.add_argument("--seed", type=int, metavar="N", help="repeats a game exactly")
    parser.add_argument("--code", nargs="+", help="plays the game that a friend shared")
    parser.add_argument("--player", metavar="NAME", help="who plays; a new name makes a player")
    alone = parser.add_mutually_exclusive_group()
    alone.add_argument("--back-up", metavar="FILE", help="saves all games and lists, and ends")
    alone.add_argument("--restore", metavar="FILE", help="merges a back-up in, and ends")
    parser.add_argument("--version", action="version", version=f"Gallows {__version__}")
    return parser


def parse(argv: Sequence[str]) -> Arguments:
    if not argv:
        return Arguments(named={}, seed=None, code=None)
    parser = _parser()
    given = parser.parse_args(argv)
    files = [] if given.list is None else [given.list, *given.more]
    parcels = list(filter(is_parcel, files))
    if len(files) > 1 and parcels != files:
        parser.error("give one word list, or only .gallows files")
    if given.player is not None and not 0 < len(given.player.strip()) <= LONGEST_NAME:
        parser.error(f"--player takes a name of 1 to {LONGEST_NAME} characters")
    named = _choices(parser, given)
    if (parcels or given.back_up or given.restore) and (
        named or given.code or given.seed is not None
    ):
        parser.error("a .gallows file takes no choices for a game")
    code = " ".join(given.code) if given.code else None
    return Arguments(named, given.seed, code, given.player, parcels, given.back_up, given.restore)


def _choices(parser: "ArgumentParser", given: "Namespace") -> dict[str, Any]:
    if given.lives is not None and not 1 <= given.lives <= MOST_LIVES:
        parser.error(f"--lives must be from 1 to {MOST_LIVES}")
    if given.length is not None and given.length < 1:
        parser.error("--length must be at least 1")
    named: dict[str, Any] = {"mode": given.mode} if given.mode else {}
    if given.list is not None and not is_parcel(given.list):
        named |= {"list_id": file_id(given.list), "length": None}
    if given.length:
        named["length"] = given.length
    if given.opponent:
        named["opponent"] = given.opponent
    if given.lives:
        named |= {"level": Level.CUSTOM, "custom_lives": given.lives}
    if given.code and (named or given.seed is not None):
        parser.error("--code gives the whole game, so it takes no other argument")
    settings = MODES[given.mode or Classic.id].settings
    if not settings and len(named) > 1:
        parser.error(f"--mode {given.mode} has its own words, opponent and lives")
    if Setting.OPPONENT not in settings and given.opponent not in (None, Honest.name):
        parser.error(f"--mode {given.mode} is played against the honest opponent")
    return named
