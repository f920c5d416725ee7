import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gallows_gui.controller.browser import wiktionary_address


@pytest.fixture
def slipped(launch, word_file):
    """The review of a game whose sure win was let go at the second guess."""
    player = launch(word_file("bail\nfail\nhail\nmail\n"), "--lives", 4)
    player.type("azbfh")
    player.click("review_button")
    return player


def step(player):
    return [player.text(name) for name in ("step", "judgement", "dodge")]


def test_it_opens_on_the_slip_and_the_arrows_step_through_the_game(slipped):
    assert slipped.text("verdict") == (
        "Guess 2 (Z) cost you most. It was in none of the 4 words. "
        "The letter I was in 4, such as “bail”, “fail” and “hail”. You could have won."
    )
    assert step(slipped) == [
        "Guess 2 of 5: Z, a miss",
        "This guess cost you a sure win. The letter I would have kept it.",
        "No word that was left had the letter Z.",
    ]
    slipped.press(Qt.Key.Key_Right)
    assert slipped.items("kept_words") == ["fail", "hail", "mail"]
    assert slipped.items("dropped_words") == ["bail"]
    assert slipped.find("review_lives").accessibleName() == "Lives: 2 of 4"
    slipped.press(Qt.Key.Key_End)
    slipped.press(Qt.Key.Key_Right)
    assert step(slipped)[1:] == [
        "No guess was better.",
        "The letter H would have found “hail”. It kept “mail”.",
    ]
    slipped.click("earlier")
    assert slipped.find("review_pattern").accessibleName() == "Word: blank, A, blank, blank"


def test_the_chart_and_the_proof_have_text_equivalents(slipped):
    assert "Z, miss, 4 words; B, miss, 3 words" in slipped.find("remaining").accessibleName()
    assert slipped.find("proof").accessibleName().startswith("mail; A: blank, A, blank, blank; Z")


@pytest.mark.parametrize(
    ("lives", "letters", "verdict"),
    [
        (3, "bfh", "There never was a sure win"),
        (4, "bfhmail", "Every guess was a best one."),
        (4, "b", "You gave up, but you could still"),
        (4, "z", "Guess 1 (Z) cost you most."),
        (9, "bzfhmail", "Guess 2 (Z) cost you most."),
        (9, "bfhxzmail", "Looking for the one word that fitted, “mail”, cost you 2 misses."),
        (5, "zbfhx", "Guess 1 (Z) cost you most."),
        (4, "ailz", "Guess 4 (Z) cost you most. It was in none of the 4 words. The letter B"),
        (4, "", "before the first guess"),
    ],
)
def test_verdicts(launch, word_file, lives, letters, verdict):
    player = launch(word_file("bail\nfail\nhail\nmail\n"), "--lives", lives)
    player.type(letters)
    player.finish()
    player.do("review")
    assert verdict in player.text("verdict")


def test_with_only_the_last_word_to_blame_it_opens_on_the_first_miss_for_that(launch, word_file):
    player = launch(word_file("bail\nfail\n"), "--lives", 9)
    player.type("bazfil")
    player.do("review")
    assert player.text("step") == "Guess 3 of 6: Z, a miss"


def test_giving_up_after_a_lucky_reply_is_no_hopeless_game(launch, word_file):
    path = word_file("bail\nfail\nhail\nmail\ndogs\n")
    player = launch(path, "--lives", 2, "--opponent", "honest", "--seed", 1)
    player.type("f")
    player.do("give_up", "review")
    assert player.game.candidates == ("fail",)
    assert "could still have won" in player.text("verdict")


def test_the_other_words_it_could_have_claimed(trap):
    trap.type("bxz")
    trap.do("review")
    assert sorted([*trap.items("other_words"), trap.game.word]) == ["fail", "hail", "mail"]


def test_retry_goes_on_from_the_slip_and_keeps_the_loss(slipped):
    slipped.click("retry_button")
    assert (slipped.game.guessed, slipped.page) == ("a", "board")
    assert slipped.window.model.saved.assisted
    slipped.type("bfhmil")
    slipped.do("statistics")
    assert slipped.past() == ["3 misses, par 3, with help", "Lost: 4 misses, par 3"]


def test_retry_from_any_row_by_keyboard(slipped):
    slipped.press(Qt.Key.Key_Down)
    slipped.press(Qt.Key.Key_Down)
    slipped.press(Qt.Key.Key_Return)
    assert slipped.game.guessed == "azb"


def test_escape_goes_back(slipped):
    slipped.press(Qt.Key.Key_Escape)
    assert slipped.find("pattern").isVisible()


@pytest.mark.parametrize("leave", ["back", "play_again"])
def test_leaving_cancels_the_analysis(launch, leave):
    player = launch("--length", 5, "--lives", 3)
    player.type("qzjx")
    player.action("review").trigger()
    moves = player.window.page.model
    assert (moves.worker.busy, len(moves.moves)) == (True, 3)
    with player.qtbot.waitSignal(player.window.page_changed):
        player.action(leave).trigger()
    assert not moves.worker.busy


def test_the_copied_result_gives_nothing_away(slipped):
    slipped.click("share_button")
    assert slipped.find("toast").isVisible()
    assert QGuiApplication.clipboard().text() == (
        "Gallows · Classic · Lost: 4 misses, par 3\n"
        "4 letters · Greedy · 4 lives · without help\n🟩❌❌❌❌"
    )


def test_looking_up_happens_only_on_the_click_and_in_the_lists_language(launch, browser):
    player = launch()
    player.do("language_nl", "give_up", "play_again", "give_up", "language_en", "review")
    assert browser.addresses == []
    player.click("look_up_button")
    assert browser.addresses == [f"https://nl.wiktionary.org/wiki/{player.game.word}"]


@pytest.mark.parametrize("language", [None, "example.org/", "é!"])
def test_a_list_cannot_steer_the_address(language):
    assert wiktionary_address("é/?", language) == "https://en.wiktionary.org/wiki/%C3%A9%2F%3F"
