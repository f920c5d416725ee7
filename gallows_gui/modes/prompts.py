"""What a lesson's board shows, or says aloud, to tell which word is wanted."""

from dataclasses import replace

from gallows_gui.core.lesson import Prompt
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import isolated, tr
from gallows_gui.modes.board import Board, Command

CLUE_SHOWN = "clue_shown"  # a detail, present once the player has asked for the clue
LOOKED = "looked"  # a detail: 1 once the short look is over, and 0 during a second look
NO_VOICE = "no_voice"  # a detail, present where the word could not be said aloud


def prompt_names() -> dict[str, str]:
    return {
        Prompt.CLUE: tr("The clue"),
        Prompt.LOOK: tr("A short look"),
        Prompt.HEARING: tr("The sound"),
        Prompt.MEANING: tr("The meaning"),
    }


def is_looked_at(saved: SavedGame) -> bool:
    """A short look also stands in for a meaning or a voice that is lacking."""
    prompt = saved.lesson and saved.lesson.prompt
    lacking = NO_VOICE in saved.details or (prompt is Prompt.MEANING and not saved.pool.clues)
    return prompt is Prompt.LOOK or lacking


def prompted(board: Board, saved: SavedGame) -> Board:
    game, pool, lesson = saved.game, saved.pool, saved.lesson
    if game.over or not lesson:
        return board
    word, asking = pool.spelling(game.word), board.allowed | {Command.SHOW_CLUE}
    # A player who knows the word could guess its letters in any order, and misspell nothing.
    is_known = lesson.prompt is Prompt.HEARING or is_looked_at(saved)
    board = replace(board, spells_first=is_known and not lesson.teams)
    if lesson.prompt is Prompt.HEARING and NO_VOICE not in saved.details:
        greeting = board.greeting if lesson.teams else tr("Listen, and type the word.")
        button = tr("Hear it again")
        return replace(
            board, allowed=asking, greeting=greeting, clue_button=button, read_aloud=word
        )
    if is_looked_at(saved):
        if not saved.details.get(LOOKED, bool(game.moves)):
            greeting = tr("Look well! The word will go away in a moment.")
            return replace(board, clue=isolated(word), greeting=greeting, glimpse=True)
        greeting = board.greeting if lesson.teams else tr("Now type the word.")
        return replace(
            board, allowed=asking, greeting=greeting, clue_button=tr("Look again, as help")
        )
    if lesson.clue_on_request and pool.clues and CLUE_SHOWN not in saved.details:
        return replace(board, clue="", allowed=asking, clue_button=tr("Show the clue"))
    return board
