"""Mines puzzles from the newest everyday lists, and chooses which puzzles are on offer.

Codes, players' progress and `puzzle()` go by number, so earlier editions' puzzles keep their lines.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from gallows_gui.core.chance import pick, shuffled
from gallows_gui.core.proofs import prove
from gallows_gui.core.puzzles import Puzzle
from gallows_gui.core.rules import OPEN, families
from gallows_gui.core.solver.bounds import splits
from gallows_gui.core.solver.traps import find_traps
from gallows_gui.lists.languages import LANGUAGES, Language
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.lists.puzzles import puzzles_of

SEED = 1
COUNT = 360  # on offer
EASY_ONE_IN = 5  # of the new ones. The others are Tricky and Hard in equal parts.
SIZES = range(5, 13)
LENGTHS = range(4, 9)
OPEN_PLACES = range(2, 6)
# About one sample in a hundred makes a puzzle, and more of those from a pattern with many words.
SAMPLES_PER_SPARE_WORD = 3
MOST_SAMPLES = 72
MOST_USES = 4  # of a word, so that the puzzles do not look alike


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
            for n in range(min(MOST_SAMPLES, 1 + SAMPLES_PER_SPARE_WORD * (len(group) - SIZES[0])))
        }
        yield from filter(None, (examine(pattern, sample) for sample in sorted(samples)))


def choose(finds: list[Find], kept: list[Puzzle], teach: bool) -> list[Puzzle]:
    """New puzzles to go with those `kept`: any lessons, and then the rest by difficulty.

    In each of the rest, a commonest letter loses.
    """
    uses = Counter(text for puzzle in kept for text in (puzzle.pattern, *puzzle.words))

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
    lessons = [take(shows, easiest, 1)[0] for shows in LESSONS] if teach else []
    count = COUNT - len(kept) - len(lessons)
    rest = take(lambda find: find.commoner > 0 and find.puzzle.lives > 1, finds, count)
    rest.sort(key=lambda find: find.difficulty)
    easy = count // EASY_ONE_IN
    grades = [1] * (len(lessons) + easy)
    grades += [2 + 2 * place // (count - easy) for place in range(count - easy)]
    return [
        find.puzzle._replace(grade=grade)
        for find, grade in zip([*lessons, *rest], grades, strict=True)
    ]


def build(code: str, language: Language) -> None:
    edition = language.editions[-1]
    words = set(bundled_list(edition.id).reading.playable)
    released = puzzles_of(code)[: edition.first_puzzle - 1]
    kept = {number: one for number, one in enumerate(released, 1) if words.issuperset(one.words)}
    old_lessons = range(1, len(LESSONS) + 1)
    teach = not set(old_lessons) <= set(kept)
    new = choose(list(mine(sorted(words))), list(kept.values()), teach)
    offered = kept | dict(enumerate(new, edition.first_puzzle))
    lessons = [number + len(released) for number in old_lessons] if teach else [*old_lessons]
    rest = sorted(set(offered) - set(lessons), key=lambda number: (offered[number].grade, number))
    for name, lines in (
        ("puzzles.txt", [puzzle.line() for puzzle in (*released, *new)]),
        ("puzzles-on-offer.txt", [*lessons, *rest]),
    ):
        text = "".join(f"{line}\n" for line in lines)
        (language.folder / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{code}: {len(kept)} kept, {len(new)} new")


def main() -> None:
    for code, language in LANGUAGES.items():
        build(code, language)


if __name__ == "__main__":
    main()
