import subprocess

import pytest

from gallows_gui import __version__
from tests.end_to_end.desktop import ROOT, virtual_desktop


@pytest.fixture
def desktop():
    with virtual_desktop() as started:
        yield started


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """The executable, from the archive unpacked where a user might put it."""
    archives = list((ROOT / "dist").glob(f"gallows-{__version__}-linux-*.tar.gz"))
    assert archives, "run `python packaging/dev.py build` first"
    folder = tmp_path_factory.mktemp("downloads") / "my games (é)"
    folder.mkdir()
    subprocess.run(["tar", "-xzf", archives[0], "-C", folder], check=True)
    return folder / "gallows" / "gallows"
