"""The frozen build beside KHangMan, under Xvfb: python -m tests.benchmarks.frozen"""

import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests.end_to_end.desktop import ROOT, last_game, running, virtual_desktop, wait_for

RUNS = 7
IDLE_SECONDS = 5
APP = ROOT / "dist" / "gallows"


def ticks(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def measure(desktop, program):
    """Seconds to start, MiB resident, and clock ticks used when idle, on a new profile."""
    with tempfile.TemporaryDirectory() as home:
        environment = desktop.environment(HOME=home, XDG_RUNTIME_DIR=home, GALLOWS_PROFILE=home)
        started = time.perf_counter()
        with running([program], env=environment, stderr=subprocess.DEVNULL) as process:
            window = desktop.window_of(process)
            if program != "khangman":  # Gallows counts as started once it has answered a guess.
                desktop.xdotool("windowfocus", window, "key", "--delay", 0, "q", "z")
                wait_for(lambda: (last_game(Path(home)) or [""])[0], pause=0.005)
            seconds = time.perf_counter() - started
            time.sleep(2)
            before = ticks(process)
            time.sleep(IDLE_SECONDS)
            status = Path(f"/proc/{process.pid}/status").read_text()
            return (
                seconds,
                int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024,
                ticks(process) - before,
            )


def main():
    programs = {"Gallows": APP / "gallows", "KHangMan": "khangman"}
    runs = {name: [] for name in programs}
    with virtual_desktop() as desktop:
        for _ in range(RUNS):
            for name, program in programs.items():
                runs[name].append(measure(desktop, program))
    medians = {name: list(map(statistics.median, zip(*runs[name], strict=True))) for name in runs}
    for name, (seconds, memory, idle) in medians.items():
        print(f"{name}: {seconds:.2f} s, {memory:.0f} MiB, {idle} ticks in {IDLE_SECONDS} s idle")
    print(f"Ratio of start-up times: {medians['Gallows'][0] / medians['KHangMan'][0]:.2f}")
    size = sum(path.lstat().st_size for path in APP.rglob("*"))
    print(f"Unpacked: {size / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()
