"""Puzzles, as on chess sites."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from gallows_gui.assets import PUZZLES
from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.history import History, tries_by_number
from gallows_gui.core.pool import Pool
from gallows_gui.core.proofs import prove
from gallows_gui.core.puzzles import Puzzle, punished, solved
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, SavedGame, Summary
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.modes.board import Board, Command, Result
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode, unfinished_last
from gallows_gui.modes.names import all_named, guess_name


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
    count, done = len(puzzles_of(list_id)), solved_numbers(games, list_id)
    ours = (game.detail(NUMBER) for game in reversed(games) if game.list_id == list_id)
    last = next(ours, None) or 0
    ahead = [(last + step) % count + 1 for step in range(count)]
    return next((number for number in ahead if number not in done), ahead[0])


class Puzzles(Mode):
    id = emblem = "puzzle"
    commands = Mode.commands | {Command.SOLUTION}

    def name(self) -> str:
        return tr("Puzzles")

    def blurb(self) -> str:
        return tr("Find the one letter that wins.")

    def waiting(self, history: History, number: int | None = None) -> Summary | None:
        list_id = self.list_for()
        if number is None:
            return unfinished_last([game for game in history.games if game.list_id == list_id])
        return unfinished_last(tries(history.games, list_id).get(number, []))

    def deal(self, dealing: Dealing) -> SavedGame:
        list_id, games = dealing.open_list.id, dealing.history().games
        puzzles = puzzles_of(list_id)
        number = next_number(games, list_id) if dealing.seed is None else dealing.seed
        number = (number - 1) % len(puzzles) + 1
        game = puzzles[number - 1].start(number)
        details = {NUMBER: number}
        if number not in tries(games, list_id):
            details[FIRST_TRY] = 1
        return SavedGame.new(dealing.open_list.pool(game.candidates), game, self.id, **details)

    def title(self, saved: SavedGame) -> list[str]:
        number = saved.game.deal.seed
        puzzles = puzzles_of(saved.pool.list_id)[number - 1 : number]
        name = tr("Puzzle {number}").format(number=number)
        return [name, *(grade_name(puzzle.grade) for puzzle in puzzles)]

    def board(self, saved: SavedGame) -> Board:
        game = saved.game
        commands = Command.PLAY_AGAIN, Command.SOLUTION, Command.SHARE
        trap = None
        if game.outcome is Outcome.LOST:
            commands = Command.TRY_AGAIN, Command.SOLUTION, Command.PLAY_AGAIN
            trap = punished(game)
        return replace(
            super().board(saved),
            greeting=_greeting(game.deal.seed),
            introduces_cheat=False,
            next_text=tr("Next puzzle"),
            header_command=Command.PUZZLES,
            ending_commands=commands,
            clue="",
            shows_given_up=False,
            words_on_show=game.deal.words,
            marked_words=trap.candidates if trap else (),
        )

    def result(self, saved: SavedGame) -> Result:
        return super().result(saved)._replace(story=_story(saved.game, saved.pool))

    def progress(self, history: History, list_id: str) -> str:
        return tr("{solved} of {all} solved").format(
            solved=len(solved_numbers(history.games, list_id)), all=len(puzzles_of(list_id))
        )


def solution(saved: SavedGame) -> tuple[SavedGame, str]:
    """The puzzle as perfect play ends it, and why that wins."""
    start = Game.start(saved.game.deal)
    families = start.families(_winning_letter(start))
    groups = " | ".join(", ".join(family.words) for family in families)
    why = tr("Each group that it leaves can be told apart in time: {groups}").format(groups=groups)
    return saved.second_try(solved(start)), f"{_only_winner(start, saved.pool)} {why}"


def _winning_letter(start: Game) -> str:
    return prove(start.candidates).letter(start.candidates, start.guessed)


def _only_winner(start: Game, pool: Pool) -> str:
    return tr("Only the letter {guess} wins.").format(
        guess=guess_name(_winning_letter(start), pool)
    )


def _greeting(number: int) -> str:
    """packaging/build_puzzles.py chooses the first puzzles to fit these lessons."""
    return {
        1: tr("I hold these words, and you must not miss once. Which letter do they all have?"),
        2: tr("Now you can afford one miss. Which letter leaves me least, if I say no?"),
        3: tr("Words that differ in just one letter are a trap: each can cost you a life."),
        4: tr("The commonest letter is not always the best. Think what I would keep!"),
    }.get(number, tr("I hold these words. Only one first letter beats me."))


def _story(game: Game, pool: Pool) -> str:
    if game.outcome is Outcome.WON:
        why = tr("After any other, it keeps words that take too many lives.")
        return f"{_only_winner(game.history[0], pool)} {why}"
    lost = punished(game)
    if lost is None:
        return tr("You gave up, but you could still have won.")
    if lost.lives_left:
        text = tr(
            "After {guess} it kept {words}. Telling them apart can cost %Ln lives, "
            "and that is all you had.",
            "",
            lost.lives_left,
        )
    else:
        text = tr("You had no life to spare, and it dodged {guess} by keeping {words}.")
    guess = guess_name(lost.moves[-1].guess, pool)
    return text.format(guess=guess, words=all_named(lost.candidates, pool))
