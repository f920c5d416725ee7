"""What a screen reader is told. tests/end_to_end/test_by_ear.py listens to the real Orca."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QRadioButton

from gallows_gui.views.announcer import Announcer
from gallows_gui.views.radio_group import RadioGroup

Key = Qt.Key


@pytest.fixture
def hear(qtbot):
    def next_message(player):
        player.window.activateWindow()
        with qtbot.waitSignal(player.window.findChild(Announcer).spoke) as heard:
            pass
        return heard.args[0]

    return next_message


@pytest.fixture
def after(hear, qtbot):
    """What is said after typing a text, or pressing a key."""

    def said(player, keys):
        heard = []
        spoke = player.window.findChild(Announcer).spoke
        spoke.connect(heard.append)
        player.type(keys) if isinstance(keys, str) else player.press(keys)
        qtbot.waitUntil(lambda: bool(heard))
        return heard[0]

    return said


def labels_reached_by_tab(player, presses):
    names = []
    for _ in range(presses):
        player.press(Key.Key_Tab)
        if isinstance(label := player.window.focusWidget(), QLabel):
            names.append(label.accessibleName() or label.text())
    return names


def test_the_result_and_the_pattern_come_before_the_banter(launch, hear, after):
    player = launch("--mode", "play", "--seed", 5)
    assert "B, blank, blank, blank, blank, blank. 7 lives left. Par 4." in hear(player)
    assert after(player, "e") == (
        "Yes, the letter E is in it. B, blank, blank, blank, E, blank. 7 lives left. "
        "34 words to hide behind. You are on my trail. "
        "Ruled out: 67 words, such as “backup” and “bishop”."
    )
    assert after(player, "z").startswith("No Z. B, blank, blank, blank, E, blank. 6 lives left.")
    assert "6 lives left. Par 4. Tried and wrong: Z." in after(player, Key.Key_F5)


def test_spelling_gives_the_instruction_once_and_every_refusal(trap, hear, after):
    hear(trap)
    assert "Fill in the open tiles" in after(trap, Key.Key_Return)
    assert after(trap, "b") == "B."
    for _ in range(2):
        assert after(trap, Key.Key_Return) == "Fill in all the open tiles first."


def test_spelling_says_the_letters_that_show_too_and_keeps_the_pattern_apart(launch, hear, after):
    hear(player := launch("--mode", "play", "--seed", 5))
    pattern = "B, blank, blank, blank, blank, blank."
    after(player, Key.Key_Return)
    assert [after(player, letter) for letter in "ba"] == ["B.", "A."]
    so_far = "Your word so far: B, A, blank, blank, blank, blank. Esc clears the tiles."
    assert f"{pattern} {so_far} 7 lives left." in after(player, Key.Key_F5)
    assert after(player, "s") == "S."
    assert after(player, Key.Key_Escape) == f"Guess a letter, then. {pattern}"


def test_a_good_guess_in_a_puzzle_gives_its_result_before_the_praise(launch, hear, after):
    hear(player := launch("--mode", "puzzle", "--seed", 5))
    assert after(player, "o").startswith(
        "No O. A, L, blank, blank, blank. 1 life left. Still fit: alibi, alive. That’s the one!"
    )


def test_a_wrong_word_is_followed_by_the_pattern(trap, hear, after):
    trap.press(Key.Key_Return)
    trap.type("bail")
    hear(trap)
    assert "“bail”. blank, blank, blank, blank. 2 lives left." in after(trap, Key.Key_Return)


def test_a_puzzle_names_its_words(launch, hear):
    assert "Still fit: alibi, alive, alone, along, aloof." in hear(
        launch("--mode", "puzzle", "--seed", 5)
    )


def test_a_puzzles_keys_say_where_their_letters_are(launch):
    player = launch("--mode", "puzzle", "--seed", 5)
    said = [player.find(f"key_{letter}").accessibleDescription() for letter in "iq"]
    assert said == ["Its places: alibi 3, 5; alive 3", "In none of the words"]
    player.do("mode_play")
    assert player.find("key_i").accessibleDescription() == ""


def test_each_letter_that_cannot_be_spelt_is_named(trap, hear, after):
    trap.type("zq")
    trap.press(Key.Key_Return)
    hear(trap)
    assert "The letter Z cannot go there" in after(trap, "z")
    assert "The letter Q cannot go there" in after(trap, "q")


def test_be_the_cheat_says_how_to_answer(launch, hear, after):
    player = launch("--mode", "cheat", "--seed", 5)
    assert "Press 3 for No: 2 words." in hear(player)
    assert after(player, "3").startswith("No E. blank, blank, blank, V, blank. Robot’s lives: 2.")


def test_how_to_play_reads_in_order(trap):
    trap.do("how_to_play")
    text = trap.window.page.accessibleDescription()
    parts = "1. Guess", "A wrong letter", "2. It dodges", "You try E", "3. Corner", "Par is"
    assert sorted(parts, key=text.index) == list(parts)


def test_tab_gives_each_step_with_its_heading(trap):
    trap.do("how_to_play")
    steps = trap.window.page.findChildren(QLabel, "paragraph")
    assert [it for it in steps if it.accessibleName().startswith("2. It dodges. You try E.")]


def test_a_text_that_comes_back_on_a_page_is_read_again(trap):
    trap.do("how_to_play")
    next(it for it in trap.window.page.findChildren(QRadioButton) if not it.isChecked()).click()
    spoken = trap.window.page.spoken()
    assert (spoken.count("How to play."), "F1. How to play." in spoken) == (2, True)


def test_tab_steps_through_the_shortcuts(trap):
    trap.do("how_to_play")
    trap.choose("part", "Shortcuts")
    assert {"F1. How to play.", "Ctrl+Z. Undo."} <= set(labels_reached_by_tab(trap, 30))


def test_tab_steps_through_the_groups_of_a_solution(launch):
    player = launch("--mode", "puzzle", "--seed", 5)
    player.do("give_up", "solution")
    assert "No: alibi, alive." in labels_reached_by_tab(player, 10)


def test_a_form_is_read_with_its_fields_but_not_its_secret(launch):
    player = launch("--mode", "secret")
    player.find("secret").setText("otter")
    player.find("secret_clue").setText("It swims")
    assert player.window.page.spoken() == (
        "Secret word. Word: A word or phrase. Nobody sees it. Clue: It swims. "
        "Players: All together."
    )


def test_a_page_is_read_with_its_tick_boxes(trap):
    trap.do("new_list")
    trap.find("play_notes").click()
    spoken = trap.window.page.spoken()
    assert "(E finds é): not ticked. Guess notes such as (f) too: ticked." in spoken


def test_f5_reads_a_page(trap, hear, after):
    hear(trap)
    trap.do("give_up", "statistics")
    assert "Played: 1. Won: 0%." in after(trap, Key.Key_F5)


@pytest.mark.parametrize(
    ("mode", "facts"),
    [
        ("play", ["Lives: 6 of 7. Par 4. Tried and wrong: Z", "No Z.", "Word: B, blank"]),
        ("puzzle", ["Still fit: alibi"]),
    ],
)
def test_tab_reaches_the_state_of_the_game(launch, mode, facts):
    player = launch("--mode", mode, "--seed", 5)
    player.type("z" if mode == "play" else "")
    names = labels_reached_by_tab(player, 8)
    assert [fact for fact in facts if not any(name.startswith(fact) for name in names)] == []


def test_the_window_keeps_the_identity_by_which_orca_knows_it(trap):
    before = trap.window.metaObject().methodCount()
    trap.do("home", "statistics", "players", "results", "new_game", "lists", "new_list", "calendar")
    assert trap.window.metaObject().methodCount() == before


@pytest.mark.parametrize(
    ("arguments", "keys", "start", "end"),
    [
        (["--mode", "puzzle", "--seed", 5], "e", "You lost. Not that one.", "Enter: Try again."),
        (["--length", 5, "--lives", 1], "q", "You lost.", "Enter: Play again."),
    ],
)
def test_an_ending_says_the_outcome_first_and_the_way_on_last(
    launch, hear, after, arguments, keys, start, end
):
    hear(player := launch(*arguments))
    said = after(player, keys)
    assert (said[: len(start)], said[-len(end) :]) == (start, end)


def test_a_board_that_was_left_at_once_is_not_read(trap, hear):
    trap.do("home")
    assert hear(trap) == "Home."


def test_undo_is_brief(trap, hear):
    trap.type("b")
    hear(trap)
    trap.action("undo").trigger()
    assert hear(trap) == "Taken back. Play on. blank, blank, blank, blank. 3 lives left."


def test_a_solution_names_its_groups(launch):
    player = launch("--mode", "puzzle", "--seed", 5)
    player.do("give_up", "solution")
    assert "alibi" in player.window.page.spoken()


def test_the_editor_says_where_tab_has_led(trap, hear, after):
    trap.do("new_list")
    hear(trap)
    trap.press(Key.Key_Return)
    hear(trap)
    trap.type("owl")
    assert after(trap, Key.Key_Tab) == "Clue, row 1."


def test_an_ending_gives_its_verdict_once(launch, hear):
    player = launch("--mode", "play", "--seed", 5)
    player.type("zqxjvkwyfgmp")
    assert hear(player).lower().count("lost") == 1
    player.do("play_again")
    player.win()
    assert hear(player).count("You won!") == 1


def test_down_and_up_move_along_a_row_of_choices(trap):
    trap.do("new_game")
    group = trap.window.page.findChild(RadioGroup)
    first = group.value
    next(one for one in group.findChildren(QRadioButton) if one.isChecked()).setFocus()
    trap.press(Key.Key_Down)
    assert group.value != first
    trap.press(Key.Key_Up)
    assert group.value == first


def test_a_refused_key_says_so(launch, hear, after):
    hear(player := launch("--mode", "cheat", "--seed", 5))
    assert after(player, "e") == after(player, "9") == after(player, Key.Key_Return)
    assert after(player, "e").startswith("Answer with a number.")
    player.press(Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    assert hear(player) == "Review: not now."


def test_a_key_that_is_no_guess_gets_an_answer(trap, hear, after):
    hear(trap)
    assert after(trap, "5") == "Guess a letter."
    trap.do("give_up")
    hear(trap)
    assert after(trap, "5") == after(trap, "e") == "The game is over. Enter: Play again."


def test_the_editor_says_what_a_key_did(trap, hear, after):
    trap.do("new_list")
    trap.paste("owl\nwren")
    hear(trap)
    trap.press(Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    assert after(trap, Key.Key_Delete) == "Cleared 1 cell. Word, row 1."
    trap.find("undo_edit").click()
    assert hear(trap) == "Taken back. Word, row 1. owl."


def test_the_editor_says_how_many_cells_are_chosen(trap, hear):
    trap.do("new_list")
    trap.paste("owl\nwren")
    hear(trap)
    trap.press(Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    for key in (Key.Key_Down, Key.Key_Right):
        trap.press(key, Qt.KeyboardModifier.ShiftModifier)
    assert hear(trap) == "4 cells are chosen."
    trap.press(Key.Key_X, Qt.KeyboardModifier.ControlModifier)
    assert "Cut 4 cells." in hear(trap)


def test_a_row_with_a_warning_sign_says_why(trap):
    trap.do("new_list")
    trap.paste("owl\tflies\nwren\tsings")
    trap.press(Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    trap.press(Key.Key_Delete)
    spoken = trap.cells("entries", Qt.ItemDataRole.AccessibleTextRole)
    assert spoken[0][0].strip() == "(This row has no word yet.)"


def test_a_lessons_clue_is_called_a_clue(launch, word_file, hear):
    player = launch(word_file("word,clue\nsea lion,barks\n", "list.csv"), "--mode", "practice")
    assert "Clue: barks." in hear(player)
    assert "Clue: barks" in labels_reached_by_tab(player, 8)


def test_a_misspelling_is_spelt_out_once(launch, word_file, hear, after):
    player = launch(word_file("word,clue\nsea lion,barks\n", "list.csv"), "--mode", "practice")
    player.press(Key.Key_Return)
    player.type("sealoin")
    hear(player)
    assert after(player, Key.Key_Return).endswith(
        "s, e, a, space, l, blank, blank, n. 7 lives left."
    )


def test_the_review_reads_the_pattern_that_the_last_guess_left(launch):
    player = launch("--mode", "play", "--seed", 3)
    player.type("eao")
    player.do("give_up", "review")
    player.press(Key.Key_End)
    assert "O, a hit. Word: B, blank, blank, blank, blank, O, blank." in player.window.page.spoken()
    assert player.find("kept_words").accessibleDescription() == "billion, bulldog"


def test_undo_in_an_unchanged_list_says_so(trap, hear):
    trap.do("new_list")
    hear(trap)
    trap.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert hear(trap) == "There is nothing to take back."


def test_the_warning_about_help_says_how_to_look(trap, hear):
    hear(trap)
    trap.do("scenes")
    assert hear(trap).endswith("Press the same keys again to look.")


def test_later_keeps_the_focus_until_the_last_sheet(trap):
    trap.do("puzzles")
    later, turns = trap.find("later"), 0
    later.setFocus()
    while later.isEnabled():
        assert trap.window.focusWidget() is later
        trap.press(Key.Key_Space)
        turns += 1
        assert turns < 20
    assert turns > 2
    assert trap.window.focusWidget().objectName().startswith("number_")


def test_an_emptied_secret_word_is_said_to_be_so(launch, hear):
    hear(player := launch("--mode", "secret"))
    player.type("housr")
    player.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert hear(player) == "The word is empty now."
