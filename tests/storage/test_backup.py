import shutil
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMessageBox

from gallows_gui.core import clock
from gallows_gui.storage import backup, locations, merging, players
from gallows_gui.storage.database import Database
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.storage.parcel_contents import read_parcel

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def computer(monkeypatch, tmp_path):
    def go_to(name):
        (tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.setenv("GALLOWS_PROFILE", str(tmp_path / name))

    return go_to


@pytest.fixture
def back_up(tmp_path):
    def make():
        (tmp_path / "all.gallows").write_bytes(backup.back_up())
        return read_parcel(tmp_path / "all.gallows")

    return make


def games():
    found = {}
    for player in players.everyone():
        with closing(Database(player.database_file, pytest.fail)) as database:
            found[player.name] = merging.games_in(database)
    return found


def test_a_varied_profile_comes_over_whole_and_twice_is_once(computer, back_up):
    computer("old")
    shutil.copyfile(SAMPLES / "version-2-varied.sqlite3", locations.database_file())
    shutil.copytree(SAMPLES / "version-2-lists", locations.lists_folder())
    found, before = back_up(), games()
    computer("new")
    backup.restore(found)
    assert "here already" in backup.restore(found)
    assert games() == before
    assert [own._replace(key="") for own in back_up().lists] == [
        own._replace(key="") for own in found.lists
    ]


def test_daily_streaks_from_two_computers_join_up(computer, back_up, launch, monkeypatch):
    for day, name in enumerate(("school", "home", "school")):
        computer(name)
        moment = datetime(2027, 3, 1, 12).astimezone() + timedelta(day)
        monkeypatch.setattr(clock, "now", lambda moment=moment: moment)
        player = launch("--mode", "daily")
        player.win()
        player.window.close()
    found = back_up()
    computer("home")
    backup.restore(found)
    player = launch()
    player.do("home")
    assert "3 days" in player.find("daily_card").accessibleDescription()


def test_a_game_moves_on_is_never_rewound_and_is_kept_twice_if_it_forked(computer, back_up, launch):
    def play(letters):
        player = launch()
        player.type(letters)
        player.window.close()
        return back_up()

    def guesses():
        return [game["guesses"] for game in games()[""]]

    computer("one")
    launch("--seed", 1, "--lives", 20).window.close()
    first = play("q")
    second = play("x")
    backup.restore(first)
    assert guesses() == [2]
    computer("two")
    backup.restore(first)
    backup.restore(second)
    assert guesses() == [2]
    forked = play("jz")
    computer("one")
    play("k")
    for _ in range(2):
        backup.restore(forked)
    assert sorted(guesses()) == [3, 4]


@pytest.mark.parametrize(
    ("there", "here", "others", "names"),
    [
        ("", "Ada", [], ["Ada"]),
        ("Ada", "", [], ["Ada"]),
        ("Ada", "Bo", [], ["Ada", "Bo"]),
        ("Ada", "", ["ada"], ["", "ada"]),
        ("", "Bo", ["Cy"], ["Bo", "Cy", "Player 1"]),
    ],
)
def test_two_first_players_need_not_be_one_person(
    computer, back_up, trap, there, here, others, names
):
    trap.type("x")
    players.keep(players.Player(players.FIRST, there))
    found = back_up()
    computer("other")
    for player in (players.Player(players.FIRST, here), *map(players.new_player, others)):
        players.keep(player)
    for _ in range(2):
        backup.restore(found)
    assert (list(games()), sum(map(len, games().values()))) == (names, 1)


def test_a_class_computers_nameless_player_is_not_taken_for_a_pupil(computer, back_up, trap):
    trap.type("x")
    players.keep(players.new_player("Dana"))
    found = back_up()
    computer("pupil")
    players.keep(players.Player(players.FIRST, "Cas"))
    for _ in range(2):
        backup.restore(found)
    assert {name: len(played) for name, played in games().items()} == {
        "Cas": 0,
        "Dana": 0,
        "Player 1": 1,
    }


def test_a_list_that_was_changed_stays_and_the_old_one_comes_beside_it(back_up):
    store, own = ListStore(locations.lists_folder()), OwnList("a" * 32, "Birds", (Row("owl"),))
    store.save(own)
    store.save_all()
    found = back_up()
    store.save(own._replace(rows=(Row("tit"),)))
    store.save_all()
    for _ in range(2):
        backup.restore(found)
    lists = [(one.name, one.rows[0].text) for one in back_up().lists]
    assert lists == [("Birds", "tit"), ("Birds (from a back-up)", "owl")]


def test_from_the_menu(trap, launch, computer, tmp_path):
    trap.finish()
    trap.do("back_up")
    trap.pick_file(tmp_path / "all.gallows")
    computer("new")
    player = launch()
    player.do("restore")
    player.pick_file(tmp_path / "all.gallows")
    next(one for one in player.dialog(QMessageBox).buttons() if one.text() == "Restore").click()
    player.settle()
    assert player.window.notices.messages == ["Restored. Added: games (1)."]
    player.do("statistics")
    assert len(player.past()) == 1


def test_from_the_command_line(trap, computer, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "gallows_gui", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, cwd=SAMPLES.parents[2]).returncode

    trap.finish()
    before = games()
    assert run("--back-up", tmp_path / "all.gallows") == 0
    assert run("--back-up", tmp_path / "list.txt") == 1
    computer("new")
    assert (run("--restore", tmp_path / "none"), run("--restore", tmp_path / "all.gallows")) == (
        1,
        0,
    )
    assert games() == before


def test_a_list_that_cannot_be_read_is_not_left_out_in_silence(computer):
    computer("old")
    assert "left out" not in backup.saved_message()
    locations.lists_folder().mkdir(parents=True)
    (locations.lists_folder() / "a.jsonl").write_text('{"version": 99}\n')
    assert "1 of your lists could not be read" in backup.saved_message()
