"""Seeded random use of the whole window."""

import random
import string

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
)

from gallows_gui import candidate
from gallows_gui.modes import MODES
from gallows_gui.storage.preferences import OPTIONS
from gallows_gui.views.board.key import Key

LISTS = {
    "clean.txt": "bail\nfail\nhail\nmail\notter\nheron\n",
    "messy.txt": "Week 3:\n1. otter\n2. sea lion\n3. Paris\n4. élève\n",
    "greek.csv": "word,clue\nοδός,road\nνους,mind\nφως,<b>light\n",
    "empty.txt": "",
}
COMMANDS = [
    *("say_word", "hint", "undo", "review", "back", "retry", "play_again", "scenes", "give_up") * 3,
    *(
        *(f"mode_{mode}" for mode in MODES),
        "players",
        "results",
        "show_clue",
        "lists",
        "new_list",
        "calendar",
        "puzzles",
        "code",
        "paste",
        "try_again",
        "solution",
        "new_game",
        "statistics",
        "list_options",
        "share",
        "how_to_play",
        "home",
        "about",
        "full_screen",
    ),
]
TYPED = ["otter", " ", "Straße 1", "<b>&", "שלום", "_", "16EJ-585V-SQF7"]
SETTINGS = [f"{name}_{value}" for name, values in OPTIONS.items() for value in values]
KEYS = [Qt.Key.Key_Tab, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Escape, Qt.Key.Key_Backspace]


class Monkey:
    def __init__(self, player, folder, seed):
        self.player, self.chance = player, random.Random(seed)
        self.paths = [folder / name for name in LISTS]
        for path in self.paths:
            path.write_text(LISTS[path.name], encoding="utf-8")
        self.outcomes = set()

    def act(self):
        player, chance = self.player, self.chance
        if dialog := player.dialog():
            self._use(dialog)
        elif player.window.page and chance.random() < 0.7:
            self._use(player.window.page)
        else:
            deeds = {
                lambda: player.type(
                    chance.choice(string.ascii_letters + "1112223 éσ"), wait=False
                ): 25,
                lambda: chance.choice(player.window.findChildren(Key)).click(): 25,
                lambda: player.action(chance.choice(COMMANDS)).trigger(): 35,
                lambda: player.action(chance.choice(SETTINGS)).trigger(): 3,
                lambda: player.window.dropped.emit(str(chance.choice(self.paths))): 2,
                lambda: player.window.resize(
                    chance.randint(640, 1400), chance.randint(480, 900)
                ): 1,
                lambda: QApplication.clipboard().setText(chance.choice(list(LISTS.values()))): 1,
                lambda: self._press(chance.choice(KEYS)): 6,
                lambda: self._select(player.window): 3,
                lambda: player.type(player.game.word, wait=False): 2,
            }
            chance.choices(list(deeds), list(deeds.values()))[0]()
        # Mostly without waiting, so that the next deed meets work still under way.
        if chance.random() < 0.2:
            player.settle()
        QApplication.processEvents()
        game = player.game
        assert candidate(game.word, game.pattern, game.guessed)
        self.outcomes.add(game.outcome)

    def _press(self, key):
        self.player.settle()
        if not self.player.dialog():
            self.player.press(key)

    def _use(self, dialog):
        boxes = [box for box in dialog.findChildren(QComboBox) if box.count()]
        buttons = [one for one in dialog.findChildren(QAbstractButton) if one.isVisible()]
        buttons = [one for one in buttons if one.objectName() != "look_up_button"]
        if isinstance(dialog, QFileDialog) and dialog.defaultSuffix():
            self.player.pick_file(self.paths[0].with_name(f"{self.chance.random()}.csv"))
        elif isinstance(dialog, QFileDialog):
            self.player.pick_file(self.chance.choice(self.paths))
        elif (
            fields := [one for one in dialog.findChildren(QLineEdit) if one.isVisible()]
        ) and self.chance.random() < 0.3:
            self.chance.choice(fields).insert(self.chance.choice(TYPED))
        elif boxes and self.chance.random() < 0.5:
            box = self.chance.choice(boxes)
            box.setCurrentIndex(self.chance.randrange(box.count()))
        elif buttons:
            self._select(dialog)
            self.chance.choice(buttons).click()

    def _select(self, root):
        for view in root.findChildren(QAbstractItemView):
            if view.isVisible() and (rows := view.model().rowCount()):
                view.setCurrentIndex(view.model().index(self.chance.randrange(rows), 0))
