"""What the solver's proofs mean for a game that is about to start, in plain words."""

from gallows_gui.core.levels import LIVES
from gallows_gui.core.lives import Level
from gallows_gui.core.solver.bounds import Bounds, Standing
from gallows_gui.language import tr


def fixed_lives(level: Level) -> str:
    """For a list on which the level chooses the opening."""
    kind = {
        Level.EASY: tr("Most games are won."),
        Level.NORMAL: tr("A close game."),
        Level.HARD: tr("Hard, but you can always win."),
    }[level]
    return " ".join([tr("%Ln lives.", "", LIVES[level]), kind])


def level_meaning(level: Level) -> str:
    """Describes a level in words that are true of any deal."""
    return {
        Level.EASY: tr("Plenty of lives."),
        Level.HARD: tr("Few lives, but always enough to win."),
        Level.EXACT: tr("Just enough lives for a perfect player."),
        Level.CUSTOM: tr("Whether that is enough to be sure of a win depends on the word."),
    }.get(level, tr("Enough lives for a close game."))


def outlook(proof: Bounds, lives: int) -> str:
    prospect = {
        Standing.GUARANTEED: tr("With best play, you are sure to win."),
        Standing.HOPELESS: tr("Against a perfect cheat, you cannot win."),
        Standing.UNKNOWN: tr("It is not known whether you can be sure to win."),
    }[proof.standing(lives)]
    if proof.exact:
        grounds = tr("A perfect cheat makes a perfect player miss %Ln times.", "", proof.upper)
    else:
        grounds = tr("A perfect cheat makes a perfect player miss {least} to {most} times.").format(
            least=proof.lower, most=proof.upper
        )
    return " ".join([tr("%Ln lives.", "", lives), prospect, grounds])
