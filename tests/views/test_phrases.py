import pytest
from PySide6.QtCore import QRectF, Qt

from gallows_gui.controller.browser import wiktionary_address

SAYING = "A wet dog is glad of the sofa, and a cold kettle makes no tea for anyone at all."


@pytest.fixture
def opened(launch, word_file):
    def start(text, *arguments, name="list.txt"):
        player = launch(word_file(text, name), *arguments)
        if player.dialog():
            player.click("accept")
        return player

    return start


@pytest.mark.parametrize(
    ("entry", "start", "letters"),
    [
        ("Apollo 13", "blank, " * 6 + "space, 1, 3", "apol"),
        ("l'école", "blank, ', " + ", ".join(["blank"] * 5), "lécoe"),
        ("yo-yo", "blank, blank, -, blank, blank", "yo"),
    ],
)
def test_all_but_the_letters_shows_from_the_start(opened, entry, start, letters):
    player = opened(f'["{entry}"]', name="list.json")
    assert player.find("pattern").accessibleName() == f"Word: {start}"
    player.type(letters)
    assert player.game.outcome == "won"
    assert f"“{entry}”" in player.text()


def test_the_cheat_works_among_entries_of_one_shape_and_survives_a_restart(opened, launch):
    player = opened("Sea Lion\nRed Kite\nRed Deer\nsealant\nBarn Owl\n")
    assert player.game.candidates == ("reddeer", "redkite", "sealion")
    player.type("s")
    assert player.find("given_up").accessibleName() == "Ruled out: Sea Lion"
    later = launch()
    later.press(Qt.Key.Key_Return)
    later.type("red kite")
    later.press(Qt.Key.Key_Return)
    assert later.text().startswith("No, it is not “Red Kite”.")


def test_a_length_means_single_words(opened):
    assert opened("Sea Lion\nRed Kite\nsealant\n", "--length", 7).game.candidates == ("sealant",)


def test_play_gives_a_letter_of_a_phrase(opened):
    player = opened("red kite\nred hawk\nred wolf\nred lion\n", "--mode", "play")
    assert (len(player.game.guessed), len(player.game.candidates)) == (1, 4)


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
def test_lines_break_between_words(opened, size):
    player = opened(SAYING + "\n")
    player.window.resize(*size)
    player.settle()
    tiles = player.find("pattern")
    boxes = tiles.boxes()
    ends = [at for at in range(len(SAYING) - 1) if boxes[at + 1].top() > boxes[at].top()]
    assert {SAYING[at] for at in ends} == {" "}
    letters = [box for box, mark in zip(boxes, SAYING, strict=True) if mark.isalpha()]
    assert all(QRectF(tiles.rect()).contains(box) and box.width() > 16 for box in letters)


@pytest.mark.parametrize(("entry", "title"), [("Käse", "Käse"), ("вы́дра", "выдра")])
def test_looking_up_keeps_capitals_and_drops_stress(opened, browser, entry, title):
    player = opened(entry + "\n")
    player.do("give_up", "look_up")
    assert browser.addresses == [wiktionary_address(title, player.window.model.pool.language)]


FOOD = "word,category,clue\notter,animal,An otter swims\ntiger,animal,Stripes\nmango,fruit,Sweet\n"


def test_a_clue_shows_only_while_it_is_true_of_every_word(opened):
    player, seen = opened(FOOD, "--lives", 9, name="list.csv"), []
    for letter in ("", "m", "i"):
        player.type(letter)
        seen.append(player.text("clue"))
    assert seen == ["", "animal", "animal: An … swims"]


def test_a_category_can_be_picked_and_is_kept(opened, launch):
    player = opened(FOOD, name="list.csv")
    player.do("new_game")
    player.choose("category", "fruit")
    player.click("accept")
    player.do("give_up")
    assert player.game.candidates == launch().game.candidates == ("mango",)
