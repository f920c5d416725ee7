"""Daily: one numbered game for each local date, the same for everyone."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from gallows_gui.core.game import Outcome
from gallows_gui.core.openings import opening_for
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, SavedGame, Summary
from gallows_gui.core.setup import Setup
from gallows_gui.core.tally import Tally, tally, tries_by_number
from gallows_gui.language import tr
from gallows_gui.modes.mode import Dealing, Mode

FIRST_DAY = date(2026, 1, 1)
_ZONE = "zone"  # minutes east of Greenwich when the game was dealt
_HOUR = 3_600
_GRACE = 6 * _HOUR  # after midnight, in which the day's game may still be finished
_FAR_EAST = 180  # Minutes. A journey that far can swallow a date; summer time cannot.


class Day(NamedTuple):
    number: int
    zone: int


def now() -> datetime:
    return datetime.now().astimezone()


def number_of(day: date) -> int:
    return day.toordinal() - FIRST_DAY.toordinal() + 1


def today() -> Day:
    moment = now()
    return Day(number_of(moment), (moment.utcoffset() or timedelta()) // timedelta(minutes=1))


class Daily(Mode):
    id = "daily"
    command = "calendar"

    def name(self) -> str:
        return tr("Daily")

    def blurb(self) -> str:
        return tr("One game a day, the same for everyone.")

    def deal(self, dealing: Dealing) -> SavedGame:
        day = today()
        number = day.number if dealing.seed is None else dealing.seed
        details = {NUMBER: number}
        if number == day.number and number not in first_tries(dealing.games):
            details |= {FIRST_TRY: 1, _ZONE: day.zone}
        opening = opening_for(dealing.open_list.openings(None, dealing.check), number)
        saved = self._from_opening(dealing._replace(setup=Setup()), opening, number, **details)
        saved.assisted = number in tries_by_number(dealing.games)  # It has been seen before.
        return saved

    def title(self, saved: SavedGame) -> list[str]:
        name = tr("Daily no. {number}").format(number=saved.game.deal.seed)
        return [name] if FIRST_TRY in saved.details else [name, tr("just for fun")]

    def waiting_game(
        self, games: Sequence[Summary], list_id: str, number: int | None
    ) -> Summary | None:
        """A day that is done shows its result, so that it can be shared."""
        number = today().number if number is None else number
        if first := first_tries(games).get(number):
            return first
        tries = tries_by_number(games).get(number)
        return tries[-1] if tries and number != today().number else None

    def is_stale(self, saved: SavedGame) -> bool:
        untouched = FIRST_TRY in saved.details and not saved.played
        return untouched and saved.game.deal.seed != today().number

    def next_mode(self, games: Sequence[Summary]) -> str:
        first = first_tries(games).get(today().number)
        return Setup.mode if first and first.outcome != Outcome.PLAYING else self.id

    def next_text(self, saved: SavedGame) -> str:
        return tr("Another game")

    def endings(self, saved: SavedGame) -> tuple[str, ...]:
        return "share", "review", "play_again"

    def tally(self, games: Sequence[Summary]) -> Tally:
        """Streaks go by the games' numbers, so no clock can undo one."""
        firsts = first_tries(games)
        runs: list[list[Day]] = []
        for number, game in sorted(firsts.items()):
            if game.outcome == Outcome.WON and on_time(game):
                day = Day(number, game.detail(_ZONE) or 0)
                if not runs or not _adjoin(runs[-1][-1], day, firsts):
                    runs.append([])
                runs[-1].append(day)
        day = today()
        lost = day.number in firsts and firsts[day.number].outcome == Outcome.LOST
        ahead = [run for run in runs if run[-1].number >= day.number]
        behind = [run for run in runs if not lost and _adjoin(run[-1], day, firsts)]
        alive = behind + ahead
        return tally(firsts.values())._replace(
            streak=len(alive[0]) if alive else 0, best_streak=max(map(len, runs), default=0)
        )

    def progress(self, games: Sequence[Summary], list_id: str) -> str:
        streak = self.tally(games).streak
        if self.next_mode(games) == self.id:
            if streak:
                return tr("Keep your streak of %Ln going!", "", streak)
            return tr("Today’s game is ready")
        return tr("%Ln days in a row", "", streak) if streak else tr("A new game tomorrow")


def first_tries(games: Sequence[Summary]) -> dict[int, Summary]:
    """By number, the first try of each day that was begun on that day.

    Two windows can each make one. Then it is the one that was finished first.
    """
    ordered = sorted(games, key=lambda game: game.outcome == Outcome.PLAYING)
    return {
        number: game
        for game in reversed(ordered)
        if game.detail(FIRST_TRY) and (number := game.detail(NUMBER)) is not None
    }


def on_time(game: Summary) -> bool:
    """Whether a first try was finished on its day. A lost date counts as that."""
    days = FIRST_DAY.toordinal() - date(1970, 1, 1).toordinal() + (game.detail(NUMBER) or 0)
    midnight = days * 24 * _HOUR - (game.detail(_ZONE) or 0) * 60
    return game.played_at < midnight + _GRACE


def _adjoin(earlier: Day, later: Day, firsts: dict[int, Summary]) -> bool:
    gap = later.number - earlier.number
    skipped = later.zone - earlier.zone >= _FAR_EAST and earlier.number + 1 not in firsts
    return gap == 1 or (gap == 2 and skipped)
