import pytest

from gallows_gui import Game, meaning
from gallows_gui.core.pool import Pool
from gallows_gui.lists.meanings import LeftOut, meaning_of, why_left_out
from gallows_gui.model.text.narration import greeting
from gallows_gui.modes.banter import speech, unknown_word
from tests.oracle import play

WORDS = "bail\nfail\nhail\nmail\ntree\nfree\n"


@pytest.fixture
def facing(launch, word_file):
    def start(opponent="greedy", words=WORDS):
        return launch(word_file(words), "--opponent", opponent, "--lives", 9, "--seed", 1)

    return start


def test_the_cheat_introduces_itself_until_one_game_is_over(launch):
    player = launch()
    assert player.text().startswith("I have not picked a word.")
    assert player.text("clue") == "An everyday word. No plurals or verb endings."
    player.do("give_up", "play_again")
    assert "I have not picked" not in player.text()


def test_a_dodge_names_the_words_given_up_and_is_no_help(facing):
    player = facing()
    assert player.find("words_left").accessibleName() == "6 words to hide behind"
    player.type("e")
    assert player.text() == "No E. Too slow!"
    assert player.find("given_up").accessibleName() == "Ruled out: free, tree"
    assert player.find("words_left").accessibleName() == "4 words to hide behind"
    player.type("z")
    assert player.text() == "No Z. None of my words has it."
    player.type("i")
    assert player.text() == "Yes, the letter I is in it. I had no way out."
    player.type("bfh")
    assert player.text() == "No H. Oh no. I am down to my last word!"
    assert not player.window.model.saved.assisted


@pytest.mark.parametrize("opponent", ["honest", "greedy", "mastermind"])
def test_ten_games_do_not_sound_alike(opponent):
    pool = Pool("", (), "abcdefghijklmnopqrstuvwxyz", None, {}, {})
    games = [Game.new(WORDS.split(), 4, 9, opponent, seed) for seed in range(10)]
    assert len({greeting(game, None, newcomer=False) for game in games}) >= 8
    won = [play(game, "ebfhmailtr") for game in games]
    said = {speech(game, pool, game.outcome, False).reply.replace(game.word, "") for game in won}
    assert len(said) >= 6


def test_the_honest_opponent_claims_no_dodge(facing):
    player = facing("honest", "otter\nheron\n")
    player.type("z")
    assert player.text() == "No Z."
    assert player.find("words_left").accessibleName() == "2 words still fit"
    player.do("give_up")
    assert player.text("story").endswith("at the start, and never changed it.")


@pytest.mark.parametrize(
    ("letters", "story"),
    [
        ("ebfhmail", "It could have been “hail”, until you tried H. It ended as “mail”."),
        ("ebf", "Greedy never picked a word. Besides “hail”, it still had “mail”."),
    ],
)
def test_the_ending_tells_what_the_cheat_did(facing, letters, story):
    player = facing()
    player.type(letters)
    player.finish()
    assert player.text("story") == story


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_ending_gives_the_meaning(launch, language):
    player = launch("--mode", "daily")
    player.do(f"language_{language}", "mode_play", "give_up")
    word = player.game.word
    assert player.text("meaning") == f"{word}: {meaning(word, language)}"


@pytest.mark.parametrize("mode", ["classic", "practice"])
@pytest.mark.parametrize(("word", "language"), [("because", "en"), ("fiets", "nl"), ("loutre", "")])
def test_a_word_of_the_users_own_list_gets_a_meaning(launch, word_file, mode, word, language):
    player = launch(word_file(word), "--mode", mode)
    player.do("give_up")
    assert player.text("meaning") == (f"{word}: {meaning(word, language)}" if language else "")


def test_an_inflected_word_means_what_its_base_does():
    assert meaning_of("otters", "en") == meaning_of("otter", "en")
    assert meaning("ducked") != meaning("duck")


@pytest.mark.parametrize(
    ("list_id", "word", "reason"),
    [
        ("bundled:en/everyday-2", "birds", "“birds” is a form of another word."),
        ("bundled:everyday", "birds", "“birds” is a form of another word."),
        ("bundled:en/everyday-2", "colour", "I do not have “colour”: Britain and America spell"),
        ("bundled:en/everyday-2", "acetate", "“acetate” is a real word, but not one of my"),
        ("bundled:en/everyday-2", "qwrtz", "I do not have “qwrtz”. That costs nothing."),
        ("bundled:en", "colour", "I do not have “colour”: this list is spelt the American way."),
        ("bundled:en/animals", "birds", "I do not have “birds”. That costs nothing."),
        ("file:/words.txt", "birds", "I do not have “birds”. That costs nothing."),
    ],
)
def test_a_word_that_is_not_in_the_list_gets_its_reason(list_id, word, reason):
    assert unknown_word(word, Pool(list_id, (), "", "en", {}, {})).startswith(reason)


@pytest.mark.parametrize(("word", "other"), [("color", "colour"), ("ladybug", "ladybird")])
def test_a_borrowed_meaning_keeps_the_spelling_that_was_played(word, other):
    assert meaning_of(word, "en") == (word, meaning(other))
    assert why_left_out(word, "en") is not LeftOut.INFLECTED
