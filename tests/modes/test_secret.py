import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QWidget

from gallows_gui.views.board.key import Key


@pytest.fixture
def player(launch):
    return launch("--mode", "secret")


def hide(player, word, clue=""):
    player.type(word)
    player.find("secret_clue").setText(clue)
    player.press(Qt.Key.Key_Return)


def all_that_can_be_heard(root):
    # On Python 3.15, PySide6 takes a generator expression over an enum for a call of it.
    kinds = set(QAccessible.Text) - {QAccessible.Text.UserText}

    def walk(node):
        yield from map(node.text, kinds)
        for place in range(node.childCount()):
            yield from walk(node.child(place))

    return " ".join(walk(QAccessible.queryAccessibleInterface(root))).lower()


@pytest.mark.parametrize(
    ("edits", "secret"),
    [
        (["otterr", Qt.Key.Key_Backspace], "otter"),
        (["oter", Qt.Key.Key_Home, Qt.Key.Key_Right, "t"], "otter"),
        (["hotter", Qt.Key.Key_Home, Qt.Key.Key_Delete], "otter"),
        (["ottex", (Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier), "r"], "otter"),
        (["stoat", (Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier), "sea lion"], "sea lion"),
        (["stoat", (Qt.Key.Key_Backspace, Qt.KeyboardModifier.ControlModifier), "owl"], "owl"),
        (["stoat", (Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier), "owl"], "owl"),
    ],
)
def test_the_word_can_be_corrected_while_the_field_holds_only_dots(player, edits, secret):
    held = []
    player.find("secret").textChanged.connect(held.append)
    for edit in edits:
        if isinstance(edit, str):
            player.type(edit)
        else:
            player.press(*edit if isinstance(edit, tuple) else [edit])
    assert (player.find("secret").secret, set("".join(held))) == (secret, {"●"})


def test_pasted_and_composed_letters_take_their_place_in_the_word(player):
    player.type("cme")
    player.press(Qt.Key.Key_Home)
    player.press(Qt.Key.Key_Right)
    player.paste("r")
    event = QInputMethodEvent()
    event.setCommitString("è")
    QApplication.sendEvent(player.find("secret"), event)
    assert player.find("secret").text() == "●●●●●"
    player.press(Qt.Key.Key_Return)
    assert player.window.model.pool.spelling(player.game.word) == "crème"


def test_nothing_gives_the_word_away(launch):
    player = launch()
    player.look()
    player.do("mode_secret")
    player.type("Zyxwört")
    assert "zyxw" not in all_that_can_be_heard(player.window)
    hide(player, "", "A zyxwört is odd")
    assert player.text("clue") == "A … is odd"
    for name in ("hint", "scenes", "look_up", "share", "review"):
        assert not player.action(name).isEnabled()
    player.type("q")
    assert (player.game.guessed, player.page, player.window.model.saved.assisted) == (
        "q",
        "board",
        False,
    )
    assert not player.window.findChild(QWidget, "scenes").isVisible()
    assert len(player.window.findChildren(Key)) == 26
    player.do("statistics")
    assert player.cells("past_games")[0][1] == "_ _ _ _ _ _ _"
    assert "zyxw" not in all_that_can_be_heard(player.window)
    later = launch()
    later.type("zyxwort")
    assert "“Zyxwört”" in later.text()


@pytest.mark.parametrize(
    ("word", "keys"), [("Straße", 26), ("año 2000!", 26), ("ёж", 32), ("οδός", 24)]
)
def test_the_keyboard_is_that_of_the_script(player, word, keys):
    hide(player, word)
    assert len(player.window.findChildren(Key)) == keys
    player.type(player.game.word)
    assert f"“{word}”" in player.text()


@pytest.mark.parametrize(
    ("word", "cause"), [("", "letter"), ("123", "letter"), ("catкот", "one alphabet")]
)
def test_what_cannot_be_played_is_explained(player, word, cause):
    hide(player, word)
    assert (player.page, cause in player.text("trouble")) == ("secret", True)


def test_teams_keep_their_score_from_word_to_word(player):
    player.choose("teams", "Two teams")
    hide(player, "ox")
    player.type("ox")
    player.press(Qt.Key.Key_F2)
    hide(player, "cat")
    player.type("c")
    assert (
        player.find("scoreboard").accessibleName()
        == "Team Fox: 5. Team Owl: 1. Your turn, Team Owl."
    )


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("café", "A Cafe!", "A …!"),
        ("ice-cream", "ice cream is cold", "… is cold"),
        ("cat", "cats catch", "…s …ch"),
    ],
)
def test_a_clue_does_not_hold_its_word_in_another_spelling(player, word, clue, shown):
    hide(player, word, clue)
    assert player.text("clue") == shown
