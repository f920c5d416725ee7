import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gallows_gui.storage.database import VERSION
from gallows_gui.storage.game_store import GameStore

SAMPLES = Path(__file__).parent / "samples"


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def execute(profile, sql):
    with closing(sqlite3.connect(profile / "games.sqlite3")) as database, database:
        return database.execute(sql).fetchall()


@pytest.mark.parametrize("opponent", ["honest", "greedy", "mastermind"])
def test_the_next_start_resumes_though_the_list_has_gone(launch, word_file, opponent):
    path = word_file("word,clue\nbail,a\nfail,b\nhail,c\nMaïl,d\n", "list.csv")
    first = launch(path, "--opponent", opponent, "--lives", 9)
    first.type("az")
    first.do("hint")
    path.unlink()
    second = launch()  # The first was never closed, as after a crash.
    assert (second.game, second.game.word) == (first.game, first.game.word)
    assert second.window.model.pool == first.window.model.pool
    assert second.window.model.assisted
    assert "Welcome back" in second.text()
    assert second.window.notices.messages == []


def test_after_a_finished_game_comes_a_new_one_like_it(trap, launch):
    trap.type("xyz")
    assert launch().game.candidates == ("bail", "fail", "hail", "mail")


def test_two_running_copies_keep_both_games(trap, launch, profile):
    trap.type("a")
    other = launch()
    trap.type("b")
    other.type("fh")
    trap.type("i")
    assert sorted(execute(profile, "SELECT shown, misses FROM games")) == [("_a__", 2), ("_ai_", 1)]
    assert trap.window.notices.messages == []
    [message] = other.window.notices.messages
    assert "Both games are kept" in message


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


def test_a_newer_database_is_left_untouched(launch, profile):
    shutil.copy(SAMPLES / "version-1.sqlite3", profile / "games.sqlite3")
    execute(profile, f"PRAGMA user_version = {VERSION + 1}")
    before = (profile / "games.sqlite3").read_bytes()
    player = launch()
    player.type("ea")
    player.do("statistics")
    player.window.close()
    [message] = player.window.notices.messages
    assert "newer version" in message
    assert player.game.guessed == "ea"
    assert (profile / "games.sqlite3").read_bytes() == before


def test_the_game_goes_on_where_nothing_can_be_written(launch, word_file, monkeypatch):
    # Permissions do not stop root, but nobody can make a folder inside a file.
    monkeypatch.setenv("GALLOWS_PROFILE", str(word_file("") / "profile"))
    player = launch()
    player.type("ea")
    player.do("theme_dark", "give_up", "play_again")
    [message] = player.window.notices.messages
    assert "cannot be saved" in message
    assert player.game.outcome == "playing"


def test_the_game_goes_on_with_a_full_disk_and_is_saved_once_there_is_room(trap, launch):
    with full_disk():
        trap.type("ab")
    [message] = trap.window.notices.messages
    assert "disk is full" in message
    trap.type("i")
    assert launch().game.guessed == "abi"


def test_the_last_game_resumes_though_the_disk_is_full(trap, launch):
    trap.type("ab")
    trap.do("quit")
    with full_disk():
        player = launch()
    [message] = player.window.notices.messages
    assert "cannot be saved" in message
    assert player.game.guessed == "ab"


def test_a_result_that_could_not_be_saved_is_saved_on_quitting(trap, profile):
    with closing(sqlite3.connect(profile / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        trap.do("give_up")
    [message] = trap.window.notices.messages
    assert "locked" in message
    trap.do("quit")
    assert execute(profile, "SELECT outcome FROM games") == [("lost",)]


def test_a_database_that_a_newer_copy_migrates_meanwhile_is_left_to_it(trap, profile):
    execute(profile, "ALTER TABLE games RENAME COLUMN shown TO seen")
    execute(profile, f"PRAGMA user_version = {VERSION + 1}")
    trap.type("a")
    [message] = trap.window.notices.messages
    assert "newer version" in message
    assert execute(profile, "SELECT seen FROM games") == [("____",)]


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
    with closing(GameStore(profile / "games.sqlite3", pytest.fail)) as store:
        store.save_proof("words", "[1,1,null]")
        assert store.proof("words") == "[1,1,null]"
        execute(profile, "UPDATE proofs SET proof = substr(proof, 1, length(proof) - 1)")
        assert store.proof("words") is None


def test_version_1_opens_whole(launch, profile):
    shutil.copy(SAMPLES / "version-1.sqlite3", profile / "games.sqlite3")
    shutil.copy(SAMPLES / "version-1.ini", profile / "preferences.ini")
    player = launch()
    assert (player.game.guessed, player.game.opponent, player.game.word) == (
        "ez",
        "honest",
        "eleve",
    )
    assert player.action("picture_snowman").isChecked()
    player.do("give_up")
    assert player.text() == "The word was “élève”.\nClue: a pupil"
    player.do("statistics")
    assert [row[-1] for row in player.cells("past_games")] == ["Lost", "Won, assisted", "Lost"]
    for row in range(3):
        player.find("past_games").selectRow(row)
        player.find("open_game").click()
        player.settle()
        assert player.window.reviewing
        player.do("back", "statistics")
    assert player.window.notices.messages == []


def test_a_game_left_before_any_guess_is_not_kept(trap, word_file, profile):
    trap.open_list(word_file("otter\n", "other.txt"))
    assert execute(profile, "SELECT length FROM games") == [(5,)]


def test_every_game_of_a_varied_version_1_profile_opens_whole(profile):
    shutil.copy(SAMPLES / "version-1-varied.sqlite3", profile / "games.sqlite3")
    expected = json.loads((SAMPLES / "version-1-varied.json").read_text(encoding="utf-8"))
    with closing(GameStore(profile / "games.sqlite3", pytest.fail)) as store:
        assert [described(store.load(row.id)) for row in store.summaries()] == expected


def described(saved):
    game, pool = saved.game, saved.pool
    return {
        "id": saved.id,
        "list": Path(pool.source).name,
        "candidates": len(game.candidates),
        "word": pool.spelling(game.word),
        "clue": pool.clues.get(game.word),
        "assisted": saved.assisted,
    } | {
        name: getattr(game, name)
        for name in ("opponent", "lives", "guessed", "pattern", "misses", "outcome")
    }
