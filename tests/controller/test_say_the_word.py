import pytest
from PySide6.QtCore import Qt

ENTER = Qt.Key.Key_Return


def say(player, text):
    player.press(ENTER)
    player.type(text)
    player.press(ENTER)


def test_a_refused_word_costs_a_life_and_is_gone(trap, launch):
    trap.type("ail")
    say(trap, "b")
    assert trap.text() == "No, it is not “bail”. Not any more!"
    assert (trap.game.misses, trap.game.guessed, len(trap.game.candidates)) == (1, "ail", 3)
    assert launch().game == trap.game
    say(trap, "b")
    assert (trap.text(), trap.game.misses) == ("You already tried “bail”. That costs nothing.", 1)
    trap.do("undo")
    assert (trap.game.misses, len(trap.game.candidates)) == (0, 4)


def test_the_whole_word_may_be_typed_or_clicked_and_wins_when_cornered(launch, word_file):
    player = launch(word_file("otter\n"))
    player.type("t")
    player.click("say_word_button")
    player.type("Ottx")
    assert player.find("pattern").accessibleName() == "Word: O, T, T, X, blank"
    player.press(Qt.Key.Key_Backspace)
    player.click_keys("er")
    player.click("say_word_button")
    assert (player.game.outcome, player.game.misses) == ("won", 0)


@pytest.mark.parametrize(
    ("text", "answer"),
    [("tail", "I do not have “tail”. That costs nothing."), ("ba", "Fill in all the open")],
)
def test_an_unknown_or_unfinished_word_costs_nothing(trap, text, answer):
    say(trap, text)
    assert trap.text().startswith(answer)
    trap.press(Qt.Key.Key_Escape)
    trap.type("a")
    assert (trap.game.guessed, trap.game.misses) == ("a", 0)


@pytest.mark.parametrize(
    ("tried", "typed", "shown", "why"),
    [
        ("i", "mil", "M, I, I, L", "The letter I cannot go there: it already shows in all"),
        ("z", "mzil", "M, Z, I, L", "The letter Z cannot go there: I said that it is not"),
        ("i", "mails", "M, A, I, L", "There is no tile left for the letter S."),
    ],
)
def test_a_letter_that_does_not_fit_stays_in_view_with_the_reason(trap, tried, typed, shown, why):
    trap.type(tried)
    trap.press(ENTER)
    trap.type(typed)
    assert trap.find("pattern").accessibleName() == f"Word: {shown}"
    assert trap.text().startswith(why)


def test_a_word_that_cannot_fit_costs_nothing(trap):
    trap.type("i")
    say(trap, "mil")
    assert (trap.game.misses, "cannot go there" in trap.text()) == (0, True)


def test_a_given_letter_was_not_tried(launch):
    player = launch("--mode", "play")
    player.type(player.game.guessed)
    assert player.text().startswith("I gave you the letter")


def test_wrong_words_stay_on_the_board_and_giving_up_empties_the_hearts(trap):
    say(trap, "bail")
    say(trap, "fail")
    assert trap.text("wrong_words") == "Not “bail”, “fail”"
    trap.do("give_up")
    assert (
        trap.find("lives").accessibleName()
        == "Lives: 0 of 3. Par 3. Tried and wrong: “bail”, “fail”"
    )


def test_the_panel_hints_and_review_take_a_word(trap):
    trap.look()
    say(trap, "fail")
    assert trap.items("families") == ["____; 3 words; miss; kept", "fail; 1 word; hit"]
    trap.do("hint")
    assert trap.text().startswith("Try ")
    trap.do("give_up", "review")
    assert trap.text("dodge") == "It dropped “fail”, and kept “bail”, “hail” and “mail”."


def test_enter_just_after_the_last_letter_keeps_the_ending(trap, qtbot):
    trap.type("xyz")
    trap.press(ENTER)
    assert trap.game.outcome == "lost"

    def enter_plays_again():
        trap.press(ENTER)
        assert trap.game.outcome == "playing"

    qtbot.waitUntil(enter_plays_again)
