"""Uses the window as a person would: by its keys, buttons, menus and dialogs."""

import threading

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QRadioButton, QWidget

from gallows_gui import hint
from gallows_gui.model.jobs import Worker
from gallows_gui.views.radio_group import RadioGroup


class Player:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def game(self):
        return self.window.model.game

    def find(self, name):
        found = (self.dialog() or self.window.page or self.window).findChild(QWidget, name)
        found = found or self.window.findChild(QWidget, name)
        assert found is not None, f"no widget is called {name}"
        return found

    def text(self, name="status"):
        return self.find(name).text()

    def cells(self, name, role=Qt.ItemDataRole.DisplayRole):
        model = self.find(name).model()
        columns = range(1 if model.inherits("QAbstractListModel") else model.columnCount())
        return [
            [model.index(row, column).data(role) for column in columns]
            for row in range(model.rowCount())
        ]

    def items(self, name):
        return [row[0] for row in self.cells(name)]

    def past(self, heading="Result"):
        """A column of Past games, the latest first."""
        column = self.find("past_games").model().headings().index(heading)
        return [row[column] for row in self.cells("past_games")]

    def look(self):
        """Opens the panel behind the scenes, in spite of the warning."""
        self.do("scenes")
        if not self.action("scenes").isChecked():
            self.click("take_offer")

    def ticked(self, name):
        ticks = self.cells(name, Qt.ItemDataRole.CheckStateRole)
        pairs = zip(self.items(name), ticks, strict=True)
        return [text for text, tick in pairs if tick[0] == Qt.CheckState.Checked]

    def tick(self, name, text, ticked):
        view = self.find(name)
        view.setCurrentIndex(view.model().index(self.items(name).index(text), 0))
        if (text in self.ticked(name)) != ticked:
            QTest.keyClick(view, Qt.Key.Key_Space)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    def action(self, name):
        return self.window.findChild(QAction, name)

    def do(self, *names):
        for name in names:
            assert self.action(name).isEnabled(), f"{name} is disabled"
            self.action(name).trigger()
            self.settle()

    def click(self, name):
        QTest.mouseClick(self.find(name), Qt.MouseButton.LeftButton)
        self.settle()

    def click_keys(self, letters):
        for letter in letters:
            self.click(f"key_{letter}")

    def type(self, text, wait=True):
        # Not QTest.keyClicks, which aborts the process on a letter outside ASCII.
        for character in text:
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(self.window.focusWidget() or self.window, event)
        if wait:
            self.settle()

    def spell_or_guess(self, letters):
        """Guesses the letters, or says the right word where typing spells one."""
        if self.window.board_model.spelling.takes_letters:
            self.type(self.game.word)
            self.do("say_word")
        else:
            self.type(letters)

    def win(self):
        while not self.game.over:
            self.spell_or_guess(hint(self.game))
        assert self.game.outcome == "won"

    def finish(self):
        if not self.game.over:
            self.do("give_up")

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.qtbot.waitUntil(self.window.isActiveWindow)
        QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)
        self.settle()

    def choose(self, name, text):
        box = self.find(name)
        if isinstance(box, RadioGroup):
            options = {one.text(): one for one in box.findChildren(QRadioButton) if one.isVisible()}
            assert text in options, list(options)
            QTest.mouseClick(options[text], Qt.MouseButton.LeftButton)
            self.settle()
            return
        number = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert number >= 0, [box.itemText(place) for place in range(box.count())]
        box.setCurrentIndex(number)
        self.settle()

    def chosen(self, name):
        return next(
            one.text() for one in self.find(name).findChildren(QRadioButton) if one.isChecked()
        )

    @property
    def page(self):
        return self.window.page.objectName().removesuffix("_page") if self.window.page else "board"

    def dialog(self, kind=QDialog):
        """The uppermost dialog of a kind, or None."""
        shown = [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]
        return shown[-1] if shown else None

    def pick_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
        )
        self.window.dropEvent(QDropEvent(QPointF(), *how))
        self.settle()

    def open_list(self, path):
        self.do("open_list")
        self.pick_file(path)

    def outlast_threads(self):
        """Waits for cancelled work too, and delivers whatever that left behind."""
        self.settle()
        for thread in threading.enumerate():
            if thread.daemon:
                thread.join(60)
                assert not thread.is_alive()
        self.settle()

    def settle(self):
        """Waits until no background work is left."""
        QApplication.processEvents()
        workers = self.window.findChildren
        self.qtbot.waitUntil(lambda: not any(one.busy for one in workers(Worker)), timeout=60_000)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
