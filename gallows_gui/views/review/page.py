"""The review: a board to step through, with the verdict and the words beside it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from gallows_gui.language import tr
from gallows_gui.model.review_model import ReviewModel
from gallows_gui.model.text import review_text
from gallows_gui.modes.names import guess_name, hit_or_miss, spoken, word_count
from gallows_gui.views.announcer import announce
from gallows_gui.views.board.hearts import Hearts
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.buttons import ActionButton, Button, Weight
from gallows_gui.views.layouts import column, holder, row, stretched
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, TOP_CENTRE
from gallows_gui.views.paper import Card
from gallows_gui.views.radio_group import part_switch
from gallows_gui.views.reading import texts_in
from gallows_gui.views.review.chart import RemainingChart
from gallows_gui.views.review.groups import groups_of
from gallows_gui.views.review.never_lied import NeverLied
from gallows_gui.views.text import LARGE, SMALL, FittedText
from gallows_gui.views.word_view import WordView

_Key = Qt.Key
_STEPS = {_Key.Key_Left: -1, _Key.Key_Up: -1, _Key.Key_Right: 1, _Key.Key_Down: 1}
_STEPS |= {_Key.Key_Home: -1_000, _Key.Key_End: 1_000}


class ReviewPage(Page):
    def __init__(self, model: ReviewModel) -> None:
        super().__init__("review_page", tr("Solution") if model.solution else tr("Review"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # for the arrows
        self.model = model
        model.setParent(self)
        self.allowed = {"look_up"} if model.solution else {"look_up", "share"}
        if model.moves:
            self.allowed.add("retry")
        self.place = 0  # of the guess on show
        self._stepped = False
        self._positions = model.saved.game.positions
        self._verdict = FittedText("verdict", 3 if model.solution else 7, bold=True)
        self._step = FittedText("step", 1, LARGE, True, align=CENTRE)
        self._judgement = FittedText("judgement", 2, bold=True, align=CENTRE)
        self._dodge = FittedText("dodge", 2, align=TOP_CENTRE)
        self._tiles, self._hearts = Tiles("review_pattern"), Hearts("review_lives")
        self._chart = RemainingChart()
        self._earlier = Button("earlier", tr("Previous guess"), sign=" ← ")
        self._later = Button("later", tr("Next guess"), sign=" → ")
        self._kept, self._dropped = WordView("kept_words"), WordView("dropped_words")
        self._titles = FittedText("kept", bold=True), FittedText("dropped", bold=True)
        word_lists = holder(
            column(self._titles[0], self._kept, self._titles[1], self._dropped, spacing=4)
        )
        if model.solution:
            other = groups_of(model.solution)
            parts = {tr("The groups"): other, tr("The words"): word_lists}
        else:
            other = NeverLied(model.saved)
            parts = {tr("The words"): word_lists, tr("It never lied"): other}
        self._other = other
        switch = part_switch(parts, word_lists if model.moves and not model.solution else other)
        self.default_button = retry = ActionButton("retry", Weight.PRIMARY)

        board = column(
            row(self._earlier, (self._step, 1), self._later),
            (self._tiles, 7),
            (self._hearts, 2),
            self._judgement,
            self._dodge,
            (self._chart, 12),
            spacing=6,
        )
        words = stretched(column(switch, (word_lists, 1), (other, 1), spacing=6))
        words.setProperty("scale", SMALL)
        beside = column(Card(row(self._verdict, margin=12)), (words, 1))
        self.lay_out(
            [ActionButton("look_up", Weight.QUIET), ActionButton("share", Weight.QUIET), retry],
            (row((stretched(board), 57), (stretched(beside), 43), spacing=16), 1),
        )

        model.analysed.connect(self._show_analysis)
        self._chart.picked.connect(self._go_to)
        self._earlier.clicked.connect(partial(self._go_by, -1))
        self._later.clicked.connect(partial(self._go_by, 1))
        self._show_place()
        self._show_analysis()
        self.setAccessibleDescription("" if model.worker.busy else self._conclusion())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(_Key(event.key())):
            self._go_by(step)
        else:
            super().keyPressEvent(event)

    def _go_by(self, step: int) -> None:
        self._go_to(self.place + step)

    def _go_to(self, place: int) -> None:
        self._stepped, self.place = True, max(0, min(place, len(self.model.moves) - 1))
        self._show_place()
        saved = self.model.saved
        pattern = spoken(self._positions[self._played].pattern, saved.pool.alphabet)
        announce(
            self, f"{self._step.text()}. {pattern}. {self._judgement.text()} {self._dodge.text()}"
        )

    @property
    def _played(self) -> int:
        return min(self.place + 1, len(self.model.moves))

    def _show_place(self) -> None:
        saved, moves = self.model.saved, self.model.moves
        game = saved.game if self._played == len(moves) else self._positions[self._played]
        self._tiles.show_game(game, saved.pool)
        self._hearts.show_lives(game.lives_left, game.lives)
        for button, usable in (
            (self._earlier, self.place > 0),
            (self._later, self._played < len(moves)),
        ):
            if button.hasFocus() and not usable:
                self.setFocus()
            button.setEnabled(usable)
        if moves:
            move = moves[self.place]
            # After the last guess only colour tells the letters found from those revealed.
            pattern = spoken(saved.pool.dressed(game.pattern), saved.pool.alphabet)
            self._tiles.setAccessibleName(tr("Word: {pattern}").format(pattern=pattern))
            self._step.setText(
                tr("Guess {count} of {all}: {guess}, a {result}").format(
                    count=self._played,
                    all=len(moves),
                    guess=guess_name(move.letter, saved.pool),
                    result=hit_or_miss(move.hit),
                )
            )
            self._dodge.setText(review_text.dodge(saved, self.place))
        self._show_judgement()
        self._show_words()

    def _show_judgement(self) -> None:
        moves, pool = self.model.moves, self.model.saved.pool
        self._chart.show_moves(moves, pool.alphabet, self.place)
        if moves:
            self._judgement.setText(review_text.judgement(moves[self.place], pool))
            self._judgement.set_tone("hint" if moves[self.place].cost else "hit")

    def _show_words(self) -> None:
        game = self._positions[self._played]
        lists = (
            (tr("Still fit: {words}"), game.candidates),
            (tr("Ruled out: {words}"), game.given_up),
        )
        for title, view, (text, words) in zip(
            self._titles, (self._kept, self._dropped), lists, strict=True
        ):
            title.setText(text.format(words=word_count(len(words))))
            view.setAccessibleName(title.text())
            view.setVisible(bool(words))
            view.show_words(list(map(self.model.saved.pool.spelling, words)))

    def _conclusion(self) -> str:
        groups = texts_in(self._other) if self.model.solution else ()
        return " ".join([self._verdict.text(), *groups])

    def _show_analysis(self) -> None:
        self._verdict.setText(self.model.verdict())
        self._show_judgement()
        if not self.model.worker.busy:
            announce(self, self._conclusion())
            if not self._stepped:
                self.place = review_text.first_to_show(self.model.moves, self.model.saved.game)
                self._show_place()
