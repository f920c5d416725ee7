"""What the opponent usually says, and how it looks.

No sentence starts with a guessed letter, because A or I would be read as a word.
"""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.hints import Advice
from gallows_gui.core.list_ids import bundled_id
from gallows_gui.core.move import Reason
from gallows_gui.core.opponents import Honest
from gallows_gui.core.pool import Pool
from gallows_gui.core.solver.bounds import Standing
from gallows_gui.language import number, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.meanings import LeftOut, why_left_out
from gallows_gui.modes import voices
from gallows_gui.modes.board import Speech
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import guess_name, quoted


def speech(game: Game, pool: Pool, outcome: Outcome, under_par: bool) -> Speech:
    """Empty before the first guess. `outcome` is the player's."""
    if game.over:
        return Speech(_last_words(game, pool, outcome, under_par))
    if not game.moves:
        return Speech("")
    remark = "" if game.deal.secret else _remark(game)
    guess = guess_name(game.moves[-1].guess, pool)
    return Speech(plain_reply(game, pool), remark.format(guess=guess))


def unknown_word(word: str, pool: Pool) -> str:
    """About a word that was said and is no candidate, with the reason where one is known."""
    listed = listing(pool.list_id)
    language, everyday = listed.language, listed.base_forms
    match why_left_out(word, language) if language else None:
        case LeftOut.SPELT_TWO_WAYS if pool.list_id == bundled_id("en"):
            text = tr("I do not have {guess}: this list is spelt the American way.")
        case LeftOut.INFLECTED if everyday:
            text = tr("{guess} is a form of another word. I only use the simplest form.")
        case LeftOut.SPELT_TWO_WAYS if everyday:
            text = tr("I do not have {guess}: Britain and America spell it differently.")
        case LeftOut.NOT_EVERYDAY if everyday:
            text = tr("{guess} is a real word, but not one of my everyday words.")
        case _:
            text = tr("I do not have {guess}.")
    return " ".join([text.format(guess=quoted(word, pool)), tr("That costs nothing.")])


def mood(game: Game, outcome: Outcome) -> Mood:
    """`outcome` is the player's."""
    if game.over:
        return Mood.BEATEN if outcome is Outcome.WON else Mood.TRIUMPHANT
    if not game.moves:
        return Mood.CALM
    if len(game.candidates) == 1 and not game.deal.secret:
        return Mood.SWEATING
    if game.moves[-1].hit:
        return Mood.STARTLED
    return Mood.CALM if game.deal.secret else Mood.SMUG


def hint(advice: Advice, game: Game, pool: Pool) -> str:
    if advice.containing == len(game.candidates):
        text = tr("Try {letter}. It is in every word that still fits, so it cannot miss.")
    else:
        text = tr("Try {letter}. It is in {some} of the {all} words that fit.") + " "
        text += {
            Standing.GUARANTEED: tr("Follow the hints and you are sure to win."),
            Standing.HOPELESS: tr("Even so, you will need luck to win."),
            Standing.UNKNOWN: tr("That may or may not be enough to win."),
        }[advice.bounds.standing(game.lives_left)]
    return text.format(
        letter=guess_name(advice.letter, pool),
        some=number(advice.containing),
        all=number(len(game.candidates)),
    )


def _last_words(game: Game, pool: Pool, outcome: Outcome, under_par: bool) -> str:
    if under_par:
        texts = voices.under_par()
    elif outcome is Outcome.WON:
        texts = voices.beaten(game.opponent)
    elif len(game.deal.words) == 1:  # Nobody was cornered.
        texts = voices.reveals(Honest.name)
    elif game.deal.secret or len(game.candidates) == 1:
        texts = voices.reveals(game.opponent)
    else:
        texts = voices.late_picks(game.opponent)
    return in_turn(texts, game).format(word=quoted(game.word, pool))


def plain_reply(game: Game, pool: Pool) -> str:
    """The answer to the last guess, without banter."""
    move = game.moves[-1]
    times = game.pattern.count(move.guess)
    if move.reason is Reason.HINTED:
        text = tr("I will give you the letter {guess}.")
    elif move.is_word:
        text = tr("No, it is not {guess}.")
    elif not move.hit:
        text = tr("No {guess}.")
    elif times == 1:
        text = tr("Yes, the letter {guess} is in it.")
    elif times == 2:
        text = tr("Yes, the letter {guess} is in it twice.")
    else:
        text = tr("Yes, the letter {guess} is in it %Ln times.", "", times)
    return text.format(guess=guess_name(move.guess, pool))


def _remark(game: Game) -> str:
    """A cheat's comment on its reply. The board shows the words that it gave up."""
    move, alone = game.moves[-1], len(game.candidates) == 1
    if not game.given_up:
        if alone:
            return ""
        return tr("I had no way out.") if move.hit else tr("None of my words has it.")
    if alone:
        return in_turn(voices.cornered(), game)
    if move.is_word:
        return tr("Not any more!")
    if move.hit:
        return in_turn(voices.setbacks(game.opponent), game, len(game.moves) - game.misses)
    return in_turn(voices.dodges(game.opponent), game, game.misses)


def in_turn(lines: list[str], game: Game, turn: int = 0) -> str:
    """The deal settles the first line, and the next turns go through the others."""
    return lines[(game.deal.seed + turn) % len(lines)]
