"""Practice: each entry of a list once, with its clue."""

import heapq
from collections import Counter, defaultdict
from dataclasses import replace

from gallows_gui.catalogue import own_key, theme_ids
from gallows_gui.core.chance import new_seed, shuffled
from gallows_gui.core.game import Outcome
from gallows_gui.core.lesson import LIVES, Card, Lesson
from gallows_gui.core.lives import Level, most_lives
from gallows_gui.language import tr
from gallows_gui.modes.lesson_mode import LessonMode
from gallows_gui.modes.mode import Dealing
from gallows_gui.open_list import OpenList
from gallows_gui.storage.saved_game import MORE, SavedGame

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
        setup = dealing.setup
        open_list = dealing.open_list.in_category(setup.category)
        if dealing.length in open_list.by_length:
            open_list = open_list.only(open_list.by_length[dealing.length or 0])
        open_list = open_list.turned() if setup.turned else open_list
        forms, clues = open_list.forms, open_list.reading.clues
        cards = tuple(
            Card(
                forms[number],
                open_list.spelling(forms[number]),
                clues.get(forms[number], ""),
                number,
            )
            for number in _order(open_list, dealing)
        )
        lesson = Lesson(cards, teams=setup.teams, clue_on_request=setup.clue_on_request)
        lives = setup.custom_lives if setup.level is Level.CUSTOM else LIVES
        return self._from_card(
            cards[0], open_list.pool(()), min(lives, most_lives(open_list.alphabet)), lesson
        )

    def follow(self, saved: SavedGame) -> SavedGame | None:
        lesson = saved.lesson and saved.lesson.after(saved.game, saved.assisted)
        if not lesson or lesson.place >= len(lesson.cards):
            return None
        return self._from_card(lesson.cards[lesson.place], saved.pool, saved.game.lives, lesson)

    def missed_round(self, saved: SavedGame, lesson: Lesson) -> SavedGame:
        """A round of the entries that `lesson` has missed."""
        missed = [
            card for card, one in zip(lesson.cards, lesson.results, strict=False) if not one.found
        ]
        lesson = replace(
            lesson, cards=tuple(shuffled(missed, new_seed(), "")), results=(), points=(0, 0)
        )
        return self._from_card(lesson.cards[0], saved.pool, saved.game.lives, lesson)

    def next_command(self, saved: SavedGame) -> str:
        return "" if saved.details.get(MORE) else "summary"

    def next_text(self, saved: SavedGame) -> str:
        return tr("Next word") if saved.details.get(MORE) else tr("See how it went")


def _order(open_list: OpenList, dealing: Dealing) -> list[int]:
    """Places in the list: the most missed first, then the least practised, and else by chance."""
    count, size, seed = len(open_list.forms), dealing.setup.round_size, dealing.seed
    if size == 1 and seed is not None:  # A code names one entry.
        return [seed % count]
    missed: defaultdict[str, float] = defaultdict(float)
    tries: Counter[str] = Counter()
    for game in dealing.games if seed is None else ():
        same = own_key(game.list_id) or game.list_id
        if same == (own_key(open_list.id) or open_list.id) and game.outcome != Outcome.PLAYING:
            missed[game.shown] = missed[game.shown] / 2 + (game.outcome == Outcome.LOST)
            tries[game.shown] += 1

    def urgency(number: int) -> tuple[float, int]:
        text = open_list.spelling(open_list.forms[number])
        weight = missed.get(text, 0)
        return (-weight, 0) if weight > _FORGOTTEN else (0, tries[text])

    numbers = shuffled(range(count), new_seed() if seed is None else seed, "round")
    return heapq.nsmallest(max(1, size or usual_size(count)), numbers, key=urgency)
