import pytest
from PySide6.QtWidgets import QMessageBox


@pytest.fixture
def veteran(launch, word_file):
    player = launch(word_file("otter\n"), "--lives", 3)
    for letters in ("zoter", "xzoter", "xyz", "yzoter"):
        player.type(letters)
        player.do("play_again")
    player.do("hint")
    player.type("oter")
    player.do("play_again")
    player.type("o")
    player.do("statistics")
    return player


def figures(player):
    return [player.text(name) for name in ("played", "win_rate", "streak", "best_streak")]


def test_it_opens_on_the_mode_in_play(veteran):
    assert (veteran.chosen("mode"), figures(veteran)) == ("Classic", ["5", "80%", "2", "2"])


def test_the_trend_shows_a_player_getting_better(launch, word_file):
    for wasted in ("xyz", "xyz", "xy", "x", "", ""):
        player = launch(word_file("bail\nfail\nhail\nmail\n"), "--lives", 9, "--seed", 1)
        player.type(wasted)
        player.win()
    player.do("statistics")
    assert player.text("caption").startswith("Your last 3 games were better than the 3 before.")
    assert player.text("skill") == "1.5"


def test_each_kind_of_game_has_its_own_figures(veteran):
    veteran.choose("mode", "Play")
    assert figures(veteran) == ["0", "–", "0", "0"]


def test_an_unfinished_game_does_not_give_its_word_away(veteran):
    assert veteran.cells("past_games")[0][:3] == ["Classic", "o _ _ _ _", "Unfinished"]


def test_a_past_game_opens_in_the_review_and_the_live_one_stays(veteran):
    veteran.find("past_games").selectRow(3)
    veteran.find("open_game").click()
    veteran.settle()
    assert veteran.text("step") == "Guess 1 of 3: X, a miss"
    veteran.do("back")
    assert veteran.page == "statistics"
    veteran.do("back")
    assert veteran.game.guessed == "o"


def test_a_game_left_for_another_can_be_continued(trap, word_file):
    trap.type("ab")
    left = trap.game
    trap.open_list(word_file("otter\n", "other.txt"))
    trap.do("statistics")
    trap.find("open_game").click()
    assert trap.game == left


@pytest.mark.parametrize(("answer", "left"), [("Cancel", 6), ("Delete", 1)])
def test_clearing_asks_first_and_spares_the_live_game(veteran, answer, left):
    veteran.click("clear")
    next(one for one in veteran.dialog(QMessageBox).buttons() if one.text() == answer).click()
    assert len(veteran.cells("past_games")) == left


def test_winning_one_game_again_makes_no_streak(launch, word_file):
    player = launch(word_file("ox\n"))
    for _ in range(3):
        player.type("ox")
        player.do("undo")
    player.do("statistics")
    assert figures(player)[2:] == ["1", "1"]
