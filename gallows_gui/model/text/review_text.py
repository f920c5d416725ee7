"""The sentences of a review. None states as fact what the solver has not proven."""

from gallows_gui.core.game import Outcome
from gallows_gui.core.move import Reason
from gallows_gui.core.pool import Pool
from gallows_gui.core.review import Judgement
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.solver.bounds import Standing
from gallows_gui.language import tr
from gallows_gui.modes.names import guess_name, listed

_EARLY = 3  # guesses


def dodge(saved: SavedGame, number: int) -> str:
    """What the opponent did with the guess at this place among the moves."""
    before, after = saved.game.history[number : number + 2]
    move, pool, seed = after.moves[-1], saved.pool, saved.game.deal.seed
    having = [word for word in before.candidates if move.guess in word]
    if move.is_word and move.hit:
        text = tr("That was the word.")
    elif move.is_word and move.reason is Reason.SECRET:
        text = tr("That was not the word it had picked.")
    elif move.is_word:
        text = tr("It dropped {guess}, and kept {kept}.")
    elif len(before.candidates) == 1:
        text = tr("Its only word was {kept}.")
    elif not having:
        text = tr("No word that was left had the letter {guess}.")
    elif after.candidates == before.candidates:
        text = tr("Every word that was left had the letter {guess} just there.")
    elif move.reason is Reason.SECRET and move.hit:
        text = tr("The word it had picked has the letter {guess}. That left {kept}.")
    elif move.reason is Reason.SECRET:
        text = tr("The letter {guess} is in {having}, but not in the word it had picked.")
    elif move.hit:
        text = tr("It gave you the letter {guess}, and kept {kept}.")
    else:
        text = tr("The letter {guess} would have found {having}. It kept {kept}.")
    return text.format(
        guess=guess_name(move.guess, pool),
        having=listed(having, pool, seed) if having else "",
        kept=listed(after.candidates, pool, seed),
    )


def judgement(move: Judgement, pool: Pool) -> str:
    if move.cost == 0:
        return tr("No guess was better.")
    if move.cost is None:
        return ""
    if move.let_go:
        text = tr("This guess cost you a sure win. The letter {best} would have kept it.")
    else:
        text = tr("The letter {best} was safer, by one life.")
    return text.format(best=guess_name(move.best, pool))


def turning_point(moves: list[Judgement]) -> int | None:
    """The place of the guess that last let a sure win go."""
    return max((place for place, move in enumerate(moves) if move.let_go), default=None)


def verdict(moves: list[Judgement], saved: SavedGame) -> str:
    """Where a sure win was let go, or that there never was one."""
    won = saved.game.outcome is Outcome.WON
    if not moves:
        return tr("The game ended before the first guess.")
    if saved.game.resigned and moves[-1].standing_after is Standing.GUARANTEED:
        return tr("You gave up, but you could still have won.")
    if (place := turning_point(moves)) is not None:
        return _slip(moves, place, saved)
    standings = {moves[-1].standing_after, *(move.standing for move in moves)}
    if standings == {Standing.HOPELESS}:
        return tr("There never was a sure win: a perfect cheat beats every way of playing.")
    if won and standings == {Standing.GUARANTEED}:
        return tr("You had a sure win from the start, and you kept it to the end.")
    if won and moves[0].standing is Standing.HOPELESS:
        return tr("There was no sure win at the start, but you got your chance and took it.")
    if Standing.GUARANTEED in standings:
        return tr("You had a sure win. It is not clear which guess cost you that.")
    return tr("No sure win was found, though there may have been one.")


def _slip(moves: list[Judgement], place: int, saved: SavedGame) -> str:
    def about(text: str, place: int) -> str:
        guess, best = (
            guess_name(one, saved.pool) for one in (moves[place].letter, moves[place].best)
        )
        return text.format(count=place + 1, guess=guess, best=best)

    if saved.game.outcome is Outcome.WON:
        return about(tr("Guess {count} ({guess}) cost you a sure win, but you won anyway."), place)
    if place >= _EARLY:
        text = tr("You could have won. At guess {count}, try {best} instead of {guess}.")
        return about(text, place)
    text = about(tr("You lost your sure win early, at guess {count} ({guess})."), place)
    costly = [later for later in range(place + 1, len(moves)) if moves[later].cost]
    if not costly:
        return text + " " + about(tr("The letter {best} would have kept it."), place)
    # No guess costs more than one miss, so the costliest is the one least likely to hit.
    worst = min(costly, key=lambda later: moves[later].containing / moves[later].before)
    after = tr("After that, guess {count} ({guess}) cost you most. The letter {best} was better.")
    return f"{text} {about(after, worst)}"
