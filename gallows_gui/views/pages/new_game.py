"""New game: the words, the opponent and the lives, with what the solver says of them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from gallows_gui.core.lives import AIMS, MOST_LIVES, NAMED_LEVELS, Level, most_lives
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.core.setup import Setup
from gallows_gui.language import isolated, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes import MODES
from gallows_gui.modes.mode import Setting
from gallows_gui.modes.names import (
    letter_count,
    level_name,
    list_name,
    opponent_manner,
    opponent_name,
    word_count,
)
from gallows_gui.views.announcer import announce
from gallows_gui.views.buttons import Button, StartButton, Weight
from gallows_gui.views.controls import Chooser, set_lives, set_options
from gallows_gui.views.layouts import column, holder, row
from gallows_gui.views.pages.lesson_options import RoundOptions
from gallows_gui.views.pages.page import Page, captioned
from gallows_gui.views.pictures import emblem, portrait
from gallows_gui.views.radio_group import Option, RadioGroup
from gallows_gui.views.text import FittedText

_MOST_CATEGORIES = 500
_MOST_LISTS = 4  # on cards


class NewGamePage(Page):
    list_wanted = Signal(object)  # its id, which need not be valid Unicode
    other_list_wanted = Signal()
    mode_wanted = Signal(str, str)  # the one before, and this one
    homework_wanted = Signal()
    changed = Signal()
    accepted = Signal()

    def __init__(self, mode: str, setup: Setup, round_setup: Setup, list_ids: list[str]) -> None:
        super().__init__("new_game_page", tr("New game"))
        self.open_list: OpenList | None = None
        self._list_ids, self._first_length = list_ids, setup.length
        self._modes = modes = [
            Option(mode.id, mode.name(), mode.blurb())
            for mode in MODES.values()
            if Setting.WORDS in mode.settings
        ]
        self._mode = RadioGroup("mode", tr("Kind of game"), modes, mode)
        self._list = RadioGroup("list", tr("Words"), self._list_options(list_ids[0]), None)
        opponents = [
            Option(name, opponent_name(name), opponent_manner(name), portrait(name))
            for name in OPPONENTS
        ]
        self._opponent = RadioGroup("opponent", tr("Opponent"), opponents, setup.opponent)
        rare = bool(setup.length) or setup.level not in AIMS
        self._level = RadioGroup("level", tr("Level"), _levels(rare), setup.level)
        self._lives = Chooser("custom_lives", tr("Number of lives"))
        set_lives(self._lives, MOST_LIVES, setup.custom_lives)
        self._length = Chooser("length", tr("Length"))
        self._category, self._first_category = Chooser("category", tr("Category")), setup.category
        self._categories = holder(captioned(self._category, None))
        self._categories.hide()
        self._more = Button("more", tr("More options"), Weight.QUIET)
        self._more.setCheckable(True)
        self._more.setChecked(rare)
        self._other = Button("other_list", tr("More lists…"))
        self._other.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._prospect, self.progress = (
            FittedText("prospect", 2, tone="muted"),
            QProgressBar(textVisible=False),
        )
        self._start = self.default_button = StartButton("accept", tr("Start"))
        self._start.setEnabled(False)
        self._homework = Button("set_homework", tr("Set as homework…"), Weight.QUIET)
        self._rare = holder(captioned(self._length, (self._lives, 1)))
        rows = (captioned(self._opponent), 1), captioned(self._level), self._rare
        self._game, self._round = holder(column(*rows, spacing=10)), RoundOptions(round_setup)
        self._mode_chosen = False
        self.setAccessibleDescription(tr("F5 reads the choices, and Enter starts the game."))
        self.lay_out(
            [self._mode],
            (captioned(self._list, self._other), 2),
            self._categories,
            (self._game, 4),
            (self._round, 3),
            row(
                self._more,
                self._homework,
                (column(self._prospect, self.progress), 1),
                self._start,
                spacing=16,
            ),
        )
        self._show_rare()
        self._show_mode()

        self._other.clicked.connect(self.other_list_wanted)
        self._homework.clicked.connect(self.homework_wanted)
        self._more.toggled.connect(self._show_rare)
        self._more.toggled.connect(self._lead_to_rare)
        self._start.clicked.connect(self.accepted)
        self._mode.changed.connect(self._choose_mode)
        self._list.changed.connect(lambda: self.list_wanted.emit(self._list.value))
        for signal in (
            self._level.changed,
            self._length.currentIndexChanged,
            self._lives.currentIndexChanged,
            self._category.currentIndexChanged,
        ):
            signal.connect(self._assess)

    def setup(self) -> Setup:
        setup = Setup(
            self._mode.value,
            self.open_list.id if self.open_list else None,
            self._length.currentData(),
            self._opponent.value,
            self._level.value,
            self._lives.currentData(),
            self._category.currentData(),
        )
        return self._round.applied_to(setup) if self._asks_round else setup

    def show_loading(self, list_id: str) -> None:
        self._list.set_options(self._list_options(list_id), list_id)
        self._start.setEnabled(False)
        self._homework.setEnabled(False)
        self._prospect.setText(tr("Reading {file}…").format(file=list_name(list_id)))
        self.progress.show()

    def show_forecast(self, verdict: str) -> None:
        self._prospect.setText(verdict)
        announce(self, verdict)

    def show_list(self, open_list: OpenList) -> None:
        chosen = self._length.currentData() if self.open_list else self._first_length
        category = self._category.currentData() if self.open_list else self._first_category
        categories = [
            (name, f"{isolated(name)}  ({word_count(count)})")
            for name, count in open_list.categories.most_common(_MOST_CATEGORIES)
        ]
        set_options(self._category, [(None, tr("All")), *sorted(categories)], category)
        self._categories.setVisible(len(categories) > 1)
        if self.open_list and open_list.small and not self._mode_chosen:
            rounds = (mode.id for mode in MODES.values() if Setting.ROUND in mode.settings)
            self._mode.set_options(self._modes, next(rounds))
            self._show_mode()
        self._round.show_list(open_list)
        self.open_list = open_list
        self._list.set_options(self._list_options(open_list.id), open_list.id)
        lengths = [
            (length, f"{letter_count(length)}  ({word_count(len(words))})")
            for length, words in open_list.by_length.items()
        ]
        set_options(self._length, [(None, tr("Random")), *lengths], chosen)
        set_lives(self._lives, most_lives(open_list.alphabet), self._lives.currentData())
        self.progress.hide()
        self._start.setEnabled(True)
        self._homework.setEnabled(True)
        self._assess()

    @property
    def _asks_round(self) -> bool:
        return Setting.ROUND in MODES[self._mode.value].settings

    def _choose_mode(self) -> None:
        self._mode_chosen = True
        before = self._shown_mode
        self._show_mode()
        self.mode_wanted.emit(before, self._mode.value)

    def _show_mode(self) -> None:
        self._shown_mode: str = self._mode.value
        self._game.setVisible(not self._asks_round)
        self._more.setVisible(not self._asks_round)
        self._homework.setVisible(self._asks_round)
        self._round.setVisible(self._asks_round)

    def _list_options(self, chosen: str) -> list[Option]:
        if chosen not in self._list_ids[:_MOST_LISTS]:
            others = [other for other in self._list_ids if other != chosen]
            self._list_ids = [*others[: _MOST_LISTS - 1], chosen, *others[_MOST_LISTS - 1 :]]
        shown = map(listing, self._list_ids[:_MOST_LISTS])
        return [Option(one.id, one.name, "", emblem(one.emblem)) for one in shown]

    def _lead_to_rare(self, shown: bool) -> None:
        if shown and self._more.hasFocus():  # They lie before it, where Tab would not come.
            self._length.setFocus()

    def _show_rare(self) -> None:
        """Shows or hides the extra options. Hidden ones go back to their defaults."""
        rare, level = self._more.isChecked(), self._level.value
        self._rare.setVisible(rare)
        self._level.set_options(_levels(rare), level if rare or level in AIMS else Setup.level)
        if not rare:
            self._length.setCurrentIndex(0)
        self._assess()

    def _assess(self) -> None:
        if listed := self.open_list:
            self._round.show_count(listed.categories[self._category.currentData()] or listed.count)
        self._lives.setEnabled(self._level.value is Level.CUSTOM)
        if self._start.isEnabled():
            self.changed.emit()


def _levels(rare: bool) -> list[Option]:
    levels = (*NAMED_LEVELS, Level.CUSTOM) if rare else AIMS
    return [Option(level, level_name(level)) for level in levels]
