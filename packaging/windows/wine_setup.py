"""Puts a Windows Python, the pinned packages and a copy of the project under build/wine/."""

import shutil
import subprocess
import sys
from pathlib import Path

from stand_ins import add_colour_profiles, add_icu, add_random_bytes
from wine import PREFIX, ROOT, WORK, Wine, emptied, windows_path

PYTHON, ICU, WHEELS, SOURCE = (WORK / name for name in ("python", "icu", "wheels", "source"))
REQUIREMENTS = ROOT / "packaging" / "requirements.txt"
PYTHON_VERSION = "3.11"  # 3.12 hangs under Wine 8
# pip on Linux leaves out what packages need only on Windows.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def set_up(wine: Wine) -> None:
    # ICU has a folder of its own, so that PyInstaller does not find and bundle it.
    for folder, package in ((PYTHON, f"python={PYTHON_VERSION}"), (ICU, "icu")):
        if not any(folder.glob("conda-meta/*.json")):
            create = ["micromamba", "create", "-q", "-y", "--platform=win-64", "-c", "conda-forge"]
            subprocess.run([*create, "-p", folder, package], check=True)
    # Conda's Python finds SQLite and others through a PATH that the tests do not always pass on.
    for library in (PYTHON / "Library" / "bin").glob("*.dll"):
        if not (PYTHON / library.name).exists():
            shutil.copyfile(library, PYTHON / library.name)
    fetch_wheels()
    copy_project()
    wine.host("wine", "winecfg", "-v", "win10").check_returncode()
    if dev(wine, "python", "--version"):
        sys.exit("Python could not be set up under Wine; the cause is above.")
    system = PREFIX / "drive_c" / "windows" / "system32"
    add_icu(system, ICU / "Library/bin", SOURCE / ".venv/Lib/site-packages/PySide6/Qt6Core.dll")
    add_colour_profiles(system)
    add_random_bytes(system)


def dev(wine: Wine, *arguments: str) -> int:
    """Runs the copy's dev.py, as someone on Windows would."""
    return wine.run(
        PYTHON / "python.exe",
        "packaging/dev.py",
        *arguments,
        cwd=SOURCE,
        WINEPATH=windows_path(PYTHON),
        PIP_NO_INDEX="1",
        PIP_FIND_LINKS=WHEELS.as_uri().replace("///", "///Z:/", 1),
    )


def fetch_wheels() -> None:
    fetched = WHEELS / REQUIREMENTS.name
    if fetched.exists() and fetched.read_text() == REQUIREMENTS.read_text():
        return
    download = [sys.executable, "-m", "pip", "download", "-qq", "-d", str(WHEELS)]
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    subprocess.run([*download, *target, "-r", REQUIREMENTS, *WINDOWS_ONLY], check=True)
    shutil.copyfile(REQUIREMENTS, fetched)


def copy_project() -> None:
    """Copies the working tree without what git ignores, and keeps the last copy's .venv."""
    venv, aside = SOURCE / ".venv", WORK / "venv"
    if venv.exists():
        venv.rename(aside)
    emptied(SOURCE)
    if aside.exists():
        aside.rename(venv)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in map(Path, subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")):
        if (ROOT / name).is_file():
            (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, SOURCE / name)
