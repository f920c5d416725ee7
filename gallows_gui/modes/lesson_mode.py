"""What Practice and Secret word have in common: one fixed word at a time, perhaps for teams."""

from collections.abc import Sequence
from dataclasses import replace

from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.history import History
from gallows_gui.core.lesson import Lesson, LessonWord
from gallows_gui.core.opponents import Honest
from gallows_gui.core.par import MOST_STARS
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import GOES_ON, GameSummary, SavedGame
from gallows_gui.core.shapes import letters_of, shape_of
from gallows_gui.language import isolated, tr
from gallows_gui.modes import story
from gallows_gui.modes.board import Board, Command, Result, Speech
from gallows_gui.modes.clues import shared_clue
from gallows_gui.modes.corrections import correction
from gallows_gui.modes.mode import Mode
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import quoted
from gallows_gui.modes.prompts import prompted


class LessonMode(Mode):
    def waiting(self, history: History, number: int | None = None) -> GameSummary | None:
        """The lesson's latest game, even a finished one, unless the lesson has ended."""
        last = last_in_lesson(history)
        return last if last and last.goes_on else None

    def board(self, saved: SavedGame) -> Board:
        game, pool, lesson = saved.game, saved.pool, saved.lesson or Lesson()
        board = replace(
            super().board(saved),
            mood=_mood(game),
            greeting=_greeting(lesson, game),
            next_text=tr("Next word"),
            clue=shared_clue(game, pool),
            large_clue=True,
            takes_any_word=True,  # Spelling is what a lesson is for.
            shows_count=False,
            shows_given_up=False,
            ending_commands=(Command.PLAY_AGAIN,),
            lower_case=lesson.lower_case,
            scoreboard=lesson if lesson.teams else None,
        )
        # The word has been shown, so there is no way back, unless a team's last key was a slip.
        if game.resigned or (game.over and not lesson.teams):
            board = replace(board, allowed=board.allowed - {Command.UNDO})
        elif not game.over and game.moves and game.moves[-1].is_word:
            speech = Speech(correction(game.moves[-1].guess, game.word, pool))
            board = replace(board, speech=speech)
        if lesson.teams and lesson_after(saved).complete:
            speech = Speech(tr("Well played, both teams!"))
            board = replace(board, mood=Mood.TRIUMPHANT, speech=speech, stars=MOST_STARS)
        return prompted(board, saved)

    def result(self, saved: SavedGame) -> Result:
        result = super().result(saved)._replace(story=_story(saved))
        lesson = lesson_after(saved)
        if lesson.teams and lesson.complete:
            won = Outcome.WON
            result = result._replace(
                outcome=won, headline=lead(lesson), stars=MOST_STARS, feat=True
            )
        elif saved.assisted and result.outcome is Outcome.WON:
            result = result._replace(headline=tr("Found!"))
        if saved.pool.clues:  # The clue still shows.
            noted = story.noted(saved.game.word, saved.pool) if saved.pool.notes else ""
            return result._replace(meaning=noted)
        return result

    def trend(self, games: Sequence[GameSummary]) -> None:
        return None

    def progress(self, history: History, list_id: str) -> str:
        return ""

    def game_on(self, entry: LessonWord, like: Pool, lives: int, lesson: Lesson) -> SavedGame:
        """`like` gives the list, the alphabet and the language."""
        word = letters_of(entry.form)
        pool = replace(
            like,
            words=(word,),
            spellings={word: entry.text},
            clues={word: entry.clue} if entry.clue else {},
            categories={},
            notes={word: entry.note} if entry.note else {},
            shape="" if word == entry.form else shape_of(entry.form),
        )
        game = Game.start(Deal.new((word,), lives, Honest.name, entry.number))
        saved = SavedGame.new(pool, game, self.id, **{GOES_ON: 1 if lesson.words else 0})
        saved.lesson = lesson
        return saved


def last_in_lesson(history: History) -> GameSummary | None:
    """The latest game of any lesson. Games from a code and replays of past words are skipped."""
    in_lesson = (game for game in reversed(history.games) if game.detail(GOES_ON) is not None)
    return next(in_lesson, None)


def lesson_after(saved: SavedGame) -> Lesson:
    """The game's lesson, with the game's own result added if it is over."""
    return (saved.lesson or Lesson()).after(saved.game, saved.assisted)


def lesson_so_far(saved: SavedGame) -> Lesson:
    """The same, with the points of an unfinished game too, as the board shows them."""
    points = (saved.lesson or Lesson()).score(saved.game).points
    return replace(lesson_after(saved), points=points)


def team_names(typed: Sequence[str]) -> tuple[str, ...]:
    """A team without a name gets a usual one."""
    usual = tr("Team Fox"), tr("Team Owl")
    return tuple(name or other for name, other in zip(typed, usual, strict=False))


def lead(lesson: Lesson) -> str:
    most, least = max(lesson.points), min(lesson.points)
    if most == least:
        return tr("The teams are level, at {points}.").format(points=most)
    text = (
        tr("{team} wins, {most} to {least}!")
        if lesson.complete
        else tr("{team} leads, {most} to {least}.")
    )
    team = isolated(lesson.teams[lesson.points.index(most)])
    return text.format(team=team, most=most, least=least)


def _greeting(lesson: Lesson, game: Game) -> str:
    if lesson.teams:
        team = isolated(lesson.teams[lesson.score(game).turn])
        return tr("Here is the word. {team}, you begin!").format(team=team)
    return tr("Here is the word, and I will not change it. Guess a letter.")


def _mood(game: Game) -> Mood:
    """In a lesson the opponent is on the players' side."""
    if game.over:
        return Mood.TRIUMPHANT if game.outcome is Outcome.WON else Mood.BEATEN
    if not game.moves or game.moves[-1].hit:
        return Mood.CALM
    return Mood.SWEATING if game.lives_left <= 2 else Mood.THINKING


def _story(saved: SavedGame) -> str:
    game, lesson = saved.game, lesson_after(saved)
    if game.outcome is Outcome.LOST:
        text = tr("The word was {word}.")
    elif saved.assisted:
        text = tr("You found {word}, with some help.")
    elif game.misses:
        text = tr("You found {word}, with %Ln misses.", "", game.misses)
    else:
        text = tr("You found {word} without a single miss!")
    text = text.format(word=quoted(game.word, saved.pool))
    return f"{text} {lead(lesson)}" if lesson.teams and not lesson.complete else text
