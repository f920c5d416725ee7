"""Works out the par and the levels of each opening of the newest everyday lists. It needs wordfreq.

Daily games depend on the result, so a released table never changes.
"""

import statistics
from collections.abc import Mapping
from functools import cache

from wordfreq import get_frequency_dict, top_n_list

from gallows_gui.core.cancelling import never
from gallows_gui.core.casual import RECALLED, CasualPlayer
from gallows_gui.core.deal import Deal
from gallows_gui.core.levels import LIVES
from gallows_gui.core.lives import Level
from gallows_gui.core.openings import given_letter, words_that_fit
from gallows_gui.core.proofs import prove
from gallows_gui.core.rules import Family, by_length, candidate
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import OpenList, bundled_list

VOCABULARY = 30_000  # of the language's commonest words
GAMES = 100
# The least and the most of its games on an opening that the player may win.
WINS = {Level.EASY: (0.76, 1.0), Level.NORMAL: (0.36, 1.0), Level.HARD: (0.13, 0.72)}
FEWEST_OF_A_LENGTH = 8  # Where fewer suit a level, the nearest others are added.


class Speaker(CasualPlayer):
    """Recalls words of the language, common ones sooner, and does not know which the list has."""

    def __init__(self, deal: Deal, open_list: OpenList, seed: int) -> None:
        super().__init__(deal, open_list.habit, seed, never)
        language = str(open_list.language)
        self._frequencies = get_frequency_dict(language)
        self._words = words_that_fit(vocabulary(language).get(len(deal.pattern), []), deal.pattern)

    def recalled(self, family: Family, guessed: str, knows: Mapping[str, bool]) -> list[str]:
        fitting = [word for word in self._words if candidate(word, family.pattern, guessed)]
        # The lowest of these random waits make a weighted draw without repeats.
        fitting.sort(key=lambda word: self.chance.expovariate(self._frequencies[word]))
        return fitting[:RECALLED]


@cache
def vocabulary(language: str) -> dict[int, list[str]]:
    words = top_n_list(language, VOCABULARY)
    return by_length(word for word in words if word.isascii() and word.isalpha())


def wins(deal: Deal, open_list: OpenList, seed: int) -> dict[Level, float]:
    """The fraction of its games that the player wins with each level's lives."""
    player = Speaker(deal, open_list, seed)
    misses = [player.play() for _ in range(GAMES)]
    return {level: sum(count < LIVES[level] for count in misses) / GAMES for level in LIVES}


def suited(level: Level, rates: dict[str, float]) -> list[str]:
    """`rates` has the player's wins on each opening of one length."""
    least, most = WINS[level]
    distances = {opening: max(0, least - rate, rate - most) for opening, rate in rates.items()}
    nearest = sorted(distances, key=distances.__getitem__)
    return nearest[: max(FEWEST_OF_A_LENGTH, list(distances.values()).count(0))]


def build(language: str) -> None:
    edition = LANGUAGES[language].editions[-1]
    open_list = bundled_list(edition.id)
    deals, pars = {}, {}
    levels: dict[str, list[Level]] = {}
    for length, words in open_list.by_length.items():
        rates = {}
        for opening in open_list.openings(length, never):
            fitting = words_that_fit(words, opening)
            proof = prove(fitting)
            if not proof.exact:
                raise SystemExit(f"the par of {opening} is not proven")
            deals[opening] = Deal.new(fitting, 1, "greedy", 0, opening, given_letter(opening))
            pars[opening], levels[opening] = proof.upper, []
            rates[opening] = wins(deals[opening], open_list, seed=0)
        for level, lives in LIVES.items():
            fair = {one: rate[level] for one, rate in rates.items() if pars[one] < lives}
            for opening in suited(level, fair):
                levels[opening].append(level)
    text = "".join(" ".join([one, str(pars[one]), *levels[one]]) + "\n" for one in pars)
    edition.levels.write_text(text, encoding="utf-8", newline="\n")

    usual = open_list.openings(None, never)
    again = {opening: wins(deals[opening], open_list, seed=1) for opening in usual}
    for level in LIVES:
        won = [again[opening][level] for opening in usual if level in levels[opening]]
        print(f"{language} {level}: {len(won)} openings, {statistics.mean(won):.0%} won anew")


if __name__ == "__main__":
    for code in LANGUAGES:
        build(code)
