import pytest
from PySide6.QtGui import QGuiApplication

from gallows_gui.modes import MODES
from gallows_gui.views.motion import Motion
from tests.modes.sprint import Sprint


@pytest.fixture(autouse=True)
def row(monkeypatch):
    monkeypatch.setitem(MODES, Sprint.id, Sprint())


def test_it_has_a_card_a_board_and_a_hint_and_it_resumes(launch):
    player = launch()
    player.do("home")
    player.click("sprint_card")
    assert player.find("words_on_show").isVisible()
    player.type("o")
    player.do("hint")
    assert player.text() == "A Z would be a miss."
    assert launch().game == launch("--mode", "sprint").game == player.game


@pytest.mark.parametrize(
    ("letters", "headline", "story", "listed", "progress"),
    [
        ("oter", "You won!", "Misses: 0", "Won: 0 misses", "Streak: 1 win"),
        ("zoter", "You lost", "Misses: 1", "Lost: 1 miss", ""),
    ],
)
def test_every_page_goes_by_its_win_rule(launch, letters, headline, story, listed, progress):
    player = launch("--mode", "sprint")
    player.type(letters)
    assert list(map(player.text, ("headline", "story", "progress"))) == [headline, story, progress]
    player.do("share", "play_again", "statistics")
    assert QGuiApplication.clipboard().text().startswith(f"Gallows · Sprint · {headline}")
    player.choose("mode", "Sprint")
    assert player.past()[0] == listed
    assert (player.window.model.mode.id, player.game.over) == ("sprint", False)


def test_the_picture_and_the_opponent_go_by_it_too(launch, monkeypatch):
    def ending(player):
        return player.text(), player.find("gallows").grab().toImage()

    player = launch("--mode", "sprint")
    monkeypatch.setattr(Motion, "enabled", False)
    player.type("zoter")
    by_its_rule = ending(player)
    player.do("try_again", "give_up")
    assert by_its_rule == ending(player)
