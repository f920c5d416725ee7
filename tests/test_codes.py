from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from gallows_gui.core.cancelling import never
from gallows_gui.core.history import History
from gallows_gui.core.lives import Level
from gallows_gui.core.proofs import prove
from gallows_gui.core.setup import Setup
from gallows_gui.lists.open_list import OpenList, bundled_list
from gallows_gui.modes import codes, mode_of
from gallows_gui.modes.codes import CodeError, code_of, deal_code
from gallows_gui.modes.dealing import Dealing
from tests.storage.files import open_store, varied_profile

CODE = "16EJ-585V-SQF7"


def dealt(text):
    return deal_code(text, prove, lambda _: History(), never)


def test_a_released_code_keeps_its_game():
    saved = dealt(CODE)
    assert (saved.mode, saved.details["number"], code_of(saved)) == ("daily", 359, CODE)


@pytest.mark.parametrize(
    ("code", "mode", "word"),
    [
        ("087Y-EG1A-D32B", "play", "vague"),
        ("087Y-E611-8DVC", "play", "dansen"),
        ("088E-XRJ3-0EBB", "classic", "miserably"),
        ("087Y-4163-9GXD", "puzzle", "vrezen"),
        ("087Y-2G8B-8VMJ", "cheat", "spring"),
        ("0CVB-0JV2-AQKE", "practice", "polarbear"),
    ],
)
def test_released_codes_of_the_other_modes_keep_their_games(code, mode, word):
    saved = dealt(code)
    assert (saved.mode, saved.game.word) == (mode, word)


@pytest.mark.parametrize(
    "line", Path(__file__).with_name("released_codes.txt").read_text(encoding="utf-8").splitlines()
)
def test_released_codes_of_every_list_keep_their_games(line):
    saved = dealt(line.split()[0])
    game = saved.game
    found = (code_of(saved), saved.mode, saved.pool.list_id, game.pattern, game.lives)
    assert " ".join(map(str, (*found, game.opponent, game.word, len(game.candidates)))) == line


@pytest.mark.parametrize("seed", [None, 0, -7, 2**48])
@pytest.mark.parametrize(
    "setup",
    [
        Setup("play", "bundled:everyday", opponent="honest"),
        Setup("play", "bundled:en", 12, "mastermind", Level.HARD),
        Setup("classic", "bundled:nl", None, "honest", Level.CUSTOM, 26),
        Setup("classic", "bundled:nl", 24),
        Setup("daily", "bundled:nl"),
        Setup("puzzle", "bundled:everyday"),
        Setup("cheat", "bundled:everyday"),
    ],
    ids=lambda setup: setup.mode,
)
def test_a_code_gives_the_same_deal(setup, seed):
    saved = mode_of(setup.mode).deal(Dealing(bundled_list(setup.list_id), setup, prove, seed))
    again = dealt(code_of(saved))
    assert (again.game, again.mode, again.pool) == (saved.game, saved.mode, saved.pool)
    assert seed is not None or len(code_of(saved)) == len(CODE)


def test_games_of_version_1_have_codes(profile):
    varied_profile(profile)
    store = open_store(profile / "games.sqlite3", pytest.fail)
    games = [store.load(row.id) for row in store.summaries()]
    store.close()
    for saved in games:
        if saved.pool.list_id.startswith("bundled"):
            assert dealt(code_of(saved)).game.deal == saved.game.deal
        else:
            assert code_of(saved) == ""


@pytest.mark.parametrize(
    "text",
    [
        "16ej585vsqf7",
        " I6 ej 58 5v\nsq f7 ",
        "l 6 E J 5 8 5 V S Q F 7",
        "Hey! Beat this, 2 misses:\n🟩❌ code 16EJ–585V–SQF7. See you at 8",
    ],
)
def test_case_spacing_lookalikes_and_other_words_do_not_matter(text):
    assert code_of(dealt(text)) == CODE


def test_no_slip_of_the_finger_gives_a_game():
    plain = CODE.replace("-", "")
    slips = {
        plain[:at] + digit + plain[at + 1 :]
        for at in range(12)
        for digit in [*"0123456789ABCDEFGHJKMNPQRSTUVWXYZ", ""]
    }
    slips |= {plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(11)}
    for slip in slips - {plain} | {"", "0" * 12, "hello " * 9_000}:
        with pytest.raises(CodeError, match="not right"):
            dealt(slip)


def test_a_code_from_another_version_of_the_list_is_refused(monkeypatch):
    usual, gone = bundled_list("bundled:everyday"), dealt(CODE).game.word
    reading = replace(
        usual.reading, playable=[one for one in usual.reading.playable if one != gone]
    )
    monkeypatch.setattr(
        codes, "bundled_list", lambda list_id: OpenList(list_id, reading, usual.choices, "")
    )
    with pytest.raises(CodeError, match="another version"):
        dealt(CODE)


def test_a_shared_message_is_pasted_on_the_board(launch):
    sender = launch("--opponent", "honest")
    sender.do("give_up", "share")
    receiver = launch("--mode", "puzzle")
    receiver.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert (receiver.game.deal, receiver.game.over) == (sender.game.deal, False)


def test_a_mistyped_code_stays_to_be_put_right(launch):
    player = launch("--code", CODE[:-1] + "8")
    assert (player.page, player.text("code")) == ("code", CODE[:-1] + "8")
    assert player.text("trouble").startswith("That code is not right")
    player.press(Qt.Key.Key_Backspace)
    player.type("7")
    player.press(Qt.Key.Key_Return)
    assert (player.page, player.game) == ("board", dealt(CODE).game)
    assert launch("--code", *CODE.lower().split("-")).game == player.game


@pytest.mark.parametrize(
    "arguments", [["--code", CODE, "--lives", 3], ["--mode", "daily", "--length", 5]]
)
def test_arguments_that_cannot_act_are_refused(launch, arguments, capsys):
    with pytest.raises(SystemExit):
        launch(*arguments)
    assert arguments[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (CODE, True),
        (CODE[:-1] + "8", True),
        ("Beat this: 16ej 585v sqf7, if you can", True),
        ("otter\nheron\nbadger", False),
        ("\n".join(bundled_list("bundled:everyday").by_length[4]), False),
    ],
    ids=["code", "slip", "message", "list", "words of four letters"],
)
def test_pasted_text_is_a_code_only_where_one_was_meant(text, meant):
    assert codes.looks_like_code(text) is meant
