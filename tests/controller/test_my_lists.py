import errno
import os
from unittest.mock import patch

import pytest
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QRadioButton, QStyle

from gallows_gui import read_word_list
from gallows_gui.lists.typed_list import typed_list
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.own_list import OwnList, Row, read_lines
from gallows_gui.views.buttons import PictureButton
from tests.storage.files import full_disk

CELLS = "otter\tswims\nNew Zealand\t=far away\nheron\twades\n"
ENTER, CONTROL = Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def editing(launch):
    player = launch()
    player.paste(CELLS)
    return player


def rows(player):
    return [row[:3] for row in player.cells("entries")[:-1]]


def go_to(player, row, column):
    view = player.find("entries")
    view.setFocus()
    # The view's own setCurrentIndex would keep the old choice, as Qt takes Ctrl to be still down.
    only = QItemSelectionModel.SelectionFlag.ClearAndSelect
    view.selectionModel().setCurrentIndex(view.model().index(row, column), only)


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
    editing.click("delete_rows")
    states.append(rows(editing))
    go_to(editing, 2, 0)
    editing.paste("heron\twades\nvole\n")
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
    assert "out.csv" in editing.window.toast.text()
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
    later = launch()
    assert later.game == editing.game
    later.do("give_up", "play_again")
    assert (later.dialog(), later.window.model.pool.list_id) == (None, "bundled:en/everyday-2")


def test_a_full_disk_loses_nothing_once_there_is_room(editing, launch, qtbot):
    with full_disk():
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "cannot be saved" in str(editing.window.notices.messages))
        qtbot.waitUntil(lambda: "NOT saved" in editing.text("note"))
    editing.window.close()
    assert reopened(launch).ticked("entries") == ["New Zealand", "heron"]


def test_the_warning_goes_when_saving_works_again(editing, qtbot):
    with full_disk():
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "cannot be saved" in str(editing.window.notices.messages))
    editing.click("delete_rows")
    qtbot.waitUntil(lambda: not editing.window.notices.messages)
    assert "saved as you type" in editing.text("note")


@pytest.fixture
def quick_retry(monkeypatch):
    monkeypatch.setattr("gallows_gui.controller.editor_flow._RETRY_MS", 10)


def test_saving_is_tried_again_by_itself_and_warns_once(quick_retry, editing, launch, qtbot):
    notices = editing.window.notices
    with full_disk():
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "NOT saved" in editing.text("note"))
        notices.button.click()
        qtbot.wait(100)
        assert not notices.messages
    qtbot.waitUntil(lambda: "saved as you type" in editing.text("note"))
    assert reopened(launch).ticked("entries") == ["New Zealand", "heron"]


def test_a_card_stops_saying_not_saved_once_it_is(quick_retry, editing, qtbot):
    with full_disk():
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "NOT saved" in editing.text("note"))
        editing.do("lists")
        assert "NOT saved" in cards(editing)["My list 1"]
    qtbot.waitUntil(lambda: "NOT saved" not in cards(editing)["My list 1"])


def test_a_list_that_cannot_be_deleted_stays_and_says_why(editing):
    with full_disk():
        editing.click("delete_list")
    (message,) = editing.window.notices.messages
    assert message.startswith("The list could not be put under Deleted (")
    assert len(rows(editing)) == 3


def test_an_unsaved_list_is_marked_and_quitting_asks_first(editing, qtbot):
    with full_disk():
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "NOT saved" in editing.text("note"))
        editing.do("lists")
        assert cards(editing)["My list 1"] == "2 words · NOT saved"
        editing.do("quit")
        assert editing.window.isVisible()
        buttons = editing.dialog(QMessageBox).buttons()
        next(one for one in buttons if one.text() == "Quit anyway").click()
    assert not editing.window.isVisible()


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
    for _ in range(2):
        editing.click("delete_rows")
        other.tick("entries", "heron", not other.ticked("entries").count("heron"))
    assert len(list((profile / "lists").glob("*.jsonl"))) == 2
    assert other.text("name") == "My list 1 (copy)"


def select(player, first, last):
    view = player.find("entries")
    go_to(player, *first)
    area = QItemSelection(view.model().index(*first), view.model().index(*last))
    view.selectionModel().select(area, QItemSelectionModel.SelectionFlag.ClearAndSelect)


def test_delete_clears_only_the_chosen_cells(editing):
    select(editing, (0, 1), (1, 1))
    editing.press(Qt.Key.Key_Delete)
    assert rows(editing) == [["otter", "", ""], ["New Zealand", "", ""], ["heron", "wades", ""]]


@pytest.mark.parametrize(
    ("key", "modifiers", "clues"),
    [
        (Qt.Key.Key_Up, CONTROL, ["", "=far away", "wades"]),
        (Qt.Key.Key_Down, CONTROL, ["swims", "=far away", ""]),
        (Qt.Key.Key_PageUp, CONTROL, ["", "=far away", "wades"]),
        (Qt.Key.Key_Home, CONTROL, ["swims", "=far away", "wades"]),
        (Qt.Key.Key_Home, CONTROL | Qt.KeyboardModifier.ShiftModifier, ["", "", "wades"]),
    ],
)
def test_a_move_with_control_takes_the_selection_along(editing, key, modifiers, clues):
    go_to(editing, 1, 1)
    editing.press(key, modifiers)
    editing.press(Qt.Key.Key_Delete)
    assert [row[1] for row in rows(editing)] == clues


@pytest.mark.parametrize(
    ("last", "text", "categories"),
    [((1, 2), "a\r\nb\r\nc\r\n", ["", "a", "b", "c"]), ((2, 2), "zoo\n", ["", "zoo", "zoo"])],
)
def test_pasting_fills_from_the_chosen_cell(editing, last, text, categories):
    select(editing, (1, 2), last)
    editing.paste(text)
    assert [row[2] for row in rows(editing)] == categories


def test_pasting_while_typing_fills_cells_too_and_what_does_not_fit_is_refused(editing):
    go_to(editing, 0, 1)
    editing.press(ENTER)
    editing.paste("a\nb")
    assert [row[1] for row in rows(editing)] == ["a", "b", "wades"]
    editing.paste("1\t2\t3\t4")
    assert "too many columns" in editing.window.notices.messages[0]


def test_a_copied_selection_has_no_formula_and_pastes_back_the_same(editing):
    before = rows(editing)
    select(editing, (0, 0), (1, 1))
    editing.press(Qt.Key.Key_X, CONTROL)
    copied = QGuiApplication.clipboard().text()
    assert (copied, rows(editing)[0]) == ("otter\tswims\nNew Zealand\t'=far away\n", ["", "", ""])
    editing.paste(copied)
    assert rows(editing) == before


def test_rows_are_sorted_and_moved(editing):
    for order in (["heron", "New Zealand", "otter"], ["otter", "New Zealand", "heron"]):
        editing.click("sort_rows")
        assert editing.ticked("entries") == order
    go_to(editing, 0, 0)
    for _ in range(3):
        editing.press(Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    editing.click("move_up")
    assert editing.ticked("entries") == ["New Zealand", "otter", "heron"]


def test_a_new_list_takes_nothing_from_the_clipboard(launch, profile):
    player = launch()
    QGuiApplication.clipboard().setText("a private message")
    player.do("new_list")
    assert (rows(player), list(profile.glob("lists/*"))) == ([], [])


def cards(player, name="list_card"):
    found = player.window.page.findChildren(PictureButton, name)
    return {card.text(): card.accessibleDescription() for card in found if card.isVisible()}


def test_the_card_of_a_file_has_its_size_and_date_too(editing, word_file):
    editing.open_list(word_file("otter\nheron\nstoat\n", "river.txt"))
    editing.do("lists")
    assert cards(editing)["river.txt"] == cards(editing)["My list 1"] != ""


def test_a_copy_gets_a_card_with_its_size_before_the_themes_of_one_language(editing):
    editing.click("duplicate")
    editing.click("delete_rows")
    editing.do("lists")
    shown = cards(editing)
    assert list(shown)[:3] == ["My list 1", "My list 1 (copy)", "First words"]
    assert (shown["My list 1"][:9], shown["My list 1 (copy)"][:9]) == ("3 words ·", "2 words ·")
    assert not any("Dutch" in name for name in shown)


def test_each_copy_of_a_list_has_a_name_of_its_own(editing):
    for _ in range(3):
        editing.do("lists")
        editing.click("edit_list")
        editing.click("duplicate")
    editing.do("lists")
    copies = {f"My list 1 ({mark})" for mark in ("copy", "copy 2", "copy 3")}
    assert set(list(cards(editing))[:4]) == {"My list 1", *copies}


@pytest.mark.parametrize("clicks", [["delete_list"], ["delete_rows"] * 3 + ["delete_list"]])
def test_a_deleted_or_emptied_list_is_brought_back(editing, launch, clicks):
    before = rows(editing)
    for name in clicks:
        editing.click(name)
    later = launch()
    later.do("lists")
    later.choose("part", "Deleted")
    later.click("bring_back")
    later.click("edit_list")
    assert rows(later) == before


def test_new_game_offers_own_lists_first_and_keeps_the_general_ones(launch):
    player = launch()
    for words in ("otter\nheron", "mole\nvole", "cod\neel"):
        player.paste(words)
        player.press(Qt.Key.Key_Escape)
    player.do("new_game")
    cards = [card.text() for card in player.find("list").findChildren(QRadioButton)]
    assert cards[:4] == ["My list 1", "My list 2", "Everyday English", "English"]


def test_a_new_list_does_not_take_the_name_of_a_deleted_one(editing):
    editing.click("delete_list")
    editing.paste("mole\nvole\n")
    editing.do("lists")
    editing.choose("part", "Deleted")
    editing.click("bring_back")
    assert list(cards(editing))[:2] == ["My list 1", "My list 2"]


def test_bringing_a_list_back_keeps_the_clues_typed_in_its_place(tmp_path):
    store = ListStore(tmp_path)
    store.put_in_bin(OwnList("key", "Otters", (Row("otter", "swims"),)))
    store.save(OwnList("key", "Otters", (Row("", "dives"),)))
    store.save_all()
    store.bring_back("key")
    kept = {row.clue for card in store.cards() for row in store.load(card.own.key).rows}
    assert kept == {"swims", "dives"}


@pytest.mark.parametrize(
    ("there", "names"), [((), ["Otters"]), ((Row("mink"),), ["Otters", "Otters (2)"])]
)
def test_a_list_that_is_brought_back_shares_its_name_with_no_other(tmp_path, there, names):
    store = ListStore(tmp_path)
    store.put_in_bin(OwnList("key", "Otters", (Row("otter", "swims"),)))
    store.save(OwnList("key", "Otters", there))
    store.save_all()
    store.bring_back("key")
    cards = store.cards()
    assert [card.own.name for card in cards] == names
    assert store.load(cards[-1].own.key).rows == (Row("otter", "swims"),)


def test_a_deleted_list_can_go_for_good(editing, profile):
    editing.click("delete_list")
    editing.do("lists")
    editing.choose("part", "Deleted")
    editing.click("erase_list")
    next(one for one in editing.dialog(QMessageBox).buttons() if one.text() == "Delete").click()
    assert list(profile.rglob("*.jsonl")) == []


def test_what_a_kill_left_is_cleared_away_but_not_a_write_under_way(editing, profile):
    old, new = (profile / "lists" / f"key.jsonl.{name}" for name in ("aBcDeF", "gHiJkL"))
    for path in (old, new):
        path.touch()
    os.utime(old, (1, 1))
    editing.do("lists")
    assert (old.exists(), new.exists()) == (False, True)


def test_in_dutch_an_export_has_semicolons(editing, tmp_path):
    editing.do("language_nl")
    editing.click("export")
    editing.pick_file(tmp_path / "out.csv")
    assert '"otter";"swims"' in (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert len(read_word_list(tmp_path / "out.csv").entries) == 3


@pytest.mark.parametrize(("whole", "played"), [(False, "lécole"), (True, "lécolef")])
def test_a_typed_note_is_not_played_unless_the_user_says_so(launch, whole, played):
    player = launch()
    player.do("new_list")
    player.click("add_row")
    player.type("l'école (f)")
    assert "Only “l'école” has to be guessed" in player.text("note")
    player.find("play_notes").setChecked(whole)
    player.click("play")
    assert player.game.candidates == (played,)


def test_pasting_says_what_it_could_not_take(launch):
    player = launch()
    player.paste("chien\tdog\nchat\tcat\n\tapple\nrouge\tred")
    assert "apple" in player.window.notices.messages[0]


@pytest.mark.parametrize("cleared", [True, False])
def test_a_word_pasted_over_an_unticked_one_is_ticked(editing, cleared):
    editing.tick("entries", "otter", False)
    select(editing, (0, 0), (2, 3))
    if cleared:
        editing.press(Qt.Key.Key_Delete)
    editing.paste("pike\neel")
    assert editing.ticked("entries")[:2] == ["pike", "eel"]


def test_after_tab_enter_goes_back_to_the_first_column(editing):
    editing.click("add_row")
    for text, key in (("pike", Qt.Key.Key_Tab), ("bites", ENTER)):
        editing.type(text)
        editing.press(key)
    at = editing.find("entries").currentIndex()
    assert (rows(editing)[3], at.row(), at.column()) == (["pike", "bites", ""], 4, 0)


def test_a_row_that_is_typed_twice_says_so(launch):
    player = launch()
    player.do("new_list")
    model = player.window.page.model
    model.fill({(0, 0): "cat", (1, 0): "cat", (2, 0): "cat", (2, 1): "purrs"})
    assert [bool(model.trouble(place)) for place in range(3)] == [False, True, False]


def test_cells_that_were_copied_in_the_editor_paste_whole_into_a_new_list(trap):
    rows = [("Hund", "dog", "Animals", "m"), ("Brot", "bread", "Food", "")]
    trap.do("new_list")
    trap.paste("\n".join(map("\t".join, [("Word", "Clue", "Category", "Note"), *rows])))
    trap.press(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    trap.press(Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    trap.do("back", "new_list")
    trap.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert [row.cells for row in trap.window.page.model.own.rows] == rows


def test_a_paste_says_which_of_several_columns_it_took(trap):
    trap.do("new_list")
    trap.paste("German\tEnglish\tPlural\nHund\tdog\tHunde\nKatze\tcat\tKatzen")
    assert "The words were taken from “German”." in trap.window.notices.message.text()


def test_lists_are_in_the_order_of_their_numbers(trap):
    for name in ("Week 10", "week 2"):
        trap.do("new_list")
        trap.paste("owl\nwren")
        trap.window.page.model.change(name=name)
        trap.do("back")
    trap.do("lists")
    names = [card.text() for card in trap.window.page.findChildren(PictureButton)]
    assert names.index("week 2") < names.index("Week 10")


def test_a_second_list_is_pasted_below_the_first(trap):
    trap.do("new_list")
    for text in ("owl\nwren", "pike\neel"):
        trap.paste(text)
    assert trap.ticked("entries") == ["owl", "wren", "pike", "eel"]


def test_what_is_said_about_a_paste_goes_with_the_editor(launch):
    player = launch()
    player.window.notices.post("Something else.")
    player.paste("# Week 1\nowl\nwren\npike")
    assert "left out" in player.window.notices.messages[1]
    player.click("play")
    assert player.window.notices.messages == ["Something else."]


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        (
            "un\t1\t5\ndeux\t2\t6\ndix\t10\t7",
            [
                "The layout was taken to be “Columns: tabs”. "
                "Not used: “Column 2: 1” and “Column 3: 5”."
            ],
        ),
        ("un 1\ndeux 2\ndix 10", ["The layout was taken to be “Word, then number”."]),
        ("Word\tClue\tCategory\notter\tswims\tAnimals\nbread\tbaked\tFood", []),
        (
            "English\tDutch\ngo, went, gone\tgaan\nsee, saw, seen\tzien",
            ["The words were taken from “Dutch”."],
        ),
        (CELLS, []),
    ],
)
def test_a_paste_is_remarked_on_only_where_a_column_may_be_wrong(launch, cells, told):
    player = launch()
    player.paste(cells)
    advice = "To choose other columns, open it as a file."
    assert player.window.notices.messages == [f"{remark} {advice}" for remark in told]


def test_a_remark_on_a_paste_gives_way_to_the_next(editing):
    remarks = []
    for cells in ("un 1\ndix 10", "owl\n_\nwren", "eel\nelk"):
        below = len(rows(editing)), 0
        select(editing, below, below)
        editing.paste(cells)
        remarks.append([message.split()[0] for message in editing.window.notices.messages])
    assert remarks == [["The"], ["Skipped"], []]


def test_notes_that_pasting_set_apart_can_be_played_after_all(launch):
    player = launch()
    player.paste("die Lampe, -n\tlamp\nl'école (f)\tschool")
    player.click("delete_rows")
    player.find("play_notes").setChecked(True)
    player.click("play")
    assert player.game.candidates == ("lécolef",)


@pytest.mark.parametrize(
    ("pasted", "played"),
    [
        ("(to) run\trennen\nun(e) ami(e)\tvriend", [("(to) run", ""), ("un(e) ami(e)", "")]),
        (
            "**couch/sofa** - bank\ndie Lampe, -n - lamp",
            [("couch/sofa", ""), ("die Lampe, -n", "")],
        ),
        ("der\tSee\tlake\ndie\tTür, -en\tdoor", [("der See", ""), ("Tür, -en", "die")]),
    ],
)
def test_a_pasted_note_is_played_as_it_was_written(launch, pasted, played):
    player = launch()
    player.paste(pasted)
    player.find("play_notes").setChecked(True)
    own = player.window.page.model.own
    stored, _ = read_lines(own.key, own.lines())
    assert [(it.text, it.note or "") for it in typed_list(stored).reading.entries] == played


@pytest.mark.parametrize(
    ("column", "played"), [(0, "to go"), (1, "(to) run"), (3, "run (go)")], ids=str
)
def test_a_changed_word_or_note_is_no_longer_played_as_it_was_written(launch, column, played):
    player = launch()
    player.paste("(to) run\trennen\nsea lion\tzeeleeuw")
    player.find("play_notes").setChecked(True)
    go_to(player, 0, column)
    player.paste("go")
    assert typed_list(player.window.page.model.own).reading.entries[0].text == played


@pytest.mark.parametrize(
    ("pasted", "cells"),
    [
        ("onze = 11\ndouze = 12", [["onze", "11", ""], ["douze", "12", ""]]),
        ("un,1\ndeux,2", [["un", "1", ""], ["deux", "2", ""]]),
        ("un\t1\nun\t01\ndix\t10", [["un", "1", ""], ["un", "01", ""], ["dix", "10", ""]]),
        ("dog\ta pet\ncat\ta pet", [["dog", "a pet", ""], ["cat", "a pet", ""]]),
        ("night\tWeek 3\nlight\tWeek 3", [["night", "", "Week 3"], ["light", "", "Week 3"]]),
        ("hôtel\tHotel\nchien\tdog", [["hôtel", "Hotel", ""], ["chien", "dog", ""]]),
        ('cat\t<img src="a.jpg">\nowl\t[sound:b.mp3]', [["cat", "", ""], ["owl", "", ""]]),
        ("Apollo 13\nJaws", [["Apollo 13", "", ""], ["Jaws", "", ""]]),
        ("cat, dog", [["cat", "", ""], ["dog", "", ""]]),
    ],
)
def test_the_second_of_two_pasted_columns_is_kept(launch, pasted, cells):
    player = launch()
    player.paste(pasted)
    assert [row[:3] for row in rows(player)] == cells
    assert not player.window.notices.messages


def test_clues_line_up_with_a_pasted_column_that_has_a_word_twice(trap):
    trap.do("new_list")
    trap.paste("bank\nbat\nbank\nlight\n")
    go_to(trap, 0, 1)
    trap.paste("money\nflies\nriver\nnot heavy\n")
    assert [row[:2] for row in rows(trap)[2:]] == [["bank", "river"], ["light", "not heavy"]]


def test_a_list_that_is_pasted_over_cleared_rows_is_read(editing):
    select(editing, (0, 0), (2, 3))
    editing.press(Qt.Key.Key_Delete)
    editing.paste("pike - bites\neel - wriggles")
    assert rows(editing) == [["pike", "bites", ""], ["eel", "wriggles", ""]]


def test_a_paste_that_is_undone_is_no_deleted_list(trap, profile):
    trap.do("new_list")
    trap.paste("owl\nwren")
    trap.press(Qt.Key.Key_Z, CONTROL)
    assert (rows(trap), list(profile.glob("lists/deleted/*"))) == ([], [])


@pytest.mark.parametrize(
    "text",
    ['Week,Words\n1,"otter, heron"\n2,"vole, newt"\n', "otter\n: swims\n\nheron\n: wades\n"],
)
def test_columns_that_gallows_names_are_named_in_dutch_too(launch, word_file, text):
    launch().do("language_nl")
    reading = read_word_list(word_file(text, "list.csv" if "," in text else "list.md"))
    assert (reading.columns[:2], reading.words[:2]) == (
        ("Woord", "Omschrijving"),
        ("otter", "heron"),
    )


def test_tick_boxes_grow_with_the_window(editing):
    def side():
        box = editing.find("fold_accents")
        return box.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth, None, box)

    usual = side()
    editing.window.resize(1920, 1080)
    editing.settle()
    assert side() > 1.4 * usual


def test_a_full_disk_is_named_in_the_language_of_the_window(editing, profile, qtbot):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    editing.do("language_nl")
    with patch("gallows_gui.storage.list_store.write_whole", full):
        editing.click("delete_rows")
        qtbot.waitUntil(lambda: "de schijf is vol" in str(editing.window.notices.messages))


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("dog\thond\r\n", [["dog", "hond", ""]]),
        ("owl\tuil\tBirds", [["owl", "uil", "Birds"]]),
        ("cat\tcow\tpig\then\tfox", None),
    ],
)
def test_one_row_of_a_spreadsheet_stays_one_row_if_it_fits(editing, text, added):
    editing.press(Qt.Key.Key_PageDown)
    editing.paste(text)
    assert rows(editing)[3:] == (added or [[word, "", ""] for word in text.split()])


def test_a_repeated_row_is_counted_once(launch):
    player = launch()
    player.paste("owl\nwren\nowl")
    assert (len(rows(player)), player.text("note")[:7]) == (3, "2 words")


def test_undo_and_redo_go_to_the_cell_that_they_change(editing):
    view = editing.find("entries")
    go_to(editing, 1, 1)
    editing.press(Qt.Key.Key_Delete)
    for key in (Qt.Key.Key_Z, Qt.Key.Key_Y):
        go_to(editing, 0, 0)
        editing.press(key, CONTROL)
        assert [(it.row(), it.column()) for it in view.selectedIndexes()] == [(1, 1)]


def test_undoing_a_paste_goes_to_where_it_stood(editing):
    go_to(editing, 3, 0)
    editing.paste("vole\nnewt")
    go_to(editing, 0, 1)
    editing.press(Qt.Key.Key_Z, CONTROL)
    at = editing.find("entries").currentIndex()
    assert (len(rows(editing)), at.row(), at.column()) == (3, 3, 0)
