"""A result to paste to a friend."""

from gallows_gui.core.saved_game import SECOND_TRY, SavedGame
from gallows_gui.language import tr
from gallows_gui.model.text.narration import headline
from gallows_gui.modes import mode_of
from gallows_gui.modes.codes import code_of
from gallows_gui.modes.names import letter_count, opponent_name


def shareable(saved: SavedGame) -> str:
    """It has not a single letter of the word or of the guesses, nor a file's name."""
    game, mode, code = saved.game, mode_of(saved.mode), code_of(saved)
    title = [mode.name()] if mode.customisable else mode.title(saved)
    facts = [letter_count(len(game.pattern)), opponent_name(game.opponent)] * mode.customisable
    facts.append(tr("misses: {misses}/{lives}").format(misses=game.misses, lives=game.lives))
    unaided = tr("second try") if SECOND_TRY in saved.details else tr("without help")
    facts.append(tr("with help") if saved.assisted else unaided)
    lines = [
        " · ".join(["Gallows", *title, headline(saved)]),
        " · ".join(facts),
        "".join("🟩" if move.hit else "❌" for move in game.moves),
        code and tr("Play the same game with the code {code}").format(code=code),
    ]
    return "\n".join(filter(None, lines))
