import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QMenu, QMessageBox

from gallows_gui.assets import RESOURCES

ROOT = Path(__file__).parent.parent
SHIPPED = RESOURCES / "translations"


def messages(path):
    """Each source text with its translated forms. An unfinished one has none."""
    return {
        message.findtext("source"): [
            form.text
            for form in message.findall(".//numerusform") or message.findall("translation")
            if message.find("translation").get("type") is None
        ]
        for message in ElementTree.parse(path).iter("message")
    }


def test_nothing_is_stale(tmp_path):
    fresh = shutil.copytree(SHIPPED, tmp_path / "translations")
    subprocess.run(
        [sys.executable, ROOT / "packaging" / "build_translations.py", fresh], check=True
    )
    for path in fresh.glob("*.ts"):
        assert messages(path) == messages(SHIPPED / path.name), "run build_translations.py"
        compiled = path.with_suffix(".qm")
        assert compiled.read_bytes() == (SHIPPED / compiled.name).read_bytes()


@pytest.mark.parametrize("language", ["en", "nl"])
def test_nothing_is_missing_and_every_field_is_kept(language):
    for source, forms in messages(SHIPPED / f"gallows_{language}.ts").items():
        assert len(forms) == (2 if "%Ln" in source else 1), source
        for form in forms:
            assert set(re.findall(r"{\w*}", form)) == set(re.findall(r"{\w*}", source)), source


def test_lupdate_sees_every_call():
    known = messages(SHIPPED / "gallows_nl.ts")
    for path in (ROOT / "gallows_gui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                assert ast.literal_eval(node.args[0]) in known, path


def test_switching_to_dutch_rewords_the_window_its_plurals_and_errors(trap, word_file):
    trap.type("b")
    trap.do("language_nl")
    assert trap.text() == "Geen B. Te langzaam!"
    assert trap.text("give_up_button") == "Opgeven"
    assert trap.find("words_left").accessibleName().startswith("Nog 3 woorden")
    trap.do("statistics", "language_en")
    assert trap.text("page_title") == "Statistics"
    trap.do("language_nl")
    trap.open_list(word_file("", "leeg.txt"))
    assert "het bestand is leeg" in trap.dialog(QMessageBox).text()


@pytest.mark.parametrize("language", ["en", "nl"])
def test_no_two_items_of_a_menu_share_a_letter(trap, language):
    trap.do(f"language_{language}")
    for menu in [trap.window.menuBar(), *trap.window.findChildren(QMenu)]:
        letters = re.findall("&(.)", " ".join(action.text().lower() for action in menu.actions()))
        assert len(letters) == len(set(letters)), letters
