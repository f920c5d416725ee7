"""The sentences of a review. None states as fact what the solver has not proven."""

from gallows_gui.core.game import Outcome
from gallows_gui.core.move import Reason
from gallows_gui.core.review import Judgement
from gallows_gui.core.solver.bounds import Standing
from gallows_gui.language import tr
from gallows_gui.model.names import letter_count, number, opponent_name
from gallows_gui.model.narration import headline
from gallows_gui.storage.saved_game import SavedGame
from gallows_gui.wordlists import capital


def dodge(move: Judgement, saved: SavedGame) -> str:
    honest = move.move.reason is Reason.SECRET
    if move.before == 1:
        text = (
            tr("The only word left has {letter}")
            if move.hit
            else tr("The only word left has no {letter}")
        )
    elif move.containing == 0:
        text = tr("{letter} is in none of these words")
    elif move.after == move.before:
        text = tr("Every word has {letter} just there")
    elif honest and move.hit:
        text = tr("{letter} is in {some} of these words, and in the one it picked")
    elif honest:
        text = tr("{letter} is in {some} of these words, but not in the one it picked")
    elif move.hit:
        text = tr("{letter} is in {some} of these words; it kept the {kept} with this pattern")
    else:
        text = tr("{letter} is in {some} of these words; it kept the {kept} without")
    return text.format(
        letter=capital(move.letter, saved.pool.alphabet),
        some=number(move.containing),
        kept=number(move.after),
    )


def judgement(move: Judgement, alphabet: str) -> str:
    if move.cost == 0:
        return tr("Best play")
    if move.cost is None:
        return ""
    text = tr("Win let go (best: {best})") if move.let_go else tr("+1 miss (best: {best})")
    return text.format(best=capital(move.best, alphabet))


def verdict(moves: list[Judgement], saved: SavedGame) -> str:
    """Where a guaranteed win was let go, or that there never was one."""
    won = saved.game.outcome is Outcome.WON
    if not moves:
        return tr("The game ended before the first guess.")
    if saved.game.resigned and moves[-1].standing_after is Standing.GUARANTEED:
        return tr("You gave up while a win was still guaranteed.")
    if slips := [(count, move) for count, move in enumerate(moves, 1) if move.let_go]:
        count, move = slips[-1]
        if won:
            text = tr("You let a guaranteed win go at guess {count}, {letter}, and won anyway.")
        else:
            text = tr(
                "You could have won: guess {count} ({letter}) let the win go. "
                "The best letter was {best}."
            )
        alphabet = saved.pool.alphabet
        return text.format(
            count=count, letter=capital(move.letter, alphabet), best=capital(move.best, alphabet)
        )
    standings = {moves[-1].standing_after, *(move.standing for move in moves)}
    if standings == {Standing.HOPELESS}:
        return tr("There never was a guaranteed win: a perfect cheat beats every way of playing.")
    if won and standings == {Standing.GUARANTEED}:
        return tr("A win was guaranteed from the start, and you never let it go.")
    if won and moves[0].standing is Standing.HOPELESS:
        return tr("No win was guaranteed at the start, but you got your chance and took it.")
    if Standing.GUARANTEED in standings:
        return tr("You had a guaranteed win. No guess is proven to have let it go.")
    return tr("No guaranteed win was found, though one is not ruled out.")


def shareable(saved: SavedGame) -> str:
    """The result without a single letter of the word, or of the guesses."""
    game = saved.game
    facts = [
        letter_count(len(game.pattern)),
        opponent_name(game.opponent),
        tr("misses: {misses}/{lives}").format(misses=game.misses, lives=game.lives),
    ]
    if saved.assisted:
        facts.append(tr("assisted"))
    squares = "".join("🟩" if move.hit else "❌" for move in game.moves)
    return f"Gallows · {headline(game)}\n{' · '.join(facts)}\n{squares}".rstrip()
