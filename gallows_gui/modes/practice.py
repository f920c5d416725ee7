"""Practice: each entry of a list once, with its clue."""

import heapq
from collections import Counter, defaultdict
from dataclasses import replace

from gallows_gui.core.chance import new_seed, shuffled
from gallows_gui.core.game import Outcome
from gallows_gui.core.lesson import LIVES, Lesson, LessonWord
from gallows_gui.core.lives import Level, most_lives
from gallows_gui.core.saved_game import MORE, SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import theme_ids
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.lesson_mode import LessonMode
from gallows_gui.modes.mode import Dealing

ROUND_SIZES = (5, 10, 20, 30, 50, 100)
_WHOLE_UP_TO, _USUAL_SIZE = 30, 20
_FORGOTTEN = 0.3  # One loss counts for 1, and each later try halves what went before.


def usual_size(count: int) -> int:
    return count if count <= _WHOLE_UP_TO else _USUAL_SIZE


class Practice(LessonMode):
    id = "practice"
    customisable = True
    form = "new_round"
    command = "summary"

    def name(self) -> str:
        return tr("Practice")

    def blurb(self) -> str:
        return tr("Each word of a list once, with its clue.")

    def default_list(self, language: str) -> str:
        return theme_ids(language)[1]

    def deal(self, dealing: Dealing) -> SavedGame:
        setup, whole = dealing.setup, dealing.open_list
        open_list = whole.in_category(setup.category)
        if dealing.length in open_list.by_length:
            open_list = open_list.only(open_list.by_length[dealing.length or 0])
        open_list = open_list.turned() if setup.turned else open_list
        from_code = setup.round_size == 1 and dealing.seed is not None
        forms = (
            [whole.forms[(dealing.seed or 0) % len(whole.forms)]]
            if from_code
            else _order(open_list, dealing)
        )
        numbers, clues = {form: at for at, form in enumerate(whole.forms)}, open_list.reading.clues
        words = tuple(
            LessonWord(
                form, open_list.spelling(form), clues.get(form, ""), numbers.get(form, place)
            )
            for place, form in enumerate(forms)
        )
        lesson = Lesson(words, teams=setup.teams, clue_on_request=setup.clue_on_request)
        lives = min(round_lives(setup), most_lives(open_list.alphabet))
        saved = self._from_entry(words[0], open_list.pool(()), lives, lesson)
        if from_code:  # It names one entry, and must not take the place of a round.
            del saved.details[MORE]
        return saved

    def follow(self, saved: SavedGame) -> SavedGame | None:
        lesson = saved.lesson and saved.lesson.after(saved.game, saved.assisted)
        if not lesson or MORE not in saved.details or lesson.place >= len(lesson.words):
            return None
        return self._from_entry(lesson.words[lesson.place], saved.pool, saved.game.lives, lesson)

    def missed_round(self, saved: SavedGame, lesson: Lesson) -> SavedGame:
        """A round of the entries that `lesson` has missed."""
        missed = [
            entry
            for entry, one in zip(lesson.words, lesson.attempts, strict=False)
            if not one.found
        ]
        lesson = replace(
            lesson, words=tuple(shuffled(missed, new_seed(), "")), attempts=(), points=(0, 0)
        )
        return self._from_entry(lesson.words[0], saved.pool, saved.game.lives, lesson)

    def next_command(self, saved: SavedGame) -> str:
        return "summary" if MORE in saved.details else ""

    def next_text(self, saved: SavedGame) -> str:
        last = saved.lesson and saved.lesson.place + 1 >= len(saved.lesson.words)
        return tr("See how it went") if last and MORE in saved.details else tr("Next word")


def round_lives(setup: Setup) -> int:
    return setup.custom_lives if setup.level is Level.CUSTOM else LIVES


def _order(open_list: OpenList, dealing: Dealing) -> list[str]:
    """The most missed first, then the least practised, and else by chance."""
    missed: defaultdict[str, float] = defaultdict(float)
    tries: Counter[str] = Counter()
    for game in dealing.finished_games() if dealing.seed is None else ():
        missed[game.shown] = missed[game.shown] / 2 + (game.outcome == Outcome.LOST)
        tries[game.shown] += 1

    def urgency(form: str) -> tuple[float, int]:
        text = open_list.spelling(form)
        weight = missed.get(text, 0)
        return (-weight, 0) if weight > _FORGOTTEN else (0, tries[text])

    forms = shuffled(open_list.forms, dealing.seed_or_new(), "round")
    size = dealing.setup.round_size or usual_size(len(forms))
    return heapq.nsmallest(max(1, size), forms, key=urgency)
