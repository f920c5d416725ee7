"""Small files whose right reading hangs on one rule each."""

import io
import json
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from tests.wordlists.documents import docx, ods, paragraph, workbook, zipped

CLUED = [("otter", "swims"), ("badger", "digs")]
GROUPS = [{"topic": "birds", "words": ["owl"], "tags": ["x"]}, {"topic": "fish", "words": ["pike"]}]


def word_row(*cells):
    inner = ("".join(map(paragraph, cell.split())) for cell in cells)
    return "<w:tr>" + "".join(f"<w:tc>{cell}</w:tc>" for cell in inner) + "</w:tr>"


TABLE = word_row("Word", "Clue") + word_row("otter badger owl", "swims digs hoots")


@pytest.mark.parametrize(
    ("ending", "content", "rows"),
    [
        ("csv", "sep=:\notter:swims\nbadger:digs\n", CLUED),
        ("csv", "otter,3\nTotal,5\nbadger,4\n", [("otter",), ("Total",), ("badger",)]),
        (
            "csv",
            "synonym,word\nbeast,animal\nbrook,stream",
            [("animal", "beast"), ("stream", "brook")],
        ),
        ("csv", "word,remark,hint\notter,by the old mill,swims\nbadger,under an oak,digs", CLUED),
        (
            "txt",
            "OTTER it swims\nSEA LION barks a lot",
            [("OTTER", "it swims"), ("SEA LION", "barks a lot")],
        ),
        ("txt", "otter - Otter\nbadger - digs\n", [("otter",), ("badger", "digs")]),
        ("txt", "otter[sound:a.mp3]\tswims\nbadger[sound:b.mp3]\tdigs\n", CLUED),
        ("md", "| Tier | Tut |\n|---|---|\n| otter | swims |\n| badger | digs |\n", CLUED),
        ("docx", docx(f"<w:tbl>{TABLE}</w:tbl>"), [*CLUED, ("owl", "hoots")]),
        ("txt", "otter\t\tswims\nbadger\tdigs\nowl\t\t\thoots", [*CLUED, ("owl", "hoots")]),
        (
            "txt",
            "Lampe, -n\nHund, -e\nKind, -er",
            [("Lampe", "-n"), ("Hund", "-e"), ("Kind", "-er")],
        ),
        ("txt", "owl\nwren\npike\nyes, please", [("owl",), ("wren",), ("pike",), ("yes, please",)]),
        (
            "txt",
            "chien\tdog\nchat\tcat\nLa {{c1::mer}}\t",
            [("chien", "dog"), ("chat", "cat"), ("La mer",)],
        ),
        (
            "txt",
            "otter - swims\nthe (school) bag - holds books",
            [("otter", "swims"), ("the (school) bag", "holds books")],
        ),
        (
            "txt",
            "der Hund, -e - dog\ndie Lampe, -n - lamp",
            [("der Hund", "dog", "-e"), ("die Lampe", "lamp", "-n")],
        ),
        (
            "txt",
            "go, went, gone - gaan\nsee, saw, seen - zien",
            [("go, went, gone", "gaan"), ("see, saw, seen", "zien")],
        ),
        (
            "txt",
            "otter, swims (fast)\nbadger, digs (deep)",
            [("otter", "swims (fast)"), ("badger", "digs (deep)")],
        ),
        (
            "txt",
            "otter, a swimmer - fast\nbadger, a digger - deep",
            [("otter", "a swimmer - fast"), ("badger", "a digger - deep")],
        ),
        (
            "txt",
            "puella, -ae, f.\tgirl\nrex, regis, m.\tking",
            [("puella", "girl", "-ae, f."), ("rex, regis", "king", "m.")],
        ),
        (
            "txt",
            "Dear all,\n\nowl\nwren\npike\n\nBonus words:\neel\n\nKind regards,\nMs Lee",
            [("owl",), ("wren",), ("pike",), ("eel", "Bonus words")],
        ),
        (
            "txt",
            "1. **Hunt** (v.) – to chase\n2. **Prey** (n.) – what is hunted",
            [("Hunt", "to chase", "v."), ("Prey", "what is hunted", "n.")],
        ),
        (
            "csv",
            "English,Dutch\ncouch,bank\nbench,bank\nlake,meer\nmore,meer",
            [("couch", "bank"), ("bench", "bank"), ("lake", "meer"), ("more", "meer")],
        ),
        ("json", json.dumps({"word": "otter", "clue": "swims"}), CLUED[:1]),
        (
            "json",
            json.dumps({"films": ["Toy Story"], "books": ["Black Beauty"]}),
            [("Toy Story", "films"), ("Black Beauty", "books")],
        ),
        ("json", json.dumps(GROUPS), [("owl", "birds"), ("pike", "fish")]),
        ("kvtml", '<?xml version="1.0"?><kvtml><e><o r="swims">otter</o></e></kvtml>', CLUED[:1]),
        ("dic", "3\notter/S\n# a comment\n\tanother\nbadger\n", [("otter",), ("badger",)]),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isalpha() else "",
)
def test_rows(read, ending, content, rows):
    entries = read(content, f"list.{ending}").entries
    assert [tuple(filter(None, entry.cells)) for entry in entries] == rows


def test_a_clue_without_its_word_is_reported(read):
    assert read("word,clue\notter,swims\n,digs\n", "list.csv").skipped[0].examples == ("digs",)


def test_a_label_heads_the_series_after_it(read):
    found = read("Mammals: otter, badger, stoat\nBirds: heron, owl, wren\n")
    assert (found.categories["stoat"], found.categories["owl"]) == ("Mammals", "Birds")


def test_a_label_in_a_grid_heads_the_rows_below_it(read):
    found = read("otter,badger,heron\nBirds:,,\nowl,wren,lark\nswan,duck,crow\n", "list.csv")
    assert (found.categories.get("heron"), found.categories["crow"]) == (None, "Birds")


@pytest.mark.parametrize("heading", ["Note", "Gender", "G"])
def test_a_column_of_notes_is_kept(read, heading):
    notes = ["m", "f", "m"] if heading != "Note" else ["m", "sofa", "rare"]
    rows = zip(["Hund,dog", "Katze,cat", "Tisch,table"], notes, strict=True)
    found = read("\n".join([f"Word,Clue,{heading}", *map(",".join, rows)]), "list.csv")
    assert [entry.cells[2:] for entry in found.entries] == [("", note) for note in notes]


@pytest.mark.parametrize("cell", ['<c r="J1048576" s="1"/>', '<c r="J1048576" s="1" t="n"></c>'])
def test_a_far_off_cell_with_only_formatting_does_not_count(read, cell):
    with ZipFile(io.BytesIO(workbook(Words=[["otter"], ["badger"]]))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    far = f'<row r="1048576">{cell}</row></sheetData>'
    data = zipped({name: part.replace("</sheetData>", far) for name, part in parts.items()})
    assert read(data, "list.xlsx").words == ("otter", "badger")


@pytest.mark.parametrize(
    "stamp", ["[12/03/2026, 18:02]", "12/03/2026, 18:02 -", "3/12/26, 6:02 PM -"]
)
def test_a_chat_gives_its_words_without_the_time_and_the_sender(read, stamp):
    lines = ["Ms Lee: Hi all!", "Ms Lee: castle, knight, dragon, shield", "Sam: Thanks!"]
    found = read("\n".join(f"{stamp} {line}" for line in lines))
    assert found.playable == ("castle", "knight", "dragon", "shield")


def test_a_word_table_of_topics_and_their_words_gives_each_word(read):
    rows = [("Topic", "Words"), ("Birds", "owl, wren"), ("Fish", "pike, eel")]
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    table = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    found = read(docx(f"<w:tbl>{table}</w:tbl>"), "list.docx")
    assert found.categories == {"owl": "Birds", "wren": "Birds", "pike": "Fish", "eel": "Fish"}


def merged_ods(rows, spanned):
    """`spanned` has an attribute for each cell that is merged, by its text."""
    with ZipFile(io.BytesIO(ods(rows))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    for text, attribute in spanned.items():
        content = parts["content.xml"]
        parts["content.xml"] = content.replace(f"><text:p>{text}", f" {attribute}><text:p>{text}")
    return zipped(parts)


def test_a_merged_category_in_an_ods_file_covers_its_rows(read):
    rows = [[], ["", "Category", "Word"], ["", "Birds", "owl"], ["", "", "wren"], ["", "", "eel"]]
    book = merged_ods(rows, {"Birds": 'table:number-rows-spanned="2"'})
    assert read(book, "list.ods").categories == {"owl": "Birds", "wren": "Birds"}


def with_bands(rows, margin):
    """A workbook in which each row that is given as one text is merged across three columns."""
    sheet = (book := Workbook()).active
    for number, row in enumerate(rows, 1):
        sheet.append([None] * margin + ([row] if isinstance(row, str) else row))
        if isinstance(row, str):
            sheet.merge_cells(None, number, margin + 1, number, margin + 3)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("margin", [0, 2])
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [["Word", "Meaning"], "Birds", ["owl", "hoots"], "River fish", ["pike", "bites"]],
            [("owl", "hoots", "Birds"), ("pike", "bites", "River fish")],
        ),
        (
            ["Spelling", "Learn these, please.", [1, "owl"], [2, "pike"], "Good luck!"],
            [("owl", None, None), ("pike", None, None)],
        ),
        (
            ["Spelling", "Learn these, please.", ["Week", "Words"], ["Week 1", "owl, pike"]],
            [("owl", None, "Week 1"), ("pike", None, "Week 1")],
        ),
        (
            [["Word", "Clue", "", "Learnt?"], "Birds", ["owl", "hoots"], ["wren", "sings"]],
            [("owl", "hoots", None), ("wren", "sings", None)],
        ),
        (["Spelling", ["owl"], ["pike"]], [("owl", None, None), ("pike", None, None)]),
        (["owl", "pike"], [("owl", None, None), ("pike", None, None)]),
    ],
)
def test_a_band_across_a_sheet_is_a_heading_unless_the_words_are_so(read, rows, expected, margin):
    assert list(read(with_bands(rows, margin), "list.xlsx").entries) == expected


def test_a_band_across_an_ods_sheet_is_a_heading(read):
    rows = [["Birds"], ["owl", "hoots"], ["Fish"], ["pike", "bites"]]
    spanned = dict.fromkeys(("Birds", "Fish"), 'table:number-columns-spanned="2"')
    assert read(merged_ods(rows, spanned), "a.ods").categories == {"owl": "Birds", "pike": "Fish"}


@pytest.mark.parametrize(
    "above", ["Name:\tDate:", "Week 1\t\tWeek 2", "Birds\t\tFish", "Spelling\nName:\t\tDate:"]
)
def test_a_row_above_the_header_is_set_aside(read, above):
    rows = "Word\tClue\tWord\tClue\nowl\thoots all night\tpike\tlurks among reeds"
    found = read(f"{above}\n{rows}", "list.tsv")
    assert found.clues == {"owl": "hoots all night", "pike": "lurks among reeds"}
    assert found.playable == ("owl", "pike")
    assert found.skipped


def test_blanks_to_fill_in_are_no_header(read):
    found = read("Name:,,Date:\nWord,Look,Cover,Write\nowl,,,\npike,,,", "list.csv")
    assert found.playable == ("owl", "pike")


@pytest.mark.parametrize("header", ["English,French", "French:,English:"])
def test_a_first_entry_that_is_the_word_for_word_stays(read, header):
    found = read(f"{header}\nword,mot\nowl,hibou\npike,brochet", "list.csv")
    assert found.playable == ("word", "owl", "pike")


@pytest.mark.parametrize(
    ("cell", "count"),
    [
        ("le chien, le chat", 2),
        ("de trein, het plein, klein", 3),
        ("ice cream, sea lion, post office, bus stop", 4),
        ("easy come, easy go", 1),
        ("The more, the merrier", 1),
        ("the more, the merrier", 1),
        ("I came, I saw, I conquered", 1),
    ],
)
def test_a_cell_of_words_is_split_and_a_saying_is_not(read, cell, count):
    found = read(f"Topic\tWords\nBirds\towl, wren, heron\nOther\t{cell}", "list.tsv")
    assert list(found.categories.values()).count("Other") == count
