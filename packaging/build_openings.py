"""Finds the openings of the everyday lists, and writes them to resources/openings/."""

from gallows_gui.assets import OPENINGS
from gallows_gui.core.openings import find_openings
from gallows_gui.core.proofs import fingerprint
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import bundled_list


def main() -> None:
    OPENINGS.mkdir(exist_ok=True)
    for stale in OPENINGS.glob("*.txt"):
        stale.unlink()
    for edition in (one for language in LANGUAGES.values() for one in language.editions):
        words = bundled_list(edition.id).reading.playable
        text = "\n".join(find_openings(words)) + "\n"
        (OPENINGS / f"{fingerprint(words)}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
