"""The table of modes."""

from gallows_gui.core.game import Outcome
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.modes.cheat import Cheat
from gallows_gui.modes.classic import Classic
from gallows_gui.modes.daily import Daily
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.play import Play
from gallows_gui.modes.practice import Practice
from gallows_gui.modes.puzzle import Puzzles
from gallows_gui.modes.secret import Secret

MODES: dict[str, Mode] = {
    mode.id: mode for mode in (Play(), Daily(), Puzzles(), Cheat(), Classic(), Practice(), Secret())
}


def mode_of(mode_id: str) -> Mode:
    """An unknown id, as from a damaged file, gives Play."""
    return MODES.get(mode_id, MODES[Play.id])


def outcome_of(saved: SavedGame) -> Outcome:
    return mode_of(saved.mode).outcome(saved)
