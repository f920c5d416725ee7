import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QMessageBox

from tests.conftest import Browser

ENTER = Qt.Key.Key_Return


@pytest.fixture
def homework(launch, tmp_path):
    teacher = launch()
    teacher.paste("receive\tto get\nFebruary\ta month\nice cream\tcold and sweet\n")
    teacher.click("practise")
    teacher.find("lower_case").setChecked(True)
    teacher.click("set_homework")
    teacher.pick_file(tmp_path / "week.gallows")
    return tmp_path / "week.gallows"


def do(pupil, **ways):
    while pupil.page == "board":
        way = ways.get(pupil.game.word, "")
        if way in ("hint", "give_up"):
            pupil.do(way)
        elif way:
            pupil.do("say_word")
            pupil.type(way)
            pupil.do("say_word")
        pupil.type(pupil.game.word)
        pupil.do("play_again")


def test_a_week(homework, launch, tmp_path, monkeypatch, profile):
    ways = {
        "Ada": {},
        "=Bo": {"receive": "give_up"},
        "Cy": {"receive": "hint", "february": "febuary"},
    }
    for number, name in enumerate(ways):
        monkeypatch.setenv("GALLOWS_PROFILE", str(tmp_path / f"home{number}"))
        pupil = launch(homework)
        assert pupil.window.model.board.lower_case
        do(pupil, **ways[name])
        pupil.click("hand_in")
        pupil.type(name)
        pupil.press(ENTER)
        assert pupil.dialog(QFileDialog).selectedFiles()[0].endswith(f"{name} - My list 1.gallows")
        pupil.pick_file(tmp_path / f"in{number}.gallows")
    monkeypatch.setenv("GALLOWS_PROFILE", str(profile))
    teacher = launch()
    for _ in range(2):
        teacher.drop(*tmp_path.glob("in*.gallows"))
    teacher = launch()
    teacher.do("home")
    teacher.click("results_button")
    teacher.click("save_results")
    teacher.pick_file(tmp_path / "class.csv")
    with (tmp_path / "class.csv").open(encoding="utf-8-sig") as file:
        assert [row[:-1] for row in csv.reader(file)] == [
            ["Name", "Right", "receive", "February", "ice cream"],
            ["Right at once", "", "1 of 3", "2 of 3", "3 of 3"],
            ["'=Bo", "2 of 3", "Missed", "Right", "Right"],
            ["Ada", "3 of 3", "Right", "Right", "Right"],
            ["Cy", "2 of 3", "With help", "Right (tried febuary)", "Right"],
        ]
    assert teacher.cells("results")[3][1:4] == ["help", "febuary → ✓", "✓"]
    assert teacher.cells("results", Qt.ItemDataRole.AccessibleTextRole)[1][:2] == [
        "=Bo: 2 of 3",
        "receive: Missed",
    ]
    assert teacher.window.page.results.troubled_cells() == {(2, 2), (4, 2), (4, 3)}
    viewer = Browser()
    QDesktopServices.setUrlHandler("file", viewer, "visit")
    teacher.click("print")
    teacher.pick_file(tmp_path / "class.pdf")
    QDesktopServices.unsetUrlHandler("file")
    assert (tmp_path / "class.pdf").read_bytes().rstrip().endswith(b"%%EOF")
    assert viewer.addresses[0].endswith("class.pdf")
    teacher.click("practise_hardest")
    assert (teacher.game.word, teacher.text("place")) == ("receive", "1 of 1")


def test_homework_done_on_this_computer_is_in_the_table_but_a_repeat_is_not(homework, launch):
    pupil = launch(homework, "--player", "Ada")
    do(pupil, receive="give_up")
    pupil.click("practise_missed")
    do(pupil)
    assert not pupil.find("hand_in").isVisible()
    pupil.do("results")
    assert [row[0] for row in pupil.cells("results")] == ["", "2 of 3"]


def test_opening_it_again_goes_on_and_a_shared_computer_asks_who(homework, launch):
    pupil = launch(homework)
    pupil.win()
    pupil.do("play_again", "mode_play")
    assert launch(homework).text("place") == "2 of 3"
    assert launch(homework, "--player", "Ada").text("place") == "1 of 3"
    assert launch(homework).page == "players"


def test_opening_finished_homework_gives_its_summary(homework, launch):
    do(launch(homework))
    pupil = launch(homework)
    assert pupil.find("hand_in").isVisible()
    pupil.do("back")
    assert pupil.text("place") == "3 of 3"
    pupil.do("summary")
    pupil.click("do_again")
    assert pupil.text("place") == "1 of 3"


def test_a_bad_file_among_others_is_named(homework, launch, word_file):
    player = launch()
    player.drop(word_file(homework.read_bytes()[:-9], "cut.gallows"), homework)
    assert "“cut.gallows” is damaged" in player.dialog(QMessageBox).text()
    assert player.text("place") == "1 of 3"


def test_a_short_list_opens_in_practice_from_its_card(homework, launch):
    player = launch()
    player.do("lists")
    player.window.page.first.click()
    player.settle()
    assert (player.page, player.chosen("mode")) == ("new_game", "Practice")


def test_home_does_not_lead_pupils_on_a_shared_computer_to_the_table(homework, launch):
    for name in ("Ada", "Bo"):
        do(pupil := launch(homework, "--player", name))
    pupil.do("home")
    buttons = [one.objectName() for one in pupil.window.page.findChildren(QAbstractButton)]
    assert "how_to_play_button" in buttons
    assert "results_button" not in buttons


def test_wrong_letters_show_in_the_table_and_a_misspelt_word_comes_back(homework, launch):
    pupil = launch(homework, "--player", "Ada")
    assert pupil.window.model.board.title[0] == "Homework"
    do(pupil, receive="recieve", february="febuary")
    pupil.click("practise_missed")
    assert {word.form for word in pupil.window.model.saved.lesson.words} == {"receive", "february"}
    launch(homework, "--player", "Bo").type("zq")
    do(pupil := launch(homework, "--player", "Bo"))
    pupil.do("results")
    assert "2 misses → ✓" in pupil.cells("results")[-1]


def test_a_pupil_who_gives_a_name_to_hand_in_has_one_row_under_it(homework, launch, tmp_path):
    do(launch(homework, "--player", "Ada"))
    pupil = launch(homework, "--player", "Player 1")
    do(pupil)
    pupil.click("hand_in")
    pupil.type("Ben")
    pupil.press(ENTER)
    pupil.pick_file(tmp_path / "ben.gallows")
    pupil.drop(tmp_path / "ben.gallows")
    assert [row[0] for row in pupil.window.page.results.cells()[2:]] == ["Ada", "Ben"]
    assert "2 handed in" in pupil.window.page.accessibleDescription()
