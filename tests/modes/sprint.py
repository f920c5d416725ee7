"""A toy mode, which shows that a new mode takes one file and one row in the table of modes."""

from dataclasses import replace

from gallows_gui.core.game import Game
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.modes.board import Hint
from gallows_gui.modes.mode import Mode


class Sprint(Mode):
    """Its words are on show, and only finding the word without a miss wins."""

    id = "sprint"

    def name(self):
        return "Sprint"

    def blurb(self):
        return "No miss allowed."

    def deal(self, dealing):
        game = Game.new(["otter"], 5, lives=3)
        return SavedGame.new(dealing.open_list.pool(game.candidates), game, self.id)

    def board(self, saved):
        return replace(super().board(saved), words_on_show=saved.game.deal.words)

    def hint(self, game, pool, prove, check):
        return Hint("A Z would be a miss.")

    def is_won(self, saved):
        return super().is_won(saved) and not saved.game.misses

    def result(self, saved):
        return super().result(saved)._replace(story=f"Misses: {saved.game.misses}")
