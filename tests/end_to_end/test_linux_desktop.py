import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gallows_gui.views.theme import DARK, LIGHT
from tests.end_to_end.desktop import ROOT, last_game, running, wait_for

pytestmark = pytest.mark.end_to_end
PORTAL = "org.freedesktop.portal.Desktop"


@contextmanager
def session_with_portal(desktop, runtime):
    """A private session bus with the real portal and its GTK back end. Gives its environment."""
    extra = {"XDG_RUNTIME_DIR": str(runtime), "XDG_CURRENT_DESKTOP": "GNOME"}
    extra |= {"GSETTINGS_BACKEND": "keyfile", "NO_AT_BRIDGE": "1", "GIO_USE_VFS": "local"}
    quiet = {"stderr": subprocess.DEVNULL}
    bus = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={runtime}/bus"]
    with running(bus, env=desktop.environment(**extra), stdout=subprocess.PIPE, **quiet) as daemon:
        extra["DBUS_SESSION_BUS_ADDRESS"] = daemon.stdout.readline().decode().strip()
        environment = desktop.environment(**extra)
        with running(["/usr/libexec/xdg-desktop-portal"], env=environment, **quiet):
            wait = ["gdbus", "wait", "--session", "--timeout", "60", PORTAL]
            subprocess.run(wait, env=environment, check=True)
            yield extra


def paper_of(desktop, window):
    """Which of the two papers most of the window has."""
    dump = ["xwd", "-silent", "-id", window]
    pixels = subprocess.check_output(dump, env=desktop.environment())
    return max((LIGHT, DARK), key=lambda one: pixels.count(bytes.fromhex(one.paper[1:])[::-1]))


def test_the_portal_gives_the_file_dialog_and_dark_mode(
    desktop, program, profile, word_file, tmp_path_factory
):
    with session_with_portal(desktop, tmp_path_factory.mktemp("run")) as session:

        def prefer(scheme):
            setting = ["gsettings", "set", "org.gnome.desktop.interface", "color-scheme", scheme]
            subprocess.run(setting, env=desktop.environment(**session), check=True)

        prefer("prefer-light")
        with desktop.app(program, **session) as game:
            assert wait_for(lambda: paper_of(desktop, game.window) is LIGHT)
            prefer("prefer-dark")
            assert wait_for(lambda: paper_of(desktop, game.window) is DARK)
            desktop.xdotool("key", "ctrl+o")
            search = "search", "--onlyvisible", "--class", "xdg-desktop-portal-gtk"
            dialog = wait_for(lambda: desktop.xdotool(*search)).split()[-1]
            desktop.xdotool("windowfocus", "--sync", dialog, "key", "ctrl+l")
            desktop.xdotool("type", "--delay", 30, word_file("ox\n"))

            def choose_and_play():
                desktop.xdotool("windowfocus", dialog, "key", "Return")
                desktop.xdotool("windowfocus", game.window, "key", "o", "x")
                return last_game(profile) == ("ox", "won")

            assert wait_for(choose_and_play, pause=1)


def test_the_menu_entry_offers_to_open_lists_and_takes_no_default(desktop, program, tmp_path):
    system = tmp_path / "applications"
    system.mkdir()
    entry = "[Desktop Entry]\nType=Application\nName=Editor\nExec=cat %f\nMimeType=text/plain;\n"
    (system / "editor.desktop").write_text(entry)
    subprocess.run(["update-desktop-database", system], check=True)
    environment = desktop.environment(XDG_DATA_DIRS=str(tmp_path), LC_ALL="C")
    Path(os.environ["XDG_CONFIG_HOME"]).mkdir(exist_ok=True)
    subprocess.run([program.with_name("add-to-menu.sh")], env=environment, check=True)
    default, *offered = subprocess.check_output(
        ["gio", "mime", "text/plain"], env=environment
    ).splitlines()
    assert default.endswith(b"editor.desktop")
    assert b"\tgallows.desktop" in offered


def test_a_double_click_on_homework_starts_its_round(desktop, program, profile, tmp_path):
    homework = tmp_path / "week 3.gallows"
    shutil.copyfile(ROOT / "tests/storage/samples/version-1-parcels/homework.gallows", homework)
    environment = desktop.environment()
    subprocess.run([program.with_name("add-to-menu.sh")], env=environment, check=True)
    subprocess.run(["gio", "open", homework], env=environment, check=True)  # as a file manager does
    window = wait_for(lambda: desktop.xdotool("search", "--onlyvisible", "--name", "^Gallows$"))

    def give_up():
        desktop.xdotool("windowfocus", window, "key", "ctrl+g")
        with closing(sqlite3.connect(profile / "games.sqlite3")) as database:
            return ("practice", "lost") in database.execute("SELECT mode, outcome FROM games")

    assert wait_for(give_up, pause=1)
    desktop.xdotool("key", "ctrl+q")
