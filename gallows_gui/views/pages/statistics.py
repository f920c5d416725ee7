"""Statistics, and the past games behind them."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QHeaderView

from gallows_gui.core.history import History
from gallows_gui.core.saved_game import Summary
from gallows_gui.core.tally import tally, tally_by
from gallows_gui.language import number, tr
from gallows_gui.model.statistics import PastGames, TallyTable
from gallows_gui.modes import MODES, mode_of
from gallows_gui.modes.board import Command
from gallows_gui.views.buttons import Button, Weight
from gallows_gui.views.column_chart import Column, ColumnChart
from gallows_gui.views.controls import Chooser, set_options, table
from gallows_gui.views.layouts import column, holder, row, stretched
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.paper import Card
from gallows_gui.views.radio_group import Option, RadioGroup, part_switch
from gallows_gui.views.text import DISPLAY, SMALL, FittedText


class StatisticsPage(Page):
    game_wanted = Signal(str)
    round_wanted = Signal(str)  # the id of any of its games
    clear_wanted = Signal()

    def __init__(self, games: list[Summary]) -> None:
        super().__init__("statistics_page", tr("Statistics"))
        self._games = games
        self._mode = Chooser("mode", tr("Kind of game"))
        modes = [(mode.id, mode.name()) for mode in MODES.values()]
        set_options(self._mode, [(None, tr("Every kind of game")), *modes], None)
        kinds = [
            Option(None, tr("All games")),
            Option(False, tr("Without help")),
            Option(True, tr("With help")),
        ]
        self._kind = RadioGroup("kind", tr("Games counted"), kinds, None)
        titles = {
            "played": tr("Played"),
            "win_rate": tr("Won"),
            "streak": tr("Streak"),
            "best_streak": tr("Best streak"),
        }
        self._figures: dict[FittedText, str] = {}  # each with its title
        cards = []
        for name, title in titles.items():
            figure = FittedText(name, 1, DISPLAY, True, align=CENTRE)
            caption = FittedText("", tone="muted", align=CENTRE, text=title)
            cards.append(Card(column(figure, caption, spacing=0, margin=8)))
            self._figures[figure] = title
        self._chart = ColumnChart("wins", tr("Games by word length. Green ones were won."))
        self._caption = FittedText("caption", 2, tone="muted")
        self._tallies, self._past = TallyTable(self), PastGames(self)
        tallies, self._list = table(self._tallies, "tallies"), table(self._past, "past_games")
        tallies.setAccessibleName(tr("Results"))
        tallies.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._list.setAccessibleName(tr("Past games"))
        self._open = Button("open_game", "", Weight.PRIMARY)
        self._round = Button("open_round", tr("Go to its round"))
        self._clear = Button("clear", tr("Clear…"))

        chart = Card(column(self._caption, (self._chart, 1), margin=12))
        details = row((stretched(row(chart)), 4), (stretched(row(tallies)), 7), spacing=10)
        results = holder(column(row(*cards, spacing=10), (details, 1), spacing=10))
        self._archive = holder(column(self._list, row(self._clear, None, self._round, self._open)))
        filters = holder(row(self._kind, None, self._mode))
        for small in (filters, chart, tallies, self._list):
            small.setProperty("scale", SMALL)
        switch = part_switch({tr("Results"): results, tr("Past games"): self._archive}, results)
        self.lay_out([switch], filters, (results, 1), (self._archive, 1))
        self._count()

        self._kind.changed.connect(self._count)
        self._mode.currentIndexChanged.connect(self._count)
        self._list.selectionModel().selectionChanged.connect(self._name_button)
        self._list.doubleClicked.connect(self._open_selected)
        self._open.clicked.connect(self._open_selected)
        self._round.clicked.connect(self._open_round)
        self._clear.clicked.connect(self.clear_wanted)

    def show_games(self, games: list[Summary]) -> None:
        self._games = games
        self._count()

    def enter(self) -> None:
        if not self._archive.isHidden():
            self._open_selected()

    def _count(self) -> None:
        mode, assisted = self._mode.currentData(), self._kind.value
        games = [
            game
            for game in self._games
            if mode in (None, game.mode) and assisted in (None, game.assisted)
        ]
        self._show_figures(games)
        self._tallies.show(games)
        lengths = sorted(tally_by(games, lambda game: game.length).items())
        self._caption.setText(self._chart.title if lengths else tr("No such games yet."))
        spoken = tr("{length} letters: won {won} of {played}")
        self._chart.show_columns(
            [
                Column(length, one.played, one.won, spoken.format(length=length, **one._asdict()))
                for length, one in lengths
            ]
        )
        self._past.set_rows(games[::-1])
        self._list.selectRow(0)
        self._clear.setEnabled(bool(self._games))
        self._name_button()

    def _show_figures(self, games: list[Summary]) -> None:
        mode = MODES.get(self._mode.currentData())
        history = History.of(games)
        played, won, _ = tally(mode.counted(games) if mode else games)
        streak, best_streak = mode.streaks(history) if mode else history.streaks
        rate = f"{round(100 * won / played)}{QLocale().percent()}" if played else "–"
        texts = number(played), rate, number(streak), number(best_streak)
        for (figure, title), text in zip(self._figures.items(), texts, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{title}: {text}")

    def _selected(self) -> Summary | None:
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
