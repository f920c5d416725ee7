"""Be the cheat: the computer guesses, and the player chooses the answers."""

from dataclasses import replace

from gallows_gui.core.answering import Question, beatable_deal, question
from gallows_gui.core.cancelling import Check
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lives import Prove
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.modes.board import Board, Command, Hint, Result
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import guess_name, listed, quoted

TO_BEAT = "to_beat"  # a detail: the misses that Greedy forces on the deal
_AVOIDED = 12  # how many of the latest openings a new deal avoids
_MOST_DEALS = 20  # After this many tries, a recent opening is accepted.


class Cheat(Mode):
    id = emblem = "cheat"
    commands = frozenset({Command.HINT, Command.SCENES})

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

    def board(self, saved: SavedGame) -> Board:
        game = saved.game
        board = replace(
            super().board(saved),
            face="computer",
            next_text=tr("New words"),
            header_command=Command.HINT,
            clue=_score(saved),
            shows_given_up=False,
            introduces_cheat=False,
        )
        if game.over:
            commands = [Command.PLAY_AGAIN, Command.TRY_AGAIN]
            if self.outcome(saved) is Outcome.LOST:
                commands.reverse()
            return replace(
                board, speech=_last_words(saved), ending_commands=(*commands, Command.SHARE)
            )
        asked = question(game)
        return replace(board, question=asked, speech=_asking(saved, asked), mood=_mood(game))

    def hint(self, game: Game, pool: Pool, prove: Prove, check: Check) -> Hint:
        asked = question(game)
        text = tr("Keep number {place}. It forces %Ln more misses.", "", asked.forced[asked.best])
        return Hint(text.format(place=asked.best + 1), family=asked.best)

    def undone(self, game: Game) -> Game | None:
        before = game.previous
        if before and len(before.candidates) == 1:  # The computer then said the word unasked.
            return before.previous or before
        return before

    def outcome(self, saved: SavedGame) -> Outcome:
        if not saved.game.over:
            return Outcome.PLAYING
        return Outcome.WON if saved.game.misses > saved.details.get(TO_BEAT, 0) else Outcome.LOST

    def result(self, saved: SavedGame) -> Result:
        return super().result(saved)._replace(headline=_headline(saved), story=_story(saved))


def _score(saved: SavedGame) -> str:
    game, greedy = saved.game, saved.details.get(TO_BEAT, 0)
    if game.over:
        text = tr("Misses: you got {misses}, Greedy gets {greedy}, and the most is {most}.")
    else:
        text = tr("Make it miss {goal} times to beat Greedy. So far: {misses}. At most: {most}.")
    return text.format(misses=game.misses, greedy=greedy, goal=greedy + 1, most=game.lives)


def _asking(saved: SavedGame, asked: Question) -> str:
    game = saved.game
    if not game.moves:
        text = tr("Is there a letter {guess}? Choose the words to keep. Make me miss!")
    elif len(game.candidates) == 2:
        text = tr("Only two words left. Is there a letter {guess}?")
    elif game.moves[-1].hit:
        text = tr("Aha! And is there a letter {guess}?")
    else:
        text = tr("No? Hmm. What about the letter {guess}?")
    return text.format(guess=guess_name(asked.letter, saved.pool))


def _mood(game: Game) -> Mood:
    if not game.moves:
        return Mood.CALM
    if game.lives_left == 1:
        return Mood.SWEATING
    return Mood.SMUG if game.moves[-1].hit else Mood.STARTLED


def _last_words(saved: SavedGame) -> str:
    game = saved.game
    if game.resigned:
        text = tr("Then I say that it was {word}.")
    elif game.lives_left:
        text = tr("Got it: the word is {word}!")
    else:
        text = tr("I am out of lives! Was it {word}?")
    return text.format(word=quoted(game.word, saved.pool))


def _headline(saved: SavedGame) -> str:
    lead = saved.game.misses - saved.details.get(TO_BEAT, 0)
    if lead > 0:
        return tr("You beat Greedy!")
    return tr("A draw with Greedy") if lead == 0 else tr("Greedy did better")


def _story(saved: SavedGame) -> str:
    """Names the first answer that forced fewer misses than the best, if there was one."""
    game, pool = saved.game, saved.pool
    for before, move in zip(game.history, game.moves, strict=False):
        if not move.is_word:
            asked = question(before)
            kept = [family.pattern for family in before.families(move.guess)].index(move.reply)
            if move.guess == asked.letter and asked.forced[kept] < max(asked.forced):
                text = tr("At the letter {guess}, keeping {better} would have forced more misses.")
                better = listed(asked.families[asked.best].words, pool)
                return text.format(guess=guess_name(move.guess, pool), better=better)
    if game.resigned:
        return tr("Every answer so far was a best one.")
    return tr("You forced %Ln misses. No cheat can do better.", "", game.misses)
