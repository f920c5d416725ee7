import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from gallows_gui.views.painting import Canvas


def unnamed(root):
    widgets = [
        widget
        for widget in root.findChildren(QWidget)
        if widget.isVisible()
        and not widget.focusProxy()
        and (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, Canvas))
    ]
    assert widgets
    return [
        widget
        for widget in widgets
        if not widget.accessibleName()
        and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    ]


@pytest.mark.parametrize(
    "actions",
    [
        ["scenes", "scenes"],
        ["give_up", "review"],
        ["give_up"],
        ["home"],
        ["code"],
        ["lists"],
        ["new_list"],
        ["calendar"],
        ["mode_puzzle"],
        ["mode_cheat"],
        ["new_game"],
        ["list_options"],
        ["give_up", "statistics"],
        ["how_to_play"],
        ["about"],
        ["players"],
        ["results"],
        ["mode_practice"],
    ],
    ids="-".join,
)
def test_every_control_and_picture_has_a_name(trap, actions):
    trap.type("ab")
    trap.do(*actions)
    assert unnamed(trap.dialog() or trap.window) == []


@pytest.mark.parametrize(
    ("actions", "stops"),
    [
        (
            ["scenes", "scenes"],
            "home_button undo_button scenes_button key_q hint_button families search",
        ),
        (["give_up"], "home_button play_again_button review_button share_button"),
        (["home"], "back_button statistics_button play_card classic_card"),
        (["new_game"], "back_button other_list more accept"),
        (["give_up", "review"], "back_button look_up_button share_button retry_button kept_words"),
    ],
)
def test_tab_reaches_everything_in_reading_order(trap, actions, stops):
    trap.type("a")
    trap.do(*actions)
    stops, seen = stops.split(), []
    trap.find(stops[0]).setFocus()
    for _ in range(len(stops) * 3):
        seen.append(trap.window.focusWidget().objectName())
        trap.press(Qt.Key.Key_Tab)
    assert list(dict.fromkeys(name for name in seen if name in stops)) == stops
