"""What every mode answers: what comes next, how it deals, what its board shows, and its result.

The answers given here are those of plain hangman. A mode overrides what it does differently.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar

from gallows_gui.core.cancelling import Check
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.hints import advise
from gallows_gui.core.history import History, Streaks
from gallows_gui.core.lives import Prove
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame, Summary
from gallows_gui.core.setup import Setup
from gallows_gui.language import interface_language, tr
from gallows_gui.lists.catalogue import edition_ids, everyday_id, listing, newest
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes import banter, story
from gallows_gui.modes.board import Board, Command, Hint, Result
from gallows_gui.modes.clues import shared_clue
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.names import letter_count, opponent_name
from gallows_gui.modes.steps import DealNew, Resume, Step


class Setting(Enum):
    """What the player can choose before a game."""

    WORDS = auto()  # the list, with a length and lives
    OPPONENT = auto()
    ROUND = auto()  # its size, its clues and its teams


class Mode(ABC):
    id: ClassVar[str]  # stored with each game, and the value for --mode
    emblem: ClassVar[str]  # the name of its picture
    settings: ClassVar[frozenset[Setting]] = frozenset()
    commands: ClassVar[frozenset[Command]] = frozenset(
        {Command.HINT, Command.SAY_WORD, Command.SCENES, Command.REVIEW}
    )
    deals: ClassVar[bool] = True  # whether it has `deal`
    resumes_when_named: ClassVar[bool] = True  # whether --mode alone goes back to a waiting game

    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """A line for its card."""

    # What comes next

    def waiting(self, history: History, number: int | None = None) -> Summary | None:
        """The game to go back to, if the player asks for the mode or for a number in it."""
        return unfinished_last(history.games)

    def enter(self, history: History, number: int | None = None) -> Step:
        """The step to take when the player chooses the mode."""
        waiting = self.waiting(history, number)
        return Resume(waiting.id) if waiting else DealNew(self.id, number)

    def after(self, history: History, finished: SavedGame | None) -> Step:
        """The step after a game, or at start-up with no game to resume."""
        return self.enter(history)

    # Dealing

    def usual_list(self, language: str) -> str:
        return everyday_id(language)

    def is_usual(self, list_id: str) -> bool:
        """Whether it is the mode's usual list, in any language and any edition."""
        language = listing(list_id).language
        if language is None:
            return False
        usual = self.usual_list(language)
        # The first Dutch edition is also Classic's list, so `newest` does not replace it.
        if usual == everyday_id(language):
            return list_id in edition_ids(language)
        return newest(list_id) == usual

    def list_for(self, setup: Setup | None = None) -> str:
        if setup and setup.list_id:
            return newest(setup.list_id)
        return self.usual_list(interface_language())

    def deal(self, dealing: Dealing) -> SavedGame:
        raise NotImplementedError

    def deal_from_code(self, dealing: Dealing) -> SavedGame:
        return self.deal(dealing)

    def length_in_code(self, saved: SavedGame) -> int | None:
        """The word length that a code must hold to deal this game again, if it needs one."""
        return None

    def foreseen_words(self, open_list: OpenList, setup: Setup) -> tuple[str, ...]:
        """The deal's words, if the set-up leaves nothing about them to chance."""
        return ()

    # Playing

    def title(self, saved: SavedGame) -> list[str]:
        """The parts of the game's title. Share uses them too, so they must name no file."""
        return [self.name()]

    def board(self, saved: SavedGame) -> Board:
        game, pool, listed = saved.game, saved.pool, listing(saved.pool.list_id)
        if listed.theme:
            clue = tr("Theme: {name}").format(name=listed.name)
        elif listed.base_forms:
            clue = tr("An everyday word. No plurals or verb endings.")
        else:
            clue = shared_clue(game.candidates, pool)
        chosen_list = [listed.name] if Setting.WORDS in self.settings else []
        return Board(
            title=self.title(saved) + chosen_list,
            face=game.opponent,
            mood=banter.mood(game, self.outcome(saved)),
            speech=banter.speech(game, pool),
            allowed=self.commands,
            next_text=tr("Play again"),
            header_command=Command.EDIT_LIST if listed.editable else None,
            clue=clue,
            introduces_cheat=not game.deal.secret,
        )

    def hint(self, game: Game, pool: Pool, prove: Prove, check: Check) -> Hint:
        """Works out a hint. It is called off the GUI thread."""
        advice = advise(game, prove(game.deal.words), check)
        return Hint(banter.hint(advice, game, pool), advice.letter)

    def undone(self, game: Game) -> Game | None:
        """The position before the player's last move."""
        return game.previous

    # How it turned out

    def outcome(self, saved: SavedGame) -> Outcome:
        """Whether the player won. It is stored with the game, for the calendar and statistics."""
        return saved.game.outcome

    def result(self, saved: SavedGame) -> Result:
        game, pool = saved.game, saved.pool
        score = [tr("misses: {misses}/{lives}").format(misses=game.misses, lives=game.lives)]
        if self.settings:
            score = [letter_count(len(game.pattern)), opponent_name(game.opponent), *score]
        return Result(
            self.outcome(saved),
            story.headline(game, self.outcome(saved)),
            story.what_happened(game, pool),
            story.meaning(game, pool),
            score,
        )

    def counted(self, games: Sequence[Summary]) -> Sequence[Summary]:
        """The games that count as played in the mode's statistics."""
        return games

    def in_round(self, game: Summary) -> bool:
        """Whether a stored game is part of a round that the player can go back to."""
        return False

    def streaks(self, history: History) -> Streaks:
        return history.streaks

    def progress(self, history: History, list_id: str) -> str:
        """A line on the player's progress, for the mode's card and the end of a game."""
        streak, best = self.streaks(history)
        if streak:
            return tr("%Ln wins in a row", "", streak)
        return tr("Best streak: {count}").format(count=best) if best else ""


def unfinished_last(games: Sequence[Summary]) -> Summary | None:
    return games[-1] if games and not games[-1].finished else None
