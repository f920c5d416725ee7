"""The end of a game, in the place of the keyboard."""

from itertools import zip_longest

from PySide6.QtWidgets import QSizePolicy

from gallows_gui.core.game import Outcome
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.modes.board import Command, Result, Reveal
from gallows_gui.modes.names import quoted, spoken_stars
from gallows_gui.views.announcer import sentences
from gallows_gui.views.board.stars import Stars
from gallows_gui.views.buttons import ActionButton, Weight, label_of
from gallows_gui.views.layouts import column, row
from gallows_gui.views.painting import CENTRE, RIGHT
from gallows_gui.views.paper import Card
from gallows_gui.views.reading import let_tab_reach
from gallows_gui.views.text import LARGE, SMALL, SPEECH, TITLE, FittedText


class Ending(Card):
    def __init__(self, model: BoardModel) -> None:
        self._model = model
        self._headline = FittedText("headline", scale=TITLE, bold=True)
        self._stars = Stars("stars")
        self._code = FittedText("game_code", 1, SMALL, tone="muted", align=CENTRE)
        self._progress = FittedText("progress", bold=True, tone="accent", align=RIGHT)
        self._story = FittedText("story", 2, LARGE)
        self._meaning = FittedText("meaning", 2, LARGE, tone="accent")
        words = column(
            row((self._stars, 2), (self._headline, 6), (self._progress, 4)),
            (self._story, 1),
            (self._meaning, 1),
            spacing=2,
        )
        self._buttons = [
            ActionButton("play_again", Weight.PRIMARY),
            ActionButton("review"),
            ActionButton("share"),
        ]
        let_tab_reach(self._story)
        first, *others = self._buttons
        for button in self._buttons:
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        first.setProperty("scale", SPEECH)
        buttons = column(None, first, row(*others, spacing=6), self._code, None, spacing=6)
        super().__init__(row((words, 1), buttons, spacing=20, margin=12))

    def refresh(self) -> None:
        live = self._model.live
        if not live.game.over:
            self._stars.show_stars(0)  # so that the next ending's stars pop up
            return
        result = live.mode.result(live.saved)
        self._headline.setText(result.headline)
        not_won = "" if result.stars else "miss"
        self._headline.set_tone("hit" if result.outcome is Outcome.WON else not_won)
        self._stars.setHidden(result.stars is None or live.board.stars is not None)
        self._stars.show_stars(result.stars or 0, result.feat)
        shares = Command.SHARE in live.board.ending_commands
        self._code.setText(self._model.code if shares else "")
        self._progress.setText(self._model.progress())
        self._story.setText(result.story)
        self._meaning.setText(result.meaning)
        self._meaning.setVisible(bool(result.meaning))
        for button, command in zip_longest(self._buttons, live.board.ending_commands):
            button.setVisible(command is not None)
            button.bind(command or "")
        self._story.setAccessibleName(self._told(result))

    def spoken(self) -> str:
        return self._story.accessibleName()

    def way_on(self) -> str:
        return tr("Enter: {command}").format(command=label_of(self._buttons[0]))

    def _told(self, result: Result) -> str:
        live = self._model.live
        word = quoted(live.game.word, live.pool)
        is_news = live.board.reveal is not Reveal.NOT_AT_ALL and word not in result.story
        word = tr("The word was {word}.").format(word=word) if is_news else ""
        stars = "" if result.stars is None else spoken_stars(result.stars)
        score = result.headline if result.verdict else ""
        parts = score, stars, result.story, result.meaning, self._progress.text()
        return sentences(result.verdict or result.headline, word, *parts)
