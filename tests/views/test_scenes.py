import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

WORDS = "abbc\nabcb\nabcc\ndddd\neeee\n"


@pytest.fixture
def watch(launch, word_file):
    def start(opponent="greedy"):
        player = launch(word_file(WORDS), "--opponent", opponent, "--lives", 9, "--seed", 1)
        assert player.window.board_page.panel is None
        for _ in range(2):
            player.press(Qt.Key.Key_B, Qt.KeyboardModifier.ControlModifier)
        return player

    return start


def test_it_shows_the_families_of_the_last_guess(watch):
    player = watch()
    assert player.find("candidates").accessibleName() == "Still possible: 5 words"
    player.type("a")
    assert player.items("families") == ["a___; 3 words; hit; kept", "____; 2 words; miss"]
    assert (
        player.text("split") == "Trying A split the 5 words into 2 families. It kept the largest."
    )
    assert player.items("candidates") == ["abbc", "abcb", "abcc"]
    spoken = player.cells("families", Qt.ItemDataRole.AccessibleTextRole)
    assert spoken[0] == ["A, blank, blank, blank; 3 words; hit; forces 0 misses; kept"]


@pytest.mark.parametrize(
    ("opponent", "reason"), [("honest", "the word it picked"), ("mastermind", "a smaller one")]
)
def test_the_reason_is_true_of_the_opponent(watch, opponent, reason):
    player = watch(opponent)
    player.type("a")
    assert reason in player.text("split")
    kept = [row for row in player.items("families") if row.endswith("kept")]
    assert [row.split(";")[0] for row in kept] == [player.game.pattern]


def test_selecting_a_bar_lists_its_words_until_the_next_move(watch):
    player = watch()
    player.type("a")
    bars = player.find("families")
    place = bars.visualRect(bars.model().index(1)).center()
    QTest.mouseClick(bars.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert player.items("candidates") == ["dddd", "eeee"]
    player.type("z")
    assert player.game.guessed == "az"
    assert player.items("candidates") == ["abbc", "abcb", "abcc"]


def test_searching_filters_and_guesses_nothing(watch):
    player = watch()
    player.find("search").setFocus()
    player.type("BC")
    assert (player.items("candidates"), player.game.guessed) == (["abbc", "abcb", "abcc"], "")
    player.press(Qt.Key.Key_Escape)
    player.type("a")
    assert player.game.guessed == "a"
    player.do("give_up", "play_again")
    player.look()
    assert len(player.items("candidates")) == len(player.game.candidates)


def hover(widget):
    window = widget.window()
    QTest.mouseMove(window.windowHandle(), widget.mapTo(window, widget.rect().center()))


@pytest.mark.parametrize("point", [hover, QWidget.setFocus], ids=["hover", "focus"])
def test_pointing_at_a_key_previews_its_split(watch, qtbot, point):
    player = watch()
    point(player.find("key_d"))
    qtbot.waitUntil(
        lambda: player.text("split").startswith("Trying D would split the 5 words into 2 families.")
    )
    assert player.items("families") == ["____; 4 words; miss", "dddd; 1 word; hit"]
    point(player.find("hint_button"))
    qtbot.waitUntil(lambda: player.text("split").startswith("Trying A would"))
    assert player.game.guessed == ""


def test_it_warns_before_it_opens_and_then_counts_as_help(trap):
    trap.do("scenes")
    assert "counts as help" in trap.window.board_page.offers.message.text()
    assert (trap.window.board_page.panel, trap.window.model.saved.assisted) == (None, False)
    trap.click("take_offer")
    assert trap.find("families").isVisible()
    assert "with help" in trap.find("title").accessibleName()


def test_after_the_end_it_is_no_help_and_it_does_not_give_the_next_game_away(trap):
    trap.do("give_up", "scenes")
    assert (trap.find("families").isVisible(), trap.window.model.saved.assisted) == (True, False)
    trap.do("play_again")
    trap.type("a")
    assert (trap.find("families").isVisible(), trap.window.model.saved.assisted) == (False, False)


def test_it_opens_with_a_letter_to_look_at_and_leaves_the_picture_its_size(trap):
    before = trap.find("gallows").height()
    trap.look()
    assert trap.items("families") == ["_a__; 4 words; hit"]
    picture = trap.find("gallows")
    assert min(picture.height(), picture.width() / 1.3) > 0.85 * before


def test_each_family_shows_the_misses_that_it_is_proven_to_force(watch):
    player = watch("mastermind")
    player.type("a")
    spoken = [row[0] for row in player.cells("families", Qt.ItemDataRole.AccessibleTextRole)]
    assert [text.split("; ")[3] for text in spoken] == ["forces 0 misses", "forces 2 misses"]
    assert (
        player.text("split")
        .replace("\u00a0", " ")
        .endswith(
            "Greedy would have kept A _ _ _, with 3 words, and forced 0 misses. "
            "This one forces 2 misses."
        )
    )


def test_a_family_that_was_searched_does_not_outlive_its_game(trap):
    trap.look()
    bars = trap.find("families")
    bars.setCurrentIndex(bars.model().index(0, 0))
    trap.find("search").setText("a")
    trap.do("mode_secret")
    trap.type("polar bear")
    trap.click("accept")
    assert trap.game.word == "polarbear"
    assert "polar bear" not in trap.items("candidates")
