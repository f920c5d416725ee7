import csv

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

WORDS = {"otter": "swims in rivers", "New Zealand": "far away", "heron": "=wades", "yo-yo": "a toy"}
TABLE = "word,clue\n" + "".join(f"{word},{clue}\n" for word, clue in WORDS.items())
ENTER = Qt.Key.Key_Return


def entry(player):
    return player.window.model.pool.spelling(player.game.word)


def play_round(player, missing=()):
    seen = []
    while player.page == "board":
        seen.append(entry(player))
        if seen[-1] in missing:
            player.do("give_up")
        else:
            player.spell_or_guess(player.game.word)
        player.press(Qt.Key.Key_F2)
    return seen


def score(player):
    return player.find("scoreboard").accessibleName()


def test_a_whole_lesson(launch, tmp_path):
    teacher = launch()
    teacher.paste("otter\tswims\nheron\twades\nbadgr\tdigs\nvole\tsqueaks\n")
    view = teacher.find("entries")
    view.setCurrentIndex(view.model().index(2, 0))
    teacher.press(ENTER)
    teacher.type("badger")
    teacher.press(ENTER)
    teacher.tick("entries", "vole", False)
    teacher.click("practise")
    teacher.choose("teams", "Two teams")
    teacher.find("team_2").setText("<b>Owls")
    teacher.press(ENTER)

    assert (teacher.text("place"), teacher.game.lives) == ("1 of 3", 8)
    first = entry(teacher)
    teacher.type("z" + first)
    assert score(teacher) == f"Team Fox: 0. <b>Owls: {len(first) + 3}."
    teacher.window.close()

    later = launch()
    assert (later.text("headline"), score(later)) == ("You won!", score(teacher))
    later.press(Qt.Key.Key_F2)
    assert (later.text("place"), score(later)[-19:]) == ("2 of 3", "Your turn, <b>Owls.")
    missed = entry(later)
    assert sorted([first, *play_round(later, [missed])]) == ["badger", "heron", "otter"]
    assert later.text("verdict").startswith("Right: 2 of 3.")
    assert later.cells("results")[0][:2] == [missed, "Missed"]
    later.click("save_summary")
    later.pick_file(tmp_path / "summary.csv")
    with (tmp_path / "summary.csv").open(encoding="utf-8-sig") as file:
        assert [row[:5] for row in csv.reader(file)][1:] == later.cells("results")
    later.click("practise_missed")
    assert (later.text("place"), play_round(later)) == ("1 of 1", [missed])
    assert not later.find("practise_missed").isVisible()


def test_each_entry_comes_once_with_its_clue_though_the_list_changes(
    practise_file, launch, tmp_path
):
    player = practise_file(TABLE)
    assert (player.text("clue"), player.game.opponent) == (WORDS[entry(player)], "honest")
    player.type("z")
    (tmp_path / "list.csv").write_text("badger\n")
    later = launch()
    assert sorted(play_round(later)) == sorted(WORDS)
    later.click("copy_summary")
    assert "\t'=wades" in QGuiApplication.clipboard().text()
    later.press(Qt.Key.Key_F2)
    assert entry(later) == "badger"


def test_a_round_waits_while_another_mode_is_played(practise_file):
    player = practise_file(TABLE)
    player.do("give_up", "play_again", "mode_daily", "mode_practice")
    assert player.text("place") == "2 of 4"


def test_the_entries_missed_most_come_first(practise_file):
    player = practise_file(TABLE)
    for missing in (["heron", "otter"], ["otter"]):
        play_round(player, missing)
        player.press(Qt.Key.Key_F2)
    assert play_round(player)[:2] == ["otter", "heron"]


def test_rounds_of_a_chosen_size_get_through_a_long_list(practise_file):
    words = [f"{one}{two}a" for one in "bcdfg" for two in "lmnrstv"]
    player = practise_file("\n".join(words))
    assert player.text("place") == "1 of 20"
    player.do("new_game")
    player.choose("round_size", "10 words")
    player.click("accept")
    first = play_round(player)
    player.press(Qt.Key.Key_F2)
    assert len({*first, *play_round(player)}) == 20


def test_a_misspelt_word_costs_a_life_and_a_hint_gives_a_letter(practise_file):
    player = practise_file("word\nbecause\n")
    for _ in range(2):
        player.do("say_word")
        player.type("becuase")
        player.press(ENTER)
    player.do("hint")
    assert (player.game.misses, player.game.pattern) == (1, "___a___")
    assert player.window.model.saved.assisted


def test_either_side_can_be_guessed_and_the_clue_kept_back(practise_file):
    player = practise_file("English,French\notter,la loutre\nbadger,le blaireau\n")
    player.do("new_game")
    player.choose("side", "Words like “la loutre”")
    player.choose("prompt", "Clue if asked")
    player.click("accept")
    assert player.text("clue") == ""
    player.click("show_clue_button")
    pairs = {("la loutre", "otter"), ("le blaireau", "badger")}
    assert (entry(player), player.text("clue")) in pairs
    assert not player.window.model.saved.assisted


def test_points_turns_and_undo(practise_file):
    player = practise_file("word\nbanana\n")
    player.do("new_game")
    player.choose("teams", "Two teams")
    player.click("accept")
    seen = []
    for deed in (lambda: player.type("a"), lambda: player.type("z"), lambda: player.do("hint")):
        deed()
        seen.append(score(player))
    player.type("n")
    assert (seen[0], seen[2]) == (
        "Team Fox: 3. Team Owl: 0. Your turn, Team Fox.",
        "Team Fox: 3. Team Owl: 0. Your turn, Team Owl.",
    )
    assert player.text("headline").endswith("Team Owl wins, 5 to 3!")
    for expected in reversed(seen):
        player.do("undo")
        assert score(player) == expected


def test_practice_is_offered_first_for_a_small_list(launch, word_file):
    player = launch()
    player.open_list(word_file("otter\nheron\n"))
    player.click("take_offer")
    player.click("accept")
    assert player.text("place") == "1 of 2"
    player.do("mode_classic", "new_game")
    player.choose("list", "list.txt")
    assert player.chosen("mode") == "Practice"


def test_a_friends_code_or_a_past_word_does_not_take_the_place_of_the_round(launch):
    player = launch("--mode", "practice", "--length", 5)
    player.type("qz")
    player.do("give_up", "share", "play_again")
    player.do("paste")
    assert player.text("place") == "1 of 1"
    player.do("give_up", "play_again")
    assert player.text("place") == "2 of 20"
    player.do("statistics")
    player.find("past_games").selectRow(2)
    player.find("open_game").click()
    player.do("retry", "give_up", "mode_practice")
    assert launch("--mode", "practice").text("place") == "2 of 20"


def test_a_round_outlasts_clear_and_a_finished_one_makes_way(practise_file, launch):
    player = practise_file(TABLE)
    player.do("give_up", "statistics")
    player.find("clear").click()
    next(one for one in player.dialog().buttons() if one.text() == "Delete").click()
    later = launch()
    later.press(Qt.Key.Key_F2)
    assert len(play_round(later)) == 3
    assert not launch().game.over


def go_to_round_of(player, word):
    player.do("statistics")
    player.choose("part", "Past games")
    player.find("past_games").selectRow([row[1] for row in player.cells("past_games")].index(word))
    player.click("open_round")


def test_a_round_left_between_two_words_goes_on_from_any_of_its_games(practise_file, launch):
    player, seen = practise_file(TABLE), []
    for step in (["give_up", "play_again"], ["give_up"]):
        seen.append(entry(player))
        player.do(*step)
    later = launch("--mode", "practice", "--seed", 1)
    go_to_round_of(later, seen[0])
    assert later.text("place") == "3 of 4"
    assert sorted(seen + play_round(later)) == sorted(WORDS)


def test_a_summary_offers_a_new_round_of_its_own_list(practise_file, launch, word_file):
    play_round(practise_file(TABLE))
    later = launch(word_file("owl\nwren\n", "birds.txt"), "--mode", "practice")
    go_to_round_of(later, "otter")
    later.click("new_round")
    assert later.chosen("list") == "list.csv"


def test_the_summary_of_an_earlier_round_opens_over_the_live_game(practise_file):
    player = practise_file(TABLE)
    play_round(player, ["heron"])
    player.do("mode_play")
    live = player.game
    go_to_round_of(player, "otter")
    assert (player.text("verdict"), player.game) == ("Right: 3 of 4.", live)
    player.click("practise_missed")
    assert (player.text("place"), entry(player)) == ("1 of 1", "heron")


def test_going_back_to_a_round_moves_none_of_its_words_in_past_games(practise_file):
    player = practise_file(TABLE)
    player.do("give_up", "mode_play", "give_up", "statistics")
    before = player.cells("past_games")
    player.do("mode_practice", "statistics")
    assert player.cells("past_games") == before


def test_new_game_during_a_round_opens_on_practice_and_its_list(practise_file):
    player = practise_file(TABLE)
    player.do("new_game")
    assert (player.chosen("mode"), player.chosen("list")) == ("Practice", "list.csv")
