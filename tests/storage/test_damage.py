import json
import random
import sqlite3
from contextlib import closing

import pytest

from gallows_gui import Game
from gallows_gui.core.lesson import Lesson
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.storage import schema
from gallows_gui.storage.database import Database
from gallows_gui.storage.proof_store import ProofStore
from gallows_gui.storage.records import lesson_record, read_lesson
from gallows_gui.storage.schema import VERSION
from tests.storage.files import SAMPLES, all_games, execute, open_store, varied_profile


def test_a_save_that_lies_is_not_resumed(trap, launch, profile):
    trap.type("a")
    execute(profile, "UPDATE games SET record = replace(record, '_a__', 'a___')")
    player = launch()
    [message] = player.window.notices.messages
    assert "damaged" in message
    assert player.game.guessed == ""
    assert len(execute(profile, "SELECT id FROM games")) == 2


@pytest.mark.parametrize("kept", [0, 200], ids=["no database", "only its header"])
def test_a_damaged_database_is_set_aside(launch, profile, kept):
    damaged = (SAMPLES / "version-1.sqlite3").read_bytes()[:kept] + b"rubbish " * 9000
    (profile / "games.sqlite3").write_bytes(damaged)
    player = launch()
    player.type("e")
    [aside] = profile.glob("damaged-*.sqlite3")
    assert aside.read_bytes() == damaged
    [message] = player.window.notices.messages
    assert aside.name in message
    assert launch().game == player.game


def test_a_database_without_its_tables_is_set_aside(launch, profile):
    execute(profile, f"PRAGMA user_version = {VERSION}")
    [message] = launch().window.notices.messages
    assert "damaged" in message


def test_damaged_words_do_not_spoil_later_games(trap, launch, profile):
    execute(profile, "UPDATE pools SET packed = substr(packed, 1, 30)")
    second = launch()
    second.type("a")
    assert "damaged" in second.window.notices.messages[0]
    assert launch().game.guessed == "a"


def test_a_damaged_proof_is_not_trusted(profile):
    with closing(open_store(profile / "games.sqlite3", pytest.fail)) as store:
        ProofStore(store).save_proof("words", "[1,1,null]")
        assert ProofStore(store).proof("words") == "[1,1,null]"
        execute(profile, "UPDATE proofs SET proof = substr(proof, 1, length(proof) - 1)")
        assert ProofStore(store).proof("words") is None


def test_a_mistake_in_our_sql_raises_and_leaves_the_file(profile):
    expected = varied_profile(profile)
    with (
        closing(Database(profile / "games.sqlite3", pytest.fail)) as database,
        pytest.raises(sqlite3.OperationalError, match="no such column"),
    ):
        database.query("SELECT mistake FROM games")
    assert not list(profile.glob("damaged-*"))
    assert all_games(profile) == expected


@pytest.mark.parametrize(
    "damage",
    [
        "misses = 'x'",
        "misses = 1e30",
        "length = 9223372036854775807",
        "played_at = 1e300",
        "played_at = x'00'",
        "shown = CAST(x'ff41' AS TEXT)",
        "list_id = CAST(x'ff41' AS TEXT)",
        "opponent = 7",
        "outcome = 'wan'",
        "assisted = 'x'",
        "revision = 'x'",
        "revision = 9223372036854775807",
        "sequence = 'x'",
        "sequence = 9223372036854775807",
    ],
)
def test_a_damaged_column_costs_no_game(trap, launch, profile, damage):
    trap.type("xyz")
    trap.do("play_again")
    trap.type("a")
    trap.do("quit")
    execute(profile, f"UPDATE games SET {damage} WHERE outcome = 'lost'")
    player = launch()
    assert player.game.guessed == "a"
    player.do("give_up", "play_again", "statistics")
    assert [text.split(",")[0] for text in player.past()] == [
        "Lost: 0 misses",
        "Lost: 3 misses",
    ]
    assert player.window.notices.messages == []


@pytest.mark.parametrize("revision", ["'x'", "9223372036854775807", "-4"])
def test_a_game_with_a_damaged_revision_is_played_on_as_itself(trap, launch, profile, revision):
    trap.type("a")
    trap.do("quit")
    execute(profile, f"UPDATE games SET revision = {revision}")
    launch().type("b")
    assert execute(profile, "SELECT guesses FROM games") == [(2,)]


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (b"CREATE TABLE games", b"CREATE T\xffBLE games"),
        (b"misses INTEGER", b"mosses INTEGER"),
        (b"SQLite format 3", b"SQLite f\0rmat 3"),
        (b"3\0\x10\0\x02\x02", b"3\0\x10\0\x42\x02"),
    ],
    ids=["invalid byte", "column name", "magic", "write version"],
)
def test_a_damaged_first_page_costs_no_game(profile, sound, damaged):
    expected, path, messages = varied_profile(profile), profile / "games.sqlite3", []
    assert sound in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(sound, damaged))
    assert all_games(profile, messages.append) == expected
    [message] = messages
    assert f"{len(expected)} games could be rescued" in message
    assert all_games(profile) == expected


def test_one_flipped_bit_costs_only_what_it_hit(profile):
    """Mostly that is one game or none. At worst it is a page of games, or those of one pool."""
    path, chance = profile / "games.sqlite3", random.Random(1)
    varied_profile(profile)
    all_games(profile)
    # Without the bundled lists' large pools, so that most flips hit something else.
    execute(profile, "DELETE FROM games WHERE list_id LIKE 'bundled:%'")
    execute(profile, "DELETE FROM pools WHERE digest NOT IN (SELECT pool FROM games)")
    execute(profile, "VACUUM")
    expected, sound = all_games(profile), path.read_bytes()
    [(most,)] = execute(profile, "SELECT count(*) FROM games GROUP BY pool ORDER BY 1 DESC LIMIT 1")
    # Past the second page, whose header stands for all of these small pools at once.
    pages = range(2 * schema.PAGE_SIZE, len(sound), schema.PAGE_SIZE)
    headers = [page + place for page in pages for place in range(16)]
    used, lost = [place for place, byte in enumerate(sound) if byte], []
    for place in chance.sample(used, 120) + chance.sample(headers, 40):
        for stale in profile.glob("*.sqlite3*"):
            stale.unlink()
        damaged = bytearray(sound)
        damaged[place] ^= 1 << chance.randrange(8)
        path.write_bytes(damaged)
        found = all_games(profile, report=lambda _: None)
        lost.append(sum(game not in found for game in expected))
        assert lost[-1] <= most, place
        with closing(open_store(path, lambda _: None)) as store:
            pool = Pool("file:/new", ("ab", "cd"), "abcd", None, {}, {})
            saved = SavedGame.new(pool, Game.new(pool.words, 2, 3).guess("a"), "classic")
            store.save(saved)
        with closing(open_store(path, lambda _: None)) as store:
            assert store.load(saved.id).game == saved.game, place
    assert sum(count <= 1 for count in lost) > 0.85 * len(lost)


def test_a_lesson_with_one_team_is_damaged():
    record = json.dumps({"lesson": lesson_record(Lesson(teams=("Fox",)))})
    with pytest.raises(ValueError, match="two teams"):
        read_lesson(record)
