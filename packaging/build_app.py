"""Freezes the app into dist/gallows/, adds its notices, and packs a versioned archive."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from gallows_gui import __version__
from gallows_gui.assets import RESOURCES

PACKAGING = Path(__file__).resolve().parent
BUILD, DIST = PACKAGING.parent / "build", PACKAGING.parent / "dist"
APP = DIST / "gallows"
OLDEST_GLIBC = 2, 35  # Ubuntu 22.04 has it
MOST_MIB = 130


def main() -> None:
    draw_icons()
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    places = [f"--distpath={DIST}", f"--workpath={BUILD}", str(PACKAGING / "gallows.spec")]
    uncompressed = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}  # Unpacking modules slows start-up.
    subprocess.run([*freeze, *places], env=os.environ | uncompressed, check=True)
    if sys.platform == "darwin":
        shutil.rmtree(APP)
        APP.mkdir()
        (DIST / "Gallows.app").rename(APP / "Gallows.app")
    shutil.copytree(BUILD / "notices", APP / "notices")  # The spec has gathered them.
    if sys.platform == "linux":
        finish_for_linux()
        check_glibc(for_release="--for-release" in sys.argv)
        check_size(for_release="--for-release" in sys.argv)
    if sys.platform == "win32":
        shutil.copy(BUILD / "gallows.ico", APP)  # for the installer, which is made from the archive
    name = f"gallows-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"  # tar keeps links and permissions
    print(shutil.make_archive(str(DIST / name), kind, DIST, APP.name))


def draw_icons() -> None:
    BUILD.mkdir(exist_ok=True)
    for name, side in (("gallows.ico", 256), ("gallows.icns", 512)):
        reader = QImageReader(str(RESOURCES / "icon.svg"))
        reader.setScaledSize(QSize(side, side))
        if not reader.read().save(str(BUILD / name)):
            sys.exit(f"Qt could not write {name}")


def finish_for_linux() -> None:
    shutil.copytree(PACKAGING / "linux", APP, dirs_exist_ok=True)
    shutil.copyfile(RESOURCES / "icon.svg", APP / "gallows.svg")
    # A Python built from source brings its debugging symbols, which outweigh its code.
    own = [*(APP / "_internal").glob("libpython*"), *APP.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def check_glibc(for_release: bool) -> None:
    """The archive starts only where glibc has the newest symbol that any of its files uses."""
    binaries = [APP / "gallows", *APP.rglob("*.so"), *APP.rglob("*.so.*")]
    symbols = subprocess.check_output(["objdump", "-p", *binaries], text=True)
    needed = max((2, int(minor)) for minor in re.findall(r"GLIBC_2\.(\d+)", symbols))
    print("This build needs glibc {}.{} or newer.".format(*needed))
    if for_release and needed > OLDEST_GLIBC:
        sys.exit("A release must start on glibc {}.{}. Build it there.".format(*OLDEST_GLIBC))


def check_size(for_release: bool) -> None:
    size = sum(path.lstat().st_size for path in APP.rglob("*")) / 2**20
    print(f"Unpacked, it takes {size:.0f} MiB.")
    if for_release and size > MOST_MIB:
        sys.exit(f"A release must stay under {MOST_MIB} MiB.")


if __name__ == "__main__":
    main()
