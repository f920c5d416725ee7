"""What a mode tells the window about a game: its board, a hint, its score and its result."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from gallows_gui.core.answering import Question
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lesson import Lesson
from gallows_gui.language import tr
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import with_stars


class Command(StrEnum):
    """The window's actions that a mode can allow or offer, by their names there."""

    HINT = "hint"
    UNDO = "undo"
    SAY_WORD = "say_word"
    SCENES = "scenes"
    SHOW_CLUE = "show_clue"
    REVIEW = "review"
    SOLUTION = "solution"
    SHARE = "share"
    PLAY_AGAIN = "play_again"
    TRY_AGAIN = "try_again"
    CALENDAR = "calendar"
    PUZZLES = "puzzles"
    SUMMARY = "summary"
    EDIT_LIST = "list_options"


class Reveal(Enum):
    """How the tiles show the letters that were still open at the end."""

    AS_MISSED = auto()
    PLAINLY = auto()
    NOT_AT_ALL = auto()


class Speech(NamedTuple):
    """What the opponent says. A screen reader gives the pattern between the two parts."""

    reply: str  # If it is empty, a screen reader gets the plain answer.
    banter: str = ""

    def __str__(self) -> str:
        return f"{self.reply} {self.banter}".strip()


@dataclass(frozen=True)
class Board:
    """What the board shows and allows at one position."""

    title: list[str]
    face: str  # the name of the opponent's picture
    outcome: Outcome  # the player's
    mood: Mood
    speech: Speech  # about the last move
    allowed: frozenset[Command]
    next_text: str  # on the button that leads to the next game
    lives_left: int  # as the hearts show them
    beside_hearts: str = ""
    stars: int | None = None  # If set, those earned so far take the picture's place.
    reveal: Reveal = Reveal.AS_MISSED
    praises: bool = False  # whether the speech says that the last move was right
    greeting: str = ""  # before the first move. If empty, the opponent uses its own.
    introduces_cheat: bool = False  # whether its greeting tells a newcomer how the cheat works
    header_command: Command | None = None
    ending_commands: tuple[Command, ...] = (Command.PLAY_AGAIN, Command.REVIEW, Command.SHARE)
    clue: str = ""
    large_clue: bool = False
    clue_button: str = ""  # the text of the button for SHOW_CLUE
    glimpse: bool = False  # whether the clue is the word itself, which soon goes away
    read_aloud: str = ""
    lower_case: bool = False
    question: Question | None = None  # If set, the player picks a family instead of a letter.
    spells_first: bool = False  # whether typing spells the word, rather than guessing letters
    takes_any_word: bool = False  # whether saying a word that is not in the list costs a life
    shows_count: bool = True  # of the words that still fit
    shows_given_up: bool = True
    words_on_show: tuple[str, ...] = ()
    marked_words: tuple[str, ...] = ()  # among those on show
    place: str = ""  # in a round, such as "2 of 10"
    scoreboard: Lesson | None = None
    outdated: bool = False  # whether a later day's game has come out since this one

    @property
    def spoken_clue(self) -> str:
        """By ear, a bare clue could be taken for the word or for the opponent's speech."""
        is_bare = self.clue and self.large_clue and not self.glimpse
        return tr("Clue: {clue}").format(clue=self.clue) if is_bare else self.clue


class Hint(NamedTuple):
    text: str = ""
    letter: str = ""  # the key to light up
    family: int | None = None  # the answer to light up
    position: Game | None = None  # the position after a hint that itself makes a move


class Score(NamedTuple):
    """How a game went, in the same few words wherever it is listed."""

    text: str
    stars: int | None = None  # None where the game has none to give

    def __str__(self) -> str:
        return with_stars(self.text, self.stars)


class Result(NamedTuple):
    """How a finished game turned out, for the ending and for Share."""

    outcome: Outcome
    headline: str
    stars: int | None
    story: str
    meaning: str
    facts: list[str]  # for Share
    feat: bool = False  # whether it is rare enough to celebrate
    verdict: str = ""  # for a screen reader, where only the picture and the colour show who won
