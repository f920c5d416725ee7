import gc
from itertools import product

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from gallows_gui import app
from gallows_gui.app import wiring
from gallows_gui.views.buttons import PictureButton
from gallows_gui.views.dialogs.preview import PreviewDialog
from gallows_gui.wordlists import Entry
from tests.player import Player

MESSY = "Week 3:\n1. otter\n2. sea lion\n3. Paris\n4. élève\n"


def test_a_clean_list_from_the_file_dialog_starts_at_once(launch, word_file):
    player = launch()
    player.open_list(word_file("OTTER\r\nHeron\r\n"))
    assert player.dialog() is None
    assert player.game.candidates == ("heron", "otter")


def test_a_dropped_list(launch, word_file):
    player, data = launch(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(word_file("otter\n"))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    try:
        entering = QDragEnterEvent(QPointF(9, 99), *how)
    except TypeError:  # Older versions of PySide6 take whole numbers.
        entering = QDragEnterEvent(QPoint(9, 99), *how)
    for event in (entering, QDropEvent(QPointF(9, 99), *how)):
        QApplication.sendEvent(player.window, event)
    player.settle()
    assert player.game.candidates == ("otter",)


def test_recent_lists_show_names_as_text_and_open_again(launch, word_file, tmp_path):
    player = launch(word_file("otter\n", "Q&A.txt"))
    (tmp_path / "birds").mkdir()
    player.open_list(word_file("heron\n", "birds/Q&A.txt"))
    player.do("lists")
    cards = player.window.page.findChildren(PictureButton)
    named = {card.accessibleDescription(): card for card in cards if card.text() == "Q&&A.txt"}
    assert set(named) == {"birds", tmp_path.name}
    named[tmp_path.name].click()
    player.settle()
    player.click("accept")
    assert player.game.candidates == ("otter",)


@pytest.mark.parametrize(("content", "cause"), [("", "empty"), (b"%PDF-1.4\n\0", "PDF")])
def test_a_bad_file_is_named_and_the_game_goes_on(trap, word_file, content, cause):
    trap.type("a")
    trap.open_list(word_file(content, "&lt;b&gt;bad.txt"))
    box = trap.dialog(QMessageBox)
    assert "&lt;b&gt;bad.txt" in box.text()
    assert cause in box.text()
    assert box.textFormat() == Qt.TextFormat.PlainText
    assert trap.game.guessed == "a"


def test_a_missing_list_on_the_command_line_leaves_the_last_game(trap, launch, tmp_path):
    trap.type("a")
    player = launch(tmp_path / "gone.txt")
    assert "does not exist" in player.dialog(QMessageBox).text()
    assert player.game == trap.game


def test_the_preview_leads_with_the_words_and_can_be_declined(trap, word_file):
    before = trap.game
    trap.open_list(word_file(MESSY, "week.txt"))
    assert trap.ticked("sample") == ["otter", "sea lion", "Paris", "élève"]
    assert not trap.find("encoding").isVisible()
    trap.dialog().reject()
    trap.settle()
    assert trap.game is before


def test_a_previewed_list_keeps_no_object_for_each_word(launch, word_file):
    words = map("".join, product("abcdefgh", repeat=4))
    player = launch(word_file("Week 3:\n" + "\n".join(words)))
    player.click("accept")
    assert len(player.game.candidates) > 1
    gc.collect()
    entries = [one for one in gc.get_objects() if isinstance(one, Entry)]
    assert not [entry for entry in entries if entry.text == "hgfe"]


def test_any_entry_can_be_unticked_or_put_back_and_that_is_remembered(launch, word_file):
    path = word_file("Animals\n=======\notter\nbadger\nheron\n")
    player = launch(path)
    player.tick("sample", "Animals", True)
    for word in ("otter", "badger", "heron"):
        player.tick("sample", word, False)
    assert player.find("summary").accessibleName() == "list.txt: 1 word"
    player.click("accept")
    again = launch(path)
    assert player.game.candidates == again.game.candidates == ("animals",)
    again.do("list_options")
    again.tick("sample", "otter", True)
    again.tick("sample", "Animals", False)
    again.click("accept")
    assert again.game.candidates == ("otter",)


@pytest.mark.parametrize(
    ("above", "said"),
    [
        ("# Otters\n", "At the end of the list is 1 row that was left out: “Otters”. Tick it"),
        (
            "# Words for the third week of autumn\n# Group A\n# Friday\n",
            "At the end of the list are 3 rows that were left out: "
            "“Words for the third wee…”, “Group A” and more. Tick them",
        ),
    ],
)
def test_the_preview_names_what_was_left_out_and_why(launch, word_file, above, said):
    player = launch(word_file(above + "otter\nbadger\nheron\n"))
    assert said in player.text("notes")
    model = player.find("sample").model()
    tips = [model.index(row, 1).data(Qt.ItemDataRole.ToolTipRole) for row in (2, 3)]
    assert tips == ["", "read as a title, a heading or a comment"]


def test_each_line_can_be_one_entry_and_the_first_row_a_header(launch, word_file):
    player = launch(word_file("hot,cold\nup,down\nbig,small\n", "pairs.csv"))
    player.find("header").click()
    player.settle()
    assert player.ticked("sample") == ["up", "big"]
    player.find("header").click()
    player.find("one_per_line").click()
    player.settle()
    assert player.ticked("sample") == ["hot,cold", "up,down", "big,small"]


def test_choices_apply_and_are_remembered_until_the_file_changes(launch, word_file):
    path = word_file(MESSY.replace("otter", "Otter").replace("sea", "Sea"))
    player = launch(path)
    player.find("skip_capitalised").click()
    player.find("fold_accents").click()
    player.settle()
    player.click("accept")
    player.type("elv")
    assert "“élève”" in player.text()
    assert player.find("pattern").accessibleName() == "Word: É, L, È, V, E"

    again = launch(path)
    assert (again.dialog(), again.game.candidates) == (None, ("eleve",))
    path.write_text(MESSY, encoding="utf-8")
    changed = launch(path)
    assert changed.dialog(PreviewDialog)
    assert changed.ticked("sample") == ["otter", "sea lion", "élève"]


def test_correcting_the_column(launch, word_file):
    player = launch(word_file("otter,loutre\nbadger,blaireau\nheron,héron\n", "pairs.csv"))
    assert player.cells("sample")[0] == ["otter", "loutre", "", ""]
    player.choose("column", "Column 2")
    player.find("skip_clues").click()
    player.settle()
    assert player.cells("sample") == [
        [word, "", "", ""] for word in ("loutre", "blaireau", "héron")
    ]


def test_correcting_the_encoding_and_a_choice_that_does_not_fit(launch, word_file):
    player = launch(word_file("mère\nfenêtre\n".encode("cp1252")))
    player.choose("encoding", "UTF-8")
    assert "not in the encoding" in player.text("notes")
    assert not player.find("accept").isEnabled()
    player.choose("encoding", "Windows-1250")
    assert player.items("sample") == ["mčre", "fenętre"]
    assert player.find("accept").isEnabled()


def test_correcting_the_layout(launch, word_file):
    player = launch(word_file("otter swims in rivers\nbadger digs a sett\n"))
    player.choose("layout", "Spaces")
    assert "rivers" in player.items("sample")


def test_the_clue_shows_as_plain_text_when_the_game_ends(launch, word_file):
    player = launch(word_file('[{"word": "otter", "clue": "1 < 2 & {word} %n"}]', "clues.json"))
    if player.dialog():
        player.click("accept")
    assert player.text("clue") == "1 < 2 & {word} %n"
    player.do("give_up")
    assert player.text("meaning") == "otter: 1 < 2 & {word} %n"
    assert player.find("clue").textFormat() == Qt.TextFormat.PlainText


def test_reading_can_be_cancelled(trap, word_file):
    before = trap.game
    trap.window.dropped.emit(str(word_file("otter\n", "other.txt")))
    assert trap.window.busy.message.text() == "Reading other.txt…"
    trap.window.busy.button.click()
    trap.outlast_threads()
    assert trap.game is before


def test_going_back_to_a_game_drops_the_list_on_its_way(trap, word_file):
    trap.type("ab")
    trap.window.dropped.emit(str(word_file("otter\n", "other.txt")))
    trap.do("undo")
    trap.outlast_threads()
    assert trap.game.guessed == "a"


def test_a_small_list_prefers_lengths_with_several_words(launch, word_file):
    path = word_file("ox\ncat\ndog\nhen\nbadger\n")
    assert {launch(path, "--seed", seed).game.pattern for seed in range(4)} == {"___"}


@pytest.mark.parametrize("mode", ["play", "classic"])
def test_playing_on_gets_round_all_of_a_small_list(launch, word_file, mode):
    words = ["badger", "cat", "dog", "hen", "ox", "sea lion"]
    player, seen = launch(word_file("\n".join(words)), "--mode", mode), []
    for _ in range(12):
        player.do("give_up")
        seen.append(player.window.model.pool.spelling(player.game.word))
        player.do("play_again")
    assert sorted(seen[:6]) == words
    assert sorted(seen[6:11]) == sorted(set(words) - {seen[5]})


def test_letters_typed_before_a_slow_first_list_go_to_no_other_game(trap, word_file, monkeypatch):
    trap.type("a")
    monkeypatch.setattr(
        wiring, "_await_first_game", lambda *_, **__: None
    )  # as if the wait had run out
    player = Player(app.create_window([str(word_file("otter\n", "slow.txt"))]), trap.qtbot)
    trap.qtbot.addWidget(player.window)
    player.window.show()
    player.type("z", wait=False)
    player.action("give_up").trigger()
    assert (player.game.guessed, player.game.outcome) == ("a", "playing")
    player.settle()
    player.type("t")
    assert (player.game.pattern, player.find("pattern").isVisible()) == ("_tt__", True)


def test_play_again_outlasts_the_file(trap, tmp_path):
    (tmp_path / "list.txt").unlink()
    trap.do("give_up", "play_again")
    assert (trap.dialog(), trap.game.outcome, len(trap.game.candidates)) == (None, "playing", 3)


def test_a_later_start_without_the_file_falls_back_to_the_bundled_list(trap, launch, tmp_path):
    trap.do("give_up")
    (tmp_path / "list.txt").unlink()
    player = launch()
    assert "list.txt" in player.dialog(QMessageBox).text()
    assert (player.window.model.pool.language, player.game.outcome) == ("en", "playing")
    assert player.game.lives == 3


def test_a_file_name_cannot_reverse_the_text_around_it(launch, word_file):
    player = launch(word_file("otter\n", "a\u202eb.txt"))
    assert player.find("title").accessibleName().endswith(" ab.txt")
    player.open_list(word_file("", "שלום\u202e.txt"))
    assert "“\u2068שלום.txt\u2069”" in player.dialog(QMessageBox).text()
