"""Choosing, making, changing and removing players."""

from collections.abc import Callable
from functools import partial

from gallows_gui.controller.dealer import Dealer
from gallows_gui.language import isolated, tr
from gallows_gui.model.par_finder import ParFinder
from gallows_gui.storage import players
from gallows_gui.storage.disk import cause_of_failed_write
from gallows_gui.storage.players import Player
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.pages.players import PlayerPage, PlayersPage


class PlayerFlow:
    def __init__(
        self,
        window: MainWindow,
        dealer: Dealer,
        preferences: Preferences,
        pars: ParFinder,
        player: Player,
    ) -> None:
        self._window, self._dealer, self._preferences = window, dealer, preferences
        self._pars, self._key = pars, player.key

    @property
    def current(self) -> Player:
        return next((one for one in players.everyone() if one.key == self._key), Player(self._key))

    @property
    def name_if_needed(self) -> str:
        """Empty for someone who plays alone and has given no name."""
        return self.current.shown_name if len(players.present()) > 1 else self.current.name

    def ask_who(self, then: Callable[[], None] = lambda: None) -> None:
        self._window.open_page(PlayersPage, partial(self._players_page, then))

    def ask_name(self, then: Callable[[], None]) -> None:
        self._open_form(self.current, tr("What is your name?"), False, then)

    def turn_to(self, player: Player) -> None:
        self._key = self._preferences.player = player.key
        self._pars.stop()
        self._dealer.turn_to(player.database_file)

    def _players_page(self, then: Callable[[], None]) -> PlayersPage:
        page = PlayersPage(players.everyone(), self.current)
        page.chosen.connect(partial(self._choose, then))
        page.change_wanted.connect(self._change)
        page.return_wanted.connect(self._bring_back)
        return page

    def _choose(self, then: Callable[[], None], player: Player) -> None:
        if player.key != self._key:
            self.turn_to(player)
        self._window.show_board()
        self._window.toast.flash(tr("Hello, {name}!").format(name=isolated(player.shown_name)))
        then()

    def _change(self, player: Player | None) -> None:
        if player:
            removable = len(players.present()) > 1
            self._open_form(player, tr("Player"), removable, lambda: None)
        else:
            self._open_form(players.new_player(""), tr("New player"), False, lambda: None)

    def _open_form(
        self, player: Player, title: str, removable: bool, then: Callable[[], None]
    ) -> None:
        def build() -> PlayerPage:
            page = PlayerPage(player, title, removable)
            page.submitted.connect(partial(self._submit, page, then))
            return page

        self._window.open_page(PlayerPage, build)

    def _submit(self, page: PlayerPage, then: Callable[[], None], player: Player) -> None:
        if trouble := _trouble_with(player) or _kept(player):
            page.show_trouble(trouble)
        elif player.removed:
            self.turn_to(players.with_key(players.FIRST))
            self.ask_who()
            self._window.toast.flash(tr("Removed. You can bring this player back under Removed."))
        else:
            self._window.go_back()
            self._window.toast.flash(tr("Saved: {name}").format(name=isolated(player.shown_name)))
            then()

    def _bring_back(self, player: Player) -> None:
        if trouble := _kept(player._replace(removed=False)):
            self._window.notices.post(trouble)
        self._window.renew_page()


def _trouble_with(player: Player) -> str:
    if not player.name and not player.removed:
        return tr("Type a name first.")
    other = players.called(player.name)
    if not other or other.key == player.key or player.removed:
        return ""
    if other.removed:
        return tr("A removed player has this name. You can bring that player back.")
    return tr("Another player has this name. Add a letter of your last name.")


def _kept(player: Player) -> str:
    """Empty, or why the player could not be kept."""
    try:
        players.keep(player)
    except OSError as error:
        return tr("The player cannot be saved ({cause}).").format(
            cause=cause_of_failed_write(error)
        )
    return ""
