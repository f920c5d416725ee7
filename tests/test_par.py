import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from gallows_gui import Game, par
from gallows_gui.core.par import NO_PAR, par_from
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.modes import MODES
from gallows_gui.modes.trend import against_par
from tests.modes.tables import stored
from tests.storage.files import execute, varied_profile

TRAP = "bail\nfail\nhail\nmail\n"


def game(outcome, misses, assisted=False, **details):
    return stored(outcome, **details)._replace(misses=misses, assisted=assisted)


@pytest.mark.parametrize(
    ("played", "score"),
    [
        (game("won", 2, par=3), "★★★ 2 misses, par 3"),
        (game("won", 3, par=3), "★★★ 3 misses, par 3"),
        (game("won", 4, par=3), "★★☆ 4 misses, par 3"),
        (game("won", 5, par=3), "★★☆ 5 misses, par 3"),
        (game("won", 6, par=3), "★☆☆ 6 misses, par 3"),
        (game("won", 0, par=0), "★★★ 0 misses, par 0"),
        (game("won", 3, assisted=True, par=3), "3 misses, par 3"),
        (game("won", 3, par=3, second=1), "3 misses, par 3"),
        (game("lost", 7, par=3), "Lost: 7 misses, par 3"),
        (game("lost", 2, par=3), "Lost: 2 misses"),
        (game("won", 2, par=NO_PAR), "Won: 2 misses"),
        (game("won", 2), "Won: 2 misses"),
    ],
)
def test_scores(played, score):
    assert str(MODES["play"].score(played)) == score


@pytest.mark.parametrize(
    ("words", "proof", "found"),
    [("ab cd", Bounds(1, 1), 1), ("ab cd", Bounds(0, 1), NO_PAR), ("ab", Bounds(0, 0), NO_PAR)],
)
def test_par_needs_a_proof_and_a_choice_of_words(words, proof, found):
    assert par_from(words.split(), proof) == found


def test_par_is_that_of_the_deal_at_any_move():
    start = Game.new(TRAP.split(), 4, 9)
    assert par(start) == par(start.guess("b").guess("f")) == 3
    with pytest.raises(ValueError, match="Game"):
        par("bail")


def test_the_trend_leaves_out_help_and_is_not_flattered_by_giving_up():
    games = [game("won", 2, par=3), game("won", 0, True, par=3), game("lost", 0, par=3)]
    trend = against_par([*games, game("won", 1)])
    assert (trend.points, trend.line) == ([(1, True), (-3, False)], [1, -1])


def test_the_board_the_ending_share_and_past_games_agree(launch, word_file):
    player = launch(word_file(TRAP), "--lives", 9)
    assert (player.text("par"), player.find("par").isVisible()) == ("Par 3", True)
    player.type("zbfhmail")
    assert (player.text("headline"), player.find("stars").accessibleName()) == (
        "4 misses, par 3",
        "2 stars",
    )
    player.do("share", "statistics")
    assert QGuiApplication.clipboard().text().splitlines()[0].endswith("★★☆ 4 misses, par 3")
    assert player.past() == ["★★☆ 4 misses, par 3"]


@pytest.mark.parametrize("helped", [False, True])
def test_under_par_is_an_event_unless_it_was_helped(launch, word_file, helped):
    player = launch(word_file("abbc\nabcb\nabcc\ndddd\neeee\n"), "--lives", 9)
    player.do(*["hint"] * helped)
    player.type("abc")
    assert player.text("headline") == ("" if helped else "Under par! ") + "0 misses, par 2"
    assert ("under par" in player.text().lower()) is not helped
    assert player.text("story").startswith("Help earns no stars.") is helped


@pytest.mark.parametrize(("words", "opponent"), [(TRAP, "honest"), ("mail", "greedy")])
def test_where_nobody_cheats_nothing_is_said_of_par(launch, word_file, words, opponent):
    player = launch(word_file(words), "--opponent", opponent)
    player.win()
    assert player.text("headline") == "You won!"
    assert not any(player.find(name).isVisible() for name in ("par", "stars"))


@pytest.mark.parametrize("version", [1, 2])
def test_old_games_get_their_par_and_keep_all_else(launch, profile, version):
    varied_profile(profile, version)
    player = launch()
    others = "SELECT id, sequence, played_at, outcome, record FROM games ORDER BY id"
    before = execute(profile, others)
    player.do("statistics")
    results = zip(player.past(), player.past("Opponent"), strict=True)
    assert {"par" in result for result, opponent in results if opponent == "Honest"} <= {False}
    assert any(", par " in result for result in player.past())
    assert execute(profile, others) == before


def test_the_header_names_the_level_and_share_gives_the_code_at_any_time(launch):
    player = launch("--mode", "play")
    assert player.find("title").accessibleName() == "Play  ·  Normal  ·  Everyday English"
    player.do("share")
    friend = launch("--mode", "puzzle")
    friend.paste(QGuiApplication.clipboard().text())
    assert (friend.game, friend.text("par")) == (player.game, player.text("par"))
    assert friend.find("title").accessibleName() == player.find("title").accessibleName()


def test_the_game_menu_stays_short(trap):
    [menu] = [one for one in trap.window.findChildren(QMenu) if one.title() == "&Game"]
    assert sum(not action.isSeparator() for action in menu.actions()) <= 10
