"""Builds, tests, plays, installs and uninstalls under Wine. Arguments go to pytest."""

import shutil
import sys
import zipfile
from pathlib import Path

from build_installer import build_installer
from playing import SCREENSHOTS, click_through, guess, last_game, opened, screenshot, wait_until
from wine import PREFIX, WORK, Wine, emptied, started_wine, windows_path
from wine_setup import SOURCE, dev, set_up

ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gallows"
HOMEWORK = SOURCE / "tests/storage/samples/version-1-parcels/homework.gallows"
STALE = "_internal/older/stale.txt"


def main() -> int:
    emptied(SCREENSHOTS)
    with started_wine() as wine:
        set_up(wine)
        if dev(wine, "build"):
            sys.exit("The build failed; the cause is above.")
        (archive,) = (SOURCE / "dist").glob("*.zip")
        status = dev(wine, "test", *sys.argv[1:])
        (data,) = (PREFIX / "drive_c" / "users").glob("*/AppData")
        try_archive(wine, archive, emptied(data / "Local" / "gallows"))
        try_installer(wine, archive, data)
    print(f"Archive and installer: {archive.parent}\nScreenshots: {SCREENSHOTS}")
    print("The tests failed; see above." if status else "All passed.")
    return status


def try_archive(wine: Wine, archive: Path, profile: Path) -> None:
    folder = emptied(WORK / "my games (é)")
    shutil.unpack_archive(archive, folder)
    words = folder / "words.txt"
    words.write_text("otter\n")
    with opened(wine, folder / "gallows" / "gallows.exe", windows_path(words)):
        guess(wine, profile, "tzoer", ("tzoer", "won"))
        screenshot(wine, "archive-won")
    with opened(wine, folder / "gallows" / "gallows.exe", "--length=5", "--lives=3"):
        guess(wine, profile, "qz", ("qz", "playing"))
        screenshot(wine, "archive-playing")


def try_installer(wine: Wine, archive: Path, data: Path) -> None:
    """Installs over an older version, and ends the game that the archive's program began."""
    profile, folder = data / "Local" / "gallows", emptied(data / "Local/Programs/Gallows")
    shortcut = data / "Roaming/Microsoft/Windows/Start Menu/Programs/Gallows.lnk"

    def is_listed() -> bool:
        return wine.host("wine", "reg", "query", ENTRY).returncode == 0

    wine.run(build_installer(older_version(archive)), "/S")
    wait_until(wine, "an older version installs", (folder / STALE).exists)
    click_through(wine, build_installer(archive))
    wait_until(wine, "an upgrade removes its files", lambda: not (folder / STALE).parent.exists())
    wait_until(wine, "the Start menu has an entry", shortcut.exists)
    wait_until(wine, "Apps & features has an entry", is_listed)
    with opened(wine, "start", "/unix", shortcut):
        guess(wine, profile, "x", ("qzx", "lost"))
        screenshot(wine, "installed-lost")
    for key in (".gallows", "Gallows.File"):  # Wine ignores the user's own file types.
        classes = (rf"{root}\Software\Classes\{key}" for root in ("HKCU", "HKLM"))
        wine.host("wine", "reg", "copy", *classes, "/s", "/f").check_returncode()
    shutil.copyfile(HOMEWORK, homework := WORK / "week 3 (é).gallows")
    with opened(wine, "start", "/unix", homework):  # as a double click does
        guess(wine, profile, "z", ("z", "playing"))
        screenshot(wine, "homework")
    wait_until(wine, "no error is logged", lambda: not (profile / "errors.log").read_text())

    own = folder / "_internal" / "own.txt"
    own.touch()
    wine.run(folder / "uninstall.exe", "/S")
    wait_until(wine, "both entries are gone", lambda: not shortcut.exists() and not is_listed())
    wait_until(
        wine, "only the user's own file stays", lambda: set(folder.rglob("*")) == {own, own.parent}
    )
    wait_until(wine, "the saved games stay", lambda: last_game(profile) == ("z", "playing"))


def older_version(archive: Path) -> Path:
    """A small archive with a file that the real one does not have."""
    path = WORK / "gallows-0.0.0-windows.zip"
    with zipfile.ZipFile(archive) as real, zipfile.ZipFile(path, "w") as older:
        for name in ("gallows/gallows.exe", "gallows/gallows.ico"):
            older.writestr(name, real.read(name))
        older.writestr(f"gallows/{STALE}", "")
    return path


if __name__ == "__main__":
    sys.exit(main())
