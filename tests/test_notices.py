import runpy
from pathlib import Path

import mammoth
import pytest
import python_calamine

PACKAGING = Path(__file__).parent.parent / "packaging"


@pytest.fixture
def gather():
    return runpy.run_path(str(PACKAGING / "gather_notices.py"))["gather"]


def test_a_bundled_package_brings_its_licence(gather, tmp_path):
    gather([Path(mammoth.__file__), Path(python_calamine.__file__)], tmp_path / "notices")
    assert "Michael Williamson" in (tmp_path / "notices" / "mammoth.txt").read_text()


def test_a_library_without_a_notice_stops_the_build(gather, tmp_path):
    with pytest.raises(SystemExit, match="without a notice: libstray"):
        gather([tmp_path / "libstray.so.1"], tmp_path / "notices")


@pytest.mark.parametrize(
    ("notice", "names"),
    [
        ("inside-qt.txt", ["harfbuzz", "libpng", "md4c", "pcre2"]),
        ("inside-python.txt", ["expat", "libmpdec"]),
        ("rust-crates.txt", ["calamine", "gimli"]),
    ],
)
def test_code_that_is_compiled_into_a_library_has_its_notice(gather, tmp_path, notice, names):
    gather([], tmp_path / "notices")
    text = (tmp_path / "notices" / notice).read_text(encoding="utf-8")
    assert [name for name in names if name not in text] == []
