"""What the board says in every mode."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.pool import Pool
from gallows_gui.core.solver.bounds import Bounds, Standing
from gallows_gui.language import tr
from gallows_gui.modes import voices
from gallows_gui.modes.banter import in_turn
from gallows_gui.modes.names import guess_name, quoted


def already_known(guess: str, game: Game, pool: Pool) -> str:
    if len(guess) == 1 and guess in game.deal.given:
        text = tr("I gave you the letter {guess}. It already shows in all its places.")
    else:
        text = tr("You already tried {guess}. That costs nothing.")
    return text.format(guess=guess_name(guess, pool))


def par_meaning() -> str:
    return tr("Par is the most misses that a perfect cheat can force on a perfect player.")


def wrong_words(game: Game, pool: Pool) -> str:
    wrong = [move.guess for move in game.moves if move.is_word and not move.hit]
    return (
        tr("Not {words}").format(words=", ".join(quoted(word, pool) for word in wrong))
        if wrong
        else ""
    )


def letters_tried(game: Game, pool: Pool) -> str:
    """Those that missed, and the wrong words. The pattern has the others."""
    missed = [guess_name(move.guess, pool) for move in game.moves if not move.hit]
    return tr("Tried and wrong: {guesses}").format(guesses=", ".join(missed)) if missed else ""


def still_fit(game: Game) -> str:
    return tr("Still fit: {words}").format(words=", ".join(game.candidates))


def places_of(letter: str, game: Game) -> str:
    """What pointing at a key shows in the words that still fit."""
    places = [
        f"{word} {', '.join(str(place) for place, it in enumerate(word, 1) if it == letter)}"
        for word in game.candidates
        if letter in word
    ]
    if not places:
        return tr("In none of the words")
    return tr("Its places: {places}").format(places="; ".join(places))


def words_left(game: Game, count: int) -> str:
    if game.outcome is Outcome.WON:
        return ""
    if game.deal.secret or game.over:
        return tr("%Ln words still fit", "", count)
    return tr("%Ln words to hide behind", "", count) if count > 1 else tr("Cornered: 1 word left")


def greeting(game: Game, proof: Bounds | None, newcomer: bool) -> str:
    """The default greeting. `proof` is that of the deal's words, if it is already known."""
    cheats = not game.deal.secret
    if cheats and len(game.candidates) == 1:
        first = tr("Only one of my words fits, so I cannot cheat this time.")
    elif cheats and newcomer:
        first = tr(
            "I have not picked a word. I keep switching to dodge your letters, but I never lie."
        )
    else:
        first = in_turn(voices.greetings(game.opponent), game)
    parts = [first, tr("Guess a letter.")]
    if proof and proof.standing(game.lives) is Standing.HOPELESS and cheats:
        parts.insert(1, tr("With so few lives, you will need luck."))
    return " ".join(parts)
