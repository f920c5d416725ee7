"""Daily: one numbered game for each local date, the same for everyone."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from gallows_gui.core import clock
from gallows_gui.core.game import Outcome
from gallows_gui.core.history import History, Streaks, tries_by_number
from gallows_gui.core.lives import Level
from gallows_gui.core.openings import opening_for
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, GameSummary, SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import OpenList, bundled_list
from gallows_gui.modes.board import Board, Command, Result
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.steps import DealNew, Step

FIRST_DAY = date(2026, 1, 1)
_ZONE = "zone"  # a detail: minutes east of Greenwich when the game was dealt
_HOUR = 3_600
_GRACE = 6 * _HOUR  # after midnight, in which the day's game may still be finished
_FAR_EAST = 180  # Minutes. A journey that far east can skip a date; summer time cannot.
_HELP = {Command.HINT, Command.UNDO, Command.SCENES}


class Day(NamedTuple):
    number: int
    zone: int


def number_of(day: date) -> int:
    return day.toordinal() - FIRST_DAY.toordinal() + 1


def today() -> Day:
    moment = clock.now()
    return Day(number_of(moment), (moment.utcoffset() or timedelta()) // timedelta(minutes=1))


class Daily(Mode):
    id = emblem = "daily"
    featured = True

    def name(self) -> str:
        return tr("Daily")

    def blurb(self) -> str:
        return tr("One game a day, the same for everyone.")

    def waiting(self, history: History, number: int | None = None) -> GameSummary | None:
        """Even a finished game is gone back to, so that its result can be shared."""
        number = today().number if number is None else number
        if first := first_tries(history.games).get(number):
            return first
        tries = tries_by_number(history.games).get(number)
        return tries[-1] if tries and number != today().number else None

    def after(self, history: History, finished: SavedGame | None) -> Step:
        return DealNew(None) if _done_today(history) else self.enter(history)

    def deal(self, dealing: Dealing) -> SavedGame:
        number = today().number if dealing.seed is None else dealing.seed
        open_list = bundled_list(_list_of(number, dealing.open_list))
        return self.deal_from_code(dealing._replace(open_list=open_list, seed=number))

    def deal_from_code(self, dealing: Dealing) -> SavedGame:
        """A released code may name an older edition than its day has. That game is just for fun."""
        day, games, number = today(), dealing.history().games, dealing.seed_or_new()
        details = {NUMBER: number}
        is_todays = number == day.number and dealing.open_list.id == _list_of(
            number, dealing.open_list
        )
        if is_todays and number not in first_tries(games):
            details |= {FIRST_TRY: 1, _ZONE: day.zone}
        open_list = dealing.open_list
        normal = open_list.openings_of_level(Level.NORMAL, None)
        opening = opening_for(normal or open_list.openings(None, dealing.check), number)
        saved = dealing._replace(setup=Setup()).from_opening(self.id, opening, number, **details)
        saved.assisted = number in tries_by_number(games)  # The player has seen this deal.
        return saved

    def label(self, game: GameSummary) -> list[str]:
        number = game.detail(NUMBER) or 0
        # A clock that is set before the first day still gets a game, but no number.
        name = tr("Daily no. {number}").format(number=number) if number >= 1 else self.name()
        return [name] if game.detail(FIRST_TRY) else [name, tr("just for fun")]

    def title(self, saved: SavedGame) -> list[str]:
        title = super().title(saved)
        if FIRST_TRY in saved.details and _is_late(saved):
            return [*title, tr("too late for the streak")]
        return title

    def board(self, saved: SavedGame) -> Board:
        outdated = FIRST_TRY in saved.details and saved.game.deal.seed != today().number
        board = super().board(saved)
        if FIRST_TRY in saved.details and not saved.game.over:
            rule = tr("An everyday word. One try, with no hints or undo.")
            board = replace(board, allowed=board.allowed - _HELP, clue=rule)
        elif saved.game.over and saved.game.deal.seed == today().number:
            board = replace(board, clue=tr("The next daily game comes tonight, at midnight."))
        commands = Command.SHARE, Command.REVIEW, Command.PLAY_AGAIN
        if FIRST_TRY not in saved.details:  # The player is going through past days.
            commands = Command.CALENDAR, Command.REVIEW, Command.SHARE
        return replace(
            board,
            next_text=tr("Another game"),
            header_command=Command.CALENDAR,
            ending_commands=commands,
            outdated=outdated,
        )

    def result(self, saved: SavedGame) -> Result:
        result = super().result(saved)
        if FIRST_TRY in saved.details and _is_late(saved) and result.outcome is Outcome.WON:
            late = tr("Its day was already over, so this win does not count for your streak.")
            return result._replace(story=f"{late} {result.story}")
        return result

    def counted(self, games: Sequence[GameSummary]) -> Sequence[GameSummary]:
        """One game for each day: its first try, or for a past day the one that was played first."""
        chosen = {number: tries[0] for number, tries in tries_by_number(games).items()}
        ids = {game.id for game in (chosen | first_tries(games)).values()}
        return [game for game in games if game.id in ids]

    def streaks(self, history: History) -> Streaks:
        """Streaks follow the games' numbers, so changing the clock cannot break one."""
        firsts = first_tries(history.games)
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
        return Streaks(len(alive[0]) if alive else 0, max(map(len, runs), default=0))

    def progress(self, history: History, list_id: str) -> str:
        if history.live and FIRST_TRY not in history.live.details:
            return ""  # That game had no part in the streak.
        streak = self.streaks(history).current
        if _done_today(history):
            return tr("%Ln days in a row", "", streak) if streak else tr("A new game tomorrow")
        if streak:
            return tr("Keep your streak of %Ln going!", "", streak)
        return tr("Today’s game is ready")


def first_tries(games: Sequence[GameSummary]) -> dict[int, GameSummary]:
    """By number, the first try of each day that was begun on that day.

    If two windows each made a first try, the one that was finished first counts.
    """
    ordered = sorted(games, key=lambda game: not game.finished)
    return {
        number: game
        for game in reversed(ordered)
        if game.detail(FIRST_TRY) and (number := game.detail(NUMBER)) is not None
    }


def on_time(game: GameSummary) -> bool:
    """Whether a first try was finished before its deadline. True if its date is unknown."""
    return game.played_at < _deadline(Day(game.detail(NUMBER) or 0, game.detail(_ZONE) or 0))


def _list_of(number: int, like: OpenList) -> str:
    return LANGUAGES[str(like.language)].daily_edition(number).id


def _is_late(saved: SavedGame) -> bool:
    moment = saved.played_at if saved.game.over else clock.now().timestamp()
    return moment >= _deadline(Day(saved.game.deal.seed, saved.details.get(_ZONE, 0)))


def _deadline(day: Day) -> int:
    """In seconds since 1970."""
    next_day = FIRST_DAY.toordinal() - date(1970, 1, 1).toordinal() + day.number
    return next_day * 24 * _HOUR - day.zone * 60 + _GRACE


def _done_today(history: History) -> bool:
    first = first_tries(history.games).get(today().number)
    return first is not None and first.finished


def _adjoin(earlier: Day, later: Day, firsts: dict[int, GameSummary]) -> bool:
    gap = later.number - earlier.number
    skipped = later.zone - earlier.zone >= _FAR_EAST and earlier.number + 1 not in firsts
    return gap == 1 or (gap == 2 and skipped)
