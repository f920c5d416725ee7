"""Codes, daily games and puzzles depend on a list's exact words, so a released list is pinned."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from gallows_gui import daily, deal
from gallows_gui.core import clock
from gallows_gui.core.cancelling import never
from gallows_gui.core.history import History
from gallows_gui.core.proofs import fingerprint, prove
from gallows_gui.core.saved_game import FIRST_TRY
from gallows_gui.core.setup import Setup
from gallows_gui.lists.catalogue import edition_ids, listing, theme_ids
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.lists.puzzles import puzzles_of
from gallows_gui.modes import MODES
from gallows_gui.modes.codes import code_of, deal_code
from gallows_gui.modes.dealing import Dealing
from tests.modes.tables import dealt

PINS = Path(__file__).with_name("released_lists.txt").read_text(encoding="utf-8")
PINNED = dict(map(str.split, PINS.splitlines()))
each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize("list_id", PINNED)
def test_a_released_list_keeps_its_words(list_id):
    assert fingerprint(bundled_list(list_id).forms) == PINNED[list_id]


@each_language
def test_every_list_that_can_be_dealt_is_pinned(language):
    assert {*edition_ids(language), *theme_ids(language)} <= set(PINNED)


@pytest.mark.parametrize(
    ("language", "pinned"),
    [("en", "738f470cc757388bea3503fbb3e6eb4b"), ("nl", "701376721dd38530322ec1620be0db93")],
)
def test_the_first_360_puzzles_keep_their_lines(language, pinned):
    assert fingerprint([puzzle.line() for puzzle in puzzles_of(language)[:360]]) == pinned


@pytest.mark.parametrize(
    ("language", "pinned"),
    [("en", "00cbd70356974ba1e0ce5fc218c4b273"), ("nl", "db1d977de03653e3590b446afa048bd3")],
)
def test_the_levels_that_daily_games_depend_on_stay(language, pinned):
    text = LANGUAGES[language].editions[1].levels.read_text(encoding="utf-8")
    assert fingerprint(text.splitlines()) == pinned


@each_language
def test_the_second_edition_deals_play_and_the_dailies_from_2027(language):
    first, second = (bundled_list(one) for one in edition_ids(language))
    for game, edition in (
        (daily(date(2026, 12, 31), language), first),
        (daily(date(2027, 1, 1), language), second),
        (deal(1, language), second),
    ):
        assert game.pattern in edition.openings(None, never)
        assert set(game.candidates) <= set(edition.forms)
    assert [dealt("daily", second.id, seed).pool.list_id for seed in (365, 366)] == [
        first.id,
        second.id,
    ]


def test_a_released_code_for_a_later_day_keeps_its_words_and_is_no_first_try(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2027, 1, 1, 12, tzinfo=UTC))
    old = MODES["daily"].deal_from_code(
        Dealing(bundled_list("bundled:everyday"), Setup(), prove, 366)
    )
    again = deal_code(code_of(old), prove, lambda _: History(), never)
    assert (again.game, FIRST_TRY in again.details) == (old.game, False)


@pytest.mark.parametrize("list_id", ["bundled:everyday", "bundled:en/countries"])
def test_a_remembered_choice_of_an_old_edition_gets_the_newest(list_id):
    chosen = MODES["play"].list_for(Setup("play", list_id))
    assert chosen != list_id
    assert listing(chosen).name == listing(list_id).name


def test_plays_card_goes_on_with_a_game_of_the_first_edition(launch):
    player = launch("--code", "087Y-EG1A-D32B")
    player.type("q")
    begun = player.game
    player.do("mode_cheat", "mode_play")
    assert player.game == begun
