import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from gallows_gui.storage import database
from gallows_gui.storage.disk import cause
from tests.storage.files import all_games, execute, full_disk, varied_profile

CUT_OFF = """
import os, sqlite3, sys
file = sqlite3.connect(sys.argv[1])
file.execute("PRAGMA cache_size = 1")
file.execute("UPDATE games SET record = zeroblob(90000)")
os._exit(0)
"""
WRITE_AS_A_USER = """
import os, pathlib, sys
from gallows_gui.storage.database import Database
if os.geteuid() == 0:  # Nothing is read-only to root.
    os.setuid(65534)
Database(pathlib.Path(sys.argv[1]), print).run(lambda file: file.execute("DELETE FROM games"))
"""


@pytest.fixture(params=["known", "refusing"])
def share(request, profile, monkeypatch):
    """One that is recognised by its file system, or one where the log's shared memory fails."""
    if request.param == "known":
        monkeypatch.setattr(database, "is_network_share", lambda folder: True)
    else:
        (profile / "games.sqlite3-shm").mkdir()


def test_games_are_saved_with_a_rollback_journal(share, trap, launch, profile):
    trap.type("ab")
    later = launch()
    assert (later.game, later.window.notices.messages) == (trap.game, [])
    assert trap.window.notices.messages == []
    assert execute(profile, "PRAGMA journal_mode") == [("delete",)]


def test_a_file_that_had_a_log_opens_whole(share, profile):
    assert varied_profile(profile) == all_games(profile)


def test_a_write_that_was_cut_off_is_undone(share, profile):
    expected = varied_profile(profile)
    all_games(profile)
    subprocess.run([sys.executable, "-c", CUT_OFF, profile / "games.sqlite3"], check=True)
    assert (profile / "games.sqlite3-journal").exists()
    assert all_games(profile) == expected


def test_an_error_of_the_disk_is_not_called_a_full_disk(trap):
    with full_disk():  # The limit on a file's size comes to SQLite as an I/O error.
        trap.type("a")
    [message] = trap.window.notices.messages
    assert message.endswith("the disk or the network gave an error.")


def test_a_disk_that_is_full_is_called_that(profile):
    with closing(sqlite3.connect(":memory:")) as file:
        file.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.OperationalError) as raised:
            file.execute("CREATE TABLE games (id)")
    assert cause(raised.value, profile) == "the disk is full"


@pytest.mark.skipif(sys.platform == "win32", reason="needs permissions by user")
@pytest.mark.parametrize(("file", "folder"), [(0o444, 0o555), (0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_profile_is_called_that(file, folder):
    with tempfile.TemporaryDirectory() as name:  # Other users cannot enter pytest's folders.
        profile = Path(name)
        varied_profile(profile, version=2)
        all_games(profile)
        (profile / "games.sqlite3").chmod(file)
        profile.chmod(folder)
        command = [sys.executable, "-c", WRITE_AS_A_USER, profile / "games.sqlite3"]
        said = subprocess.check_output(command, text=True)
    assert said.endswith("writing there is not allowed.\n")
