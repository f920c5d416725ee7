"""What Practice and Secret word share."""

from collections.abc import Sequence

from gallows_gui.core.deal import Deal
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lesson import Lesson, LessonWord
from gallows_gui.core.opponents import Honest
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import CLUE_SHOWN, MORE, SavedGame, Summary
from gallows_gui.core.shapes import letters_of, shape_of
from gallows_gui.language import isolated, tr
from gallows_gui.modes.clues import shared_clue
from gallows_gui.modes.mode import Mode


class LessonMode(Mode):
    for_lessons = True

    def waiting_game(
        self, games: Sequence[Summary], list_id: str, number: int | None
    ) -> Summary | None:
        """The last one even if it is over, unless the lesson ended with it."""
        last = last_step(games)
        return last if last and (last.detail(MORE) or last.outcome == Outcome.PLAYING) else None

    def progress(self, games: Sequence[Summary], list_id: str) -> str:
        return ""

    def greeting(self, saved: SavedGame) -> str:
        if (lesson := saved.lesson) and lesson.teams:
            team = isolated(lesson.teams[lesson.score(saved.game).turn])
            return tr("Here is the word. {team}, you begin!").format(team=team)
        return tr("Here is the word, and I will not change it. Guess a letter.")

    def clue(self, saved: SavedGame) -> str:
        return "" if clue_is_hidden(saved) else shared_clue(saved.game.candidates, saved.pool)

    def _from_entry(self, entry: LessonWord, like: Pool, lives: int, lesson: Lesson) -> SavedGame:
        """`like` gives the list, the alphabet and the language."""
        word, clues = (
            letters_of(entry.form),
            {letters_of(entry.form): entry.clue} if entry.clue else {},
        )
        shape = "" if word == entry.form else shape_of(entry.form)
        pool = Pool(
            like.list_id,
            (word,),
            like.alphabet,
            like.language,
            {word: entry.text},
            clues,
            {},
            shape,
        )
        game = Game.start(Deal.new((word,), lives, Honest.name, entry.number))
        saved = SavedGame.new(pool, game, self.id, **{MORE: int(bool(lesson.words))})
        saved.lesson = lesson
        return saved


def last_step(games: Sequence[Summary]) -> Summary | None:
    return next((game for game in reversed(games) if game.detail(MORE) is not None), None)


def clue_is_hidden(saved: SavedGame) -> bool:
    on_request = saved.lesson is not None and saved.lesson.clue_on_request
    return (
        on_request
        and bool(saved.pool.clues)
        and not (saved.game.over or CLUE_SHOWN in saved.details)
    )
