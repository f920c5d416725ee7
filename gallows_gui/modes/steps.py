"""What a mode says should come next. The dealer carries it out."""

from enum import Enum, auto
from typing import NamedTuple

from gallows_gui.core.saved_game import SavedGame


class Resume(NamedTuple):
    """Go back to a stored game."""

    game_id: str


class DealNew(NamedTuple):
    mode: str | None  # None: Play or Classic, whichever was set up last
    number: int | None = None  # of a daily game or a puzzle
    reset_list: bool = False  # whether to set aside a theme or a list that was chosen before


class Begin(NamedTuple):
    """Play a game that needs no dealing."""

    saved: SavedGame


class Asking(Enum):
    NEW_ROUND = auto()
    SECRET_WORD = auto()
    ROUND_SUMMARY = auto()


class Ask(NamedTuple):
    """Open a page, from which the player goes on."""

    page: Asking
    game_id: str | None = None  # the game whose lesson the page shows or continues


Step = Resume | DealNew | Begin | Ask
