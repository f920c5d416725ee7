import shutil
import sqlite3
from contextlib import closing

import pytest

from gallows_gui.storage import schema
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import Row
from gallows_gui.storage.schema import VERSION
from tests.storage.files import SAMPLES, all_games, execute, full_disk, open_store, varied_profile


def test_a_newer_database_is_left_untouched(launch, profile):
    shutil.copy(SAMPLES / "version-1.sqlite3", profile / "games.sqlite3")
    execute(profile, f"PRAGMA user_version = {VERSION + 1}")
    before = (profile / "games.sqlite3").read_bytes()
    player = launch()
    player.type("qx")
    player.do("statistics")
    player.window.close()
    [message] = player.window.notices.messages
    assert "newer version" in message
    assert "x" in player.game.guessed
    assert (profile / "games.sqlite3").read_bytes() == before


def test_a_database_that_a_newer_copy_migrates_meanwhile_is_left_to_it(trap, profile):
    execute(profile, "ALTER TABLE games RENAME COLUMN shown TO seen")
    execute(profile, f"PRAGMA user_version = {VERSION + 1}")
    trap.type("a")
    [message] = trap.window.notices.messages
    assert "newer version" in message
    assert execute(profile, "SELECT seen FROM games") == [("____",)]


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
    assert player.text("story").startswith("Honest picked “élève” at the start")
    assert player.text("meaning") == "élève: a pupil"
    player.do("statistics")
    assert player.past() == ["Lost: 1 miss", "1 miss, par 1, with help", "Lost: 2 misses"]
    for row in range(3):
        player.find("past_games").selectRow(row)
        player.find("open_game").click()
        player.settle()
        assert player.page == "review"
        player.do("back", "statistics")
    assert player.window.notices.messages == []


def test_the_choices_and_lists_of_version_2_open_whole(launch, profile):
    varied_profile(profile, 2)
    shutil.copy(SAMPLES / "version-2.ini", profile / "preferences.ini")
    shutil.copytree(SAMPLES / "version-2-lists", profile / "lists")
    player = launch()
    assert (player.text("place"), player.action("theme_dark").isChecked()) == ("2 of 3", True)
    player.do("new_game")
    assert (player.chosen("list"), player.chosen("teams")) == ("My list 1", "Two teams")
    player.do("list_options")
    assert player.ticked("entries") == ["otter", "New Zealand", "l'école"]
    assert player.cells("entries")[3] == ["vole", "squeaks", "", ""]


@pytest.mark.parametrize(("folder", "note"), [("version-2-lists", ""), ("version-3-lists", "f")])
def test_each_version_of_a_list_opens_whole(folder, note):
    store = ListStore(SAMPLES / folder)
    [card] = store.cards()
    assert (card.own.name, card.size) == ("My list 1", 3)
    rows = store.load(card.own.key).rows
    assert rows[2:] == (Row("l'école", "school", note=note), Row("vole", "squeaks", ticked=False))


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_game_of_a_varied_profile_opens_whole(profile, version):
    assert varied_profile(profile, version) == all_games(profile)
    assert execute(profile, "PRAGMA user_version") == [(VERSION,)]


def test_the_old_file_is_kept_as_it_was(profile):
    varied_profile(profile)
    before = execute(profile, "SELECT * FROM games")
    all_games(profile)
    with closing(sqlite3.connect(profile / "games-version-1.sqlite3")) as copy:
        assert schema.version_of(copy) == 1
        assert copy.execute("SELECT * FROM games").fetchall() == before


def test_a_migration_that_fails_halfway_changes_nothing(profile, monkeypatch):
    expected = varied_profile(profile)
    with monkeypatch.context() as patch:
        first, second, *_ = schema.MIGRATIONS
        patch.setattr(schema, "MIGRATIONS", [first, [*second, "SELECT mistake FROM games"]])
        with pytest.raises(sqlite3.OperationalError, match="mistake"):
            all_games(profile)
    assert execute(profile, "SELECT count(source) FROM games") == [(len(expected),)]
    assert all_games(profile) == expected


def test_version_1_opens_whole_from_a_disk_too_full_to_migrate(profile):
    expected, messages = varied_profile(profile), []
    with full_disk():
        assert all_games(profile, messages.append) == expected
    assert "cannot be saved" in messages[0]


def test_an_old_game_that_is_played_on_keeps_its_word(profile):
    varied_profile(profile)
    with closing(open_store(profile / "games.sqlite3", pytest.fail)) as store:
        for row in store.summaries():
            old = store.load(row.id)
            store.save(old)
            assert store.load(row.id).game == old.game
    assert execute(profile, "SELECT DISTINCT json_extract(record, '$.version') FROM games") == [
        (2,)
    ]


def test_a_player_of_version_1_gets_the_new_default_after_the_current_game(launch, profile):
    shutil.copy(SAMPLES / "version-1.sqlite3", profile / "games.sqlite3")
    player = launch()
    assert (player.window.model.saved.mode, player.game.guessed) == ("classic", "ez")
    player.do("give_up", "play_again")
    assert (player.window.model.saved.mode, len(player.game.guessed)) == ("play", 1)
