"""The on-screen keyboard. It is one stop for Tab, and the arrows move within it."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.text.narration import places_of
from gallows_gui.modes.board import Command
from gallows_gui.modes.names import as_drawn
from gallows_gui.views.arrows import ARROWS, make_tab_stop, neighbour
from gallows_gui.views.board.key import GAP, Key, KeyState, usable
from gallows_gui.views.board.key_rows import key_rows
from gallows_gui.views.buttons import ActionButton, Weight
from gallows_gui.views.text import SMALL
from gallows_gui.views.typing_filter import TypingFilter
from gallows_gui.wordlists.alphabet import capital

_WIDEST = 1.3  # a key's width to its height
_TALLEST = 1.25
_BUTTON = 1.5  # the width, in keys, of those at the ends of the last row


class Keyboard(QWidget):
    pressed = Signal(str)
    pointed = Signal(str)
    emptied = Signal()  # The focus was on a key or button that is about to go.

    def __init__(self, model: BoardModel, typing: TypingFilter) -> None:
        super().__init__()
        self.setObjectName("keyboard")
        self._model, self._typing = model, typing
        self._hint, self._erase = ActionButton("hint"), ActionButton("erase")
        self._say = ActionButton("say_word")
        for button in (self._hint, self._erase, self._say):
            button.setParent(self)
            button.setProperty("scale", SMALL)
        self._layout = ""
        self._lower_case = False
        self._keys: dict[str, Key] = {}

    def set_layout(self, layout: str) -> None:
        self._layout = layout
        self._arrange()

    def refresh(self) -> None:
        live, spelling = self._model.live, self._model.spelling.active
        self.setAccessibleName(tr("Keyboard"))
        if (self._hint if spelling else self._erase).hasFocus():
            self.emptied.emit()
        self._hint.setVisible(not spelling and Command.HINT in live.board.allowed)
        self._erase.setVisible(spelling)
        weight = Weight.PRIMARY if spelling else Weight.PLAIN
        if weight is not self._say.weight:
            self._say.weight = weight
            self._say.update()
        if ("".join(self._keys), self._lower_case) != (live.pool.alphabet, live.board.lower_case):
            self._lower_case = live.board.lower_case
            self._build(live.pool.alphabet)
        states = {key: self._state(letter) for letter, key in self._keys.items()}
        free = [key for key in states if usable(states[key])]
        stop = next((key for key in states if key.focusPolicy() != Qt.FocusPolicy.NoFocus), None)
        # A used key keeps the focus, or a screen reader would name another before the result.
        if stop not in free and not (stop and stop.hasFocus()):
            near = stop.pos() if stop else QPoint()
            heir = min(free, key=lambda key: (key.pos() - near).manhattanLength(), default=None)
            if heir:
                heir.set_state(states[heir])
                self._move_stop(heir)
        for key, state in states.items():
            key.set_state(state)
            tells_places = live.board.words_on_show and usable(state)
            key.describe(places_of(key.letter, live.game) if tells_places else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, focused = ARROWS.get(event.key()), self.focusWidget()
        if step is None or not isinstance(focused, Key):
            super().keyPressEvent(event)
        elif key := neighbour(focused, step, self._keys.values()):
            self._move_stop(key)
            key.setFocus(Qt.FocusReason.TabFocusReason)

    def _state(self, letter: str) -> KeyState:
        game = self._model.live.game
        if letter in game.guessed:
            return KeyState.HIT if letter in game.pattern else KeyState.MISS
        if letter in self._model.live.queue:
            return KeyState.WAITING
        return KeyState.HINTED if letter == self._model.hints.shown.letter else KeyState.UNUSED

    def _move_stop(self, stop: Key) -> None:
        make_tab_stop(stop, self._keys.values())
        # Qt can only put a widget after another, so it takes two steps to put the key first.
        QWidget.setTabOrder(self._hint, stop)
        QWidget.setTabOrder(stop, self._hint)

    def _build(self, alphabet: str) -> None:
        for key in self._keys.values():
            if key.hasFocus():
                self.emptied.emit()
            key.setObjectName("")
            key.hide()
            key.deleteLater()
        self._keys = {
            letter: Key(letter, letter if self._lower_case else capital(letter, alphabet), self)
            for letter in alphabet
        }
        for letter, key in self._keys.items():
            key.clicked.connect(partial(self.pressed.emit, letter))
            key.pointed.connect(self.pointed)
            self._typing.watch(key)
            key.show()
        self._arrange()

    def _arrange(self) -> None:
        if not self._keys:
            return
        alphabet = "".join(self._keys)
        rows = key_rows(alphabet, self._layout, self.width(), self.height())
        columns = max(*map(len, rows), len(rows[-1]) + 2 * _BUTTON)
        width, height = int(self.width() / columns), self.height() // max(3, len(rows))
        width, height = min(width, int(height * _WIDEST)), min(height, int(width * _TALLEST))
        top = (self.height() - height * len(rows)) // 2
        for number, letters in enumerate(rows):
            left = (self.width() - width * len(letters)) // 2
            for place, letter in enumerate(as_drawn(letters, alphabet)):
                self._keys[letter].setGeometry(
                    QRect(left + place * width, top + number * height, width, height)
                )
        gap, wide = round(min(width, height) * GAP) - 1, int(width * _BUTTON)
        first = QRect(left - wide, top + (len(rows) - 1) * height, wide, height)
        first.adjust(gap, gap, -gap, -gap)
        self._hint.setGeometry(first)
        self._erase.setGeometry(first)
        self._say.setGeometry(first.translated(wide + width * len(rows[-1]), 0))
