"""Statistics, and the past games behind them."""

from PySide6.QtCore import QLocale, Signal

from gallows_gui.core.game import Outcome
from gallows_gui.core.history import History
from gallows_gui.core.saved_game import GameSummary
from gallows_gui.language import number, tr
from gallows_gui.model.past_games import PastGames
from gallows_gui.modes import MODES, mode_of
from gallows_gui.modes.board import Command
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.buttons import Button, Weight
from gallows_gui.views.controls import table
from gallows_gui.views.layouts import column, holder, row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.paper import Card
from gallows_gui.views.radio_group import Option, RadioGroup, part_switch
from gallows_gui.views.reading import mark_as_decoration
from gallows_gui.views.text import CLUE, SMALL, FittedText
from gallows_gui.views.trend_chart import TrendChart


class _Figure(Card):
    def __init__(self, name: str) -> None:
        self.figure = FittedText(name, 1, CLUE, True, align=CENTRE)
        self._caption = FittedText("", tone="muted", align=CENTRE)
        mark_as_decoration(self._caption)
        super().__init__(column(self.figure, self._caption, spacing=0, margin=8))

    def show_figure(self, title: str, text: str) -> None:
        self.figure.setText(text)
        self.figure.setAccessibleName(f"{title}: {text}")
        self._caption.setText(title)


class StatisticsPage(Page):
    game_wanted = Signal(str)
    round_wanted = Signal(str)  # the id of any of its games
    clear_wanted = Signal()

    def __init__(self, games: list[GameSummary], mode: str) -> None:
        super().__init__("statistics_page", tr("Statistics"))
        modes = [Option(one.id, one.name()) for one in MODES.values()]
        self._mode = RadioGroup("mode", tr("Kind of game"), modes, mode)
        self._skill = _Figure("skill")
        self._figures = list(map(_Figure, ("played", "win_rate", "streak", "best_streak")))
        self._verdict, self._chart = FittedText("caption", bold=True), TrendChart()
        self._legend = FittedText("legend", tone="muted")
        self._past = PastGames(self)
        self._list = table(self._past, "past_games")
        self._list.setAccessibleName(tr("Past games"))
        self._open = Button("open_game", "", Weight.PRIMARY)
        self._round = Button("open_round", tr("Go to its round"))
        self._clear = Button("clear", tr("Clear…"))

        self._trend = Card(column(self._verdict, (self._chart, 1), self._legend, margin=12))
        figures = row(self._skill, *self._figures, spacing=10)
        results = holder(column(self._mode, figures, (self._trend, 100), None, spacing=10))
        self._archive = holder(column(self._list, row(self._clear, None, self._round, self._open)))
        for small in (self._mode, self._chart, self._legend, self._list):
            small.setProperty("scale", SMALL)
        switch = part_switch({tr("Progress"): results, tr("Past games"): self._archive}, results)
        self.lay_out([switch], (results, 1), (self._archive, 1))
        self.show_games(games)

        self._mode.changed.connect(self._show_progress)
        self._mode.changed.connect(lambda: announce(self, self.accessibleDescription()))
        self._list.selectionModel().selectionChanged.connect(self._name_button)
        self._list.doubleClicked.connect(self._open_selected)
        self._open.clicked.connect(self._open_selected)
        self._round.clicked.connect(self._open_round)
        self._clear.clicked.connect(self.clear_wanted)

    def show_games(self, games: list[GameSummary]) -> None:
        self._games = games
        self._show_progress()
        self._past.set_rows(games[::-1])
        self._list.selectRow(0)
        self._clear.setEnabled(bool(games))
        self._name_button()

    def enter(self) -> None:
        if not self._archive.isHidden():
            self._open_selected()

    def _show_progress(self) -> None:
        mode = MODES[self._mode.value]
        counted = mode.counted([game for game in self._games if game.mode == mode.id])
        games = [game for game in counted if game.finished]
        won = sum(game.outcome == Outcome.WON for game in games)
        streak, best_streak = mode.streaks(History.of(counted))
        figures = {
            tr("Played"): number(len(games)),
            tr("Won"): f"{round(100 * won / len(games))}{QLocale().percent()}" if games else "–",
            tr("Streak"): number(streak),
            tr("Best streak"): number(best_streak),
        }
        for card, figure in zip(self._figures, figures.items(), strict=True):
            card.show_figure(*figure)
        spoken = [card.figure.accessibleName() for card in self._figures]
        if trend := mode.trend(games):
            self._skill.show_figure(trend.figure_name, trend.figure)
            self._verdict.setText(trend.verdict)
            self._chart.show_trend(trend)
            self._legend.setText(trend.legend)
            spoken = [self._skill.figure.accessibleName(), *spoken, trend.verdict]
        for part in (self._skill, self._trend):
            part.setHidden(trend is None)
        self.setAccessibleDescription(sentences(mode.name(), *spoken))

    def _selected(self) -> GameSummary | None:
        rows = self._list.selectionModel().selectedRows()
        return self._past.rows[rows[0].row()] if rows else None

    def _name_button(self) -> None:
        game = self._selected()
        self._open.setEnabled(game is not None)
        if game and not game.finished:
            self._open.setText(tr("Continue"))
        elif game and Command.REVIEW not in mode_of(game.mode).commands:
            self._open.setText(tr("Show"))
        else:
            self._open.setText(tr("Review"))
        self._round.setVisible(game is not None and mode_of(game.mode).in_round(game))

    def _open_round(self) -> None:
        if game := self._selected():
            self.round_wanted.emit(game.id)

    def _open_selected(self) -> None:
        if game := self._selected():
            self.game_wanted.emit(game.id)
