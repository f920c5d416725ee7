"""Be the cheat: a robot guesses, and the player answers so that it misses as often as can be."""

from collections.abc import Sequence
from dataclasses import replace

from gallows_gui.core.answering import Question, beatable_deal, question
from gallows_gui.core.cancelling import Check
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lives import Prove
from gallows_gui.core.par import MOST_STARS
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import PAR, GameSummary, SavedGame
from gallows_gui.language import tr
from gallows_gui.modes import story, trend
from gallows_gui.modes.banter import in_turn
from gallows_gui.modes.board import Board, Command, Hint, Result, Reveal, Score, Speech
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import guess_name, listed, quoted

_AVOIDED = 12  # how many of the latest openings a new deal avoids
_MOST_DEALS = 20  # After this many tries, a recent opening is accepted.


class Cheat(Mode):
    """The robot's lives are the deal's par, so a perfect cheat takes exactly all of them."""

    id = emblem = "cheat"
    featured = True
    commands = frozenset({Command.HINT, Command.UNDO, Command.SCENES})

    def name(self) -> str:
        return tr("Be the cheat")

    def blurb(self) -> str:
        return tr("The robot guesses. Make it miss!")

    def deal(self, dealing: Dealing) -> SavedGame:
        open_list, check = dealing.open_list, dealing.check
        openings = open_list.openings(None, check)
        for _ in range(_MOST_DEALS):
            deal = beatable_deal(open_list.by_length, openings, dealing.seed_or_new(), check)
            if dealing.seed is not None or deal.pattern not in dealing.recent_openings[:_AVOIDED]:
                break
        pool = open_list.pool(deal.words)
        return SavedGame.new(pool, Game.start(deal), self.id, **{PAR: deal.lives})

    def board(self, saved: SavedGame) -> Board:
        game = saved.game
        board = replace(
            super().board(saved),
            face="computer",
            next_text=tr("New words"),
            lives_left=game.lives_left,
            beside_hearts=tr("Robot’s lives"),
            stars=_stars(game.misses, game.lives) if self.summary(saved).unaided else 0,
            reveal=Reveal.PLAINLY,
            header_command=Command.HINT,
            clue="",
            shows_given_up=False,
            introduces_cheat=False,
        )
        if game.over:
            commands = Command.PLAY_AGAIN, Command.TRY_AGAIN, Command.SHARE
            return replace(board, speech=Speech(_last_words(saved)), ending_commands=commands)
        asked = question(game)
        goal = tr("Make the robot miss {most} times to win. So far: {misses}.")
        return replace(
            board,
            question=asked,
            speech=Speech(_asking(saved, asked)),
            mood=_mood(game),
            clue=goal.format(most=game.lives, misses=game.misses),
        )

    def hint(self, game: Game, pool: Pool, prove: Prove, check: Check) -> Hint:
        asked = question(game)
        text = tr("Keep number {place}. It forces %Ln more misses.", "", asked.forced[asked.best])
        return Hint(text.format(place=asked.best + 1), family=asked.best)

    def undone(self, game: Game) -> Game | None:
        return super().undone(game) if game.resigned else game.last_choice()

    def is_won(self, saved: SavedGame) -> bool:
        return not saved.game.lives_left

    def score(self, game: GameSummary) -> Score:
        if game.par is None:
            return Score(tr("%Ln misses", "", game.misses))
        text = tr("{misses} of {most} misses").format(misses=game.misses, most=game.par)
        return Score(text, _stars(game.misses, game.par) if game.unaided else 0)

    def result(self, saved: SavedGame) -> Result:
        result, summary = super().result(saved), self.summary(saved)
        score = self.score(summary).text
        perfect, told = result.outcome is Outcome.WON, _story(saved)
        if not perfect:
            told = " ".join([told, tr("To win, take all its lives.")])
        return result._replace(
            headline=tr("Perfect! {score}").format(score=score) if perfect else score,
            story=told if summary.unaided else f"{story.why_no_stars(saved)} {told}",
            facts=[],
            feat=perfect and summary.unaided,
            verdict=tr("You won!") if perfect else tr("You lost"),
        )

    def trend(self, games: Sequence[GameSummary]) -> trend.Trend:
        heights = [game.misses - game.par for game in games if game.par and game.unaided]
        ticks = {one: str(one) if one else tr("Perfect") for one in range(min([-2, *heights]), 1)}
        points = [(height, height == 0) for height in heights]
        return trend.in_misses(tr("Short of perfect"), points, ticks)


def _stars(misses: int, most: int) -> int:
    """Three for all the misses, two for all but one, and one for any other miss."""
    return max(1, MOST_STARS - (most - misses)) if misses else 0


def _asking(saved: SavedGame, asked: Question) -> str:
    game = saved.game
    if not game.moves:
        texts = [
            tr("Is there a letter {guess}? Choose the words to keep. Make me miss!"),
            tr("Beep. My first guess is the letter {guess}. Which words do you keep?"),
            tr("Fully charged! Is the letter {guess} in it? Pick your answer."),
            tr("I have run the numbers. Is there a letter {guess}? Choose a row."),
            tr("Robots do not miss. Much. The letter {guess}, please!"),
            tr("Scanning your words… I try the letter {guess}. What do you say?"),
        ]
    elif len(game.candidates) == 2:
        texts = [
            tr("Only two words left. Is there a letter {guess}?"),
            tr("It is one of two. I try the letter {guess}."),
        ]
    elif game.moves[-1].hit:
        texts = [
            tr("Aha! And is there a letter {guess}?"),
            tr("Just as I worked out. Next: the letter {guess}."),
            tr("Ding! Now the letter {guess}."),
            tr("My lights are all green. The letter {guess}?"),
            tr("That narrows it down. Is there a letter {guess}?"),
            tr("Thank you, human. Now the letter {guess}."),
            tr("Saved to memory. How about the letter {guess}?"),
        ]
    else:
        texts = [
            tr("No? Hmm. What about the letter {guess}?"),
            tr("Error! Trying again, with the letter {guess}."),
            tr("Bzzt. That hurt my wires. The letter {guess}, then?"),
            tr("I must have a screw loose. Is there a letter {guess}?"),
            tr("Ouch, a spark! I try the letter {guess}."),
            tr("Is smoke coming out of my ears? The letter {guess}."),
            tr("Let me switch myself off and on. Right: the letter {guess}."),
            tr("Somebody forgot to oil me. Is there a letter {guess}?"),
            tr("Strange. My sums were right. The letter {guess}, then."),
            tr("Clunk. Plan B is the letter {guess}."),
            tr("That was only a test. I meant the letter {guess}."),
        ]
    return in_turn(texts, game, len(game.moves)).format(guess=guess_name(asked.letter, saved.pool))


def _mood(game: Game) -> Mood:
    if not game.moves:
        return Mood.CALM
    if game.lives_left == 1:
        return Mood.SWEATING
    return Mood.SMUG if game.moves[-1].hit else Mood.STARTLED


def _last_words(saved: SavedGame) -> str:
    game = saved.game
    if game.resigned:
        texts = [tr("Then I say that it was {word}.")]
    elif game.lives_left:
        texts = [
            tr("Got it: the word is {word}!"),
            tr("Search complete: {word}."),
            tr("Only {word} fits. Beep!"),
            tr("Found {word}, and my battery is not even flat."),
        ]
    else:
        texts = [
            tr("I am out of lives! Was it {word}?"),
            tr("Battery empty… I was so close to {word}."),
            tr("You win. I will never forget {word}."),
            tr("Beaten by a human! And all for {word}."),
            tr("Please plug me in. Was it {word}?"),
            tr("Game over for me. Well hidden, {word}."),
            tr("Shutting down. Tell {word} that I tried."),
        ]
    return in_turn(texts, game).format(word=quoted(game.word, saved.pool))


def _story(saved: SavedGame) -> str:
    """Names the first answer that forced fewer misses than the best, if there was one."""
    game, pool = saved.game, saved.pool
    for before, move in zip(game.positions, game.moves, strict=False):
        if not move.is_word:
            asked = question(before)
            kept = [family.pattern for family in before.families(move.guess)].index(move.reply)
            if move.guess == asked.letter and asked.forced[kept] < max(asked.forced):
                text = tr("At the letter {guess}, keeping {better} would have forced more misses.")
                better = listed(asked.families[asked.best].words, pool)
                return text.format(guess=guess_name(move.guess, pool), better=better)
    if game.resigned:
        return tr("Every answer so far was a best one.")
    return tr("Every answer was a best one. No cheat can do better.")
