import subprocess
import sys

import pytest

from tests.end_to_end.desktop import ROOT, last_game, wait_for

pytestmark = pytest.mark.end_to_end


def test_installed_from_a_git_url_it_plays_from_any_directory(desktop, profile, tmp_path):
    programs = tmp_path / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    install = [programs / "pip", "install", "-q", "-c", ROOT / "packaging" / "requirements.txt"]
    subprocess.run([*install, f"git+{ROOT.as_uri()}"], env=desktop.environment(), check=True)
    with desktop.app(programs / "gallows", "--lives", 1, cwd=tmp_path, LANGUAGE="nl"):
        desktop.xdotool("type", "q")
        wait_for(lambda: last_game(profile) == ("q", "lost"))
