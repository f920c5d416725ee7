"""The end of a game: the word, what the opponent really did, and what the word means."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.pool import Pool
from gallows_gui.language import isolated, tr
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.meanings import meaning_of
from gallows_gui.modes.names import guess_name, listed, opponent_name, quoted, some_of

_LONGEST_CLUE = 160


def headline(game: Game, outcome: Outcome) -> str:
    if outcome is Outcome.WON:
        return tr("You won!")
    return tr("You gave up") if game.resigned else tr("You lost")


def what_happened(game: Game, pool: Pool) -> str:
    word, seed = game.word, game.deal.seed
    fields = {"word": quoted(word, pool), "opponent": opponent_name(game.opponent)}
    if game.deal.secret:
        text = tr("{opponent} picked {word} at the start, and never changed it.")
    elif others := [other for other in game.candidates if other != word]:
        text = tr("{opponent} never picked a word. Besides {word}, it still had {others}.")
        fields["others"] = listed(others, pool, seed)
    elif switch := _last_switch(game):
        move = switch.moves[-1]
        fields["guess"] = guess_name(move.guess, pool)
        fields["dropped"] = quoted(some_of(switch.given_up, 1, seed)[0], pool)
        if move.is_word:
            text = tr(
                "It could have been {guess}, until you said so. {opponent} switched to {word}."
            )
        else:
            text = tr("It could have been {dropped}, until you tried {guess}. It ended as {word}.")
    else:
        text = tr("{opponent} had only one word all along: {word}.")
    return text.format(**fields)


def meaning(game: Game, pool: Pool) -> str:
    """The list's own clue, or else the shipped meaning."""
    spelling = pool.spelling(game.word)
    if clue := pool.clues.get(game.word):
        clue = clue if len(clue) <= _LONGEST_CLUE else clue[:_LONGEST_CLUE] + "…"
        return f"{isolated(spelling)}: {isolated(clue)}"
    found = meaning_of(spelling.lower(), pool.language) if pool.language in LANGUAGES else None
    return f"{found.headword}: {found.text}" if found else ""


def _last_switch(game: Game) -> Game | None:
    """The position after the last dodge, or else after the last reply that dropped any word."""
    switches = [position for position in game.history if position.given_up]
    dodges = [position for position in switches if not position.moves[-1].hit]
    return next(reversed(dodges or switches), None)
