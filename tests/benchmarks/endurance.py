"""Memory over long random use: python -m pytest -s tests/benchmarks/endurance.py"""

import gc
import random
import re
from pathlib import Path

from PySide6.QtCore import QObject

from tests.monkey import Monkey


def test_memory_stays_flat(launch, tmp_path):
    random.seed(2)
    monkey, sizes = Monkey(launch(), tmp_path, seed=2), []
    for stretch in range(1, 11):
        for _ in range(3_000):
            monkey.act()
        monkey.player.settle()
        gc.collect()
        sizes.append(
            int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1]) >> 10
        )
        objects = len(gc.get_objects()), len(monkey.player.window.findChildren(QObject))
        print(f"{3_000 * stretch} actions: {sizes[-1]} MiB; Python and Qt objects: {objects}")
    assert max(sizes[5:]) < 1.1 * max(sizes[:5])
