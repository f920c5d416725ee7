"""Each mode's rules, as tables."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from gallows_gui.core import clock
from gallows_gui.core.game import Game
from gallows_gui.core.history import History
from gallows_gui.core.lives import Level
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.modes import MODES, daily
from gallows_gui.modes.codes import code_of
from gallows_gui.modes.steps import Ask, Asking, DealNew, Resume
from tests.modes.tables import ANIMALS, EVERYDAY, dealt, stored

TODAY = 10


@pytest.fixture
def tenth_of_january(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 1, TODAY, 12, tzinfo=UTC))


def first_try(number, outcome, name=""):
    return stored(outcome, name=name, number=number, first=1, zone=0)


@pytest.mark.usefixtures("tenth_of_january")
@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [
        ({8: "won", 9: "won"}, 2, 2),
        ({8: "won", 9: "won", TODAY: "playing"}, 2, 2),
        ({8: "won", 9: "won", TODAY: "won"}, 3, 3),
        ({8: "won", 9: "won", TODAY: "lost"}, 0, 2),
        ({7: "won", 8: "won"}, 0, 2),
        ({7: "won", 8: "lost", 9: "won"}, 1, 1),
    ],
)
def test_a_daily_streak(days, streak, best):
    history = History.of([first_try(*day) for day in days.items()])
    assert MODES["daily"].streaks(history) == (streak, best)


@pytest.mark.parametrize(
    ("outcomes", "counted"),
    [("won lost", 0), ("lost won", 0), ("playing lost", 1), ("lost playing", 0)],
)
def test_of_two_windows_first_tries_the_one_finished_first_counts(outcomes, counted):
    games = [first_try(3, outcome, str(place)) for place, outcome in enumerate(outcomes.split())]
    assert daily.first_tries(games)[3] == games[counted]


@pytest.mark.parametrize(
    ("outcomes", "comes_first"),
    [("lost", True), ("lost won", True), ("lost won won", False), ("lost lost won won", True)],
)
def test_a_missed_word_comes_first_until_its_misses_fade(outcomes, comes_first):
    games = [stored(outcome, "otter", ANIMALS) for outcome in outcomes.split()]
    assert (dealt("practice", ANIMALS, games=games).game.word == "otter") is comes_first


def test_a_round_of_missed_words_begins_without_points_or_results():
    saved = dealt("practice", ANIMALS, round_size=2, teams=("Fox", "Owl"))
    saved.game = saved.game.guess_word(saved.game.word)
    saved = MODES["practice"].after(History(), saved).saved
    saved.game = saved.game.resign()
    lesson = saved.lesson.after(saved.game, False)
    again = MODES["practice"].missed_round(saved).saved
    assert lesson.points[0] > 0
    assert (again.game.word, again.lesson.teams) == (saved.game.word, ("Fox", "Owl"))
    assert (again.lesson.points, again.lesson.place) == ((0, 0), 0)


def test_be_the_cheat_avoids_recent_openings():
    random.seed(1)
    first = dealt("cheat").game.pattern
    random.seed(1)
    assert dealt("cheat", openings=[first]).game.pattern != first


def test_a_theme_puts_off_the_words_met_lately():
    random.seed(1)
    first = dealt("play", ANIMALS).game
    met = stored("won", bundled_list(ANIMALS).spelling(first.word), ANIMALS)
    random.seed(1)
    assert first.word not in dealt("play", ANIMALS, games=[met]).game.candidates


@pytest.mark.parametrize(("lives", "has_code"), [(26, True), (27, False)])
def test_a_deal_that_does_not_fit_in_a_code_has_none(lives, has_code):
    saved = dealt("play", seed=1, level=Level.CUSTOM)
    saved.game = Game.start(replace(saved.game.deal, lives=lives))
    assert bool(code_of(saved)) is has_code


USUAL_PLAY = DealNew("play", reset_list=True)


@pytest.mark.usefixtures("tenth_of_january")
@pytest.mark.parametrize(
    ("mode", "last", "entering", "at_start"),
    [
        ("play", None, USUAL_PLAY, DealNew(None)),
        ("play", stored("playing", name="x"), Resume("x"), DealNew(None)),
        ("play", stored("playing", list_id=ANIMALS), USUAL_PLAY, DealNew(None)),
        ("cheat", stored("won"), DealNew("cheat"), DealNew("cheat")),
        ("cheat", stored("playing", name="x"), Resume("x"), Resume("x")),
        ("puzzle", stored("playing", list_id=EVERYDAY, name="x"), Resume("x"), Resume("x")),
        ("puzzle", stored("playing", list_id="bundled:nl"), DealNew("puzzle"), DealNew("puzzle")),
        ("daily", first_try(9, "playing"), DealNew("daily"), DealNew("daily")),
        ("daily", first_try(TODAY, "playing", "x"), Resume("x"), Resume("x")),
        ("daily", first_try(TODAY, "won", "x"), Resume("x"), DealNew(None)),
        ("practice", stored("won", name="x", more=1), Resume("x"), Resume("x")),
        ("practice", stored("won", more=0), Ask(Asking.NEW_ROUND), DealNew("practice")),
        ("secret", None, Ask(Asking.SECRET_WORD), Ask(Asking.SECRET_WORD)),
        ("secret", stored("playing", name="x", more=0), Resume("x"), Resume("x")),
    ],
)
def test_what_comes_next(mode, last, entering, at_start):
    history = History.of([last] if last else [])
    steps = MODES[mode].enter(history), MODES[mode].after(history, None)
    assert repr(steps) == repr((entering, at_start))
