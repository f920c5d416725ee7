"""What a player chooses before a game."""

from dataclasses import dataclass

from gallows_gui.core.lives import Level

DEFAULT_MODE = "play"
LONGEST_NAME = 40  # of a player


@dataclass(frozen=True)
class Setup:
    mode: str = DEFAULT_MODE
    list_id: str | None = None  # None: the mode's bundled list in the interface's language
    length: int | None = None  # None: random
    opponent: str = "greedy"
    level: Level = Level.NORMAL
    custom_lives: int = 12
    category: str | None = None  # None: all
    # For a round of practice:
    round_size: int | None = None  # None: all of a short list, or a usual number from a long one
    clue_on_request: bool = False
    prompt: str = ""  # a Prompt, or empty for the one that suits the list
    lower_case: bool = False
    turned: bool = False  # whether the clues are guessed, and the words shown
    teams: tuple[str, ...] = ()
