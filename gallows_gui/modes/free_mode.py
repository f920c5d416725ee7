"""What Play and Classic have in common: single games, set up as the player likes."""

from gallows_gui.core.history import History
from gallows_gui.core.lives import NAMED_LEVELS
from gallows_gui.core.saved_game import LEVEL, GameSummary, SavedGame
from gallows_gui.modes.mode import Mode, Setting, unfinished_last
from gallows_gui.modes.names import level_name
from gallows_gui.modes.steps import DealNew, Resume, Step


class FreeMode(Mode):
    """Choosing the mode goes back to its usual list. Play again keeps the current list."""

    settings = frozenset({Setting.WORDS, Setting.OPPONENT})
    resumes_when_named = False

    def waiting(self, history: History, number: int | None = None) -> GameSummary | None:
        usual = set(filter(self.is_usual, {game.list_id for game in history.games}))
        return unfinished_last([game for game in history.games if game.list_id in usual])

    def enter(self, history: History, number: int | None = None) -> Step:
        live = history.live
        if live and not live.game.over and self.is_usual(live.pool.list_id):
            return Resume(live.id)
        waiting = self.waiting(history)
        return Resume(waiting.id) if waiting else DealNew(self.id, reset_list=True)

    def label(self, game: GameSummary) -> list[str]:
        levels = (one for place, one in enumerate(NAMED_LEVELS) if place == game.detail(LEVEL))
        return [self.name(), *map(level_name, levels)]

    def after(self, history: History, finished: SavedGame | None) -> Step:
        return DealNew(None)
