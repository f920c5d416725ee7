import pytest
from PySide6.QtCore import Qt

from gallows_gui import Game


def test_letters_typed_during_a_reply_are_kept_in_order(launch):
    player = launch("--opponent", "mastermind", "--length", 10, "--lives", 20, "--seed", 3)
    expected = Game.new(player.game.candidates, 10, 20, "mastermind", 3)
    player.type("eaeio", wait=False)
    assert (player.game.guessed, player.text()) == ("", "Let me think about E…")
    player.settle()
    for letter in "eaio":
        expected = expected.guess(letter)
    assert player.game == expected


@pytest.mark.parametrize("interruption", ["undo", "give_up"])
def test_a_stale_reply_is_dropped(launch, interruption):
    player = launch("--opponent", "mastermind", "--length", 15)
    player.type("ea", wait=False)
    player.do(interruption)
    player.outlast_threads()
    assert player.game.guessed == ""


def test_letters_waiting_at_the_end_cost_nothing(launch):
    player = launch("--opponent", "mastermind", "--length", 12, "--lives", 1)
    player.type("zqe")
    assert (player.game.guessed, player.game.outcome) == ("z", "lost")


@pytest.mark.parametrize("opponent", ["honest", "greedy", "mastermind"])
def test_clicking_the_hinted_keys_wins_with_exact_lives(launch, opponent):
    player = launch("--opponent", opponent, "--length", 9, "--lives", 6)
    while not player.game.over:
        player.press(Qt.Key.Key_H, Qt.KeyboardModifier.ControlModifier)
        letter = player.text().removeprefix("Try ")[0]
        assert player.find(f"key_{letter.lower()}").accessibleName() == f"{letter}, hint"
        assert "sure to win" in player.text() or "cannot miss" in player.text()
        player.click_keys(letter.lower())
    assert player.game.outcome == "won"
    assert player.window.model.saved.assisted


def test_a_hint_promises_no_win_that_is_not_there(trap):
    trap.type("ail")
    trap.do("hint")
    assert "you will need luck" in trap.text()


def test_a_hint_overtaken_by_a_guess_is_dropped(trap):
    trap.action("hint").trigger()
    trap.type("z")
    trap.outlast_threads()
    assert (trap.text(), trap.window.model.saved.assisted) == (
        "No Z. None of my words has it.",
        False,
    )


def test_undo_takes_back_a_guess_or_giving_up(trap):
    assert not trap.action("undo").isEnabled()
    trap.type("az")
    trap.do("give_up", "undo")
    assert (trap.game.guessed, trap.game.outcome) == ("az", "playing")
    trap.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (trap.game.guessed, trap.game.misses, trap.window.model.saved.assisted) == ("a", 0, True)
    assert trap.find("key_z").isEnabled()


def test_a_hint_asked_during_a_reply_follows_it(launch):
    player = launch("--opponent", "mastermind", "--length", 15)
    player.type("e", wait=False)
    player.do("hint")
    assert player.game.guessed == "e"
    assert player.text().startswith("Try ")
