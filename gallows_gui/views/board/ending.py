"""The end of a game, in the place of the keyboard."""

from PySide6.QtWidgets import QSizePolicy

from gallows_gui.core.game import Outcome
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.text import narration, story
from gallows_gui.views.announcer import sentences
from gallows_gui.views.buttons import ActionButton, Weight
from gallows_gui.views.layouts import column, row
from gallows_gui.views.painting import RIGHT
from gallows_gui.views.paper import Card
from gallows_gui.views.text import LARGE, SPEECH, TITLE, FittedText


class Ending(Card):
    def __init__(self, model: GameModel) -> None:
        self._model = model
        self._headline = FittedText("headline", scale=TITLE, bold=True)
        self._progress = FittedText("progress", bold=True, tone="accent", align=RIGHT)
        self._story = FittedText("story", 2, LARGE)
        self._meaning = FittedText("meaning", 2, tone="muted")
        words = column(
            row((self._headline, 1), (self._progress, 1)),
            (self._story, 1),
            (self._meaning, 1),
            spacing=2,
        )
        self._buttons = [
            ActionButton("play_again", Weight.PRIMARY),
            ActionButton("review"),
            ActionButton("share"),
        ]
        first, *others = self._buttons
        for button in self._buttons:
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        first.setProperty("scale", SPEECH)
        buttons = column(None, first, row(*others, spacing=6), None, spacing=6)
        super().__init__(row((words, 1), buttons, spacing=20, margin=12))

    def refresh(self) -> None:
        model, game = self._model, self._model.game
        self._headline.setText(narration.headline(model.saved))
        self._headline.set_tone("hit" if model.saved.outcome is Outcome.WON else "miss")
        self._progress.setText(model.progress())
        self._story.setText(narration.ending(model))
        for button, name in zip(self._buttons, model.mode.endings(model.saved), strict=True):
            button.bind(name)
        self._meaning.setText("" if model.saved.lesson else story.meaning(game, model.pool))

    def spoken(self) -> str:
        parts = (self._headline, self._story, self._meaning, self._progress)
        return sentences(*(part.text() for part in parts))
