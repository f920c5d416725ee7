"""Puzzles, as on chess sites."""

from collections.abc import Sequence
from dataclasses import replace

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.history import History, tries_by_number
from gallows_gui.core.pool import Pool
from gallows_gui.core.proofs import prove
from gallows_gui.core.puzzles import punished, solved
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, SavedGame, Summary
from gallows_gui.language import interface_language, tr
from gallows_gui.lists.catalogue import edition_ids, listing
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.lists.puzzles import on_offer, puzzles_of
from gallows_gui.modes.board import Board, Command, Result
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode, unfinished_last
from gallows_gui.modes.names import all_named, guess_name


def grade_name(grade: int) -> str:
    return (tr("Easy"), tr("Tricky"), tr("Hard"))[grade - 1]


def shown_number(number: int, language: str) -> int:
    """Players count those on offer from 1. The lasting numbers, which codes use, have gaps."""
    offered = on_offer(language)
    return offered.index(number) + 1 if number in offered else number


def puzzle_name(number: int, language: str) -> str:
    text = tr("Puzzle {number}") if number in on_offer(language) else tr("Old puzzle {number}")
    return text.format(number=shown_number(number, language))


def in_language(games: Sequence[Summary], language: str) -> list[Summary]:
    """Each language has its own puzzles, from all editions of its list."""
    editions = edition_ids(language)
    return [game for game in games if game.list_id in editions]


def solved_numbers(games: Sequence[Summary]) -> set[int]:
    return set(tries_by_number(game for game in games if game.outcome == Outcome.WON))


def numbers_shown(games: Sequence[Summary], language: str) -> list[int]:
    """Those on offer, and then any others that the player has solved."""
    return [*on_offer(language), *sorted(solved_numbers(games) - set(on_offer(language)))]


def next_number(games: Sequence[Summary], language: str) -> int:
    """The first unsolved one on offer after that played last, going round."""
    offered, done = on_offer(language), solved_numbers(games)
    numbers = (game.detail(NUMBER) for game in reversed(games))
    last = next((number for number in numbers if number in offered), offered[-1])
    start = offered.index(last) + 1
    ahead = offered[start:] + offered[:start]
    return next((number for number in ahead if number not in done), ahead[0])


class Puzzles(Mode):
    id = emblem = "puzzle"
    commands = Mode.commands | {Command.SOLUTION}

    def name(self) -> str:
        return tr("Puzzles")

    def blurb(self) -> str:
        return tr("Find the one letter that wins.")

    def waiting(self, history: History, number: int | None = None) -> Summary | None:
        games = in_language(history.games, interface_language())
        return unfinished_last(games if number is None else tries_by_number(games).get(number, []))

    def deal(self, dealing: Dealing) -> SavedGame:
        language = str(dealing.open_list.language)
        puzzles, games = puzzles_of(language), in_language(dealing.history().games, language)
        number = next_number(games, language) if dealing.seed is None else dealing.seed
        number = (number - 1) % len(puzzles) + 1
        game = puzzles[number - 1].start(number)
        details = {NUMBER: number}
        if number not in tries_by_number(games):
            details[FIRST_TRY] = 1
        edition = bundled_list(LANGUAGES[language].puzzle_edition(number).id)
        return SavedGame.new(edition.pool(game.candidates), game, self.id, **details)

    def title(self, saved: SavedGame) -> list[str]:
        number, language = saved.game.deal.seed, str(saved.pool.language)
        puzzles = puzzles_of(language)[number - 1 : number]
        return [puzzle_name(number, language), *(grade_name(puzzle.grade) for puzzle in puzzles)]

    def board(self, saved: SavedGame) -> Board:
        game = saved.game
        commands = Command.PLAY_AGAIN, Command.SOLUTION, Command.SHARE
        trap = None
        if game.outcome is Outcome.LOST:
            commands = Command.TRY_AGAIN, Command.SOLUTION, Command.PLAY_AGAIN
            trap = punished(game)
        return replace(
            super().board(saved),
            greeting=_greeting(game.deal.seed, str(saved.pool.language)),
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
        language = str(listing(list_id).language)
        games = in_language(history.games, language)
        return tr("{solved} of {all} solved").format(
            solved=len(solved_numbers(games)), all=len(numbers_shown(games, language))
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


def _greeting(number: int, language: str) -> str:
    """packaging/build_puzzles.py chooses the first puzzles on offer to fit these lessons."""
    lessons = [
        tr("I hold these words, and you must not miss once. Which letter do they all have?"),
        tr("Now you can afford one miss. If I say no, which letter leaves me the fewest words?"),
        tr("Words that differ in just one letter are a trap: each can cost you a life."),
        tr("The commonest letter is not always the best. Think what I would keep!"),
    ]
    by_number = dict(zip(on_offer(language), lessons, strict=False))
    return by_number.get(number, tr("I hold these words. Only one first guess beats me."))


def _story(game: Game, pool: Pool) -> str:
    if game.outcome is Outcome.WON:
        why = tr("Start with any other, and you run out of lives.")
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
        text = tr("Your last life went on {guess}. It still had {words}.")
    guess = guess_name(lost.moves[-1].guess, pool)
    return text.format(guess=guess, words=all_named(lost.candidates, pool))
