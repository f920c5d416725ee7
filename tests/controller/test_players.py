import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from gallows_gui.storage import players


def cards(player):
    found = player.window.page.findChildren(QAbstractButton, "player_card")
    return {card.text(): card for card in found}


def pick(player, name):
    cards(player)[name].click()
    player.settle()


def add(player, name):
    player.click("add_player")
    player.type(name)
    player.press(Qt.Key.Key_Return)


def test_someone_who_plays_alone_is_not_asked_and_sees_no_name(launch, profile):
    player = launch()
    assert player.page == "board"
    player.do("home")
    assert not player.find("who").isVisible()
    assert not (profile / "players").exists()


def test_each_player_has_their_own_games_and_switching_takes_two_clicks(launch, profile):
    player = launch("--mode", "play", "--seed", 1)
    player.win()
    player.do("players")
    add(player, "Ada")
    pick(player, "Ada")
    assert (player.page, player.game.moves) == ("board", ())
    player.type("e")
    ada = player.game
    player.do("home")
    player.click("who")
    pick(player, "Player 1")
    player.do("statistics")
    assert len(player.past()) == 1
    later = launch()
    assert later.page == "players"
    pick(later, "Ada")
    assert later.game == ada
    assert players.with_key(players.FIRST).database_file == profile / "games.sqlite3"


def test_the_command_line_makes_a_player_once_and_a_name_is_no_path(launch, profile):
    launch()
    for name in ("../Zoë <b>", "../ZOË  <b>"):
        assert launch("--player", name).page == "board"
    assert [one.name for one in players.everyone()] == ["", "../Zoë <b>"]
    assert len(list(profile.glob("players/*/games.sqlite3"))) == 1


@pytest.mark.parametrize(("name", "told"), [(" ", "Type a name"), ("ada", "Another player")])
def test_a_name_must_tell_players_apart(launch, name, told):
    player = launch("--player", "Ada")
    player.do("players")
    add(player, name)
    assert player.text("trouble").startswith(told)


def test_on_a_new_profile_the_named_player_is_the_only_one(launch):
    launch("--player", "Ada")
    assert (launch().page, [one.name for one in players.everyone()]) == ("board", ["Ada"])


def test_removing_a_player_can_be_undone(launch):
    launch()
    player = launch("--player", "Ada")
    player.type("e")
    ada = player.game
    player.do("players")
    player.click("change_player")
    player.click("remove_player")
    assert launch().page == "board"
    pick(player, "Ada")  # under Removed
    pick(player, "Ada")
    assert player.game == ada


def test_a_player_whose_file_is_damaged_keeps_their_games(launch, profile):
    launch()
    player = launch("--player", "Ada")
    player.type("e")
    next(profile.glob("players/*/player.json")).write_text("{")
    assert launch("--player", players.everyone()[1].name).game == player.game
