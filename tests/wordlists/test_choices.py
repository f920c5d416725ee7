import json
from dataclasses import asdict

import pytest

from gallows_gui.wordlists import Choices, WordListError, read_text
from tests.wordlists.documents import workbook


def test_choices_survive_json():
    choices = Choices(header=False, left_out=("a",), restored=("b",))
    assert Choices(**json.loads(json.dumps(asdict(choices)))) == choices


def test_the_first_row_is_a_header_or_not(read):
    assert read("hot,cold\nup,down\n").header is False
    assert read("hot,cold\nup,down\n", header=True).words == ("up",)
    assert read("word,clue\nup,down\n").header is True
    assert read("word,clue\nup,down\n", header=False).words == ("word", "up")
    assert read("otter\nheron\n").header is None


def test_each_line_is_one_entry(read):
    lines = ("otter - swims", "sharp # a sign", "a, b, c")
    assert read("\n".join(lines), layout="lines").playable == lines


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Animals\n\notter\n# birds\nheron\n", ["Animals", "otter", "birds", "heron"]),
        ("Paris,France\notter,swims\nheron,wades\n", ["Paris", "otter", "heron"]),
        ("word,count\notter,1\nTotal,1\n", ["otter", "Total"]),
    ],
)
def test_what_was_skipped_can_be_restored_in_its_place(read, text, entries):
    restorable = [it for skipped in read(text).skipped for it in skipped.restorable]
    found = read(text, restored=restorable)
    assert ([entry.text for entry in found.entries], found.skipped) == (entries, ())


def test_an_entry_can_be_left_out_in_all_its_spellings(read):
    found = read("Polish\npolish\notter\nSea Lion\n", left_out=["polish", "Sea Lion"])
    assert (found.playable, found.skipped[0].restorable) == (("otter",), ("polish", "Sea Lion"))
    with pytest.raises(WordListError, match="left out"):
        read("otter\n", left_out=["otter"])


def test_column_numbers_count_empty_columns_and_put_phrases_last(read):
    data = workbook(About=[["Read me first"]], River=[[None, "otter"], [None, "heron"]])
    assert read(data).column == 1
    assert read(data, column=2).playable == ("read me first",)


def test_an_error_in_pasted_text_names_no_file():
    with pytest.raises(WordListError, match="this text: no entry"):
        read_text(" 12 \r\n")
