"""The sentences that tell the player what just happened."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.hints import Advice
from gallows_gui.core.pool import Pool
from gallows_gui.core.solver.bounds import Standing
from gallows_gui.language import isolated, tr
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.model.names import number
from gallows_gui.model.open_list import SMALL_POOL
from gallows_gui.model.setup_text import no_room, prospect
from gallows_gui.wordlists import capital

_LONGEST_CLUE = 160
_FEW_LIVES = 6


def status(model: GameModel) -> str:
    game, alphabet = model.game, model.pool.alphabet
    if game.over:
        return ending(game, model.pool)
    if model.waiting:
        return tr("Thinking about {letter}…").format(letter=capital(model.waiting[0], alphabet))
    if model.hinting:
        return tr("Looking for the best letter…")
    match model.last_event:
        case Event.HINTED if model.advice:
            return _hint(model.advice, game, alphabet)
        case Event.REPEATED:
            return tr("You already tried {letter}. That costs nothing.").format(
                letter=capital(model.repeated, alphabet)
            )
        case Event.REPLIED:
            return _reply(game, alphabet)
        case Event.RESUMED:
            return tr("Welcome back. Your game is as you left it.")
        case Event.REWOUND:
            return tr("Taken back. Play on.")
    return _opening(model)


def headline(game: Game) -> str:
    if game.outcome is Outcome.WON:
        return tr("You won!")
    if game.outcome is Outcome.LOST:
        return tr("You gave up") if game.resigned else tr("You lost")
    return tr("%Ln lives left", "", game.lives_left)


def ending(game: Game, pool: Pool) -> str:
    word = pool.spelling(game.word)
    others = len(game.candidates) - 1
    if others and game.deal.secret is None:
        text = tr("The word was “{word}”. Or so it says: %Ln other words fit too.", "", others)
    else:
        text = tr("The word was “{word}”.")
    text = text.format(word=word)
    if clue := pool.clues.get(game.word):
        clue = clue if len(clue) <= _LONGEST_CLUE else clue[:_LONGEST_CLUE] + "…"
        text += "\n" + tr("Clue: {clue}").format(clue=isolated(clue))
    return text


def _opening(model: GameModel) -> str:
    game, text = model.game, tr("Guess a letter.")
    if len(game.candidates) == 1:
        return f"{text} {no_room()}"
    proof = model.prover.known(game.candidates)
    if proof is None:
        return text
    text += " " + prospect(proof, game.lives)
    if len(game.candidates) < SMALL_POOL and proof.upper < game.lives < _FEW_LIVES:
        text += " " + tr("That is if you know the list; New game offers more lives.")
    return text


def _reply(game: Game, alphabet: str) -> str:
    letter = game.moves[-1].guess
    times = game.pattern.count(letter)
    if times:
        text = tr("Yes, the word has the letter {letter} %Ln times.", "", times)
    else:
        text = tr("No, there is no {letter}.")
    return text.format(letter=capital(letter, alphabet))


def _hint(advice: Advice, game: Game, alphabet: str) -> str:
    standing = advice.bounds.standing(game.lives_left)
    if advice.containing == len(game.candidates):
        text = tr("Try {letter}: it is in every word that still fits, so it cannot miss.")
    elif standing is Standing.GUARANTEED:
        text = tr(
            "Try {letter}: it is in {some} of the {all} words that fit, "
            "and following the hints is sure to win."
        )
    elif standing is Standing.HOPELESS:
        text = tr(
            "Try {letter}: it is in {some} of the {all} words that fit, "
            "though a perfect cheat can no longer be beaten."
        )
    else:
        text = tr(
            "Try {letter}: it is in {some} of the {all} words that fit, though a win is not proven."
        )
    return text.format(
        letter=capital(advice.letter, alphabet),
        some=number(advice.containing),
        all=number(len(game.candidates)),
    )
