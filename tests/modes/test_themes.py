import pytest
from PySide6.QtWidgets import QAbstractButton

from gallows_gui.core.cancelling import never
from gallows_gui.core.history import History
from gallows_gui.core.proofs import prove
from gallows_gui.core.setup import Setup
from gallows_gui.lists.catalogue import listing, theme_ids
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.modes import MODES
from gallows_gui.modes.codes import code_of, deal_code
from gallows_gui.modes.dealing import Dealing


@pytest.mark.parametrize("list_id", [*theme_ids("en"), *theme_ids("nl")])
def test_a_theme_is_whole_leaves_room_to_cheat_and_has_codes(list_id):
    theme = bundled_list(list_id)
    lines = listing(list_id).path.read_text(encoding="utf-8").splitlines()
    edition = str(listing(list_id).theme)
    lines = [line for line in lines if line.split("\t")[2:] in ([], [edition])]
    assert (len(theme.reading.clues), len(theme.alphabet)) == (len(lines), 26)
    play, practice = (
        MODES[mode].deal(Dealing(theme, Setup(mode), prove)) for mode in ("play", "practice")
    )
    assert len(play.game.candidates) >= 4
    for saved in (play, practice):
        assert deal_code(code_of(saved), prove, lambda _: History(), never).game == saved.game


def test_a_theme_is_chosen_by_its_picture_and_is_the_clue(launch):
    player = launch()
    player.do("home")
    player.click("lists_card")
    cards = player.window.page.findChildren(QAbstractButton, "list_card")
    assert "Food (Dutch)" in [card.text() for card in cards]
    next(card for card in cards if card.text() == "Food").click()
    player.settle()
    assert player.text("clue") == "Theme: Food"


@pytest.mark.parametrize(
    ("mode", "usual"), [("play", "bundled:en/everyday-2"), ("classic", "bundled:en")]
)
@pytest.mark.parametrize("letters", ["", "q"])
def test_a_theme_goes_on_with_f2_but_a_card_gives_the_usual_words(launch, mode, usual, letters):
    player = launch("--mode", mode)
    player.do("lists")
    player.window.page.findChild(QAbstractButton, "list_card").click()
    player.settle()
    player.do("give_up", "play_again")
    assert player.text("clue").startswith("Theme:")
    player.type(letters)
    player.do("home")
    player.click(f"{mode}_card")
    assert player.window.model.pool.list_id == usual
