from collections import Counter
from functools import cache

import pytest
from PySide6.QtCore import Qt

from gallows_gui import candidate, hint, puzzle
from gallows_gui.core.puzzles import punished, solved
from gallows_gui.core.rules import families
from gallows_gui.lists.catalogue import everyday_id
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.lists.puzzles import on_offer, puzzles_of
from gallows_gui.model import sheets
from gallows_gui.modes.puzzle_progress import next_number, rating_course
from tests.modes.tables import stored

COUNT = 360
each_language = pytest.mark.parametrize("language", ["en", "nl"])


def letter_counts(game):
    return Counter(one for word in game.candidates for one in set(word) if one not in game.guessed)


@cache
def value(words):
    """Unpruned minimax. It leaves out only letters that tell none of the words apart."""
    worst = (worst_after(words, letter) for letter in set("".join(words)))
    return min((misses for misses in worst if misses is not None), default=0)


def worst_after(words, letter):
    split = families(words, "_" * len(words[0]), "", letter)
    if len(split) > 1:
        return max((letter not in one.pattern) + value(one.words) for one in split)
    return None


@each_language
def test_every_puzzle_has_one_winning_letter_and_no_life_to_spare(language):
    everyday, deceptive = set(bundled_list(everyday_id(language)).reading.playable), 0
    games = [puzzle(number, language) for number in on_offer(language)]
    for game in games:
        assert 5 <= len(game.candidates) <= 12
        assert set(game.candidates) <= everyday
        assert all(candidate(word, game.pattern, game.guessed) for word in game.candidates)
        end, counts = solved(game), letter_counts(game)
        assert (end.outcome, end.lives_left) == ("won", 1)
        assert value(game.candidates) == game.lives - 1
        winners = [one for one in counts if (worst_after(game.candidates, one) or 0) < game.lives]
        assert winners == [end.moves[0].guess]
        deceptive += counts[end.moves[0].guess] < max(counts.values())
    assert deceptive >= COUNT * 2 / 3
    assert len({game.pattern for game in games}) == COUNT
    grades = [puzzles_of(language)[number - 1].grade for number in on_offer(language)]
    assert grades == sorted(grades)
    assert set(grades) == {1, 2, 3}


@each_language
@pytest.mark.parametrize("number", [1, 2, 3, 4, *range(11, COUNT, 29), 361, 362, 363, 364, 450])
def test_every_other_letter_is_punished(language, number):
    game = puzzle(number, language)
    winner = solved(game).moves[0].guess
    for letter in set("abcdefghijklmnopqrstuvwxyz") - set(game.guessed) - {winner}:
        wrong = game.guess(letter)
        assert punished(wrong) is wrong


def test_released_puzzles_keep_their_numbers():
    assert [puzzle(1).pattern, puzzle(COUNT, "nl").pattern] == ["con__n_", "__e_er"]


@pytest.mark.parametrize("number", [0, 1_000, "1"])
def test_a_number_out_of_range_names_the_range(number):
    with pytest.raises(ValueError, match=f"from 1 to {len(puzzles_of('en'))}"):
        puzzle(number)


def test_a_wrong_letter_is_explained_and_then_solved(launch):
    player = launch("--mode", "puzzle", "--seed", 2)
    assert player.game == puzzle(2)
    assert (
        player.find("words_on_show").accessibleName().endswith("cause, gauge, gauze, pause, sauce")
    )
    player.type("g")
    assert player.text("headline") == "Not that one"
    assert player.text("progress") == "Rating 551 (-49)"
    assert player.text("story") == (
        "It says no to G, and keeps “cause”, “pause” and “sauce”. "
        "To tell them apart, you must risk your last life."
    )
    assert "blank" in player.find("pattern").accessibleName()
    player.click("solution_button")
    assert player.text("verdict").startswith("The letter S is the only opening guess that wins.")
    assert "No: gauge, gauze." in player.window.page.spoken()
    assert not player.action("share").isEnabled()
    player.do("back")
    player.click("try_again_button")
    assert (player.game, player.window.model.saved.assisted) == (puzzle(2), False)
    player.type("s")
    assert player.text().startswith("That’s the one!")
    player.win()
    assert player.text("progress") == "Rating 551 · 1 of 360 solved"


def test_a_letter_that_only_looks_safe_is_explained(launch):
    player = launch("--mode", "puzzle", "--seed", 395)
    player.type("o")
    assert player.game.candidates == ("finite", "fungus")
    assert player.text("story").endswith("N is no help: they all have it in the same place.")


def test_it_finishes_by_itself_and_undo_goes_back_to_the_last_choice(launch):
    player = launch("--mode", "puzzle", "--seed", 361)
    player.type(hint(player.game))
    assert (player.text("headline"), player.text("progress")) == ("Solved!", "Rating 631 (+31)")
    player.do("undo")
    assert player.game == puzzle(361)
    player.type("q")
    player.do("undo")
    assert player.game == puzzle(361)


def tried(*outcomes):
    """First tries of the puzzles as they are offered."""
    games = []
    for outcome in outcomes:
        games.append(stored(outcome, number=next_number(games, "en"), first=1))
    return games


@pytest.mark.parametrize(("outcome", "grade"), [("won", 3), ("lost", 1)])
def test_the_next_puzzle_follows_the_rating(outcome, grade):
    games = tried(*[outcome] * 25)
    assert [game.detail("number") for game in games[:4]] == on_offer("en")[:4]
    assert len({game.detail("number") for game in games}) == 25
    assert puzzles_of("en")[next_number(games, "en") - 1].grade == grade


def test_only_a_finished_first_try_without_help_is_rated():
    [won] = tried("won")
    others = [won._replace(assisted=True), won._replace(outcome="playing"), stored("won", number=9)]
    assert (rating_course([won], "en"), rating_course(others, "en")) == ([600, 631], [600])


def test_when_all_have_been_tried_an_unsolved_one_comes_next():
    games = [stored("won" if number != 400 else "lost", number=number) for number in on_offer("en")]
    assert next_number(games, "en") == 400


def test_progress_is_kept_for_each_language_and_f2_skips_what_is_solved(launch):
    player = launch("--mode", "puzzle", "--seed", 362)
    player.win()
    player.do("puzzles")
    player.click("number_361")
    player.do("give_up")
    player.press(Qt.Key.Key_F2)
    assert player.game == puzzle(363)
    player.type(hint(player.game))
    later = launch()
    assert later.game == player.game
    later.do("puzzles")
    assert [later.text(f"number_{number}") for number in range(361, 365)] == [
        "Puzzle 1: Not solved",
        "Puzzle 2: Solved at the first try",
        "Puzzle 3: Unfinished",
        "Puzzle 4",
    ]
    later.do("language_nl", "mode_puzzle")
    assert later.game == puzzle(on_offer("nl")[0], "nl")


def test_a_puzzle_given_up_before_any_guess_has_its_solution_and_another_try(launch):
    player = launch("--mode", "puzzle", "--seed", 2)
    player.do("give_up", "solution")
    assert player.text("step").startswith("Guess 1 of")
    player.do("back", "try_again")
    assert player.game == puzzle(2)


def test_a_puzzle_that_is_no_longer_on_offer_keeps_its_star_and_is_not_dealt_next(launch):
    retired = min(set(range(1, COUNT)) - set(on_offer("en")))
    player = launch("--mode", "puzzle", "--seed", retired)
    player.win()
    player.do("home")
    assert player.find("puzzle_card").accessibleDescription().endswith(f"1 of {COUNT + 1} solved")
    player.do("back")
    player.do("play_again", "puzzles")
    assert player.game == puzzle(on_offer("en")[0])
    while player.find("later").isEnabled():
        player.click("later")
    assert player.text(f"number_{retired}").endswith("at the first try")


def test_players_count_the_puzzles_from_one_and_keep_an_old_one_that_they_solved():
    retired = min(set(range(1, COUNT)) - set(on_offer("en")))
    games = [stored("won", list_id="bundled:everyday", number=retired, first=1)]
    pages = [sheets.puzzles(games, everyday_id("en"), 0)]
    while pages[-1].has_later:
        pages.append(sheets.puzzles(games, everyday_id("en"), len(pages)))
    *offered, old = pages
    assert [int(cell.label) for page in offered for cell in page.cells] == [*range(1, COUNT + 1)]
    assert [*dict.fromkeys(page.title for page in offered)] == ["Easy", "Tricky", "Hard"]
    assert [cell.spoken for cell in old.cells] == [f"Old puzzle {retired}: Solved at the first try"]
