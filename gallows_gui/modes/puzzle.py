"""Puzzles, as on chess sites."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.history import History, tries_by_number
from gallows_gui.core.pool import Pool
from gallows_gui.core.proofs import prove
from gallows_gui.core.puzzles import punished, solved
from gallows_gui.core.rules import Family
from gallows_gui.core.saved_game import FIRST_TRY, NUMBER, GameSummary, SavedGame
from gallows_gui.core.solver.bounds import splits
from gallows_gui.language import interface_language, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.lists.puzzles import on_offer, puzzles_of
from gallows_gui.modes.banter import in_turn
from gallows_gui.modes.board import Board, Command, Result, Reveal, Score, Speech
from gallows_gui.modes.dealing import Dealing
from gallows_gui.modes.mode import Mode, unfinished_last
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import all_named, guess_name, quoted
from gallows_gui.modes.puzzle_progress import (
    grade_name,
    in_language,
    next_number,
    numbers_shown,
    puzzle_name,
    rated_tries,
    rating_course,
    solved_numbers,
)
from gallows_gui.modes.trend import SHOWN, Trend

_TICK = 100  # rating points between the lines of the chart


class Solution(NamedTuple):
    played: SavedGame  # the puzzle as perfect play ends it
    why: str
    letter: str
    groups: list[Family]  # that the letter makes


class Puzzles(Mode):
    id = emblem = "puzzle"
    featured = True
    commands = Mode.commands | {Command.SOLUTION}

    def name(self) -> str:
        return tr("Puzzles")

    def blurb(self) -> str:
        return tr("Find the one letter that wins.")

    def waiting(self, history: History, number: int | None = None) -> GameSummary | None:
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

    def label(self, game: GameSummary) -> list[str]:
        number, language = game.detail(NUMBER) or 0, listing(game.list_id).language
        if language is None or not 1 <= number <= len(puzzles_of(language)):
            return [self.name()]
        return [puzzle_name(number, language), grade_name(puzzles_of(language)[number - 1].grade)]

    def board(self, saved: SavedGame) -> Board:
        game, board = saved.game, super().board(saved)
        commands = Command.PLAY_AGAIN, Command.SOLUTION, Command.SHARE
        trap = None
        if game.outcome is Outcome.LOST:
            commands = Command.TRY_AGAIN, Command.SOLUTION, Command.PLAY_AGAIN
            trap = punished(game)
        on_course = bool(game.moves) and game.outcome is not Outcome.LOST
        if on_course:
            board = replace(board, speech=Speech("", _praise(game, saved.pool)), praises=True)
        if trap:
            board = replace(board, speech=Speech(_refusal(game)))
            board = replace(board, lives_left=game.lives_left, reveal=Reveal.NOT_AT_ALL)
        return replace(
            board,
            mood=Mood.SWEATING if on_course and not game.over else board.mood,
            greeting=_greeting(game, str(saved.pool.language)),
            introduces_cheat=False,
            beside_hearts="",
            next_text=tr("Next puzzle"),
            header_command=Command.PUZZLES,
            ending_commands=commands,
            clue="",
            shows_count=False,
            shows_given_up=False,
            words_on_show=game.deal.words,
            marked_words=trap.candidates if trap else (),
        )

    def after_reply(self, game: Game) -> Game:
        """A puzzle ends as soon as its result is sure."""
        if not game.over and punished(game):
            return game.resign()
        return game.finished_off()

    def undone(self, game: Game) -> Game | None:
        gave_up = game.resigned and not punished(game)
        return super().undone(game) if gave_up else game.last_choice()

    def score(self, game: GameSummary) -> Score:
        return Score(tr("Solved") if game.outcome == Outcome.WON else tr("Not solved"))

    def result(self, saved: SavedGame) -> Result:
        game, result = saved.game, super().result(saved)
        if game.outcome is Outcome.WON:
            result = result._replace(headline=tr("Solved!"), verdict="")
        elif punished(game):
            result = result._replace(
                headline=tr("Not that one"), verdict=tr("You lost"), meaning=""
            )
        else:
            result = result._replace(headline=tr("You gave up"), meaning="")
        return result._replace(story=_story(game, saved.pool), facts=[])

    def counted(self, games: Sequence[GameSummary]) -> Sequence[GameSummary]:
        return [game for game in in_language(games, interface_language()) if game.detail(FIRST_TRY)]

    def trend(self, games: Sequence[GameSummary]) -> Trend:
        language = interface_language()
        course, tries = rating_course(games, language), rated_tries(games, language)
        solved = [game.outcome == Outcome.WON for game in tries]
        points = list(zip(course[1:], solved, strict=True))[-SHOWN:]
        shown = course[-SHOWN - 1 :]
        text = tr(
            "Over your last %Ln puzzles, your rating went from {then} to {now}.", "", len(points)
        )
        heights = range(min(shown) // _TICK * _TICK, max(shown) + _TICK + 1, _TICK)
        return Trend(
            tr("Rating"),
            str(course[-1]),
            text.format(then=shown[0], now=shown[-1])
            if points
            else tr("Try a puzzle to get going."),
            tr("Each mark is a first try without help. Each language has its own puzzles."),
            points,
            shown[1:],
            {height: str(height) for height in heights},
        )

    def progress(self, history: History, list_id: str) -> str:
        """Just after a try that counts, it says how far that moved the rating."""
        language = str(listing(list_id).language)
        games, live = in_language(history.games, language), history.live
        course, tries = rating_course(games, language), rated_tries(games, language)
        text = tr("Rating {rating}").format(rating=course[-1])
        if live and tries and tries[-1].id == live.id:
            return f"{text} ({course[-1] - course[-2]:+})"
        count = tr("{solved} of {all} solved").format(
            solved=len(solved_numbers(games)), all=len(numbers_shown(games, language))
        )
        return f"{text} · {count}" if games else ""


def solution(saved: SavedGame) -> Solution:
    start = Game.start(saved.game.deal)
    letter = _winning_letter(start)
    why = tr("You have enough lives for each group that it leaves:")
    why = f"{_only_winner(start, saved.pool)} {why}"
    return Solution(saved.second_try(solved(start)), why, letter, start.families(letter))


def _winning_letter(start: Game) -> str:
    return prove(start.candidates).letter(start.candidates, start.guessed)


def _only_winner(start: Game, pool: Pool) -> str:
    return tr("The letter {guess} is the only opening guess that wins.").format(
        guess=guess_name(_winning_letter(start), pool)
    )


def _greeting(game: Game, language: str) -> str:
    """packaging/build_puzzles.py chooses the first puzzles on offer to fit these lessons."""
    lessons = [
        tr("I hold these words, and you must not miss once. Which letter do they all have?"),
        tr("Now you can afford one miss. If I say no, which letter leaves me the fewest words?"),
        tr("Words that differ in just one letter are a trap: each can cost you a life."),
        tr("The commonest letter is not always the best. Think what I would keep!"),
    ]
    others = [
        tr("I hold these words. Only one opening guess beats me."),
        tr("One opening guess wins. All the others lose."),
        tr("Look before you leap: just one opening guess works."),
        tr("Think what I keep if I say no. Then find the one opening guess."),
        tr("A fine set of words. Which opening guess breaks it up?"),
        tr("You have just enough lives. Find the one opening guess."),
        tr("I made this one myself. Only one opening guess will do."),
    ]
    by_number = dict(zip(on_offer(language), lessons, strict=False))
    return by_number.get(game.deal.seed, in_turn(others, game))


def _praise(game: Game, pool: Pool) -> str:
    """After a guess that keeps the win sure."""
    choice = game.last_choice() if game.over else game.previous
    first = choice is not None and not choice.moves
    praise = tr("That’s the one!") if first else tr("Right again!")
    if game.over:
        return " ".join([praise, tr("Only {word} is left.").format(word=quoted(game.word, pool))])
    if not game.given_up:
        return tr("That ruled nothing out, but you can still win.")
    if game.moves[-1].hit:
        why = tr("It cost you nothing, and I have only %Ln words left.", "", len(game.candidates))
    else:
        why = tr("It cost a life, but you can handle my last %Ln words.", "", len(game.candidates))
    return " ".join([praise, why, tr("Which letter now?")])


def _refusal(game: Game) -> str:
    lines = [
        tr("Whoo! You walked right into my trap."),
        tr("I was hoping that you would try that."),
        tr("Tempting, was it not?"),
        tr("Look at the words that I get to keep."),
        tr("Have another look. I can wait."),
    ]
    return in_turn(lines, game, ord(game.moves[-1].guess[0]))


def _story(game: Game, pool: Pool) -> str:
    if game.outcome is Outcome.WON:
        why = tr("Start with any other, and you run out of lives.")
        return f"{_only_winner(game.positions[0], pool)} {why}"
    lost = punished(game)
    if lost is None:
        return tr("You could still have won.")
    if lost.given_up:
        what = tr("It says no to {guess}, and keeps {words}.")
    else:
        what = tr("None of its words has the letter {guess}.")
    what = what.format(
        guess=guess_name(lost.moves[-1].guess, pool), words=all_named(lost.candidates, pool)
    )
    if not lost.lives_left:
        return " ".join([what, tr("That took your last life.")])
    parts = [
        what,
        tr("To tell them apart, you must risk your last %Ln lives.", "", lost.lives_left),
    ]
    shared = (one for one in lost.word if not splits(one, lost.candidates))
    if useless := next((one for one in shared if one not in lost.guessed), None):
        text = tr("The letter {guess} is no help: they all have it in the same place.")
        parts.append(text.format(guess=guess_name(useless, pool)))
    return " ".join(parts)
