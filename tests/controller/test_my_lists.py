import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from gallows_gui import read_word_list
from tests.storage.files import full_disk

CELLS = "otter\tswims\nNew Zealand\t=far away\nheron\twades\n"
ENTER, CONTROL = Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def editing(launch):
    player = launch()
    player.paste(CELLS)
    return player


def rows(player):
    return player.cells("entries")[:-1]


def go_to(player, row, column):
    view = player.find("entries")
    view.setFocus()
    view.setCurrentIndex(view.model().index(row, column))


def reopened(launch):
    player = launch()
    player.do("lists")
    player.click("edit_list")
    return player


def test_pasted_words_are_read_and_played_and_offered_from_then_on(editing, launch):
    assert rows(editing) == [
        ["otter", "swims", ""],
        ["New Zealand", "=far away", ""],
        ["heron", "wades", ""],
    ]
    editing.tick("entries", "New Zealand", False)
    editing.click("play")
    assert (editing.page, editing.game.candidates) == ("board", ("heron", "otter"))
    later = launch()
    later.do("new_game")
    assert later.chosen("list") == "My list 1"


def test_each_letter_is_saved_as_it_is_typed(editing, launch):
    editing.find("name").setFocus()
    editing.type("0 <b>")
    editing.click("add_row")
    editing.type("bad")
    later = reopened(launch)
    assert (later.text("name"), later.items("entries")[3]) == ("My list 10 <b>", "bad")


def test_words_are_typed_one_after_another(launch):
    player = launch()
    player.paste("")
    for word in ("otter", "sea lion"):
        player.press(ENTER)
        player.type(word)
        player.press(ENTER)
    assert player.ticked("entries") == ["otter", "sea lion"]


def test_changes_deletions_and_pastes_are_undone_one_by_one(editing):
    states = [rows(editing)]
    go_to(editing, 0, 2)
    editing.press(ENTER)
    editing.type("animal")
    editing.press(ENTER)
    states.append(rows(editing))
    editing.press(Qt.Key.Key_Delete)
    states.append(rows(editing))
    editing.paste("Otter\nvole\n")
    assert rows(editing) == [["otter", "swims", "animal"], ["heron", "wades", ""], ["vole", "", ""]]
    for state in reversed(states):
        editing.press(Qt.Key.Key_Z, CONTROL)
        assert rows(editing) == state


def test_a_row_that_cannot_be_played_says_why(editing):
    editing.click("add_row")
    editing.type("1234")
    assert (editing.items("entries")[3], "letter" in editing.text("note")) == ("⚠ 1234", True)


def test_an_export_reads_back_the_same_and_runs_no_formula(editing, tmp_path):
    editing.click("export")
    editing.pick_file(tmp_path / "out.csv")
    entries = read_word_list(tmp_path / "out.csv").entries
    assert [[text, clue, category or ""] for text, clue, category in entries] == rows(editing)
    assert ",=" not in (tmp_path / "out.csv").read_text(encoding="utf-8").replace('"', "")


def test_a_file_is_copied_into_the_editor_and_never_changed(launch, word_file):
    path = word_file("otter\nheron\n", "river.txt")
    player = launch(path)
    player.click("list_options_button")
    player.click("copy_list")
    player.click("delete_rows")
    assert (player.text("name"), player.ticked("entries")) == ("river", ["heron"])
    assert path.read_text() == "otter\nheron\n"


def test_a_deleted_list_is_played_no_more_but_its_game_stays(editing, launch):
    editing.click("play")
    editing.type("z")
    editing.do("list_options")
    editing.click("delete_list")
    next(one for one in editing.dialog(QMessageBox).buttons() if one.text() == "Delete").click()
    later = launch()
    assert later.game == editing.game
    later.do("give_up", "play_again")
    assert (later.dialog(), later.window.model.pool.list_id) == (None, "bundled:en/everyday-2")


def test_a_full_disk_loses_nothing_once_there_is_room(editing, launch, qtbot):
    with full_disk():
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "cannot be saved" in str(editing.window.notices.messages))
    editing.window.close()
    assert reopened(launch).ticked("entries") == ["New Zealand", "heron"]


def test_damage_costs_only_its_row(editing, launch, profile):
    editing.window.close()
    [path] = (profile / "lists").iterdir()
    path.write_bytes(path.read_bytes().replace(b'["heron"', b"\xff\0heron"))
    later = reopened(launch)
    assert later.ticked("entries") == ["otter", "New Zealand"]
    assert "1 row of the list “My list 1” is damaged" in later.window.notices.messages[0]


@pytest.mark.parametrize("text", ["otter\nheron\nCall 555-123-4567", "Apollo 13 moon"])
def test_words_with_digits_are_not_taken_for_a_code(launch, text):
    player = launch()
    player.paste(text)
    assert player.page == "editor"


def test_two_windows_that_change_one_list_keep_both(editing, launch, profile):
    other = reopened(launch)
    editing.click("delete_rows")
    other.tick("entries", "heron", False)
    other.settle()
    assert "Both lists are kept" in other.window.notices.messages[0]
    assert len(list((profile / "lists").iterdir())) == 2
