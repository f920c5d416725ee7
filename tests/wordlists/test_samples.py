import json
import subprocess
import sys
from pathlib import Path

import pytest

from gallows_gui.wordlists import Choices, WordListError, read_word_list
from gallows_gui.wordlists.file_types import ENCODINGS
from gallows_gui.wordlists.formats import FORMATS
from gallows_gui.wordlists.reader import read_with_choices

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
LISTS = [name for name, reading in EXPECTED.items() if "words" in reading]


class Cancelled(BaseException):
    pass


@pytest.mark.parametrize("name", LISTS)
def test_words(name):
    assert sorted(read_word_list(SAMPLES / name).words) == EXPECTED[name]["words"]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - LISTS))
def test_errors(name):
    with pytest.raises(WordListError) as caught:
        read_word_list(str(SAMPLES / name))
    assert name in str(caught.value)
    assert EXPECTED[name]["error"] in str(caught.value)


@pytest.mark.parametrize("name", LISTS)
def test_choosing_what_was_detected_changes_no_word(name):
    found = read_word_list(SAMPLES / name)
    assert found.encoding is None or found.encoding in ENCODINGS
    assert found.layout in found.layouts
    assert all(FORMATS[layout].name() for layout in found.layouts)
    choices = Choices(found.encoding, found.layout, found.column)
    again = read_with_choices(SAMPLES / name, choices, lambda share: None)
    assert (again.words, again.clues) == (found.words, found.clues)


@pytest.mark.parametrize("name", LISTS)
def test_progress_rises_to_one_and_any_report_can_cancel(name):
    shares = []
    read_with_choices(SAMPLES / name, Choices(), shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)

    for allowed in range(0, len(shares), len(shares) // 10 + 1):
        reports = iter(range(allowed))

        def cancel(share, reports=reports):
            if next(reports, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled):
            read_with_choices(SAMPLES / name, Choices(), cancel)


def test_a_plain_list_loads_no_heavy_library():
    script = (
        "import sys; from gallows_gui.wordlists import read_word_list; read_word_list(sys.argv[1]);"
        "print(*{'PySide6', 'python_calamine', 'mammoth', 'markdown_it'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, SAMPLES / "german.txt"]
    assert subprocess.check_output(command, cwd=SAMPLES.parents[2]).strip() == b""
