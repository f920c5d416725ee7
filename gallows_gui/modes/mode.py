"""What every mode answers: what comes next, how it deals, what its board shows, and its result.

The answers given here are those of plain hangman. A mode overrides what it does differently.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import ClassVar

from gallows_gui.core.cancelling import Check
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.hints import advise
from gallows_gui.core.history import History, Streaks
from gallows_gui.core.lives import Prove
from gallows_gui.core.par import stars_for
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SECOND_TRY, GameSummary, SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import interface_language, tr
from gallows_gui.lists.catalogue import edition_ids, everyday_id, listing, newest
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes import banter, story
from gallows_gui.modes.board import Board, Command, Hint, Result, Score
from gallows_gui.modes.clues import shared_clue
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.names import letter_count, opponent_name
from gallows_gui.modes.steps import DealNew, Resume, Step
from gallows_gui.modes.trend import Trend, against_par


class Setting(Enum):
    """What the player can choose before a game."""

    WORDS = auto()  # the list, with a length and lives
    OPPONENT = auto()
    ROUND = auto()  # its size, its clues and its teams


class Mode(ABC):
    id: ClassVar[str]  # stored with each game, and the value for --mode
    emblem: ClassVar[str] = "logo"  # its picture, by its name in views/art/emblems.py
    settings: ClassVar[frozenset[Setting]] = frozenset()
    commands: ClassVar[frozenset[Command]] = frozenset(
        {Command.HINT, Command.UNDO, Command.SAY_WORD, Command.SCENES, Command.REVIEW}
    )
    featured: ClassVar[bool] = False  # whether Home gives it a large card
    deals: ClassVar[bool] = True  # whether it has `deal`
    resumes_when_named: ClassVar[bool] = True  # whether --mode alone goes back to a waiting game

    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """A line for its card."""

    # What comes next

    def waiting(self, history: History, number: int | None = None) -> GameSummary | None:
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

    def has_fixed_lives(self, open_list: OpenList, setup: Setup) -> bool:
        """Whether the level gives its own number of lives, and chooses an opening to suit."""
        return False

    def foreseen_words(self, open_list: OpenList, setup: Setup) -> tuple[str, ...]:
        """The deal's words, if the set-up leaves nothing about them to chance."""
        return ()

    # Playing

    def label(self, game: GameSummary) -> list[str]:
        """The parts of a game's name, such as its mode and its number."""
        return [self.name()]

    def title(self, saved: SavedGame) -> list[str]:
        """The same, above the board. Share uses them too, so they must name no file."""
        return self.label(self.summary(saved))

    def board(self, saved: SavedGame) -> Board:
        game, pool, listed = saved.game, saved.pool, listing(saved.pool.list_id)
        if listed.theme:
            clue = tr("Theme: {name}").format(name=listed.name)
        elif listed.base_forms:
            clue = tr("An everyday word. No plurals or verb endings.")
        else:
            clue = shared_clue(game, pool)
        chosen_list = [listed.name] if Setting.WORDS in self.settings else []
        outcome = self.outcome(saved)
        return Board(
            title=self.title(saved) + chosen_list,
            face=game.opponent,
            outcome=outcome,
            mood=banter.mood(game, outcome),
            speech=banter.speech(game, pool, outcome, self._is_under_par(saved)),
            allowed=self.commands,
            next_text=tr("Play again"),
            lives_left=0 if game.resigned else game.lives_left,
            beside_hearts="" if saved.par is None else tr("Par {par}").format(par=saved.par),
            header_command=Command.EDIT_LIST if listed.editable else None,
            clue=clue,
            introduces_cheat=not game.deal.secret,
        )

    def hint(self, game: Game, pool: Pool, prove: Prove, check: Check) -> Hint:
        """Works out a hint. It is called off the GUI thread."""
        advice = advise(game, prove(game.deal.words), check)
        return Hint(banter.hint(advice, game, pool), advice.letter)

    def after_reply(self, game: Game) -> Game:
        """The position to play on from, once the opponent has answered a guess."""
        return game

    def undone(self, game: Game) -> Game | None:
        """The position before the player's last move."""
        return replace(game, resigned=False) if game.resigned else game.previous

    # How it turned out

    def is_won(self, saved: SavedGame) -> bool:
        """Whether the player won a game that is over. Only `after_reply` can end one early."""
        return saved.game.outcome is Outcome.WON

    def outcome(self, saved: SavedGame) -> Outcome:
        """The player's. It is stored with the game, for the calendar and statistics."""
        if not saved.game.over:
            return Outcome.PLAYING
        return Outcome.WON if self.is_won(saved) else Outcome.LOST

    def summary(self, saved: SavedGame) -> GameSummary:
        return saved.summary(self.outcome(saved))

    def score(self, game: GameSummary) -> Score:
        """Of a finished game. The ending, Share, the calendar and Past games all show it."""
        misses = tr("%Ln misses", "", game.misses)
        if game.outcome != Outcome.WON:
            # A game that was given up early must not read as under par.
            if game.par is not None and game.misses > game.par:
                misses = story.against_par(game.misses, game.par)
            return Score(tr("Lost: {score}").format(score=misses))
        if game.par is None:
            return Score(tr("Won: {score}").format(score=misses))
        stars = stars_for(game.misses, game.par) if game.unaided else 0
        return Score(story.against_par(game.misses, game.par), stars)

    def result(self, saved: SavedGame) -> Result:
        game, pool, outcome = saved.game, saved.pool, self.outcome(saved)
        score, feat = self.score(self.summary(saved)), self._is_under_par(saved)
        facts = [tr("misses: {misses}/{lives}").format(misses=game.misses, lives=game.lives)]
        if saved.par is not None:  # The headline has the misses.
            facts = [tr("%Ln lives", "", game.lives)]
        if self.settings:
            facts = [letter_count(len(game.pattern)), opponent_name(game.opponent), *facts]
        told = story.what_happened(game, pool)
        return Result(
            outcome,
            story.headline(game, outcome, saved.par, feat),
            score.stars,
            f"{story.why_no_stars(saved)} {told}" if score.stars == 0 else told,
            story.meaning(game, pool),
            facts,
            feat,
            tr("You won!") if outcome is Outcome.WON and saved.par is not None else "",
        )

    def _is_under_par(self, saved: SavedGame) -> bool:
        if self.outcome(saved) is not Outcome.WON or saved.par is None:
            return False
        return saved.game.misses < saved.par and self.summary(saved).unaided

    # Over many games

    def counted(self, games: Sequence[GameSummary]) -> Sequence[GameSummary]:
        """The games that count as played in the mode's statistics, oldest first."""
        return [game for game in games if not game.detail(SECOND_TRY)]

    def trend(self, games: Sequence[GameSummary]) -> Trend | None:
        """How the player's skill has changed over these counted and finished games."""
        return against_par(games)

    def in_round(self, game: GameSummary) -> bool:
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


def unfinished_last(games: Sequence[GameSummary]) -> GameSummary | None:
    return games[-1] if games and not games[-1].finished else None
