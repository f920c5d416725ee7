import pytest

from gallows_gui.wordlists import WordListError
from tests.wordlists.documents import ods, workbook

RIVER = ("otter", "badger", "heron")
CLUES = {"otter": "swims", "badger": "digs", "heron": "wades"}


TABLES = [
    "otter,swims\nbadger,digs\nheron,wades",
    "Clue,Word\nswims,otter\ndigs,badger\nwades,heron",
    "#,Word,Clue\n1,otter,swims\n2,badger,digs\n3,heron,wades",
    "Animal,Habit\notter,swims\nbadger,digs\nheron,wades",
    "pos,animal,habit\n1,otter,swims\n2,badger,digs\n3,heron,wades",
    "Animals\n\nName:,Sam\n\nTerm,Definition\notter,swims\n,\nbadger,digs\nheron,wades",
    "Animals,\notter,swims\nbadger,digs\nheron,wades",
    "animal,otter,swims\nanimal,badger,digs\nanimal,heron,wades",
    ",,\n,word,hint\n,otter,swims\n,badger,digs\n,word,hint\n,heron,wades\n,,hides",
    "word,clue,count\notter,swims,1\nbadger,digs,2\nheron,wades,3\nTotal,,6",
    "English word,Meaning in Dutch\notter,swims\nbadger,digs\nheron,wades",
    "# by Sam,2019\notter,swims\nsea lion,barks\nbadger,digs\nheron,wades",
]


def clues_in(table):
    return CLUES | ({"sea lion": "barks"} if "sea lion" in table else {})


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
def test_text_tables(read, table, separator, name):
    found = read(table.replace(",", separator), name)
    assert found.words == RIVER
    assert found.clues == clues_in(table)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("write", [lambda rows: workbook(Sheet=rows), ods])
def test_workbooks(read, table, write):
    found = read(write([line.split(",") for line in table.split("\n")]))
    assert (found.words, found.clues, found.encoding) == (RIVER, clues_in(table), None)


@pytest.mark.parametrize(
    "text",
    [
        "word\notter\nbadger\nheron\n",
        "Animals\notter\nbadger\nheron\n",
        "otter\nbadger,digs\nheron,wades\n",
        "Otter,swims\nbadger,digs\nheron,wades\n",
        "otter,badger,heron\n",
        "sep=;\nword;clue\notter;a, b\nbadger;c, d\nheron;e, f\n",
        '"word","clue"\n"otter","swims,\nand ""dives""\nwell"\n"badger","digs"\n"heron",""\n',
        'otter,"swims\nbadger,digs\nheron,wades\n',
        "otter,mammal,swims\nbadger,mammal,digs\nheron,bird,wades\n",
        "English,Dutch,German\notter,visotter,Fischotter\nbadger,das,Dachs\nheron,reiger,Reiher\n",
        "otter;1,5\nbadger;2,5\nheron;3,5\n",
        "swims in rivers,otter\ndigs a sett,badger\nwades slowly,heron\n",
        "word:clue\notter:swims\nbadger:digs\nheron:wades\n",
        "| Animal | Habit |\n|---|---|\n| otter | swims |\n| badger | digs |\n| heron | wades |\n",
        "#separator:tab\n#guid column:1\nf$3x\tBasic\totter[sound:o.mp3]\tswims\n"
        "Qr7!\tBasic\t<div>badger</div>\tdigs\nzz9(\tBasic\theron&nbsp;\twades\n",
    ],
)
def test_exports(read, text):
    assert read(text, "list.csv").words == RIVER


def test_a_named_column_is_clean_and_an_unnamed_one_is_a_guess(read):
    assert read("clue,word\nswims,otter\ndigs,badger\n", "list.csv").clean
    assert read("otter,loutre\nbadger,blaireau\n", "list.csv").guesses


def test_another_column_can_be_chosen(read):
    text = "English,French\notter,loutre\nbadger,blaireau\n"
    found = read(text, "list.csv", column=1)
    assert found.columns == ("English", "French", "All columns")
    assert found.clues == {"loutre": "otter", "blaireau": "badger"}
    assert found.clean
    assert len(read(text, "list.csv", column=2).words) == 4
    with pytest.raises(WordListError, match="column"):
        read(text, "list.csv", column=3)


def test_a_spelling_grid_gives_every_cell(read):
    rows = [["Week 1", "Week 2", "Week 3"], list(RIVER), ["vole", "newt", "pike"]]
    assert read(workbook(Sheet=rows)).words == (*RIVER, "vole", "newt", "pike")


def test_the_sheet_with_words_is_found_and_others_can_be_chosen(read):
    data = workbook(
        About=[["Read me first"], ["Enjoy"]], River=[[word] for word in RIVER], Empty=[]
    )
    found = read(data, "list.xlsx")
    assert found.words == RIVER
    assert found.columns[found.column] == "River"
    assert found.guesses
    assert read(data, "list.xlsx", column=0).words == ("enjoy",)


def test_a_workbook_keeps_the_word_true(read):
    assert read(workbook(Sheet=[["otter"], [True], [3.5]])).words == ("otter", "true")


def test_clues_are_plain_text(read):
    found = read("otter\t<i>swims</i><br>&amp; dives\nbadger\t1 < 2 &c\n")
    assert found.clues == {"otter": "swims & dives", "badger": "1 < 2 &c"}


@pytest.mark.parametrize("header", ["", "Artikel;Nomen;Plural\n"])
def test_articles_are_neither_words_nor_clues(read, header):
    found = read(header + "der;Hund;Hunde\ndie;Maus;Mäuse\ndas;Tier;Tiere\n", "list.csv")
    assert found.clues == {"hund": "Hunde", "maus": "Mäuse", "tier": "Tiere"}


def test_pupils_and_their_marks_are_no_clues(read):
    found = read("Student,Spelling,Correct\nSam,otter,yes\nKim,heron,no\n", "list.csv")
    assert (found.words, found.clues) == (("otter", "heron"), {})


@pytest.mark.parametrize("header", ["", "word,clue\n"])
@pytest.mark.parametrize("separator", [",", ";"])
def test_a_clue_keeps_an_unquoted_separator(read, header, separator):
    text = header + "otter,swims, dives and plays all day\nbadger,digs a sett\nheron,wades\n"
    found = read(text.replace(",", separator))
    assert found.clues["otter"] == f"swims{separator} dives and plays all day"


@pytest.mark.parametrize("header", ["מילה,תרגום", "עברית,אנגלית"])
def test_a_header_in_a_script_without_capitals(read, header):
    assert read(header + "\nדג,fish\nפרה,cow\n", "list.csv").words == ("דג", "פרה")
