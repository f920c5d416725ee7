import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton

from gallows_gui.model.voice import Voice
from gallows_gui.modes.practice import Practice

ENTER = Qt.Key.Key_Return


@pytest.fixture
def set_up(launch, word_file):
    def start(text, **choices):
        player = launch()
        player.open_list(word_file(text))
        if player.dialog():
            player.click("accept")
        player.click("take_offer")
        for name, choice in choices.items():
            player.choose(name, choice)
        return player

    return start


@pytest.fixture
def practise(set_up):
    def start(text, **choices):
        player = set_up(text, **choices)
        player.click("accept")
        return player

    return start


def say(player, word):
    player.press(ENTER)
    player.type(word)
    player.press(ENTER)


def test_a_list_without_clues_gives_a_short_look_and_a_second_one_is_help(practise):
    player = practise("February")
    assert player.text("clue") == "February"
    assert player.find("pattern").accessibleName() == "Word: F, E, B, R, U, A, R, Y"
    player.window.findChild(QTimer, "short_look").timeout.emit()
    assert (player.text("clue"), player.window.model.saved.assisted) == ("", False)
    player.do("show_clue")
    assert (player.text("clue"), player.window.model.saved.assisted) == ("February", True)


@pytest.mark.parametrize("key", [ENTER, Qt.Key.Key_Z])
def test_the_look_ends_when_the_spelling_begins(practise, key):
    player = practise("February")
    player.press(key)
    assert player.text("clue") == ""


def test_a_meaning_is_the_clue_and_a_word_without_one_is_looked_at(practise):
    player = practise("otter\napple\nhouse\ntable\nblorft", prompt="The meaning")
    clues = {}
    while player.page == "board":
        clues[player.game.word] = player.text("clue")
        player.do("give_up", "play_again")
    assert "fruit" in clues["apple"]
    assert clues["blorft"] == "blorft"


def test_a_word_is_said_aloud_and_again_on_request(practise, qtbot):
    player = practise("otter", prompt="The sound")
    for _ in range(2):
        with qtbot.waitSignal(player.window.findChild(Voice).said, timeout=10_000):
            player.click("show_clue_button")
    assert (player.text("clue"), player.window.notices.messages) == ("", [])
    assert not player.window.model.saved.assisted
    player.click("take_offer")
    assert (player.text("clue"), player.window.model.saved.assisted) == ("otter", False)


@pytest.mark.parametrize("hangs", [False, True])
def test_without_a_voice_the_word_is_looked_at(practise, monkeypatch, qtbot, hangs):
    monkeypatch.setattr(Voice, "engine", "mock" if hangs else "no such engine")
    player = practise("otter", prompt="The sound")
    if hangs:
        player.window.findChild(Voice).findChild(QTimer).timeout.emit()
    qtbot.waitUntil(lambda: player.text("clue") == "otter", timeout=10_000)
    assert "no voice" in player.window.notices.messages[0]


@pytest.mark.parametrize(
    ("word", "typed", "told"),
    [
        ("receive", "recieve", "r e c _ _ v e"),
        ("Wednesday", "wensday", "w e _ n _ s d a y"),
        ("necessary", "neccessary", "too many letters: ne(c)cessary"),
        ("ice cream", "icecrem", "i c e   c r e _ m"),
        ("café", "cafe", "only an accent"),
        ("owl", "cat", "None of its letters"),
    ],
)
def test_a_misspelling_is_explained_and_kept(practise, word, typed, told):
    player = practise(word)
    say(player, typed)
    assert told in player.text().replace("\u00a0", " ")
    say(player, word)
    player.do("review", "back", "play_again")
    assert player.cells("results")[0][:4] == [word, "Right", "1", typed]


def test_a_misspelling_of_another_length_is_resumed_and_need_not_be_erased(practise, launch):
    say(practise("separate"), "seprate")
    player = launch()
    say(player, "seprate")
    assert "already tried" in player.text()
    player.type("separatee")
    player.do("erase", "say_word")
    assert [move.guess for move in player.game.moves] == ["seprate", "separate"]


def test_small_letters_keep_a_words_own_capital(set_up):
    player = set_up("May")
    player.find("lower_case").setChecked(True)
    player.click("accept")
    player.do("say_word", "say_word")
    player.type("my")
    assert player.find("pattern")._faces == "M_y"
    assert "q" in [key.text() for key in player.window.board.keyboard.findChildren(QAbstractButton)]


def test_a_word_found_with_a_hint_comes_back(practise):
    player = practise("owl")
    player.do("hint", "hint", "hint", "play_again")
    assert (player.text("verdict"), player.cells("results")[0][1]) == (
        "Right: 0 of 1.",
        "With help",
    )
    player.click("practise_missed")
    assert player.game.word == "owl"


def test_a_word_found_with_a_hint_is_no_win_in_the_statistics(practise):
    player = practise("owl")
    player.do("hint", "hint", "hint")
    game = Practice().summary(player.window.model.saved)
    assert (game.outcome, Practice().counted([game])[0].outcome) == ("won", "lost")


def test_giving_up_is_final_and_the_ending_only_goes_on(practise):
    player = practise("owl\ncat")
    player.do("give_up")
    assert not player.action("undo").isEnabled()
    buttons = player.window.board._ending.findChildren(QAbstractButton)
    assert [button.text() for button in buttons if button.isVisible()] == ["Next word"]


def test_the_summary_has_the_boards_score_and_so_has_its_copy(practise):
    player = practise("aardvark", teams="Two teams")
    player.type("a")
    player.do("summary")
    assert player.text("verdict").endswith("Team Fox leads, 3 to 0.")
    player.do("back")
    player.type("rdvk")
    player.do("play_again")
    player.click("copy_summary")
    head, row = (line.split("\t") for line in QGuiApplication.clipboard().text().splitlines())
    assert (head[-4:], row[-3:]) == (["Date", "List", "Team Fox", "Team Owl"], ["list", "11", "0"])


def test_the_size_follows_the_category_and_a_teams_name_is_a_placeholder(set_up):
    rows = "word,category\nowl,birds\ntit,birds\ncod,fish\neel,fish\npike,fish"
    player = set_up(rows, category="birds")
    assert player.find("round_size").currentText() == "All 2 words"
    assert (player.find("team_1").text(), player.find("team_1").placeholderText()) == (
        "",
        "Team Fox",
    )


@pytest.mark.parametrize("prompt", ["A short look", "The sound"])
def test_typing_spells_a_word_that_was_seen_or_heard(practise, prompt):
    player = practise("receive", prompt=prompt)
    player.type("recieve")
    assert (player.game.moves, player.text()) == ((), "Is that your word? Then press Enter.")
    player.press(ENTER)
    player.type("rec")
    assert "These letters were right" in player.text()
    player.press(Qt.Key.Key_Escape)
    player.type("v")
    assert [move.guess for move in player.game.moves] == ["recieve", "v"]


def test_the_teams_ending_has_stars_even_if_the_last_word_was_lost(practise):
    player = practise("owl", teams="Two teams")
    player.type("o")
    player.do("give_up")
    assert player.text("headline") == "Team Fox wins, 1 to 0!"
    assert player.find("stars_so_far").isVisible()
    assert not player.find("gallows").isVisible()


def test_meanings_are_offered_where_only_half_the_words_are_known(set_up):
    player = set_up("February\nWednesday\napple\nhouse", prompt="The meaning")
    assert player.chosen("prompt") == "The meaning"


def test_the_summary_has_no_empty_columns(practise):
    player = practise("owl")
    player.win()
    player.do("play_again")
    assert [n for n in range(5) if not player.find("results").isColumnHidden(n)] == [0, 1, 2]


def test_undo_cannot_spoil_a_word_that_was_right(practise):
    player = practise("owl")
    player.win()
    assert not player.action("undo").isEnabled()


def test_a_hint_gives_what_was_misspelt_and_a_short_spelling_still_counts(practise):
    player = practise("necessary")
    say(player, "necessery")
    player.do("hint")
    assert player.game.pattern == "______a__"
    player.do("hint")
    say(player, "necesry")
    assert player.text() == "Fill in all the open tiles first."
    player.press(Qt.Key.Key_Escape)
    say(player, "nesesary")
    assert player.game.moves[-1].guess == "nesesary"


def test_a_letter_too_many_is_shown(practise):
    player = practise("friend")
    player.type("friendd")
    assert player.text().startswith("You typed “friendd”, which is too long.")
