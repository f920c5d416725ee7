"""Ways to get at the stored files, past the app."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gallows_gui.modes import outcome_of
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.records import lesson_record

SAMPLES = Path(__file__).parent / "samples"


@contextmanager
def full_disk(room=0):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def open_store(path, report):
    return GameStore(path, report, outcome_of)


def execute(profile, sql):
    with closing(sqlite3.connect(profile / "games.sqlite3")) as database, database:
        return database.execute(sql).fetchall()


def described(saved):
    game, pool = saved.game, saved.pool
    since_version_2 = {
        "details": saved.details,
        "lesson": saved.lesson and json.dumps(lesson_record(saved.lesson)),
    }
    return (
        {name: value for name, value in since_version_2.items() if value}
        | {
            "id": saved.id,
            "list": Path(pool.list_id.partition(":")[2]).name,
            "candidates": len(game.candidates),
            "word": pool.spelling(game.word),
            "clue": pool.clues.get(game.word),
            "assisted": saved.assisted,
        }
        | {
            name: getattr(game, name)
            for name in ("opponent", "lives", "guessed", "pattern", "misses", "outcome")
        }
    )


def varied_profile(profile, version=1):
    """Installs a sample of dozens of games, and gives what each must be when opened."""
    shutil.copy(SAMPLES / f"version-{version}-varied.sqlite3", profile / "games.sqlite3")
    return json.loads((SAMPLES / f"version-{version}-varied.json").read_text(encoding="utf-8"))


def all_games(profile, report=pytest.fail):
    with closing(open_store(profile / "games.sqlite3", report)) as store:
        loaded = [store.load(row.id) for row in store.summaries()]
    return [described(saved) for saved in loaded if saved]
