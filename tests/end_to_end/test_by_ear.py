"""Set GALLOWS_ORCA to the program of another Orca than the system's."""

import re

import pytest

from tests.end_to_end.desktop import ROOT, last_game
from tests.end_to_end.orca import listening

pytestmark = pytest.mark.end_to_end
PATTERN = re.compile(r"(?:(?:blank|[A-Z]), ){4,}(?:blank|[A-Z])\.")


@pytest.fixture
def orca(desktop, tmp_path_factory):
    with listening(desktop, tmp_path_factory.mktemp("run")) as listener:
        yield listener


def test_a_whole_game_is_won_from_the_speech_alone(desktop, orca, program, profile):
    words = (ROOT / "words.txt").read_text().split()
    with desktop.app(program, "--length", 7, "--lives", 20, "--seed", 1, **orca.session):
        heard, tried = orca.hear("F5 reads out the game"), ""
        while found := PATTERN.search(heard):
            marks = found[0].rstrip(".").lower().split(", ")
            fitting = re.compile("".join(f"[^.{tried}]" if it == "blank" else it for it in marks))
            letters = "".join(filter(fitting.fullmatch, words))
            tried += max(sorted(set(letters) - set(tried)), key=letters.count)
            heard = orca.press(tried[-1], ".")
            if heard == "Board.":  # The focus has moved, and the result can come a moment later.
                heard = orca.hear(".")
            if len(tried) == 3:
                assert re.match("No [A-Z]|Yes, the letter", heard)
                assert "Tried and wrong" in orca.press("F5", "lives left")
                assert "Lives: " in orca.press("Tab", "Par ")
                orca.press("shift+Tab")
        assert last_game(profile) == (tried, "won")
        assert orca.press("F1", "Corner it").startswith("How to play")


def test_tab_names_a_text_field_and_a_long_list(desktop, orca, program):
    words = sorted(word for word in (ROOT / "words.txt").read_text().split() if len(word) == 8)
    with desktop.app(program, "--length", 8, "--seed", 3, **orca.session):
        orca.hear("F5 reads out the game")
        orca.press("ctrl+b", "counts as help")
        orca.press("ctrl+b", "Still possible")
        orca.tab_to("Families")
        assert "Search the words" in orca.press("Tab")
        assert f"Still possible: {len(words):,} words" in orca.press("Tab", "Still possible")
        assert orca.press("Down") == f"{words[1]}."
        assert orca.press("End") == f"{words[199]}."
        assert orca.press("End") == f"{words[399]}."  # More words have come after the last.


def test_the_preview_speaks_a_tick_and_reads_itself_out(desktop, orca, program, word_file):
    words = word_file("otter - swims\nbadger - digs\nstoat - hunts\n")
    with desktop.app(program, words, **orca.session):
        assert orca.hear("The words").count("The layout was taken to be") == 1
        # The order differs between versions of Orca.
        assert sorted(orca.press("Down", "badger").split()) == ["badger.", "digs.", "ticked."]
        assert orca.press("space") == "not ticked"
        for _ in range(3):
            assert "2 words. The layout was taken to be" in orca.press("F5", "2 words")
        assert "stoat" in orca.press("Down", "stoat")  # F5 has not lost the place in the table.
        assert "Each line is one word or phrase" in orca.press("Tab")
        orca.tab_to("Layout")
        assert "Columns: tabs" in orca.press("Down", "Columns: tabs")
        assert "Word, then clue" in orca.press("Up", "Word, then clue")


def test_erasing_does_not_give_a_secret_word_away(desktop, orca, program):
    with desktop.app(program, "--mode", "secret", **orca.session):
        orca.hear("Secret word")
        desktop.xdotool("type", "quaff")
        assert orca.press("BackSpace") != "f"
        assert "quaf" not in orca.press("ctrl+BackSpace")


def test_a_puzzles_key_says_where_its_letter_is(desktop, orca, program):
    with desktop.app(program, "--mode", "puzzle", "--seed", 5, **orca.session):
        orca.hear("F5 reads out the game")
        orca.tab_to("In none of the words")
        orca.press("Right")
        assert "Its places: alive 5; alone 5" in orca.press("Right", "Its places")
        said = orca.press("o", "No O")  # The focus has left the keys, and no other one is named.
        assert re.match(r"(Board\. +)?No O\.", said)


def test_another_month_names_one_day(desktop, orca, program):
    with desktop.app(program, "--mode", "daily", **orca.session):
        orca.hear("F5 reads out the game")
        orca.tab_to("Calendar")
        orca.press("space", "Daily.")
        for _ in range(3):
            assert len(re.findall(r"\w+day\b", orca.press("Prior", "."))) == 1


def test_each_sheet_of_puzzles_names_its_grade(desktop, orca, program):
    with desktop.app(program, "--mode", "puzzle", **orca.session):
        orca.hear("F5 reads out the game")
        orca.tab_to("All puzzles")
        orca.press("space", "Puzzles.")
        grades = [orca.press("Next", grade).split()[-1] for grade in ("Easy", "Tricky", "Tricky")]
        assert grades == ["Easy.", "Tricky.", "Tricky."]


def test_tab_reads_the_first_row_of_a_summary(desktop, orca, program, word_file):
    words = word_file("word,clue\notter,swims\n", "list.csv")
    with desktop.app(program, words, "--mode", "practice", **orca.session):
        orca.hear("F5 reads out the game")
        orca.press("ctrl+g", "The word was")
        orca.press("F2", "To practise")
        assert "Missed" in orca.tab_to("otter")


def test_a_pressed_key_gives_its_result_first(desktop, orca, program):
    with desktop.app(program, "--mode", "play", "--seed", 5, **orca.session):
        orca.hear("F5 reads out the game")
        assert orca.tab_to("button").startswith("Q")
        assert re.match(r"(Q, miss( button\.)? +)?No Q\.", orca.press("space", "No Q"))
