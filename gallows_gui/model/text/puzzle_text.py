"""Why a puzzle was won or lost."""

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.pool import Pool
from gallows_gui.core.proofs import prove
from gallows_gui.core.puzzles import punished
from gallows_gui.language import tr
from gallows_gui.modes.names import all_named, guess_name


def ending(game: Game, pool: Pool) -> str:
    if game.outcome is Outcome.WON:
        return solution(game.history[0], pool, brief=True)
    lost = punished(game)
    if lost is None:
        return tr("You gave up, but you could still have won.")
    if lost.lives_left:
        text = tr(
            "After {guess} it kept {words}. Telling them apart can cost %Ln lives, "
            "and that is all you had.",
            "",
            lost.lives_left,
        )
    else:
        text = tr("You had no life to spare, and it dodged {guess} by keeping {words}.")
    guess = guess_name(lost.moves[-1].guess, pool)
    return text.format(guess=guess, words=all_named(lost.candidates, pool))


def solution(start: Game, pool: Pool, brief: bool = False) -> str:
    letter = prove(start.candidates).letter(start.candidates, start.guessed)
    text = tr("Only the letter {guess} wins.").format(guess=guess_name(letter, pool))
    if brief:
        return f"{text} " + tr("After any other, it keeps words that take too many lives.")
    groups = " | ".join(", ".join(family.words) for family in start.families(letter))
    return f"{text} " + tr("Each group that it leaves can be told apart in time: {groups}").format(
        groups=groups
    )
