import pytest

from gallows_gui.wordlists import Choices
from gallows_gui.wordlists.reader import read_with_choices


@pytest.fixture
def read(tmp_path):
    """Writes text or bytes to a file and reads it, with any choices as keywords."""

    def write_and_read(content, name="list.txt", **choices):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_with_choices(path, Choices(**choices), lambda share: None)

    return write_and_read
