import pytest
from PySide6.QtCore import Qt

GERMAN = "der\tSee\tlake\ndie\tSee\tsea\ndas\tEssen\tfood\n\tessen\tto eat\ndie\tTür\tdoor\n"


def whole_round(player):
    met = []
    while player.page == "board":
        player.do("give_up")
        met.append((player.text("clue"), player.text("meaning")))
        player.do("play_again")
    return sorted(met)


def test_rows_with_the_same_letters_are_all_practised_and_end_with_their_notes(practise_file):
    assert whole_round(practise_file(GERMAN)) == [
        ("door", "Tür (die)"),
        ("food", "Essen (das)"),
        ("lake", "See (der)"),
        ("sea", "See (die)"),
        ("to eat", ""),
    ]


def test_a_reversed_list_keeps_every_row(practise_file):
    player = practise_file("word\tmeaning\ngroß\tbig\nriesig\tbig\nSie\tyou (formal)\n")
    player.do("new_game")
    player.choose("side", "Words like “big”")
    player.click("accept")
    assert whole_round(player) == [("Sie", "you (formal)"), ("groß", ""), ("riesig", "")]


@pytest.mark.parametrize(
    ("entry", "typed", "misses"),
    [
        ("couch/sofa/settee", "sofa", 0),
        ("couch/sofa/settee", "settee", 0),
        ("couch/sofa/settee", "chair", 1),
        ("bank (river)", "river", 0),
        ("un(e) ami(e)", "une amie", 0),
        ("un(e) ami(e)", "un amie", 1),
        ("chat (m)", "chatm", 1),
    ],
)
def test_saying_a_listed_alternative_costs_nothing(practise_file, launch, entry, typed, misses):
    practise_file(f"word\tclue\n{entry}\ta clue\n")
    player = launch()
    player.press(Qt.Key.Key_Return)
    player.type(typed)
    player.press(Qt.Key.Key_Return)
    is_free = player.text().startswith("That goes with my word")
    assert (player.game.misses, is_free) == (misses, not misses)


@pytest.mark.parametrize(("typed", "said"), [("settee", "Is that"), ("setter", "You typed")])
def test_a_longer_alternative_is_not_called_too_long(practise_file, typed, said):
    player = practise_file("word\tclue\nsofa/settee\ta seat\n")
    player.press(Qt.Key.Key_Return)
    player.type(typed)
    assert player.text().startswith(said)


def test_a_clue_does_not_give_the_word_after_an_article_away(practise_file):
    player = practise_file("word\tclue\nl'école\tune école primaire\n")
    assert player.text("clue") == "une … primaire"
    player.do("give_up")
    assert player.text("clue") == "une école primaire"


@pytest.mark.parametrize("row", ["Hotel\thotel", "sechs\t6", "Wald\t" + "many trees, " * 8])
def test_a_row_that_cannot_be_reversed_is_played_as_it_is(practise_file, row):
    player = practise_file(f"word\tmeaning\ngroß\tbig\n{row}\nklein\tsmall\n")
    player.do("new_game")
    player.choose("side", "Words like “big”")
    player.click("accept")
    assert player.text("place") == "1 of 3"
