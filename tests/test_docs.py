import doctest
import re
from pathlib import Path

import pytest

import gallows_gui

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_is_described():
    described = re.findall(r"`(\w+)", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"))
    assert set(gallows_gui.__all__) <= set(described)
