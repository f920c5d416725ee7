"""Updates the .ts files from the source, and compiles them to the .qm files that ship."""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
# English is the source language, so its file holds only the singular and plural forms.
LANGUAGES = {"en": ["-pluralonly"], "nl": []}


def build(folder: Path) -> None:
    sources = sorted(map(str, (ROOT / "gallows_gui").rglob("*.py")))
    for language, options in LANGUAGES.items():
        catalogue = str(folder / f"gallows_{language}.ts")
        _qt(
            "lupdate",
            *("-locations", "none", "-no-obsolete", "-target-language", language),
            *("-disable-heuristic", "similartext", *options, *sources, "-ts", catalogue),
        )
        _qt("lrelease", "-nounfinished", catalogue)


def _qt(tool: str, *arguments: str) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(tool), "-silent", *arguments], check=True)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "resources" / "translations")
