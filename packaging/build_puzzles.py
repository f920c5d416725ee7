"""Mines the puzzles from the everyday lists, and writes them to resources/puzzles/.

Players' progress and `puzzle()` go by number, so a released puzzle must keep its line.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from gallows_gui.assets import BUNDLED_LISTS, PUZZLES
from gallows_gui.core.chance import pick, shuffled
from gallows_gui.core.proofs import prove
from gallows_gui.core.puzzles import Puzzle
from gallows_gui.core.rules import OPEN, families
from gallows_gui.core.solver.bounds import splits
from gallows_gui.core.solver.traps import find_traps
from gallows_gui.lists.catalogue import everyday_id
from gallows_gui.lists.open_list import bundled_list

SEED = 1
COUNT = 360
SIZES = range(5, 13)
LENGTHS = range(4, 8)
OPEN_PLACES = range(2, 5)
SAMPLES_PER_PATTERN = 12
MOST_USES = 3  # of a word, so that the puzzles do not look alike


class Find(NamedTuple):
    puzzle: Puzzle
    winner: str
    commoner: int  # the letters that more words have than the winner
    rivals: int  # the other letters that as many have

    @property
    def difficulty(self) -> int:
        _, lives, pattern, words = self.puzzle
        deceit = 5 + self.commoner if self.commoner else min(self.rivals, 3)
        return len(words) + 2 * lives + pattern.count(OPEN) + deceit


def has_trap(find: Find) -> bool:
    return any(len(trap.letters) > 2 for trap in find_traps(find.puzzle.words, lambda: None))


# What the first puzzles show, in the order of their lessons in modes/puzzle.py.
LESSONS: list[Callable[[Find], bool]] = [
    lambda find: find.puzzle.lives == 1,
    lambda find: find.puzzle.lives == 2 and not find.commoner and not find.rivals,
    lambda find: has_trap(find) and not find.commoner,
    lambda find: find.commoner == 1 and find.puzzle.lives > 1,
]


def groups(words: list[str]) -> dict[str, list[str]]:
    """The words that fit each pattern."""
    found = defaultdict(list)
    for word in words:
        letters = sorted(set(word))
        for count in range(1, len(letters) if len(word) in LENGTHS else 0):
            for shown in combinations(letters, count):
                pattern = "".join(letter if letter in shown else OPEN for letter in word)
                if pattern.count(OPEN) in OPEN_PLACES:
                    found[pattern].append(word)
    return {pattern: group for pattern, group in found.items() if len(group) >= SIZES[0]}


def examine(pattern: str, words: tuple[str, ...]) -> Find | None:
    given = pattern.replace(OPEN, "")
    counts = Counter(letter for word in words for letter in set(word) if letter not in given)
    proof = prove(words)
    if not proof.exact or not all(splits(letter, words) for letter in counts):
        return None
    winners = []
    for letter in counts:
        options = families(words, pattern, given, letter)
        if all(
            (letter not in one.pattern) + prove(one.words).upper <= proof.upper for one in options
        ):
            winners.append(letter)
            if len(winners) > 1:
                return None
    having = counts.pop(winners[0])
    others = list(counts.values())
    puzzle = Puzzle(0, proof.upper + 1, pattern, words)
    return Find(puzzle, winners[0], sum(count > having for count in others), others.count(having))


def mine(words: list[str]) -> Iterator[Find]:
    for pattern, group in groups(words).items():
        sizes = [size for size in SIZES if size <= len(group)]
        samples = {
            tuple(
                sorted(shuffled(group, SEED, f"{pattern}{n}")[: pick(sizes, SEED, f"{pattern}{n}")])
            )
            for n in range(min(SAMPLES_PER_PATTERN, len(group)))
        }
        yield from filter(None, (examine(pattern, sample) for sample in sorted(samples)))


def choose(finds: list[Find]) -> list[Puzzle]:
    """The lessons, and then by difficulty. In half of those, the commonest letter loses."""
    uses: Counter[str] = Counter()

    def take(wanted: Callable[[Find], bool], among: list[Find], count: int) -> list[Find]:
        taken: list[Find] = []
        for find in among:
            _, _, pattern, words = find.puzzle
            fresh = not uses[pattern] and all(uses[word] < MOST_USES for word in words)
            if len(taken) < count and fresh and wanted(find):
                uses.update([pattern, *words])
                taken.append(find)
        if len(taken) < count:
            raise SystemExit(f"only {len(taken)} of {count} puzzles of one kind were found")
        return taken

    finds = shuffled(finds, SEED, "finds")
    easiest = sorted(finds, key=lambda find: find.difficulty)
    lessons = [take(shows, easiest, 1)[0] for shows in LESSONS]
    rest = take(lambda find: find.commoner > 0, finds, COUNT // 2)
    rest += take(lambda find: find.puzzle.lives > 1, finds, COUNT - len(lessons) - len(rest))
    ordered = [*lessons, *sorted(shuffled(rest, SEED, "order"), key=lambda find: find.difficulty)]
    return [
        find.puzzle._replace(grade=1 + 3 * place // COUNT) for place, find in enumerate(ordered)
    ]


def main() -> None:
    PUZZLES.mkdir(exist_ok=True)
    for language in BUNDLED_LISTS:
        finds = list(mine(list(bundled_list(everyday_id(language)).reading.playable)))
        text = "".join(puzzle.line() + "\n" for puzzle in choose(finds))
        (PUZZLES / f"{language}.txt").write_text(text, encoding="utf-8", newline="\n")
        print(f"{language}: {COUNT} of {len(finds)} finds")


if __name__ == "__main__":
    main()
