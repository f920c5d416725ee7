"""Solves every length of the bundled lists, and writes the proofs to resources/proofs/."""

import time

from gallows_gui import read_word_list, solve
from gallows_gui.assets import BUNDLED_LISTS, PROOFS
from gallows_gui.core import proofs
from gallows_gui.core.rules import words_of_length

SECONDS_PER_LENGTH = 300


def main() -> None:
    found = {}
    for path in BUNDLED_LISTS.values():
        words = read_word_list(path).words
        for length in sorted({len(word) for word in words}):
            started = time.perf_counter()
            bounds = solve(words, "_" * length, seconds=SECONDS_PER_LENGTH)
            found[proofs.fingerprint(words_of_length(words, length))] = proofs.encode(bounds)
            seconds = time.perf_counter() - started
            print(f"{path.name} {length:2} letters: {bounds.lower}–{bounds.upper}, {seconds:.2f} s")

    PROOFS.mkdir(exist_ok=True)
    for stale in PROOFS.glob("*.json"):
        stale.unlink()
    for fingerprint, proof in found.items():
        (PROOFS / f"{fingerprint}.json").write_text(proof + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
