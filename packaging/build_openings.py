"""Finds the openings of the lists that Play starts with, and writes them to resources/openings/."""

from gallows_gui.assets import BUNDLED_LISTS, OPENINGS
from gallows_gui.core.openings import find_openings
from gallows_gui.core.proofs import fingerprint
from gallows_gui.lists.catalogue import everyday_id
from gallows_gui.lists.open_list import bundled_list


def main() -> None:
    OPENINGS.mkdir(exist_ok=True)
    for stale in OPENINGS.glob("*.txt"):
        stale.unlink()
    for language in BUNDLED_LISTS:
        words = bundled_list(everyday_id(language)).reading.playable
        text = "\n".join(find_openings(words)) + "\n"
        (OPENINGS / f"{fingerprint(words)}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
