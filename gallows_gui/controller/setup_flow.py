"""The New game page, and the lists that it leads to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.editor_flow import EditorFlow
from gallows_gui.controller.homework_flow import HomeworkFlow
from gallows_gui.controller.list_flow import ListFlow, Request
from gallows_gui.core.list_ids import file_id
from gallows_gui.core.setup import Setup
from gallows_gui.language import isolated, tr
from gallows_gui.lists.open_list import OpenList, bundled_list
from gallows_gui.model.forecast import Forecast
from gallows_gui.model.prover import Prover
from gallows_gui.modes import mode_of
from gallows_gui.modes.mode import Setting
from gallows_gui.modes.practice import Practice
from gallows_gui.storage.own_list import OwnList
from gallows_gui.views.dialogs.messages import confirm
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.lists import ListsPage
from gallows_gui.views.pages.new_game import NewGamePage


class SetupFlow:
    def __init__(
        self,
        window: MainWindow,
        dealer: Dealer,
        lists: ListFlow,
        editor: EditorFlow,
        prover: Prover,
        homework: HomeworkFlow,
    ) -> None:
        self._window, self._dealer, self._lists = window, dealer, lists
        self._editor, self._prover, self._homework = editor, prover, homework
        editor.practice_wanted.connect(self.ask_round)

    def ask(self) -> None:
        if Setting.ROUND in self._window.model.mode.settings:
            self.ask_round()
        else:
            self._window.open_page(NewGamePage, self._new_game_page)

    def ask_round(self, list_id: str | None = None) -> None:
        setup = self._dealer.setup_of(Practice.id)
        if list_id and list_id != setup.list_id:
            setup = replace(setup, list_id=list_id, category=None)
        self._window.open_page(NewGamePage, partial(self._new_game_page, setup))

    def choose_list(self) -> None:
        self._window.open_page(ListsPage, self._lists_page)

    def _new_game_page(self, asked: Setup | None = None) -> NewGamePage:
        asked = asked or self._dealer.free_setup
        setup = replace(self._dealer.free_setup, category=asked.category)
        round_setup = self._dealer.setup_of(Practice.id)
        page = NewGamePage(asked.mode, setup, round_setup, self._lists.ids())
        forecast = Forecast(self._prover, page)
        forecast.changed.connect(page.show_forecast)
        forecast.worker.busy_changed.connect(page.progress.setVisible)
        for worker in (self._lists.worker, forecast.worker):
            worker.progressed.connect(page.progress.setValue)
        page.list_wanted.connect(forecast.worker.cancel)
        page.changed.connect(partial(_assess, forecast, page))
        page.list_wanted.connect(partial(self._load_into, page))
        page.other_list_wanted.connect(self.choose_list)
        page.mode_wanted.connect(partial(self._change_mode, page))
        page.accepted.connect(partial(self._accepted, page))
        page.homework_wanted.connect(partial(self._set_homework, page))
        page.closed.connect(self._dealer.cancel)
        self._load_into(page, mode_of(asked.mode).list_for(asked))
        return page

    def _lists_page(self) -> ListsPage:
        store = self._lists.own
        page = ListsPage(self._lists.ids(), self._lists.cards(), store.deleted())
        page.return_wanted.connect(partial(self._change_bin, store.bring_back))
        page.erasing_wanted.connect(self._ask_to_erase)
        page.chosen.connect(self._other_list_chosen)
        page.edit_wanted.connect(self._editor.edit)
        return page

    def _change_bin(self, change: Callable[[str], None], key: str) -> None:
        change(key)
        self._window.renew_page()

    def _ask_to_erase(self, own: OwnList) -> None:
        question = tr("Delete the list “{name}”? This cannot be undone.")
        erase = partial(self._change_bin, self._lists.own.erase, own.key)
        confirm(self._window, question.format(name=isolated(own.name)), tr("Delete"), erase)

    def _other_list_chosen(self, list_id: str | None) -> None:
        self._window.go_back()
        if isinstance(page := self._window.page, NewGamePage):
            if list_id:
                page.list_wanted.emit(list_id)
            else:
                self._lists.files.browse(page, lambda path: page.list_wanted.emit(file_id(path)))
        elif list_id:
            self._dealer.cancel()
            self._lists.open(Request(list_id, self._play_or_practise))
        else:
            self._lists.files.browse(self._window, self._window.dropped.emit)

    def _play_or_practise(self, open_list: OpenList) -> None:
        if open_list.small:
            self.ask_round(open_list.id)
        else:
            setup = self._dealer.free_setup_on(open_list.id)
            self._dealer.deal(setup, setup, open_list)

    def _change_mode(self, page: NewGamePage, before: str, mode: str) -> None:
        """Switches to the new mode's usual list, unless the player has chosen another list."""
        if page.open_list and page.open_list.id == mode_of(before).list_for():
            page.list_wanted.emit(mode_of(mode).list_for())
        else:
            page.changed.emit()

    def _load_into(self, page: NewGamePage, list_id: str) -> None:
        before = page.open_list or bundled_list(mode_of(self._dealer.free_setup.mode).list_for())
        page.show_loading(list_id)
        refused = partial(page.show_list, before)
        self._dealer.cancel()
        self._lists.open(Request(list_id, page.show_list, refused, reuse=True))

    def _set_homework(self, page: NewGamePage) -> None:
        if page.open_list:
            self._homework.set(page.setup(), page.open_list)

    def _accepted(self, page: NewGamePage) -> None:
        setup = page.setup()
        if setup.list_id == mode_of(setup.mode).list_for():
            setup = replace(setup, list_id=None)  # so that it follows a change of language
        if page.open_list:
            self._dealer.deal(setup, setup, page.open_list)


def _assess(forecast: Forecast, page: NewGamePage) -> None:
    if page.open_list:
        forecast.assess(page.open_list, page.setup())
