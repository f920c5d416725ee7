import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "gallows_gui"
# A module may import from its own part, and from those on later rows.
LAYERS = [
    ["__main__"],
    ["app"],
    ["controller"],
    ["views"],
    ["model"],
    ["__init__"],
    ["api"],
    ["modes"],
    ["lists"],
    ["storage", "wordlists"],
    ["core", "assets", "language"],
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
WITH_QT = {"app", "controller", "views", "model", "storage"}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", DEPTH)
def test_imports_run_one_way(part):
    paths = [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]
    assert paths
    for path in paths:
        for name in imported(path):
            top, _, rest = name.partition(".")
            assert top != "PySide6" or part in WITH_QT, path
            if top == "gallows_gui" and (target := rest.partition(".")[0]) != part:
                assert DEPTH.get(target, DEPTH["__init__"]) > DEPTH[part], f"{path}: {name}"


def test_every_part_has_a_layer():
    parts = {
        path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")
    }
    assert parts == set(DEPTH)


def test_the_rules_load_neither_qt_nor_the_heavy_readers():
    code = "import sys, gallows_gui; gallows_gui.select('___', '', 'e'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PACKAGE.parent, text=True)
    assert not {"PySide6", "python_calamine", "mammoth", "defusedxml"} & set(loaded.split())


def test_a_game_on_a_bundled_list_loads_none_of_the_reader():
    code = "import sys, gallows_gui; gallows_gui.deal(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PACKAGE.parent, text=True)
    parts = ("formats", "decoding", "spelling", "source")
    assert not {f"gallows_gui.wordlists.{part}" for part in parts} & set(loaded.split())
