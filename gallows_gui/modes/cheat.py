"""Be the cheat: the computer guesses, and the player chooses the answers."""

from gallows_gui.core.answering import beatable_deal
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.saved_game import TO_BEAT, SavedGame
from gallows_gui.language import tr
from gallows_gui.modes.mode import Dealing, Mode

_AVOIDED = 12  # recent openings
_MOST_DEALS = 20  # after which a recent opening will do


class Cheat(Mode):
    id = "cheat"
    command = "hint"

    def name(self) -> str:
        return tr("Be the cheat")

    def blurb(self) -> str:
        return tr("The computer guesses. You dodge.")

    def deal(self, dealing: Dealing) -> SavedGame:
        open_list, check = dealing.open_list, dealing.check
        openings = open_list.openings(None, check)
        for _ in range(_MOST_DEALS):
            deal, greedy = beatable_deal(
                open_list.by_length, openings, dealing.seed_or_new(), check
            )
            if dealing.seed is not None or deal.pattern not in dealing.recent_openings[:_AVOIDED]:
                break
        return SavedGame.new(
            open_list.pool(deal.words), Game.start(deal), self.id, **{TO_BEAT: greedy}
        )

    def title(self, saved: SavedGame) -> list[str]:
        return [self.name()]

    def next_text(self, saved: SavedGame) -> str:
        return tr("New words")

    def endings(self, saved: SavedGame) -> tuple[str, ...]:
        if saved.outcome is Outcome.WON:
            return "play_again", "try_again", "share"
        return "try_again", "play_again", "share"

    def clue(self, saved: SavedGame) -> str:
        game, greedy = saved.game, saved.details.get(TO_BEAT, 0)
        if game.over:
            text = tr("Misses: you got {misses}, Greedy gets {greedy}, and the most is {most}.")
        else:
            text = tr(
                "Make it miss {goal} times to beat Greedy. So far: {misses}. At most: {most}."
            )
        return text.format(misses=game.misses, greedy=greedy, goal=greedy + 1, most=game.lives)
