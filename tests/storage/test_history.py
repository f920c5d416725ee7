import random
from contextlib import closing

import pytest

from gallows_gui.core.game import Game
from gallows_gui.core.history import History
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from tests.storage.files import open_store


def kind(game):
    return game.list_id, game.details, game.outcome, game.assisted


@pytest.mark.parametrize("rereading", [0, 0.2])
@pytest.mark.parametrize("seed", range(3))
def test_a_history_leaves_out_only_repeats_and_counts_every_game_for_streaks(
    profile, seed, rereading
):
    chance, start = random.Random(seed), Game.new(["ox"], 2, lives=2)
    positions = [start, start.guess("o"), start.resign(), *[start.guess_word("ox")] * 4]
    with closing(open_store(profile / "games.sqlite3", pytest.fail)) as store:
        for _ in range(200):
            pool = Pool(chance.choice(["file:a", "file:b"]), ("ox",), "ox", None, {}, {})
            details = chance.choice([{}, {}, {"second": 1}, {"number": 3}])
            mode = chance.choice(["play", "daily"])
            store.save(SavedGame.new(pool, chance.choice(positions), mode, **details))
            if chance.random() < rereading:
                store.history("play")
        everything, history = store.summaries("play"), store.history("play")
    first = {kind(game): game for game in reversed(everything)}
    last = {kind(game): game for game in everything}
    assert history.games == [game for game in everything if game in history.games]
    assert {*last.values(), *(game for game in first.values() if game.finished)} <= {*history.games}
    assert rereading or len(history.games) <= 2 * len(last)
    assert history.streaks == History.of(everything).streaks


def test_a_history_follows_what_another_window_saves_and_clears(profile):
    pool, start = Pool("file:a", ("ox",), "ox", None, {}, {}), Game.new(["ox"], 2, lives=2)
    won, live = (SavedGame.new(pool, game, "play") for game in (start.guess_word("ox"), start))
    path = profile / "games.sqlite3"
    with closing(open_store(path, print)) as ours, closing(open_store(path, print)) as other:
        streaks = [ours.history("play").streaks.current]
        for deed in (lambda: other.save(won), lambda: other.save(live), lambda: other.clear(live)):
            deed()
            streaks.append(ours.history("play").streaks.current)
    assert streaks == [0, 1, 1, 0]
