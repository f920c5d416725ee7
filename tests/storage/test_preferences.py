import shutil
import sys
from pathlib import Path

import pytest

from gallows_gui.core.setup import Setup
from gallows_gui.storage import locations
from gallows_gui.storage.preferences import Preferences

VERSION_1 = Path(__file__).parent / "samples" / "version-1.ini"


def test_the_window_keeps_its_size_and_options(launch):
    first = launch()
    first.window.resize(700, 555)
    first.do("keyboard_azerty", "quit")
    second = launch()
    assert (second.window.width(), second.window.height()) == (700, 555)
    assert second.action("keyboard_azerty").isChecked()


def test_values_that_cannot_be_read_fall_back(tmp_path):
    path = tmp_path / "preferences.ini"
    path.write_text("[options]\ntheme=plaid\n[setups]\nplay={\n[lists]\nrecent=7\n")
    preferences = Preferences(path)
    assert preferences.option("theme") == "system"
    assert (preferences.setup, preferences.recent_lists) == (Setup(), [])


def test_version_1_keeps_the_set_up_and_each_lists_choices(profile):
    preferences = Preferences(Path(shutil.copy(VERSION_1, profile / "preferences.ini")))
    [path] = preferences.recent_lists
    assert preferences.setup == Setup("play", f"file:{path}", None, "honest", "custom", 9)
    assert preferences.setup_of("classic") == Setup(
        "classic", f"file:{path}", 5, "honest", "custom", 9
    )
    assert preferences.list_notes(path)["choices"]["fold_accents"] is True


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes these from the environment")
def test_files_go_in_the_platforms_folders(profile, monkeypatch):
    monkeypatch.delenv("GALLOWS_PROFILE")
    assert locations.database_file() == profile / "data" / "gallows" / "games.sqlite3"
    assert locations.preferences_file() == profile / "config" / "gallows" / "preferences.ini"


def test_the_file_of_version_1_is_kept(profile):
    Preferences(Path(shutil.copy(VERSION_1, profile / "preferences.ini")))
    assert (profile / "preferences-version-1.ini").read_bytes() == VERSION_1.read_bytes()


def test_a_newer_file_is_left_untouched(profile):
    path, text = profile / "preferences.ini", "[format]\nversion=99\n[options]\ntheme=dark\n"
    path.write_text(text)
    preferences = Preferences(path)
    preferences.set_option("picture", "snowman")
    assert (preferences.option("theme"), preferences.option("picture")) == ("dark", "snowman")
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("old", "new"), [("relaxed", "easy"), ("standard", "normal"), ("exact", "exact")]
)
def test_the_lives_of_version_1_become_levels(profile, old, new):
    path = profile / "preferences.ini"
    text = VERSION_1.read_text().replace('"custom\\"', f'"{old}\\"')
    path.write_text(text.replace('"/lists/school.csv\\", ', '"en\\", '))
    assert Preferences(path).setup == Setup("play", "bundled:everyday", None, "honest", new, 9)
