"""A result to paste to a friend."""

from gallows_gui.core.saved_game import SECOND_TRY, SavedGame
from gallows_gui.language import tr
from gallows_gui.modes import mode_of
from gallows_gui.modes.codes import code_of
from gallows_gui.modes.names import with_stars


def shareable(saved: SavedGame) -> str:
    """The text gives away no letter of the word or of the guesses, and no file's name."""
    mode = mode_of(saved.mode)
    heading = " · ".join(["Gallows", *mode.title(saved)])
    lines = [heading]
    if saved.game.over:
        result = mode.result(saved)
        unaided = tr("second try") if SECOND_TRY in saved.details else tr("without help")
        lines = [
            f"{heading} · {with_stars(result.headline, result.stars)}",
            " · ".join([*result.facts, tr("with help") if saved.assisted else unaided]),
            "".join("🟩" if move.hit else "❌" for move in saved.game.moves),
        ]
    if code := code_of(saved):
        lines.append(tr("Play the same game with the code {code}").format(code=code))
    return "\n".join(filter(None, lines))
