"""How a player's results have changed, as a mode gives it to the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from gallows_gui.core.game import Outcome
from gallows_gui.core.par import NEAR_PAR
from gallows_gui.core.saved_game import GameSummary
from gallows_gui.language import number, tr

SHOWN = 40  # of the latest games
_STRETCH = 10  # games that are averaged
_FEWEST_COMPARED = 3
_MOST_TICKS = 8
_CLEAR_CHANGE = 0.3  # misses a game


class Trend(NamedTuple):
    """A chart in which higher is better."""

    figure_name: str
    figure: str
    verdict: str
    legend: str
    points: list[tuple[int, bool]]  # each game's height, and whether it went well
    line: Sequence[float]  # its height at each game
    ticks: dict[int, str]  # the heights that are labelled. The chart spans them.


def against_par(games: Sequence[GameSummary]) -> Trend:
    points = []
    for game in games:
        if game.par is not None and game.unaided:
            won, over = game.outcome == Outcome.WON, game.misses - game.par
            # Giving up, or having few lives, must not look better than a one-star win.
            points.append((-over if won else -max(over, NEAR_PAR + 1), won))
    shown = [0, -NEAR_PAR, *(height for height, _ in points[-SHOWN:])]
    step = 1 + (max(shown) - min(shown)) // _MOST_TICKS
    heights = range(min(shown) // step * step, max(shown) + step, step)
    ticks = {height: f"{-height:+}" if height else tr("Par") for height in heights}
    return in_misses(tr("Average over par"), points, ticks)


def in_misses(name: str, points: list[tuple[int, bool]], ticks: dict[int, str]) -> Trend:
    """For heights that count down from perfect play. The figure is how far, on recent average."""
    heights = [height for height, _ in points]
    ends = range(1, len(heights) + 1)[-SHOWN:]
    line = [_mean(heights[max(0, end - _STRETCH) : end]) for end in ends]
    figure = number(round(0 - line[-1], 1)) if line else "–"  # A plain minus would give -0.
    legend = tr("Each mark is a game without help. The line is your average over ten games.")
    return Trend(name, figure, _comparison(heights), legend, points[-SHOWN:], line, ticks)


def _mean(heights: Sequence[int]) -> float:
    return sum(heights) / len(heights)


def _comparison(heights: Sequence[int]) -> str:
    """Sets the latest games beside as many before them. `heights` are in misses."""
    count = min(_STRETCH, len(heights) // 2)
    if count < _FEWEST_COMPARED:
        more = 2 * _FEWEST_COMPARED - len(heights)
        return tr("Play %Ln more games without help to see your trend.", "", more)
    gain = round(_mean(heights[-count:]) - _mean(heights[-2 * count : -count]), 1)
    if gain >= _CLEAR_CHANGE:
        text = tr("Your last {count} games were better than the {count} before. Well done!")
    elif gain <= -_CLEAR_CHANGE:
        text = tr("Your last {count} games were not as good as the {count} before.")
    else:
        text = tr("Your last {count} games went about as well as the {count} before.")
    return text.format(count=count)
