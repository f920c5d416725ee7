import json
from itertools import islice, product
from pathlib import Path

import pytest

from gallows_gui import select
from gallows_gui.wordlists import Entry, WordListError, read_text, read_word_list
from gallows_gui.wordlists.alphabet import without_stress
from gallows_gui.wordlists.reader import from_entries
from tests.wordlists.documents import BULLET, docx, ods, paragraph

SAMPLES = Path(__file__).parent / "samples" / "entries"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
REFUSED = {"anki-html-cards.txt": "Anki", "yaml-records.yaml": "YAML", "js-objects.js": "code"}


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - REFUSED))
def test_samples(name):
    found, expected = read_word_list(SAMPLES / name), EXPECTED[name]
    assert list(found.playable) == expected.get("entries", list(found.playable))
    assert set(expected.get("includes", ())) <= set(found.playable)
    assert set(expected.get("written", ())) <= {entry.text for entry in found.entries}
    assert expected.get("clues", {}).items() <= found.clues.items()
    assert expected.get("categories", {}).items() <= found.categories.items()


@pytest.mark.parametrize("name", REFUSED)
def test_an_unsupported_form_is_named(name):
    with pytest.raises(WordListError, match=f"(read|are).* {REFUSED[name]}"):
        read_word_list(SAMPLES / name)


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "la loutre\nle héron\nl’ours",
        "Easy come, easy go\nNo pain, no gain\nLook before you leap",
        "Ready, steady, go!\nStop, look and listen\nMind the gap\nKeep left\nAll aboard",
        "break a leg\nspill the beans\nhit the sack",
        "Star Wars: A New Hope\nAlien\n2001: A Space Odyssey\nMission: Impossible",
        "Apollo 13\nCatch 22\nJaws\nArea 51",
        "AC/DC\nQueen\nSimon & Garfunkel\nR&B",
        "THE LION KING\nGONE WITH THE WIND\nBACK TO THE FUTURE",
        "Тише едешь дальше будешь\nСемь раз отмерь один отрежь",
        "A cold kettle makes no tea.",
    ],
)
def test_sayings_and_titles_stay_whole(read, text, name):
    assert [entry.text for entry in read(text, name).entries] == text.split("\n")


@pytest.mark.parametrize(
    "text",
    [
        "front,back\nhot,cold\nup,down",
        "Hot,Cold\nUp,Down\nFront,Back\nDay,Night",
        "term,trimestre\nschool,école",
        "New Zealand,Wellington\nFrance,Paris\nSouth Africa,Pretoria",
        "le chat,cat\nl'école,school\nla pomme de terre,potato",
        "a cold kettle,no tea\nmiss the last bus,too late",
    ],
)
def test_the_first_column_is_played_whole(text):
    assert read_text(text).entries == tuple(Entry(*row.split(",")) for row in text.split("\n"))


@pytest.mark.parametrize(
    "text",
    [
        "Animals:\notter\nsea lion\nFruit:\nmango\nkiwi",
        "Animals\notter\nsea lion\n\nFruit\nmango\nkiwi",
        "# Food and more\n## Animals\n- otter\n- sea lion\n## Fruit\n- mango\n- kiwi",
        "[Animals]\notter\nsea lion\n[Fruit]\nmango\nkiwi",
        "Category: Animals\notter\nsea lion\nCategory: Fruit\nmango\nkiwi",
        "Animals: otter\nAnimals: sea lion\nFruit: mango\nFruit: kiwi",
        "otter\tAnimals\nsea lion\tAnimals\nmango\tFruit\nkiwi\tFruit",
        "Animals\notter,swims\nsea lion,barks\n\nFruit\nmango,sweet\nkiwi,green",
        '{"Animals": ["otter", "sea lion"], "Fruit": ["mango", "kiwi"]}',
        '[{"topic": "Animals", "words": ["otter", "sea lion"]},'
        ' {"topic": "Fruit", "words": ["mango", "kiwi"]}]',
    ],
)
def test_categories(text):
    expected = {"otter": "Animals", "sea lion": "Animals", "mango": "Fruit", "kiwi": "Fruit"}
    assert read_text(text).categories == expected


def test_a_title_is_no_category():
    assert not read_text("Animals:\notter\nheron").categories


def test_forms_keep_the_shape_and_spellings_keep_the_capitals():
    found = from_entries(
        map(Entry, [" New  Zealand", "L'École", "Apollo 13", "käse", "käse", "13"])
    )
    assert found.playable == ("new zealand", "l'école", "apollo 13", "käse")
    assert [it.text for it in found.entries] == ["New Zealand", "L'École", "Apollo 13", "käse"]
    assert found.words == ("käse",)


def test_a_clue_keeps_its_joiners_and_is_never_the_answer():
    assert not read_text("word\tclue\nsea lion\tSEALION\ncafé\tCafe!\n").clues
    assert read_text("کتاب\tمی\u200cخوانند\nآب\tمی\u200cنوشند").clues["کتاب"] == "می\u200cخوانند"


@pytest.mark.parametrize(
    ("word", "clue", "stays"),
    [
        ("cat", "Cat", False),
        ("cat", "(c-a-t)", False),
        ("école", "Ecole", False),
        ("ecole", "École", False),
        ("'tis", "tis", False),
        ("œuf", "oeuf", False),
        ("cat", "kat", True),
        ("cat", "cut", True),
    ],
)
def test_a_clue_goes_only_if_it_is_the_word_again(word, clue, stays):
    (entry,) = from_entries([Entry(word, clue)], fold_accents=True).entries
    assert entry.clue == (clue if stays else None)


@pytest.mark.parametrize("between", [0, 10_000])
def test_capitals_count_the_same_however_far_apart_the_rows_are(between):
    texts = ["Polish", *islice(map("".join, product("abcdefghij", repeat=4)), between), "polish"]
    (skipped,) = read_text("\n".join(texts)).skipped
    assert (skipped.count, skipped.restorable) == (1, ("Polish",))
    typed = from_entries(map(Entry, texts)).entries_of("polish")
    assert [entry.text for entry in typed] == ["Polish", "polish"]


def test_a_dictionary_keeps_its_phrases_only_by_choice(read):
    words = ["".join(letters) for letters in product("abcdefghijklm", repeat=3)]
    text = "\n".join([*words, "abe's", "ad hoc"])
    assert read(text).playable == tuple(words)
    assert read(text, restored=["abe's"]).playable[-1] == "abe's"
    assert read(text, keep_phrases=True).playable[-2:] == ("abe's", "ad hoc")


@pytest.mark.parametrize(
    ("written", "played"),
    [
        ("año árbol", "año arbol"),
        ("pöytä äiti kissa", "pöytä äiti kissa"),
        ("båt björn idé", "båt björn ide"),
        ("Käse Bär Löwe", "kase bar lowe"),
    ],
)
def test_folding_keeps_a_languages_own_letters(written, played):
    found = from_entries(map(Entry, written.split()), fold_accents=True)
    assert found.playable == tuple(played.split())


def test_without_stress():
    assert without_stress("Москва\u0301 й דָּג café") == "Москва й דג café"


def test_a_word_document_with_headings_a_list_and_a_table(read):
    heading = '<w:pStyle w:val="Heading1"/>'
    rows = [("Word", "Clue"), ("pike", "a | b"), ("perch", "striped")]
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    table = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    birds = paragraph("Birds", heading) + paragraph("barn </w:t><w:t>owl", BULLET)
    assert read(docx(f"{birds}{paragraph('Fish', heading)}<w:tbl>{table}</w:tbl>")).entries == (
        Entry("barn owl", None, "Birds"),
        Entry("pike", "a | b", "Fish"),
        Entry("perch", "striped", "Fish"),
    )


def test_the_padding_of_a_sheet_costs_nothing(read):
    found = read(ods([["otter", (16383, "")], (2, ["heron"]), (1048000, [(16384, "")])]))
    assert found.words == ("otter", "heron")


def test_an_affix_that_changes_nothing_makes_a_word_where_it_applies(read, tmp_path):
    affixes = "FLAG long\nNEEDAFFIX ()\nSFX S. 0 0/L' [^s]\nSFX a0 er er er\nSFX n0 0 0/() .\n"
    (tmp_path / "fr.aff").write_text(affixes)
    text = "4\nmaison/S.()\nbras/S.()\nparler/a0()\nfin/n0()\n"
    assert read(text, "fr.dic").words == ("maison", "parler")


def test_select_on_a_list_of_phrases_names_the_cause(tmp_path, monkeypatch):
    (tmp_path / "words.txt").write_text("sea lion\nbarn owl\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="no word in words"):
        select("________", "", "a")
