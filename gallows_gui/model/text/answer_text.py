"""What is said where the computer guesses and the player is the cheat."""

from gallows_gui.core.answering import Question, question
from gallows_gui.core.saved_game import TO_BEAT, SavedGame
from gallows_gui.language import tr
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.modes.names import guess_name, listed, quoted


def asking(model: GameModel, asked: Question) -> str:
    game = model.game
    if model.last_event is Event.HINTED:
        text = tr("Keep number {place}. It forces %Ln more misses.", "", asked.forced[asked.best])
        return text.format(place=asked.best + 1)
    if not game.moves:
        text = tr("Is there a letter {guess}? Choose the words to keep. Make me miss!")
    elif len(game.candidates) == 2:
        text = tr("Only two words left. Is there a letter {guess}?")
    elif game.moves[-1].hit:
        text = tr("Aha! And is there a letter {guess}?")
    else:
        text = tr("No? Hmm. What about the letter {guess}?")
    return text.format(guess=guess_name(asked.letter, model.pool))


def last_words(saved: SavedGame) -> str:
    game = saved.game
    if game.resigned:
        text = tr("Then I say that it was {word}.")
    elif game.lives_left:
        text = tr("Got it: the word is {word}!")
    else:
        text = tr("I am out of lives! Was it {word}?")
    return text.format(word=quoted(game.word, saved.pool))


def headline(saved: SavedGame) -> str:
    lead = saved.game.misses - saved.details.get(TO_BEAT, 0)
    if lead > 0:
        return tr("You beat Greedy!")
    return tr("A draw with Greedy") if lead == 0 else tr("Greedy did better")


def ending(saved: SavedGame) -> str:
    """The first answer that let a miss go, if there was one."""
    game, pool = saved.game, saved.pool
    for before, move in zip(game.history, game.moves, strict=False):
        if not move.is_word:
            asked = question(before)
            kept = [family.pattern for family in before.families(move.guess)].index(move.reply)
            if move.guess == asked.letter and asked.forced[kept] < max(asked.forced):
                text = tr("At the letter {guess}, keeping {better} would have forced more misses.")
                better = listed(asked.families[asked.best].words, pool)
                return text.format(guess=guess_name(move.guess, pool), better=better)
    if game.resigned:
        return tr("Every answer so far was a best one.")
    return tr("You forced %Ln misses. No cheat can do better.", "", game.misses)
