from datetime import date, datetime, timedelta, timezone

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from gallows_gui import daily


class Clock:
    def set(self, day, hour=12, zone=1):
        self.now = datetime(2027, 3, 1, hour, tzinfo=timezone(timedelta(hours=zone)))
        self.now += timedelta(days=day - 1)


@pytest.fixture
def clock(monkeypatch):
    """Set by the day of March 2027, whose first is daily game 425."""
    clock = Clock()
    clock.set(1)
    monkeypatch.setattr("gallows_gui.core.clock.now", lambda: clock.now)
    return clock


@pytest.fixture
def player(clock, launch):
    return launch("--mode", "daily")


def win_on(player, clock, *days, **when):
    for day in days:
        clock.set(day, **when)
        player.do("mode_daily")
        player.win()


def streaks(player):
    player.do("statistics")
    player.choose("mode", "Daily")
    figures = int(player.text("streak")), int(player.text("best_streak"))
    player.do("back")
    return figures


@pytest.mark.parametrize(
    ("language", "expected"), [("en", ("_______d", 6, 40)), ("nl", ("__a_____", 9, 76))]
)
def test_a_date_gives_the_same_game_on_every_machine(language, expected):
    game = daily(date(2026, 12, 25), language)
    assert (game.pattern, game.lives, len(game.candidates)) == expected


@pytest.mark.parametrize("language", ["en", "nl"])
def test_no_opening_comes_back_within_a_year(language, monkeypatch):
    monkeypatch.setattr("gallows_gui.modes.dealing.with_lives", lambda deal, *_: deal)  # for speed
    days = [date(2025, 9, 1) + timedelta(days) for days in range(366)]
    assert len({daily(day, language).pattern for day in days}) == 366


def test_what_is_not_a_date_is_refused():
    with pytest.raises(ValueError, match="date"):
        daily("2026-12-25")


def test_the_window_deals_what_the_library_does_and_resumes_it(player, launch):
    assert player.game == daily(date(2027, 3, 1))
    player.type("qz")
    assert launch("--mode", "daily").game == launch().game == player.game


def test_share_has_the_number_the_marks_and_the_help_but_no_letter(player):
    player.type("q")
    player.do("give_up", "share")
    first, second, marks, code = QGuiApplication.clipboard().text().splitlines()
    assert (first, marks) == ("Gallows · Daily no. 425 · You gave up", "❌")
    assert second == "7 lives · without help"
    assert code[-14:] == player.text("game_code")


def test_the_first_try_has_no_hint_undo_or_panel_and_a_second_has(player):
    player.type("q")
    helps = [player.action(name) for name in ("hint", "undo", "scenes")]
    assert not any(action.isEnabled() for action in helps)
    player.do("give_up")
    assert "at midnight" in player.text("clue")
    player.do("try_again")
    player.type("q")
    assert all(action.isEnabled() for action in helps)


def test_the_command_line_gives_no_look_at_a_first_try_under_way(player, launch):
    player.type("q")
    other = launch("--mode", "daily", "--seed", 425)
    assert (other.game, other.action("scenes").isEnabled()) == (player.game, False)


@pytest.mark.parametrize("language", ["en", "nl"])
def test_from_2027_each_day_has_seven_lives_and_its_own_opening(language):
    games = [daily(date(2027, 1, 1) + timedelta(days), language) for days in range(366)]
    assert ({game.lives for game in games}, len({game.pattern for game in games})) == ({7}, 366)


def test_a_day_that_is_done_shows_its_result_and_f2_goes_on_to_play(player):
    player.win()
    done = player.game
    player.do("play_again")
    assert (player.window.model.saved.mode, player.game.over) == ("play", False)
    player.do("mode_daily")
    assert (player.game, player.text("progress")) == (done, "Streak: 1 day")


def test_only_the_first_try_counts(player):
    player.do("give_up", "try_again")
    player.win()
    assert "just for fun" in player.find("title").accessibleName()
    assert streaks(player) == (0, 0)


def test_a_streak_waits_a_day_and_a_past_day_does_not_mend_it(player, clock):
    win_on(player, clock, 1, 2)
    clock.set(3)
    assert streaks(player) == (2, 2)
    win_on(player, clock, 4)
    player.do("calendar")
    player.click("number_427")
    assert player.game == daily(date(2027, 3, 3))
    player.win()
    assert streaks(player) == (1, 2)
    player.do("statistics")
    assert int(player.text("played")) == len(player.past()) == 4
    player.do("calendar")
    notes = [player.text(f"number_{number}").partition(": ")[2] for number in range(426, 430)]
    assert [note.endswith("won on the day") for note in notes] == [True, False, True, False]
    assert [note.count("3 stars") for note in notes] == [1, 1, 1, 0]
    assert not player.find("number_429").isEnabled()


@pytest.mark.parametrize(("day", "hour", "streak"), [(2, 1, 1), (2, 12, 0)])
def test_a_game_may_run_past_midnight_but_not_into_the_next_day(player, clock, day, hour, streak):
    player.type("e")
    clock.set(day, hour)
    player.win()
    assert streaks(player)[0] == streak


def test_a_streak_survives_a_clock_that_is_set_back_or_forward(player, clock):
    win_on(player, clock, 1, 2, 3)
    clock.set(-40)
    assert streaks(player) == (3, 3)
    win_on(player, clock, 300)
    win_on(player, clock, 4)
    assert streaks(player) == (4, 4)


@pytest.mark.parametrize(("zone", "streak"), [(11, 2), (-7, 1)])
def test_a_streak_survives_a_date_lost_over_the_pacific(player, clock, zone, streak):
    win_on(player, clock, 2, hour=20, zone=-8)
    win_on(player, clock, 4, hour=9, zone=zone)
    assert streaks(player)[0] == streak


def test_yesterdays_untouched_game_makes_way_for_todays(player, clock, launch):
    clock.set(2)
    assert launch().game == daily(date(2027, 3, 2))


def test_the_calendar_works_by_keyboard(player):
    player.do("calendar")
    for key in (Qt.Key.Key_PageUp, Qt.Key.Key_Down, Qt.Key.Key_Right):
        player.press(key)
    assert player.text("sheet_title") == "February 2027"
    player.press(Qt.Key.Key_Return)
    assert player.game == daily(date(2027, 2, 9))


def test_a_friends_code_leads_to_the_game_under_way(player):
    player.type("q")
    begun = player.game
    player.paste(player.window.board_model.code)
    assert player.game == begun


def test_a_game_that_was_seen_the_day_before_counts_as_helped(clock, launch):
    launch("--mode", "daily", "--seed", 426).do("give_up")
    clock.set(2)
    assert launch("--mode", "daily").window.model.saved.assisted


def test_a_code_for_the_same_day_in_another_language_is_another_game(player):
    player.do("language_nl", "mode_daily")
    dutch, code = player.game, player.window.board_model.code
    player.do("language_en", "mode_daily")
    player.type("q")
    player.paste(code)
    assert player.game == dutch


def sleep_until(player, clock, day, hour=8):
    clock.set(day, hour)
    player.window.findChild(QTimer, "date_check").timeout.emit()
    player.settle()


def test_overnight_an_untouched_game_makes_way_and_home_stays_open(player, clock):
    player.do("home")
    sleep_until(player, clock, 2)
    assert (player.page, player.game) == ("home", daily(date(2027, 3, 2)))


def test_overnight_home_no_longer_says_that_today_is_done(player, clock):
    player.do("give_up", "home")
    assert "A new game tomorrow" in player.find("daily_card").accessibleDescription()
    sleep_until(player, clock, 2)
    assert "Today’s game is ready" in player.find("daily_card").accessibleDescription()
    player.do("back")
    player.click("take_offer")
    assert player.game == daily(date(2027, 3, 2))


@pytest.mark.parametrize("hour", [1, 8])
def test_a_game_begun_yesterday_stays_and_says_when_it_is_late(player, clock, hour):
    player.type("e")
    sleep_until(player, clock, 2, hour)
    assert player.find("take_offer").isVisible()
    assert ("too late" in player.find("title").accessibleName()) is (hour == 8)
    player.win()
    assert ("does not count" in player.text("story")) is (hour == 8)


def test_a_win_in_time_does_not_turn_late_afterwards(player, clock):
    player.win()
    sleep_until(player, clock, 3)
    player.do("mode_play", "calendar")
    player.click("number_425")
    assert "does not count" not in player.text("story")


def test_a_day_before_the_first_has_no_number(clock, launch):
    clock.set(-600)
    assert launch("--mode", "daily").find("title").accessibleName() == "Daily"
