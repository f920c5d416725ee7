"""Runs Windows programs in a Wine prefix and on a display of their own."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "wine"
PREFIX = WORK / "prefix"
_NOT_FOR_WINE = ("QT_", "PYTHON", "PIP_", "WINE", "WAYLAND_", "GALLOWS_", "VIRTUAL_ENV")


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


class Wine:
    def __init__(self, display: str) -> None:
        kept = {key: text for key, text in os.environ.items() if not key.startswith(_NOT_FOR_WINE)}
        self.environment = kept | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # No downloads, no entries in the Linux menu, no debugger that waits after a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;mscms=n",
        }

    def run(self, *command: str | Path, cwd: Path = WORK, **variables: str) -> int:
        """Runs a Windows program to its end, and shows its output."""
        # Python does not start under Wine if one of its streams is a file.
        process = subprocess.Popen(
            ["wine", *command],
            cwd=cwd,
            env=self.environment | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        # The console of a program that a test killed keeps the pipe open, so it never ends.
        relay = subprocess.Popen(["cat"], stdin=process.stdout)
        status = process.wait()
        with suppress(subprocess.TimeoutExpired):
            relay.wait(2)
        relay.terminate()
        return status

    def host(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        """Runs a Linux program with this display and prefix, and keeps its output."""
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def stop(self) -> None:
        """Ends the programs of this prefix."""
        self.host("wineserver", "-k")
        self.host("wineserver", "-w")


@contextmanager
def started_wine() -> Iterator[Wine]:
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        assert screen.stdout
        wine = Wine(f":{int(screen.stdout.readline())}")
        try:
            PREFIX.mkdir(parents=True, exist_ok=True)
            wine.stop()  # An interrupted run may have left its server.
            # Wine's services would hold the first program's pipe open, so start them without one.
            for command in (["wineserver", "-p"], ["wine", "wineboot"]):
                subprocess.run(
                    command,
                    env=wine.environment,
                    check=True,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )
            yield wine
        finally:
            wine.stop()
            screen.terminate()


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
