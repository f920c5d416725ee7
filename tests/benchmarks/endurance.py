"""Live memory over long random use, with glibc.

PYTHONMALLOC=malloc python -m pytest -s tests/benchmarks/endurance.py
"""

import ctypes
import gc
import os
import random
import sys
import traceback

import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QFont, QPixmapCache

from gallows_gui.assets import RESOURCES
from tests.monkey import Monkey

STRETCH = 3_000  # actions between measurements

# Their caches are bounded, by a number of entries or by the files that ship.
CACHING = ("gallows_gui.views.", "gallows_gui.lists.", "gallows_gui.core.")


class MallocInfo(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_size_t)
        for name in (
            *("arena", "ordblks", "smblks", "hblks", "hblkhd"),
            *("usmblks", "fsmblks", "uordblks", "fordblks", "keepcost"),
        )
    ]


def live_mebibytes():
    """What Python and Qt have allocated and not freed. RSS also counts what malloc keeps spare."""
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = MallocInfo
    info = mallinfo2()
    return (info.uordblks + info.hblkhd) / 2**20  # on the heaps, and mapped separately


def come_to_rest(player):
    """The same screen each time, with empty caches, so that only a leak shows as growth."""
    player.settle()
    while dialog := player.dialog():
        dialog.reject()
        player.settle()
    player.window.show_board()
    player.window.showNormal()
    player.window.resize(1000, 700)
    player.paste("16EJ-585V-SQF7")
    player.outlast_threads()
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith(CACHING) else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
    QPixmapCache.clear()
    QFont.cleanup()  # Qt keeps the glyphs of each size of type that has been drawn.
    gc.collect()


@pytest.fixture(scope="session", autouse=True)
def only_the_bundled_font(tmp_path_factory):
    """For a letter that it lacks, Qt opens every font of the system, and keeps them a while."""
    settings = tmp_path_factory.mktemp("fonts") / "fonts.conf"
    folders = f"<dir>{RESOURCES / 'fonts'}</dir><cachedir>{settings.parent}</cachedir>"
    settings.write_text(f"<fontconfig>{folders}</fontconfig>")
    os.environ["FONTCONFIG_FILE"] = str(settings)


@pytest.mark.qt_no_exception_capture
def test_memory_stays_flat(launch, tmp_path, monkeypatch):
    assert not sys.getallocatedblocks(), "set PYTHONMALLOC=malloc, so that malloc sees all objects"
    errors = []

    def report(_, error, __):
        traceback.print_exception(error)
        errors.append(repr(error))  # The error itself would keep its frames alive.

    monkeypatch.setattr(sys, "excepthook", report)
    random.seed(2)
    monkey, sizes = Monkey(launch(), tmp_path, seed=2), []
    for stretch in range(1, 11):
        for _ in range(STRETCH):
            monkey.act()
        come_to_rest(monkey.player)
        sizes.append(live_mebibytes())
        objects = len(gc.get_objects()), len(monkey.player.window.findChildren(QObject))
        print(f"{STRETCH * stretch} actions: {sizes[-1]:.1f} MiB; Python and Qt objects: {objects}")
    assert not errors
    assert max(sizes[5:]) < 1.04 * max(sizes[:5])
