"""Stored games and deals for the tables of rules, which need no window."""

import json

from gallows_gui.core.proofs import prove
from gallows_gui.core.saved_game import GameSummary
from gallows_gui.core.setup import Setup
from gallows_gui.lists.catalogue import everyday_id, theme_id
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.modes import MODES
from gallows_gui.modes.dealing import Dealing

EVERYDAY, ANIMALS = everyday_id("en"), theme_id("en", "animals")


def stored(outcome, shown="word", list_id=EVERYDAY, name="", played_at=1.0, **details):
    return GameSummary(
        name, played_at, list_id, "greedy", 4, 1, 1, outcome, False, shown, "", json.dumps(details)
    )


def dealt(mode, list_id=EVERYDAY, seed=None, openings=(), games=(), **choices):
    setup = Setup(mode, **choices)
    return MODES[mode].deal(
        Dealing(bundled_list(list_id), setup, prove, seed, openings, latest_games=lambda: games)
    )
