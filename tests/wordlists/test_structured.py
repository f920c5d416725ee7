import json

import pytest

from gallows_gui.wordlists import WordListError

RIVER = ("otter", "badger", "heron")
CLUES = {"otter": "swims well", "badger": "digs", "heron": "wades about"}
RECORDS = [{"id": 1, "word": word, "definition": clue} for word, clue in CLUES.items()]


@pytest.mark.parametrize(
    "document",
    [
        ["otter", None, "badger", 3, "heron"],
        dict.fromkeys(RIVER, 1),
        dict(zip("123", RIVER, strict=True)),
        {"title": "River", "tags": ["nature", "easy", "wet", "wild"], "words": RIVER},
        {"meta": {"author": "Sam", "language": "English"}, "data": {"animals": RIVER}},
        {"mammals": RIVER[:2], "birds": RIVER[2:]},
        {"5": ["otter"], "6": ["badger", "heron"]},
        [{"topic": "mammals", "words": RIVER[:2]}, {"topic": "birds", "words": RIVER[2:]}],
        [{"topic": "mammals", "animals": RIVER[:2]}, {"topic": "birds", "animals": RIVER[2:]}],
        {"mammals": {"level": 1, "words": RIVER[:2]}, "birds": {"level": 2, "words": RIVER[2:]}},
        [{"word": word, "synonyms": ["beast", "creature"]} for word in RIVER],
        [[word, 12] for word in RIVER],
        [["otter"], ["badger", "heron"]],
        [RIVER],
    ],
)
def test_json_lists(read, document):
    assert read(json.dumps(document), "list.json").words == RIVER


@pytest.mark.parametrize(
    "document",
    [
        CLUES,
        RECORDS,
        list(CLUES.items()),
        {"title": "River", "entries": RECORDS},
        {"title": "River", "words": CLUES},
        {"title": "River", "words": {"otter": CLUES["otter"]} | CLUES, "tags": ["wet"]},
        {"mammals": RECORDS[:2], "birds": RECORDS[2:]},
        {str(number): record for number, record in enumerate(RECORDS)},
        [{word: clue} for word, clue in CLUES.items()],
        [{"kind": "animal", "q": clue, "a": word} for word, clue in CLUES.items()],
        {word: {"pos": "noun", "meaning": clue} for word, clue in CLUES.items()},
        {word: [clue, "another meaning"] for word, clue in CLUES.items()},
        [{"word": word, "meanings": [{"definition": clue}]} for word, clue in CLUES.items()],
    ],
)
def test_json_with_clues(read, document):
    found = read(json.dumps(document, indent=2))
    assert (found.words, found.clues) == (RIVER, CLUES)


@pytest.mark.parametrize("form", ["// river\n{}", "```json\n{}\n```\n", "const words = {};\n"])
def test_json_copied_from_elsewhere(read, form):
    assert read(form.format(json.dumps(RECORDS))).words == RIVER


def test_json_lines(read):
    found = read("\n".join(map(json.dumps, RECORDS)), "list.jsonl")
    assert (found.words, found.clues, found.clean) == (RIVER, CLUES, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["otter", "bad', "JSON is incomplete"),
        ('["otter", tr', "JSON is incomplete"),
        ('["otter",\n"badger" "heron"]', "JSON is damaged at line 2"),
        ("[]", "no entry"),
    ],
)
def test_bad_json(read, text, cause):
    with pytest.raises(WordListError, match=cause):
        read(text, "list.json")


KVTML_1 = """<?xml version="1.0" encoding="ISO-8859-2"?>
<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml><lesson><desc no="1">Rzeka</desc></lesson>
<e><o l="pl">żółw<conjugation><t n="x">nie</t></conjugation></o><t>ma skorupę</t></e>
<e><o>wydra</o><t/></e></kvtml>"""

KVTML_2 = """<kvtml version="2.0"><identifiers>
<identifier id="0"><name>English</name><locale>en</locale></identifier>
<identifier id="1"><name>Türkçe</name><locale>tr_TR</locale></identifier></identifiers>
<entries><entry id="0"><translation id="0"><text>Bear</text>
<conjugation><tense>past</tense><singular><text>bore</text></singular></conjugation></translation>
<translation id="1"><text>AYI</text></translation></entry></entries></kvtml>"""


def test_kvtml_1_in_its_declared_encoding(read):
    found = read(KVTML_1.encode("iso8859-2"), "list.kvtml")
    assert found.words == ("żółw", "wydra")
    assert (found.clues, found.language, found.clean) == ({"żółw": "ma skorupę"}, "pl", True)


def test_kvtml_2_offers_each_language(read):
    found = read(KVTML_2)
    assert (found.clues, found.columns) == ({"bear": "AYI"}, ("English", "Türkçe"))
    assert found.guesses
    turkish = read(KVTML_2, column=1)
    assert (turkish.clues, turkish.language) == ({"ayı": "Bear"}, "tr")


def test_kvtml_keeps_each_clue_with_its_card_where_sides_are_missing(read):
    cards = '<e><o>otter</o></e><e><o/><t>lost</t></e><e><o r="digs">mole</o><t>mol</t></e>'
    found = read(f"<kvtml>{cards}<e><o>vole</o><t>woelmuis</t></e></kvtml>")
    assert found.words == ("otter", "mole", "vole")
    assert found.clues == {"mole": "digs", "vole": "woelmuis"}


def test_kvtml_plays_the_translation_with_the_comment_as_a_note_and_reports_a_lone_one(read):
    cards = '<e><o l="de" r="irregular">essen</o><t l="en">to eat</t></e><e><o/><t>window</t></e>'
    found = read(f'<kvtml>{cards}<e><o r="a drink">Tee</o></e></kvtml>')
    assert found.clues == {"essen": "to eat", "tee": "a drink"}
    assert (found.notes, found.skipped[0].examples) == ({"essen": "irregular"}, ("window",))


def test_kvtml_loses_no_letter_that_is_written_by_its_name(read):
    cards = "<e><o>caf&eacute; noir</o><t>cr&egrave;me &unknown;</t></e>"
    found = read(f'<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml>{cards}</kvtml>')
    assert found.clues == {"café noir": "crème &unknown;"}


@pytest.mark.parametrize("definition", ['"otter"', 'SYSTEM "word.txt"'])
def test_xml_entities_are_refused(read, tmp_path, definition):
    (tmp_path / "word.txt").write_text("otter")
    with pytest.raises(WordListError, match="entities"):
        read(f"<!DOCTYPE kvtml [<!ENTITY w {definition}>]><kvtml><e><o>&w;</o></e></kvtml>")


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD !\nONLYINCOMPOUND c\nNEEDAFFIX n", ["MS", "M!", "c", "nS"]),
        ("FLAG long\nFORBIDDENWORD Fw\nONLYINCOMPOUND Cx", ["aFwb", "AaFw", "Cx", "Fw"]),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 22", ["11,2", "1", "3,22", "22"]),
        ("AF 2\nAF MS # 1\nAF M! # 2\nFORBIDDENWORD !", ["1", "2", "2", "2"]),
    ],
)
def test_hunspell_leaves_out_what_its_affix_file_bars(read, tmp_path, affixes, flags):
    (tmp_path / "pl_PL.aff").write_text(f"SET ISO8859-2\n{affixes}\n")
    text = "6\nżółw/{}\tpo:noun\nzly/{}\nfoo/{}\nbar/{}\nkm\\/h\nwydra st:wydra\n".format(*flags)
    found = read(text.encode("iso8859-2"), "pl_PL.dic")
    assert (found.words, found.language, found.guesses) == (("żółw", "wydra"), "pl", ())
    assert (found.playable[1], found.skipped[0].count) == ("km/h", 3)


def test_a_list_that_opens_with_a_number_is_not_hunspell(read):
    assert read("1\nand/or\notter\nbadger\nheron\n").words == RIVER


def test_a_custom_dictionary_of_word_is_plain_lines(read):
    found = read("otter\r\nbadger\r\nheron\r\n".encode("utf-16"), "CUSTOM.DIC")
    assert (found.words, found.clean) == (RIVER, True)
