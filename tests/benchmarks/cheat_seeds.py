"""Deals Be the cheat for every short seed: python -m tests.benchmarks.cheat_seeds"""

from gallows_gui.core.answering import beatable_deal
from gallows_gui.core.cancelling import never
from gallows_gui.core.chance import SHORT_SEEDS
from gallows_gui.lists.catalogue import everyday_id
from gallows_gui.lists.open_list import bundled_list
from tests.benchmarks.measure import Stopwatch


def main():
    for language in ("en", "nl"):
        words, watch = bundled_list(everyday_id(language)), Stopwatch()
        for seed in range(SHORT_SEEDS):
            with watch:
                beatable_deal(words.by_length, words.openings(None, never), seed, never)
        print(f"{language}: {watch}", flush=True)


if __name__ == "__main__":
    main()
