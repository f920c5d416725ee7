"""Homework is a round of Practice: setting one, beginning it, and handing it in."""

from collections.abc import Sequence
from dataclasses import replace

from gallows_gui.core.homework import HandIn, Homework
from gallows_gui.core.lesson import Attempt, Lesson, LessonWord
from gallows_gui.core.list_ids import HOMEWORK
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame, new_id
from gallows_gui.lists.catalogue import listing
from gallows_gui.modes.lesson_mode import lesson_after
from gallows_gui.modes.practice import Practice

_MOST_HARDEST = 10


def homework_of(saved: SavedGame) -> Homework:
    """The round that this game is part of, as it was before anything was played."""
    lesson = replace(
        saved.lesson or Lesson(), attempts=(), teams=(), points=(0, 0), homework_run=""
    )
    pool = saved.pool
    return Homework(
        listing(pool.list_id).title, pool.alphabet, pool.language, saved.game.lives, lesson
    )


def first_word(homework: Homework) -> SavedGame:
    return _begin(homework, replace(homework.lesson, homework_run=new_id()))


def can_hand_in(saved: SavedGame) -> bool:
    lesson = lesson_after(saved)
    return bool(lesson.homework_run) and lesson.complete


def hand_in_of(saved: SavedGame, pupil: str) -> HandIn:
    lesson = lesson_after(saved)
    return HandIn(homework_of(saved), pupil, lesson.homework_run, saved.played_at, lesson.attempts)


def trouble_by_word(hand_ins: Sequence[HandIn]) -> dict[int, int]:
    """For each word's place, how much trouble it gave the class. The hardest comes first."""
    columns = zip(*(hand_in.attempts for hand_in in hand_ins), strict=True)
    trouble = enumerate(sum(map(_trouble, column)) for column in columns)
    return dict(sorted(trouble, key=lambda pair: -pair[1]))


def hardest_words(hand_ins: Sequence[HandIn]) -> list[LessonWord]:
    """At most half of the words, each with half the trouble of the very hardest or more."""
    trouble, words = trouble_by_word(hand_ins), hand_ins[0].homework.lesson.words
    least, most = max(1, max(trouble.values()) / 2), min(_MOST_HARDEST, (len(words) + 1) // 2)
    return [words[place] for place in trouble if trouble[place] >= least][:most]


def hardest_round(hand_ins: Sequence[HandIn]) -> SavedGame:
    homework = hand_ins[0].homework
    return _begin(homework, replace(homework.lesson, words=tuple(hardest_words(hand_ins))))


def _trouble(attempt: Attempt) -> int:
    """3 for missed, 2 for found with help, and 1 for right after a miss."""
    return (not attempt.found) + (not attempt.right) + (not attempt.right_at_once)


def _begin(homework: Homework, lesson: Lesson) -> SavedGame:
    like = Pool(HOMEWORK + homework.name, (), homework.alphabet, homework.language, {}, {})
    return Practice().next_word_of(lesson, like, homework.lives)
