import pytest
from PySide6.QtCore import Qt

from gallows_gui.core.answering import answer, beatable_deal, question
from gallows_gui.core.cancelling import never
from gallows_gui.core.proofs import prove
from gallows_gui.core.setup import Setup
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.modes.cheat import Cheat
from gallows_gui.modes.dealing import Dealing
from tests.modes.tables import stored


@pytest.fixture
def player(launch):
    return launch("--mode", "cheat", "--seed", 3)


def scores(game):
    """Those of every way of answering, the first of which is Greedy's."""
    if game.over:
        return [game.misses]
    asked = question(game)
    return [
        score
        for place in range(len(asked.families))
        for score in scores(answer(game, asked, place))
    ]


@pytest.mark.parametrize("list_id", ["bundled:everyday", "bundled:nl"])
@pytest.mark.parametrize("seed", range(3))
def test_greedy_can_be_beaten_and_the_most_can_be_reached(list_id, seed):
    saved = Cheat().deal(Dealing(bundled_list(list_id), Setup(), prove, seed))
    reached = scores(saved.game)
    assert reached[0] < max(reached) == saved.par == prove(saved.game.candidates).lower


@pytest.mark.parametrize("seed", [73, 223, 8689])
def test_a_seed_whose_first_shuffle_cannot_be_beaten_gets_another(seed):
    saved = Cheat().deal(Dealing(bundled_list("bundled:everyday"), Setup(), prove, seed))
    assert scores(saved.game)[0] < max(scores(saved.game))


def test_a_list_without_a_beatable_deal_is_refused():
    with pytest.raises(ValueError, match="Greedy"):
        beatable_deal({3: ["cat", "hat"]}, ["_a_"], 1, never)


def test_keeping_the_largest_by_mouse_falls_short_and_the_ending_says_what_was_better(player):
    first = player.window.model.board.question.families[0]
    assert player.text("family_1").endswith(", ".join(first.words))
    while not player.game.over:
        player.click("family_1")
    score = f"{player.game.misses} of {player.game.lives} misses"
    assert (player.text("headline"), player.find("gallows").isVisible()) == (score, False)
    assert player.find("stars_so_far").accessibleName() == "2 stars"
    assert "would have forced more misses" in player.text("story")
    player.do("statistics")
    assert player.past() == [f"★★☆ {score}"]


def test_following_the_hints_by_number_is_perfect_but_earns_no_stars(player):
    while not player.game.over:
        player.do("hint")
        player.type(player.text().removeprefix("Keep number ")[0])
    score = f"{player.game.lives} of {player.game.lives} misses"
    assert (player.text("headline"), player.game.lives_left) == (f"Perfect! {score}", 0)
    assert player.find("stars_so_far").accessibleName() == "0 stars"
    player.do("play_again", "statistics")
    assert player.past()[0] == f"{score}, with help"
    player.find("open_game").click()
    assert (player.page, player.text("headline")) == ("board", f"Perfect! {score}")


@pytest.mark.parametrize(("misses", "stars"), [(4, 3), (3, 2), (2, 1), (1, 1), (0, 0)])
def test_stars_go_by_how_near_the_most_the_misses_are(misses, stars):
    assert Cheat().score(stored("lost", par=4)._replace(misses=misses)).stars == stars


def test_arrows_and_enter_choose_and_letters_do_nothing(player, launch):
    second = player.window.model.board.question.families[1]
    player.type("e09")
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        player.press(key)
    assert player.game.positions[1].candidates == second.words
    assert launch().game == player.game


def test_undo_goes_back_to_the_last_choice(player):
    while not player.game.over:
        before = player.game
        player.type(str(len(player.window.model.board.question.families)))
    player.do("undo")
    assert player.game == before
