import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QInputMethodEvent, QPainter
from PySide6.QtWidgets import QApplication

from gallows_gui.core.rules import Family
from gallows_gui.views.board.key import Key
from gallows_gui.views.family_row import draw_family
from gallows_gui.views.motion import Motion
from gallows_gui.views.painting import sized


def test_it_opens_onto_a_playable_board(launch):
    player = launch()
    assert (player.game.outcome, player.game.opponent) == ("playing", "greedy")
    assert 5 <= len(player.game.pattern) <= 9
    assert player.find(f"key_{player.game.guessed}").accessibleName().endswith("hit")
    assert player.dialog() is None


def test_a_game_lost_by_clicks(trap):
    trap.click_keys("a")
    assert trap.text() == "Yes, the letter A is in it. I had no way out."
    trap.click_keys("bf")
    assert (trap.text()[:5], trap.find("lives").accessibleName()) == (
        "No F.",
        "Lives: 1 of 3. Par 3. Tried and wrong: B, F",
    )
    trap.click_keys("h")
    assert (trap.game.outcome, trap.text("headline")) == ("lost", "You lost")
    assert "“mail”" in trap.text()
    assert not trap.find("keyboard").isVisible()
    assert trap.find("pattern").accessibleName() == "Word: M, A, I, L"
    assert trap.dialog() is None


def test_a_game_won_by_typing_in_either_case(launch, word_file):
    player = launch(word_file("otter\n"))
    assert "cannot cheat this time" in player.text()
    player.type("oTeR")
    assert (player.game.outcome, player.text("headline")) == ("won", "You won!")


def test_digits_repeats_commands_and_keys_after_the_end_cost_nothing(trap):
    trap.type("z7 -жZ")
    assert (trap.game.guessed, trap.game.misses) == ("z", 1)
    assert "already tried Z" in trap.text()
    trap.press(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    trap.type("xyw")
    trap.click_keys("a")
    assert trap.game.guessed == "zxy"


def test_giving_up_shows_a_word_that_fits(trap):
    trap.type("a")
    trap.do("give_up")
    assert trap.text("headline") == "You gave up"
    assert f"“{trap.game.word}”" in trap.text()


def test_used_keys_say_hit_or_miss_and_cannot_be_pressed(trap):
    trap.type("az")
    keys = [trap.find(f"key_{letter}") for letter in "azb"]
    assert [key.accessibleName() for key in keys] == ["A, hit", "Z, miss", "B"]
    assert [key.isEnabled() for key in keys] == [False, False, True]


def test_a_game_by_tab_arrows_and_space(trap):
    for _ in range(9):
        if not isinstance(trap.window.focusWidget(), Key):
            trap.press(Qt.Key.Key_Tab)
    assert trap.window.focusWidget().letter == "q"
    trap.press(Qt.Key.Key_Right)
    trap.press(Qt.Key.Key_Space)
    assert trap.game.guessed == "w"
    assert trap.window.focusWidget().isEnabled()
    trap.press(Qt.Key.Key_Down)
    trap.press(Qt.Key.Key_Return)
    assert len(trap.game.guessed) == 2


def test_a_pressed_key_keeps_the_focus_and_a_second_press_costs_nothing(trap):
    key = trap.find("key_q")
    key.setFocus()
    for _ in range(2):
        trap.press(Qt.Key.Key_Space)
    assert (trap.game.guessed, trap.window.focusWidget()) == ("q", key)
    trap.press(Qt.Key.Key_Right)
    trap.press(Qt.Key.Key_Space)
    assert (trap.game.guessed, key.isEnabled()) == ("qw", False)


@pytest.mark.parametrize("focus", ["key_q", "hint_button", "give_up_button"])
def test_after_a_typed_letter_enter_says_the_word_wherever_the_focus_was(trap, focus):
    trap.find(focus).setFocus()
    trap.type("z")
    trap.press(Qt.Key.Key_Return)
    assert (trap.game.guessed, trap.window.board_model.spelling.active) == ("z", True)


@pytest.mark.parametrize("focus", ["board", "key_q", "hint_button"])
def test_a_composed_letter_arrives_wherever_the_focus_is(launch, word_file, focus):
    player = launch(word_file("été\n"))
    widget, event = player.find(focus), QInputMethodEvent()
    assert widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    event.setCommitString("E\u0301")
    QApplication.sendEvent(widget, event)
    assert player.game.pattern == "é_é"


@pytest.mark.parametrize(
    ("word", "keys"),
    [("Выдра", "выдра"), ("οδός", "οδόσ"), ("Straße", "straße"), ("किताब", "किताब")],
)
@pytest.mark.qt_log_ignore("OpenType support missing", extend=True)  # where no font has the script
def test_any_alphabet_can_be_won_by_mouse(launch, word_file, word, keys):
    player = launch(word_file(word))
    player.click_keys(keys)
    assert player.game.outcome == "won"
    assert word in player.text()


def test_a_final_sigma_shows_as_its_capital(launch, word_file):
    player = launch(word_file("φως\n"))
    player.do("give_up")
    assert player.find("pattern").accessibleName() == "Word: Φ, Ω, Σ"


def test_hebrew_runs_from_right_to_left(launch, word_file):
    player = launch(word_file("מלך\n"))
    first, *_, last = player.find("pattern").boxes()
    assert first.left() > last.left()
    assert player.find("key_א").x() > player.find("key_ב").x()


@pytest.mark.parametrize(
    ("layout", "first"),
    [("qwerty", "qwerty"), ("azerty", "azerty"), ("qwertz", "qwertz"), ("alphabetical", "abcdef")],
)
def test_layouts(trap, layout, first):
    trap.do(f"keyboard_{layout}")
    keys = sorted(trap.window.findChildren(Key), key=lambda key: (key.y(), key.x()))
    assert "".join(key.letter for key in keys).startswith(first)


@pytest.mark.parametrize("size", [(640, 480), (3840, 2160)])
@pytest.mark.parametrize("length", [2, 13, 40])
def test_tiles_and_keys_fit(launch, word_file, size, length):
    player = launch(word_file(("äbçdéfñhøß" * 4)[:length]))
    player.window.resize(*size)
    player.look()
    assert (player.window.width(), player.window.height()) == size
    tiles = player.find("pattern")
    assert len(tiles.boxes()) == length
    assert all(QRectF(tiles.rect()).contains(box) and box.width() > 11 for box in tiles.boxes())
    keys = player.window.findChildren(Key)
    assert all(player.find("keyboard").rect().contains(key.geometry()) for key in keys)
    assert min(key.width() for key in keys) >= 24


def test_the_word_is_the_largest_thing_and_stays_put_at_the_end(trap):
    tiles = trap.find("pattern")
    before = tiles.geometry(), tiles.boxes()
    assert tiles.boxes()[0].height() > 1.8 * trap.find("key_a").height()
    trap.type("xyz")
    assert (tiles.geometry(), tiles.boxes()) == before


def test_the_face_follows_the_game(launch, word_file):
    player = launch(word_file("bail\nfail\nhail\n"), "--lives", 5)
    moods = []
    for letters in ("", "b", "a", "f", "hil"):
        player.type(letters)
        moods.append(player.find("face").mood.name)
    assert moods == ["CALM", "SMUG", "STARTLED", "SWEATING", "BEATEN"]


def test_words_given_up_are_struck_out(trap):
    trap.type("b")
    assert trap.find("given_up").accessibleName() == "Ruled out: bail"


def test_the_ending_counts_the_streak(launch, word_file):
    player, seen = launch(word_file("otter\n"), "--lives", 1), []
    for letters in ("oter", "oter", "z"):
        player.type(letters)
        seen.append(player.text("progress"))
        player.click("play_again_button")
    assert seen == ["Streak: 1 win", "2 wins in a row", "Best streak: 2"]


def test_motion_never_delays_input_and_stops_by_itself(trap, qtbot):
    trap.type("ail", wait=False)
    motions = trap.window.findChildren(Motion)
    assert trap.game.pattern == "_ail"
    assert any(motion.progress < 1 for motion in motions)
    qtbot.waitUntil(lambda: all(motion.state() == Motion.State.Stopped for motion in motions))


def test_an_answer_without_room_gets_no_chips_and_leaves_the_font(qapp):
    image = QImage(300, 40, QImage.Format.Format_ARGB32)
    with QPainter(image) as painter:
        painter.setFont(font := sized(qapp.font(), 16))
        draw_family(painter, QRectF(0, 0, 300, 0), Family("___", ("cat",)), "e", "acet")
        assert painter.font() == font


def test_f2_in_an_unfinished_game_says_why_it_deals_none(trap):
    before = trap.game
    trap.press(Qt.Key.Key_F2)
    assert trap.game is before
    assert trap.text("toast") == "Finish this game first, or give up."


def test_a_toast_keeps_clear_of_the_keys_and_of_a_pages_header_and_follows_the_window(trap):
    trap.press(Qt.Key.Key_F2)
    trap.window.resize(1600, 1000)
    trap.settle()
    toast = trap.find("toast")
    assert toast.size() == toast.sizeHint()
    assert toast.y() < 100
    trap.do("home")
    assert toast.y() > 800
