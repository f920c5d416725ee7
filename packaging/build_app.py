"""Freezes the app into dist/gallows/, adds its notices, and packs a versioned archive."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from gallows_gui import __version__
from gallows_gui.assets import RESOURCES

PACKAGING = Path(__file__).resolve().parent
BUILD, DIST = PACKAGING.parent / "build", PACKAGING.parent / "dist"
APP = DIST / "gallows"
LIBRARIES = (
    *("PySide6-Essentials", "chardet", "cobble", "defusedxml", "mammoth", "markdown-it-py"),
    *("mdit-py-plugins", "mdurl", "olefile", "python-calamine", "PySide6-Addons"),
)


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
    add_notices(APP / "notices")
    if sys.platform == "linux":
        finish_for_linux()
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


def add_notices(folder: Path) -> None:
    for source in (RESOURCES / "notices", PACKAGING / "notices"):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    shutil.copyfile(python_licence(), folder / "python.txt")
    versions = [f"Gallows {__version__}", f"Python {platform.python_version()}"]
    for name in (*LIBRARIES, "pyinstaller"):
        versions.append(f"{name} {metadata.version(name)}")
        texts = [
            file.read_text(encoding="utf-8")
            for file in metadata.files(name) or []
            if file.parts[0].endswith("-info") and file.name.startswith(("LICEN", "COPYING"))
        ]
        if texts:
            (folder / f"{name}.txt").write_text("\n\n".join(texts), encoding="utf-8")
        # A library written in Rust lists the crates inside it, with their licences.
        for file in metadata.files(name) or []:
            if "sboms" in file.parts:
                shutil.copyfile(str(file.locate()), folder / file.name)
    (folder / "versions.txt").write_text("\n".join(versions) + "\n", encoding="utf-8")


def python_licence() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for place in places:
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt", "LICENSE"):
            if (place / name).is_file():
                return place / name
    sys.exit(f"Python's licence file is in neither {places[0]} nor {places[1]}")


def finish_for_linux() -> None:
    shutil.copytree(PACKAGING / "linux", APP, dirs_exist_ok=True)
    shutil.copyfile(RESOURCES / "icon.svg", APP / "gallows.svg")
    libraries = [path for path in (APP / "_internal").glob("lib*.so*") if not path.is_symlink()]
    # A Python built from source brings its debugging symbols, which outweigh its code.
    own = [*(APP / "_internal").glob("libpython*"), *APP.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *own], check=True)
    if not shutil.which("dpkg"):
        print("Add the notices of these by hand:", *(path.name for path in libraries))
        return
    for library in libraries:
        owners = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        package = owners.stdout.partition(":")[0]
        if package and (notice := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copyfile(notice, APP / "notices" / f"{package}.txt")


if __name__ == "__main__":
    main()
