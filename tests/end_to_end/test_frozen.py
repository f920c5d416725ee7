import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.end_to_end.desktop import last_game, running, wait_for

pytestmark = pytest.mark.end_to_end
SAMPLES = Path(__file__).parent.parent / "wordlists" / "samples"


def test_a_game_by_mouse_and_keys_survives_a_kill(desktop, program, profile, tmp_path):
    with desktop.app(program, "--length", 5, "--lives", 3, cwd=tmp_path, PATH="") as first:
        desktop.xdotool("mousemove", "--window", first.window, 165, 482, "click", 1)
        wait_for(lambda: last_game(profile) == ("q", "playing"))
        desktop.xdotool("type", "Z7z")
        wait_for(lambda: last_game(profile) == ("qz", "playing"))
        first.kill()
    with desktop.app(program, cwd=tmp_path, PATH="") as second:
        desktop.xdotool("type", "x")
        wait_for(lambda: last_game(profile) == ("qzx", "lost"))
        desktop.xdotool("key", "ctrl+r", "Escape", "F2")
        wait_for(lambda: last_game(profile) == ("", "playing"))
        desktop.xdotool("key", "ctrl+q")
        assert (second.wait(30), second.stderr.read()) == (0, "")
    assert (profile / "errors.log").read_text() == ""


def test_dead_keys(desktop, program, profile, word_file):
    desktop.run("setxkbmap", "us", "-variant", "intl")
    with desktop.app(program, word_file("été\n"), LC_ALL="en_US.UTF-8"):
        desktop.xdotool("key", "t", "Tab")

        def compose():
            # Qt forgets a dead key that it reads before it has acted on the Tab.
            desktop.xdotool("key", "dead_acute", "e")
            return last_game(profile) in (("té", "won"), ("teé", "won"))

        assert wait_for(compose, pause=0.5)


@pytest.mark.parametrize(
    "name",
    [
        *("sheet.xlsx", "animals.kvtml", "windows-1252.txt", "entries/sheet.xls"),
        *("classroom/text-box.docx", "classroom/definition-list.md"),
    ],
)
def test_the_readers_that_load_late_are_in_the_build(desktop, program, profile, name):
    with running([program, SAMPLES / name], env=desktop.environment()) as process:

        def accept_any_preview():
            search = "search", "--all", "--onlyvisible", "--pid", process.pid, "--name", "^Check"
            if preview := desktop.xdotool(*search):
                desktop.xdotool("windowfocus", "--sync", preview, "key", "Return")
            return last_game(profile)

        assert wait_for(accept_any_preview) == ("", "playing")


def test_the_browser_gets_the_users_environment(desktop, program, word_file, tmp_path):
    browser, seen = tmp_path / "xdg-open", tmp_path / "seen"
    browser.write_text(f'#!/bin/sh\necho "$1 [$LD_LIBRARY_PATH$QT_PLUGIN_PATH]" > "{seen}"\n')
    browser.chmod(0o755)
    with desktop.app(program, word_file("otter\n"), PATH=str(tmp_path), LD_LIBRARY_PATH="/own"):
        desktop.xdotool("key", "ctrl+g", "ctrl+l")
        visit = wait_for(lambda: seen.exists() and seen.read_text())
    assert visit == "https://en.wiktionary.org/wiki/otter [/own]\n"


def test_it_draws_a_window_on_wayland(desktop, program, tmp_path_factory):
    runtime, log = tmp_path_factory.mktemp("run"), tmp_path_factory.mktemp("log") / "protocol"
    environment = desktop.environment(XDG_RUNTIME_DIR=str(runtime), WAYLAND_DISPLAY="test")
    del environment["DISPLAY"]
    weston = ["weston", "--backend=headless-backend.so", "--socket=test", "--no-config"]
    with running(weston, env=environment, stderr=subprocess.DEVNULL), log.open("w") as protocol:
        wait_for((runtime / "test").exists)
        with running([program], env=environment | {"WAYLAND_DEBUG": "1"}, stderr=protocol) as game:
            wait_for(lambda: ".attach(wl_buffer" in log.read_text())
            assert 'set_app_id("gallows")' in log.read_text()
            assert game.poll() is None


def test_the_menu_entry_is_valid_starts_the_game_and_can_be_removed(program):
    script = program.with_name("add-to-menu.sh")
    entry = Path(os.environ["XDG_DATA_HOME"], "applications", "gallows.desktop")
    subprocess.run([script], check=True)
    for path in (entry, program.with_name(entry.name)):
        assert subprocess.check_output(["desktop-file-validate", path]) == b""
    command = shlex.split(entry.read_text().partition("Exec=")[2])
    assert subprocess.check_output([command[0], "--version"]).startswith(b"Gallows ")
    subprocess.run([script, "--remove"], check=True)
    assert not entry.exists()


def test_the_notices_ship(program):
    shipped = {path.stem for path in (program.parent / "notices").iterdir()}
    libraries = {"chardet", "mammoth", "markdown-it-py", "defusedxml", "python-calamine"}
    assert {
        "qt",
        "LGPL-3",
        "python",
        "scowl",
        "opentaal",
        "wordnet",
        "inter",
        "rust-crates",
        *libraries,
    } <= shipped
