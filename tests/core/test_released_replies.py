"""The same words and seed give the same replies in every release."""

from pathlib import Path

import pytest

from gallows_gui import Game
from gallows_gui.core.chance import pick
from tests.oracle import LISTS

LINES = Path(__file__).with_name("released_replies.txt").read_text(encoding="utf-8").splitlines()
GAMES = [line.split() for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize("fields", GAMES, ids=lambda fields: "-".join(fields[:5]))
def test_replies(fields):
    language, opponent, length, lives, seed, word, *moves = fields
    game = Game.new(LISTS[language], int(length), int(lives), opponent, int(seed))
    for move in moves:
        letter, reply = move.split(":")
        game = game.guess(letter)
        assert game.pattern == reply
    assert (game.over, game.word) == (True, word)


@pytest.mark.parametrize(("lives", "reply"), [(10, "____"), (26, "___e")])
def test_mastermind_prefers_a_family_proven_to_take_every_life(lives, reply):
    assert Game.new(LISTS["en"], 4, lives, "mastermind", 0).guess("e").pattern == reply


def test_seeded_choices():
    assert [pick(range(1000), seed, "word") for seed in (0, 1, -7, 2**47)] == [469, 962, 87, 986]
