"""Gallows from a fresh clone: python packaging/dev.py COMMAND [ARGUMENTS]

run     play
test    run the tests
lint    run ruff and mypy
build   make dist/gallows/ and its archive
e2e     test that build in a real window (Linux)
wine    build, test, play and install the Windows program under Wine (Linux)
python  run the project's own Python, for benchmarks and the data builders
"""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "packaging" / "requirements.txt"

COMMANDS: dict[str, list[list[str]]] = {
    "run": [["-m", "gallows_gui"]],
    "test": [["-m", "pytest"]],
    "lint": [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"]],
    "build": [["packaging/build_app.py"]],
    "e2e": [["-m", "pytest", "-m", "end_to_end"]],
    "wine": [["packaging/windows/under_wine.py"]],
    "python": [[]],
}

# Debian's packages, by the library or program that shows them to be there.
QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    # For speech:
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
X11 = QT | {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WINE = {
    "wine": "wine",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
    "makensis": "nsis",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "import": "imagemagick",
    "git": "git",
}
NEEDS = {"lint": {}, "test": QT, "build": X11 | {"objdump": "binutils"}, "wine": WINE}


def main() -> int:
    command, *arguments = sys.argv[1:] or [""]
    if command not in COMMANDS:
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an old Python meets first)
        sys.exit("Gallows needs Python 3.11 or newer.")
    if command == "wine" and not (sys.platform == "linux" and shutil.which("micromamba")):
        sys.exit("This needs Linux, and micromamba to fetch a Python for Windows.")
    if sys.platform == "linux":
        install_system_packages(missing_packages(command))
    make_venv()
    # A word list's path is relative to where the user is; all else runs from the root.
    folder = None if command == "run" else ROOT
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    for step in COMMANDS[command]:
        if status := subprocess.call([PYTHON, *step, *arguments], cwd=folder, env=environment):
            return status
    return 0


def missing_packages(command: str) -> list[str]:
    needs = NEEDS.get(command, X11)
    missing = [package for name, package in needs.items() if not is_present(name)]
    if needs and not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing.append("fonts-dejavu-core")
    if not importlib.util.find_spec("ensurepip"):
        missing.append("python3-venv")
    libpython = f"libpython3.{sys.version_info.minor}"
    if command == "build" and sys.base_prefix == "/usr" and not is_present(f"{libpython}.so.1.0"):
        missing.append(libpython)
    return missing


def is_present(name: str) -> bool:
    if ".so" not in name:
        return shutil.which(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def install_system_packages(packages: list[str]) -> None:
    if not packages:
        return
    if not shutil.which("apt-get"):
        sys.exit(
            f"Install your system's equivalents of these Debian packages: {' '.join(packages)}"
        )
    install = f"apt-get update && apt-get install -y --no-install-recommends {' '.join(packages)}"
    if os.geteuid() != 0:
        sys.exit(
            f"Some system packages are missing. Install them with:\n\n  sudo sh -c '{install}'"
        )
    if subprocess.call(
        ["sh", "-c", install], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    ):
        sys.exit("The system packages could not be installed; the cause is above.")


def make_venv() -> None:
    installed = VENV / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_text() == REQUIREMENTS.read_text():
        return
    print(f"Setting up {VENV}. This takes a minute, once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]) or subprocess.call(
        [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", REQUIREMENTS]
    ):
        sys.exit("The Python packages could not be installed; the cause is above.")
    shutil.copyfile(REQUIREMENTS, installed)


if __name__ == "__main__":
    sys.exit(main())
