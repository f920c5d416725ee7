"""The sentences of a review. None states as fact what the solver has not proven."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.move import Reason
from gallows_gui.core.pool import Pool
from gallows_gui.core.review import Judgement
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.solver.bounds import Standing, splits
from gallows_gui.language import number, tr
from gallows_gui.modes.names import all_named, guess_name, listed, quoted, some_of

_EXAMPLES = 3
_CLEAR_GAP = 0.25  # of the words. A letter that is in this many more needs no further reason.


def dodge(saved: SavedGame, number: int) -> str:
    """What the opponent did with the guess at this place among the moves."""
    before, after = saved.game.positions[number : number + 2]
    move, pool, seed = after.moves[-1], saved.pool, saved.game.deal.seed
    having = _having(move.guess, before)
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
    elif len(having) > len(after.candidates) and splits(move.guess, having):
        text = tr("The letter {guess} was in {having}, but not all in one place. It kept {kept}.")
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
    if move.before == 1:
        return tr("Only one word still fitted.")
    if move.let_go:
        text = tr("This guess cost you a sure win. The letter {best} would have kept it.")
    else:
        text = tr("The letter {best} was safer, by one life.")
    return text.format(best=guess_name(move.best, pool))


def costliest(moves: list[Judgement], game: Game) -> int | None:
    """The place of the guess that there is most to learn from.

    No guess costs more than one life. So a miss comes before a lucky hit, then one that let a sure
    win go, and then the one whose better letter was in the largest share of words more. With one
    word left, the better letter would only be a letter of the answer.
    """
    positions = game.positions

    def weight(place: int) -> tuple[bool, bool, float]:
        move = moves[place]
        gap = (len(_having(move.best, positions[place])) - move.containing) / move.before
        return not move.hit, move.let_go and gap > 0, gap

    costly = (place for place, move in enumerate(moves) if move.cost and move.before > 1)
    return max(costly, key=weight, default=None)


def first_to_show(moves: list[Judgement], game: Game) -> int:
    """The place of the guess that the verdict is about."""
    place = costliest(moves, game)
    return next(iter(_wasted(moves)), 0) if place is None else place


def verdict(moves: list[Judgement], saved: SavedGame) -> str:
    """The guess that cost most and why, and then whether a win was there to be had."""
    if not moves:
        return tr("The game ended before the first guess.")
    wasted = len(_wasted(moves))
    parts = []
    if (place := costliest(moves, saved.game)) is not None:
        parts.append(_lesson(moves[place], place, saved))
    elif wasted:
        text = tr("Looking for the one word that fitted, {word}, cost you %Ln misses.", "", wasted)
        parts.append(text.format(word=quoted(saved.game.word, saved.pool)))
    elif all(move.cost == 0 for move in moves):
        parts.append(tr("Every guess was a best one."))
    else:
        parts.append(tr("No better guess was found."))
    if saved.game.outcome is Outcome.LOST:
        parts.append(_chances(moves, saved.game))
    return " ".join(parts)


def _lesson(move: Judgement, place: int, saved: SavedGame) -> str:
    pool, having = saved.pool, _having(move.best, saved.game.positions[place])
    if move.hit:
        lead = tr("Guess {count} ({guess}) was your riskiest.")
    else:
        lead = tr("Guess {count} ({guess}) cost you most.")
    if move.move.is_word:
        counts = tr("The letter {best} was in {some} of the {all} words")
    elif move.containing:
        counts = tr("It was in {few} of the {all} words. The letter {best} was in {some}")
    else:
        counts = tr("It was in none of the {all} words. The letter {best} was in {some}")
    why = counts + (tr(", such as {examples}.") if len(having) > _EXAMPLES else ": {examples}.")
    if len(having) < min(move.before, move.containing + _CLEAR_GAP * move.before):
        why += " " + tr("What counts is that a no to {best} leaves words that are easier to find.")
    return f"{lead} {why}".format(
        count=place + 1,
        guess=guess_name(move.letter, pool),
        best=guess_name(move.best, pool),
        few=number(move.containing),
        some=number(len(having)),
        all=number(move.before),
        examples=all_named(some_of(having, _EXAMPLES, saved.game.deal.seed), pool),
    )


def _chances(moves: list[Judgement], game: Game) -> str:
    standings = {moves[-1].standing_after, *(move.standing for move in moves)}
    if game.resigned and moves[-1].standing_after is Standing.GUARANTEED:
        return tr("You gave up, but you could still have won.")
    if Standing.GUARANTEED in standings:
        return tr("You could have won.")
    if standings == {Standing.HOPELESS}:
        return tr("There never was a sure win: a perfect cheat beats every way of playing.")
    return tr("No sure win was found, though there may have been one.")


def _wasted(moves: list[Judgement]) -> list[int]:
    """The places of the misses that were made with one word left."""
    return [place for place, move in enumerate(moves) if move.before == 1 and not move.hit]


def _having(letter: str, position: Game) -> list[str]:
    return [word for word in position.candidates if letter in word]
