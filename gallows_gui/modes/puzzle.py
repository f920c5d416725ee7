"""Puzzles, as on chess sites."""

from collections.abc import Sequence
from functools import cache

from gallows_gui.assets import PUZZLES
from gallows_gui.core.game import Outcome
from gallows_gui.core.puzzles import Puzzle
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, SavedGame, Summary
from gallows_gui.core.tally import tries_by_number
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.modes.mode import Dealing, Mode


@cache
def puzzles_of(list_id: str) -> list[Puzzle]:
    text = (PUZZLES / f"{listing(list_id).language}.txt").read_text(encoding="utf-8")
    return list(map(Puzzle.read, text.splitlines()))


def grade_name(grade: int) -> str:
    return (tr("Easy"), tr("Tricky"), tr("Hard"))[grade - 1]


def tries(games: Sequence[Summary], list_id: str) -> dict[int, list[Summary]]:
    return tries_by_number(game for game in games if game.list_id == list_id)


def solved_numbers(games: Sequence[Summary], list_id: str) -> set[int]:
    return {
        number
        for number, played in tries(games, list_id).items()
        if any(game.outcome == Outcome.WON for game in played)
    }


def next_number(games: Sequence[Summary], list_id: str) -> int:
    """The first unsolved one after that played last, going round."""
    count, solved = len(puzzles_of(list_id)), solved_numbers(games, list_id)
    ours = (game.detail(NUMBER) for game in reversed(games) if game.list_id == list_id)
    last = next(ours, None) or 0
    ahead = [(last + step) % count + 1 for step in range(count)]
    return next((number for number in ahead if number not in solved), ahead[0])


class Puzzles(Mode):
    id = "puzzle"
    shows_words = True
    command = "puzzles"

    def name(self) -> str:
        return tr("Puzzles")

    def blurb(self) -> str:
        return tr("Find the one letter that wins.")

    def deal(self, dealing: Dealing) -> SavedGame:
        list_id = dealing.open_list.id
        puzzles = puzzles_of(list_id)
        number = next_number(dealing.games, list_id) if dealing.seed is None else dealing.seed
        number = (number - 1) % len(puzzles) + 1
        game = puzzles[number - 1].start(number)
        details = {NUMBER: number}
        if number not in tries(dealing.games, list_id):
            details[FIRST_TRY] = 1
        return SavedGame.new(dealing.open_list.pool(game.candidates), game, self.id, **details)

    def title(self, saved: SavedGame) -> list[str]:
        number = saved.game.deal.seed
        puzzles = puzzles_of(saved.pool.list_id)[number - 1 : number]
        name = tr("Puzzle {number}").format(number=number)
        return [name, *(grade_name(puzzle.grade) for puzzle in puzzles)]

    def waiting_game(
        self, games: Sequence[Summary], list_id: str, number: int | None
    ) -> Summary | None:
        ours = [game for game in games if game.list_id == list_id]
        played = ours if number is None else tries(ours, list_id).get(number, [])
        return super().waiting_game(played, list_id, number)

    def next_text(self, saved: SavedGame) -> str:
        return tr("Next puzzle")

    def endings(self, saved: SavedGame) -> tuple[str, ...]:
        if saved.outcome is Outcome.WON:
            return "play_again", "solution", "share"
        return "try_again", "solution", "play_again"

    def greeting(self, saved: SavedGame) -> str:
        """packaging/build_puzzles.py chooses the first puzzles to fit these lessons."""
        return {
            1: tr("I hold these words, and you must not miss once. Which letter do they all have?"),
            2: tr("Now you can afford one miss. Which letter leaves me least, if I say no?"),
            3: tr("Words that differ in just one letter are a trap: each can cost you a life."),
            4: tr("The commonest letter is not always the best. Think what I would keep!"),
        }.get(saved.game.deal.seed) or tr("I hold these words. Only one first letter beats me.")

    def progress(self, games: Sequence[Summary], list_id: str) -> str:
        return tr("{solved} of {all} solved").format(
            solved=len(solved_numbers(games, list_id)), all=len(puzzles_of(list_id))
        )

    def clue(self, saved: SavedGame) -> str:
        return ""
