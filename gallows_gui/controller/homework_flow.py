"""Homework on the pupil's side, and setting it: from a round to a file, and back."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.player_flow import PlayerFlow
from gallows_gui.core.homework import Homework
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import isolated, tr
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.homework import can_hand_in, first_word, hand_in_of, homework_of
from gallows_gui.modes.practice import back_to_round
from gallows_gui.modes.steps import Begin, Resume
from gallows_gui.storage import homework_files, parcel
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.parcel import ParcelError, ParcelKind
from gallows_gui.views.dialogs.messages import save_as_parcel, warn, write_or_warn
from gallows_gui.views.main_window import MainWindow


class HomeworkFlow:
    def __init__(
        self, window: MainWindow, dealer: Dealer, store: GameStore, players: PlayerFlow
    ) -> None:
        self._window, self._dealer, self._store, self._players = window, dealer, store, players
        window.model.moved.connect(self._keep_if_done)

    def set(self, setup: Setup, open_list: OpenList) -> None:
        self._dealer.deal_aside(setup, open_list, self._save)

    def begin(self, homework: Homework) -> None:
        """A pupil who had begun it goes on, and one who had finished gets the summary."""
        last = self._store.last_of_homework(homework.lesson)
        if last and homework_of(last) == homework:
            self._dealer.take(Resume(last.id))  # Back from the summary leads to this board.
            self._dealer.take(back_to_round(last, ()))
        else:
            self._dealer.take(Begin(first_word(homework)))

    def do_again(self, saved: SavedGame) -> None:
        self._dealer.take(Begin(first_word(homework_of(saved))))

    def hand_in(self, saved: SavedGame) -> None:
        if not self._players.current.name:
            self._players.ask_name(partial(self._named, saved, self._players.name_if_needed))
            return
        hand_in = hand_in_of(saved, self._players.current.name)
        item = homework_files.hand_in_item(hand_in)
        advice = tr("Saved. Now give “{file}” to your teacher.")
        name = f"{hand_in.pupil} - {hand_in.homework.name}"
        save_as_parcel(self._window, name, partial(self._write, ParcelKind.HAND_IN, item, advice))

    def _named(self, saved: SavedGame, before: str) -> None:
        """The teacher's table may have this go under a name such as Player 1."""
        with suppress(OSError, ParcelError):  # The row then keeps that name.
            homework_files.rename_pupil(hand_in_of(saved, before), self._players.current.name)
        self.hand_in(saved)

    def _save(self, first: SavedGame) -> None:
        homework = homework_of(first)
        item = homework_files.homework_item(homework)
        advice = tr("Saved. Now give “{file}” to your pupils.")
        name = tr("{list} - homework").format(list=homework.name)
        save_as_parcel(self._window, name, partial(self._write, ParcelKind.HOMEWORK, item, advice))

    def _write(self, kind: ParcelKind, item: object, advice: str, path: Path) -> None:
        try:
            data = parcel.packed(kind, [item])
        except ParcelError as error:
            warn(self._window, str(error))
            return
        if write_or_warn(self._window, path, data):
            self._window.toast.flash(advice.format(file=isolated(path.name)))

    def _keep_if_done(self) -> None:
        """On a shared computer, finished homework goes into the teacher's table by itself."""
        saved = self._window.model.saved
        if saved.lesson and can_hand_in(saved) and (name := self._players.name_if_needed):
            try:
                homework_files.keep(hand_in_of(saved, name))
            except (OSError, ParcelError):
                self._window.notices.post(tr("Your homework cannot be kept here. Use Hand in."))
