"""What the board says in every mode."""

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.solver.bounds import Bounds, Standing
from gallows_gui.language import tr
from gallows_gui.modes.names import guess_name


def already_tried(guess: str, pool: Pool) -> str:
    text = tr("You already tried {guess}. That costs nothing.")
    return text.format(guess=guess_name(guess, pool))


def words_left(game: Game, count: int) -> str:
    if game.deal.secret or game.over:
        return tr("%Ln words still fit", "", count)
    return tr("%Ln words to hide behind", "", count) if count > 1 else tr("Cornered: 1 word left")


def greeting(game: Game, proof: Bounds | None, newcomer: bool) -> str:
    """The default greeting. `proof` is that of the deal's words, if it is already known."""
    if game.deal.secret:
        first = tr("I have picked a word, and I will stick to it.")
    elif len(game.candidates) == 1:
        first = tr("Only one of my words fits, so I cannot cheat this time.")
    elif newcomer:
        first = tr(
            "I have not picked a word. I keep switching to dodge your letters, but I never lie."
        )
    else:
        boasts = [
            tr("Catch me if you can."),
            tr("I have more than one word up my sleeve."),
            tr("Let’s see you corner me."),
            tr("Which word will it be? Even I do not know yet."),
        ]
        first = boasts[game.deal.seed % len(boasts)]
    parts = [first, tr("Guess a letter.")]
    if proof and proof.standing(game.lives) is Standing.HOPELESS and not game.deal.secret:
        parts.insert(1, tr("With so few lives, you will need luck."))
    return " ".join(parts)
