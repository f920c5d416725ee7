import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QAbstractButton, QApplication, QRadioButton, QTextBrowser, QWidget

from gallows_gui.modes import MODES

PAGES = [[], ["scenes", "scenes"], ["give_up"], ["give_up", "review"], ["home"], ["new_game"]]
PAGES += [
    ["statistics"],
    ["how_to_play"],
    ["about"],
    ["calendar"],
    ["puzzles"],
    ["code"],
    ["lists"],
    ["new_list"],
]
PAGES += [[f"mode_{mode}"] for mode in MODES]
PAGES += [[f"mode_{mode}", "give_up"] for mode in MODES if mode not in ("practice", "secret")]
# These two ask on a page first.
PAGES += [["mode_practice", "accept", *more] for more in ([], ["give_up"], ["give_up", "summary"])]
PAGES += [["mode_secret", "hide", *more] for more in ([], ["give_up"])]


def go(player, steps):
    for step in steps:
        if step == "hide":
            player.type("otter")
        if step in ("accept", "hide"):
            player.click("accept")
        else:
            player.do(step)


def test_escape_goes_home_and_back(trap):
    trap.press(Qt.Key.Key_Escape)
    assert trap.page == "home"
    assert all(trap.find(f"{mode}_card").isVisible() for mode in MODES)
    trap.type("a")
    trap.press(Qt.Key.Key_Escape)
    assert (trap.page, trap.game.guessed) == ("board", "")


def test_back_never_goes_in_circles(trap):
    trap.do("home", "statistics", "about", "statistics", "back")
    assert trap.page == "home"


def test_a_card_goes_on_with_its_modes_game(launch):
    player = launch()
    player.type("q")
    left = player.game
    player.do("home")
    player.click("classic_card")
    assert (player.page, set(player.game.pattern)) == ("board", {"_"})
    player.do("home")
    assert "Your game is waiting" in player.find("play_card").accessibleDescription()
    player.click("play_card")
    assert player.game == left


def test_full_screen_hides_the_menu_bar_until_escape(trap):
    trap.do("full_screen")
    assert not trap.window.menuBar().isVisible()
    trap.press(Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    assert trap.window.board_model.hints.shown.letter
    trap.press(Qt.Key.Key_Escape)
    assert (trap.window.isFullScreen(), trap.page) == (False, "board")
    assert trap.window.menuBar().isVisible()


def test_the_bundled_font_is_used_and_its_notice_is_behind_a_button(trap):
    assert QFontInfo(trap.find("status").font()).family() == "Inter"
    trap.do("about")
    trap.click("licences")
    text = trap.dialog().findChild(QTextBrowser).toPlainText()
    parts = "parts that others made", "Inter Project Authors", "The Qt Company", "GNU GENERAL"
    assert sorted(parts, key=text.index) == list(parts)


@pytest.mark.parametrize(("language", "word"), [("en", "goat"), ("nl", "poot")])
def test_how_to_play_ends_with_the_cheat_cornered(trap, language, word):
    trap.do(f"language_{language}", "how_to_play")
    strips = trap.window.page.findChildren(type(trap.find("given_up")))
    assert [strip.accessibleName().count(";") for strip in strips] == [4, 3, 1]
    assert strips[-1].accessibleName().startswith(word)


@pytest.mark.parametrize("actions", PAGES, ids="-".join)
def test_tab_reaches_every_control_and_each_choice_at_its_chosen_one(trap, actions):
    QApplication.clipboard().setText("otter")
    go(trap, actions)
    page, reached = trap.window.page or trap.window.board_page, set()
    wanted = {
        widget
        for widget in page.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and not widget.focusProxy()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    for _ in range(len(wanted) + 2):
        trap.press(Qt.Key.Key_Tab)
        reached.add(trap.window.focusWidget())
    assert wanted <= reached
    assert all(one.isChecked() for one in reached if isinstance(one, QRadioButton))


def test_arrows_follow_the_grid_on_home(trap):
    trap.do("home")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right):
        trap.press(key)
    assert trap.window.focusWidget().objectName() == "cheat_card"


@pytest.fixture
def large_type(qapp):
    usual = QApplication.font()
    large = QFont(usual)
    large.setPixelSize(24)  # 18 points
    QApplication.setFont(large)
    yield
    QApplication.setFont(usual)


@pytest.mark.parametrize("actions", PAGES, ids="-".join)
def test_every_page_fits_a_small_screen_in_large_dutch_type(large_type, trap, actions):
    trap.type("b")
    go(trap, ["language_nl", *actions])
    window = trap.window
    assert QRect(0, 0, 1366, 700).contains(QRect(0, 0, *window.minimumSize().toTuple()))
    window.resize(window.minimumSize())
    trap.settle()
    page = window.page or window.board_page
    assert page.minimumSizeHint().boundedTo(page.size()) == page.minimumSizeHint()
    boxes = [
        QRect(button.mapTo(window, button.rect().topLeft()), button.size())
        for button in page.findChildren(QAbstractButton)
        if button.isVisible() and button.objectName() != "list_card"  # Those scroll.
    ]
    assert all(window.rect().contains(box) and box.height() >= 24 for box in boxes)


@pytest.mark.parametrize("action", ["mode_practice", "mode_secret", "new_list", "calendar", "home"])
def test_asking_for_a_page_three_times_opens_it_once(trap, action):
    trap.do(action, action, action, "back")
    assert trap.page == "board"


def test_about_has_the_copyright_of_qt_and_its_licence(trap):
    trap.do("about")
    assert "Copyright © The Qt Company" in trap.text("credits")
    trap.click("licences")
    assert (
        "GNU LESSER GENERAL PUBLIC LICENSE" in trap.dialog().findChild(QTextBrowser).toPlainText()
    )
