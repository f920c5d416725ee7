"""The end of a game: the word, what the opponent really did, and what the word means."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SECOND_TRY, SavedGame
from gallows_gui.language import isolated, shortened, tr, with_note
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.meanings import meaning_of
from gallows_gui.modes.names import guess_name, listed, opponent_name, quoted, some_of

_LONGEST_CLUE = 160


def against_par(misses: int, par: int) -> str:
    return tr("%Ln misses, par {par}", "", misses).format(par=par)


def headline(game: Game, outcome: Outcome, par: int | None, under_par: bool) -> str:
    won = outcome is Outcome.WON
    if game.resigned:
        return tr("You gave up")
    if par is None or (not won and game.misses <= par):
        return tr("You won!") if won else tr("You lost")
    score = against_par(game.misses, par)
    if under_par:
        return tr("Under par! {score}").format(score=score)
    return score if won else tr("Lost: {score}").format(score=score)


def why_no_stars(saved: SavedGame) -> str:
    if SECOND_TRY in saved.details:
        return tr("A second try earns no stars.")
    return tr("Help earns no stars.")


def what_happened(game: Game, pool: Pool) -> str:
    word, seed = game.word, game.deal.seed
    fields = {"word": quoted(word, pool), "opponent": opponent_name(game.opponent)}
    if game.deal.secret:
        text = tr("{opponent} picked {word} at the start, and never changed it.")
    elif others := [other for other in game.candidates if other != word]:
        texts = [
            tr("It names {word}, but {others} would have done just as well."),
            tr("{opponent} never picked a word. Besides {word}, it still had {others}."),
            tr("It picked {word} at the last moment. It also had {others}."),
        ]
        text = texts[seed % len(texts)]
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
            texts = [
                tr("{opponent} still had {dropped}, but your {guess} took that away."),
                tr("It could have been {dropped}, until you tried {guess}. It ended as {word}."),
                tr("On the way to {word}, your {guess} made {opponent} drop {dropped}."),
                tr("Before your {guess}, the word might still have been {dropped}."),
            ]
            text = texts[seed % len(texts)]
    else:
        text = tr("{opponent} had only one word all along: {word}.")
    return text.format(**fields)


def meaning(game: Game, pool: Pool) -> str:
    """The list's own clue, or else the shipped meaning."""
    spelling, word = pool.spelling(game.word), noted(game.word, pool)
    if clue := pool.clues.get(game.word):
        return f"{word}: {isolated(shortened(clue, _LONGEST_CLUE))}"
    found = meaning_of(spelling.lower(), pool.language) if pool.language in LANGUAGES else None
    if game.word in pool.notes:
        return f"{word}: {found.text}" if found else word
    return f"{found.headword}: {found.text}" if found else ""


def noted(word: str, pool: Pool) -> str:
    return with_note(isolated(pool.spelling(word)), isolated(pool.notes.get(word, "")))


def _last_switch(game: Game) -> Game | None:
    """The position after the last dodge, or else after the last reply that dropped any word."""
    switches = [position for position in game.positions if position.given_up]
    dodges = [position for position in switches if not position.moves[-1].hit]
    return next(reversed(dodges or switches), None)
