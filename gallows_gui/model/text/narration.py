"""What the opponent says during a game. A letter never starts a sentence: A and I are words."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.hints import Advice
from gallows_gui.core.move import Reason
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.solver.bounds import Standing
from gallows_gui.language import number, tr
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.model.text import answer_text, lesson_text, puzzle_text, story
from gallows_gui.modes.names import guess_name, listed, quoted


def status(model: GameModel) -> str:
    game, pool = model.game, model.pool
    if model.question:
        return answer_text.asking(model, model.question)
    if game.deal.opponent.is_player:
        return answer_text.last_words(model.saved)
    if game.over:
        return _last_words(game, pool)
    if model.waiting:
        return tr("Let me think about {guess}…").format(guess=guess_name(model.waiting[0], pool))
    if model.hinting:
        return tr("Looking for the best letter…")
    if model.last_event is Event.HINTED and model.advice:
        return _hint(model.advice, game, pool)
    if model.last_event is Event.REPLIED:
        return _reply(game, pool)
    if model.last_event is Event.DEALT:
        return model.mode.greeting(model.saved) or _opening(model)
    return {
        Event.REPEATED: tr("You already tried {guess}. That costs nothing."),
        Event.RESUMED: tr("Welcome back. Your game is as you left it."),
        Event.REWOUND: tr("Taken back. Play on."),
        Event.SPELLING: tr("So you know it? Fill in the open tiles. A wrong word costs a life."),
        Event.UNFINISHED_WORD: tr("Fill in all the open tiles first."),
        Event.UNKNOWN_WORD: tr("I do not have {guess}. That costs nothing."),
        Event.STOPPED_SPELLING: tr("Guess a letter, then."),
    }[model.last_event].format(guess=model.unplayed and guess_name(model.unplayed, pool))


def headline(saved: SavedGame) -> str:
    game = saved.game
    if game.over and game.deal.opponent.is_player:
        return answer_text.headline(saved)
    if game.outcome is Outcome.WON:
        return tr("You won!")
    if game.outcome is Outcome.LOST:
        return tr("You gave up") if game.resigned else tr("You lost")
    return tr("%Ln lives left", "", game.lives_left)


def ending(model: GameModel) -> str:
    if model.mode.for_lessons:
        return lesson_text.ending(model.saved)
    if model.game.deal.opponent.is_player:
        return answer_text.ending(model.saved)
    tell = puzzle_text.ending if model.mode.shows_words else story.ending
    return tell(model.game, model.pool)


def words_left(game: Game, count: int) -> str:
    if game.deal.secret or game.over:
        return tr("%Ln words still fit", "", count)
    return tr("%Ln words to hide behind", "", count) if count > 1 else tr("Cornered: 1 word left")


def _last_words(game: Game, pool: Pool) -> str:
    if game.outcome is Outcome.WON and game.deal.secret:
        texts = [tr("Well done! It is {word}."), tr("Yes, {word}! You found it.")]
    elif game.outcome is Outcome.WON:
        texts = [
            tr("You got me! It is {word}."),
            tr("Nowhere left to hide. Yes, it is {word}."),
            tr("All right, all right: {word}. Again?"),
        ]
    elif game.deal.secret or len(game.candidates) == 1:
        texts = [tr("The word was {word}."), tr("It was {word}. Better luck next time!")]
    else:
        texts = [tr("Let’s say it was… {word}!"), tr("Now I will pick a word: {word}!")]
    return texts[game.deal.seed % len(texts)].format(word=quoted(game.word, pool))


def _opening(model: GameModel) -> str:
    game = model.game
    if game.deal.secret:
        first = tr("I have picked a word, and I will stick to it.")
    elif len(game.candidates) == 1:
        first = tr("Only one of my words fits, so I cannot cheat this time.")
    elif model.introducing:
        first = tr(
            "I have not picked a word. I keep switching to dodge your letters, but I never lie."
        )
    else:
        boasts = [
            tr("Catch me if you can."),
            tr("I have plenty of words up my sleeve."),
            tr("Let’s see you corner me."),
            tr("Which word will it be? Even I do not know yet."),
        ]
        first = boasts[game.deal.seed % len(boasts)]
    parts = [first, tr("Guess a letter.")]
    proof = model.prover.known(game.candidates)
    if proof and proof.standing(game.lives) is Standing.HOPELESS and not game.deal.secret:
        parts.insert(1, tr("With so few lives, you will need luck."))
    return " ".join(parts)


def _reply(game: Game, pool: Pool) -> str:
    move, given_up = game.moves[-1], game.given_up
    times = game.pattern.count(move.guess)
    if move.reason is Reason.HINTED:
        parts = [tr("I will give you the letter {guess}.")]
    elif move.is_word:
        parts = [tr("No, it is not {guess}.")]
    elif not move.hit:
        parts = [tr("No {guess}.")]
    elif times == 1:
        parts = [tr("Yes, the letter {guess} is in it.")]
    elif times == 2:
        parts = [tr("Yes, the letter {guess} is in it twice.")]
    else:
        parts = [tr("Yes, the letter {guess} is in it %Ln times.", "", times)]
    if move.reason is not Reason.SECRET and given_up:
        if move.is_word:
            parts.append(tr("Not any more!"))
        elif move.hit:
            parts.append(
                tr("There go {words}.") if len(given_up) > 1 else tr("There goes {words}.")
            )
        else:
            costs = [
                tr("That cost me {words}."),
                tr("To say that, I had to drop {words}."),
                tr("I dodged it by giving up {words}."),
            ]
            parts.append(costs[(game.misses - 1) % len(costs)])
        if len(game.candidates) == 1:
            parts.append(tr("Now you have me cornered: only one word is left!"))
    elif move.reason is not Reason.SECRET and len(game.candidates) > 1:
        parts.append(tr("I had no way out.") if move.hit else tr("None of my words has it."))
    words = listed(given_up, pool, game.deal.seed) if given_up else ""
    return " ".join(parts).format(guess=guess_name(move.guess, pool), words=words)


def _hint(advice: Advice, game: Game, pool: Pool) -> str:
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
