"""Lists as teachers have them: with notes, repeats and prose, and in documents."""

import csv
import io
import json
import struct
from pathlib import Path

import pytest
from olefile import OleFileIO

from gallows_gui.wordlists import Choices, Entry, WordListError, read_text, read_word_list
from gallows_gui.wordlists.reader import from_entries
from tests.wordlists.documents import BULLET, docx, paragraph, workbook

SAMPLES = Path(__file__).parent / "samples" / "classroom"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def texts(found):
    return [entry.text for entry in found.entries]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "entries" in EXPECTED[name]])
def test_samples(name):
    entries, expected = read_word_list(SAMPLES / name).entries, EXPECTED[name]
    assert sorted(entry.text for entry in entries) == sorted(expected["entries"])
    for part, field in (("clues", "clue"), ("categories", "category"), ("notes", "note")):
        found = {(entry.text, getattr(entry, field)) for entry in entries}
        assert set(expected.get(part, {}).items()) <= found


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_password_is_named(ending):
    with pytest.raises(WordListError, match="has a password"):
        read_word_list(SAMPLES / f"password.{ending}")


@pytest.mark.parametrize(
    ("written", "played", "note"),
    [
        ("l'école (f)", "l'école", "f"),
        ("ami(e)", "ami", "e"),
        ("(to) run", "run", "to"),
        ("die Lampe, -n", "die Lampe", "-n"),
        ("der Baum, ¨-e (m.)", "der Baum", "¨-e, m."),
        ("Hund, der", "Hund", "der"),
        ("couch/sofa", "couch", "sofa"),
        ("big/large", "big", "large"),
        ("bueno/a", "bueno", "a"),
        ("to begin/start", "to begin", "start"),
        ("un élève / une élève", "un élève", "une élève"),
        ("das Kind, die Kinder", "das Kind", "die Kinder"),
        ("el/la estudiante", "estudiante", "el/la"),
        ("un(e) ami(e)", "un ami", "e"),
        ("fatigué(e)(s)", "fatigué", "e, s"),
        ("maison nf", "maison", "nf"),
        ("chien m.", "chien", "m."),
        ("about prep., adv.", "about", "prep., adv."),
        ("der Tisch -e", "der Tisch", "-e"),
        ("TV/television", "TV", "television"),
        ("(se) laver", "laver", "se"),
        ("knight /naɪt/", "knight", "/naɪt/"),
        ("bivouac •", "bivouac", "•"),
        ("hammock ⭐", "hammock", "⭐"),
        ("run (v) (irr.)", "run", "v, irr."),
        ("(to) run (irr.)", "run", "to, irr."),
        ("Lehrer/in", "Lehrer", "in"),
        ("look (sth) up", "look up", "sth"),
        ("die Stadt, -ä-e", "die Stadt", "-ä-e"),
        ("die Frau, en", "die Frau", "en"),
        ("beau, belle", "beau", "belle"),
        ("to get up/to wake up", "to get up", "to wake up"),
        ("colo(u)r", "color", "colour"),
        ("colo(u)r (n)", "color", "colour, n"),
        ("acteur, actrice", "acteur", "actrice"),
        ("étudiant·e", "étudiant", "e"),
        ("employé·e·s", "employé", "e·s"),
        ("*cistern", "cistern", "*"),
        ("jungle +", "jungle", "+"),
        ("island¹", "island", "¹"),
    ],
)
def test_a_note_is_not_played_unless_the_user_says_so(written, played, note):
    text = f"Word\tClue\n{written}\tone\nsea lion\ttwo\nbarn owl\tthree"
    first = read_text(text).entries[0]
    assert (first.text, first.note) == (played, note)
    assert texts(read_text(text, Choices(play_notes=True)))[0] == written


@pytest.mark.parametrize(
    "written",
    [
        *("AC/DC", "and/or", "km/h", "Face/Off", "open 24/7", "his/her own", "M*A*S*H", "A*"),
        *("Easy come, easy go", "Hello, Dolly", "Me, myself, I", "(I Can't Get No) Satisfaction"),
        *("Thanks, but no", "Yes, sir.", "Oh, no.", "Dial M.", "Find the verb."),
        *("he/she", "him/her", "yes/no", "I ♥ NY", "Kiss (Like That) Again"),
        *("novel·la", "col·legi", "C++", "Disney+", "km²", "*NSYNC", "water, water", "Cl(CH)Na"),
    ],
)
def test_look_alikes_stay_whole(written):
    text = f"Word\tClue\n{written}\tone\nsea lion\ttwo\nbarn owl\tthree"
    assert read_text(text).entries[0].cells == (written, "one", "", "")


@pytest.mark.parametrize("sign", "-=")
def test_a_dash_for_no_ending_is_a_note_before_the_sign_of_a_clue(sign):
    text = "die Lampe, -n | lamp\nder Teller, - | plate\nder Hund, -e | dog"
    found = read_text(text.replace("|", sign))
    assert found.entries[1].cells == ("der Teller", "plate", "", "-")


@pytest.mark.parametrize(("line", "clean"), [("accident, believe", False), ("Hund, der", True)])
def test_a_note_that_may_be_an_entry_is_a_guess(line, clean):
    found = read_text(f"otter\n{line}\nbadger\nheron\nstoat")
    assert (len(found.entries), found.clean) == (5, clean)


@pytest.mark.parametrize(
    ("line", "played"),
    [("Finders, keepers", "Finders, keepers"), ("Gray, grey", "Gray"), ("Sofa, Couch", "Sofa")],
)
def test_among_single_words_a_saying_is_told_by_its_capital(line, played):
    assert texts(read_text(f"otter\n{line}\nbadger\nheron\nstoat"))[1] == played


def test_in_a_list_with_capitals_a_capital_shows_no_saying():
    assert texts(read_text("Otter\nCouch, sofa\nBadger\nHeron\nStoat"))[1] == "Couch"


def test_a_line_that_explains_a_mark_is_no_entry():
    assert texts(read_text("1. otter*\n2. heron\n\n* = a hard word")) == ["otter", "heron"]


def test_a_column_of_notes_is_played_where_it_stands_if_the_user_says_so():
    table = "Artikel;Wort;Plural;English\nder;See;-n;lake\ndie;Tür;;door\ndas;Haus;Häuser;house"
    assert read_text(table, Choices(play_notes=True)).entries[:2] == (
        Entry("der See -n", "lake"),
        Entry("die Tür", "door"),
    )


def test_a_greek_article_after_the_word_is_a_note():
    first = read_text("δρόμος, ο (n.)\troad\nθάλασσα (n.)\tsea\nσπίτι (n.)\thouse").entries[0]
    assert first.cells == ("δρόμος", "road", "", "ο, n.")


def test_notes_do_not_make_a_column_look_like_clues():
    assert (
        texts(read_text("die Lampe, -n;lamp\ndas Regal, -e;shelf\nder Tisch, -e;table"))[0]
        == "die Lampe"
    )


@pytest.mark.parametrize(
    ("table", "notes"),
    [
        ("Artikel;Wort;Plural;English|der;Hund;-e;dog|die;Lampe;-n;lamp", ["der, -e", "die, -n"]),
        ("Wort;Plural;Englisch|Hund;Hunde;dog|Bus;Busse;coach", ["Hunde", "Busse"]),
        ("Mot;Genre;Pluriel;Anglais|œil;m;yeux;eye|mur;m;murs;wall", ["m, yeux", "m, murs"]),
        ("Artículo;Palabra;Inglés|el;perro;dog|el/la;estudiante;student", ["el", "el/la"]),
        ("Word;Gender;Note;Clue|chien;m;a pet;dog|maison;f;;house", ["m, a pet", "f"]),
    ],
)
def test_every_column_of_notes_is_kept(table, notes):
    rows = table.split("|")
    expected = [(row.split(";")[-1], "", note) for row, note in zip(rows[1:], notes, strict=True)]
    assert [entry.cells[1:] for entry in read_text("\n".join(rows)).entries] == expected


@pytest.mark.parametrize(
    ("table", "unused"),
    [
        ("Word,Clue,Colour,Size|otter,swims,brown,long|fox,is sly,red,small", "“Colour”, “Size”"),
        ("un,1|deux,2|dix,10", "“Column 2: 1”"),
        ("1,otter,swims|2,fox,is sly", ""),
        ("Word,Clue,Pupil|otter,swims,Sam|fox,is sly,Noor", ""),
        ("Word,Clue|otter,swims, dives|fox,is sly", ""),
        ("Word,Clue,Word,Clue|otter,swims,fox,is sly", ""),
    ],
)
def test_a_column_that_is_not_used_is_named(read, table, unused):
    guesses = read(table.replace("|", "\n"), "list.csv").guesses
    assert [it for it in guesses if "Not used" in it] == (
        [f"Not used: {unused}."] if unused else []
    )


def test_cells_beyond_the_others_are_part_of_the_clue_or_are_named():
    rows = "Essen/food\nessen/to eat\nHund/dog\nSee/lake/sea\nKatze/cat"
    assert read_text(rows).clues["see"] == "lake, sea"
    assert "Not used: “Column 3: sea”." in read_text(rows.replace("/", "\t")).guesses


def test_a_numbered_unit_is_a_category(read):
    found = read("Unit,Word,Clue\n1,otter,swims\n2,bread,baked", "list.csv")
    assert found.categories == {"otter": "Unit 1", "bread": "Unit 2"}


@pytest.mark.parametrize(
    "cell", ["knee, März, knock", '"knee\nMärz\nknock"', "knee März knock"], ids=repr
)
@pytest.mark.parametrize("header", ["", "Week\tWords\n"], ids=repr)
def test_the_row_of_one_week_is_a_list(header, cell):
    entries = read_text(f"{header}Week 3\t{cell}\n").entries
    assert entries == tuple(Entry(word, None, "Week 3") for word in ("knee", "März", "knock"))


def test_a_note_on_every_line_is_no_clue():
    found = read_text("l'école (f)\nle chat (m)\nla porte (f)")
    assert [entry.cells for entry in found.entries][:1] == [("l'école", "", "", "f")]


def test_an_entry_still_unpacks_as_three_fields():
    text, clue, category = read_text("l'école (f) - school\nle chat (m) - cat").entries[0]
    assert (text, clue, category) == ("l'école", "school", None)


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        ("Essen:food essen:eat", "Essen:food essen:eat"),
        ("Essen:food essen:", "Essen:food essen:"),
        ("otter: otter:swims otter:swims", "otter: otter:swims"),
        ("otter:Swims otter:swims", "otter:Swims otter:swims"),
        ("bank:bank bank:oever bank:bank", "bank: bank:oever"),
        ("côte:coast côté:side", "côte:coast côté:side"),
        ("Turkey: turkey:", "Turkey: turkey:"),
    ],
)
def test_rows_merge_only_if_they_say_the_same(rows, kept):
    found = from_entries((Entry.of(*row.split(":")) for row in rows.split()), fold_accents=True)
    assert " ".join(":".join(entry.cells[:2]) for entry in found.entries) == kept


@pytest.mark.parametrize("rows", ["bank,bank\noever,bank", "oever,bank\nbank,bank"])
def test_a_word_that_is_its_own_translation_is_not_taken_for_a_repeat(read, rows):
    found = read(f"Dutch,English\n{rows}\nhond,dog", column=1)
    assert set(found.entries) == {Entry("bank"), Entry("bank", "oever"), Entry("dog", "hond")}


def test_a_repeat_in_a_file_may_leave_its_clue_out(read):
    assert read("Word,Clue\notter,\notter,swims").entries == (Entry("otter", "swims"),)


def test_a_spelling_that_was_merged_can_be_restored():
    assert read_text("Polish\npolish\nMay").skipped[0].restorable == ("Polish",)
    found = read_text("Polish\npolish\nMay", Choices(restored=("Polish",)))
    assert texts(found) == ["Polish", "polish", "May"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "French,English,French,English\nchien,dog,rouge,red\nchat,cat,,",
            "chien:dog rouge:red chat:cat",
        ),
        ("couch/sofa = bank\nlift/elevator = ascenseur", "couch:bank lift:ascenseur"),
        ("poder (ue) - can\ncomer - eat\nquerer (ie) - want", "poder:can comer:eat querer:want"),
    ],
)
def test_each_word_gets_its_own_clue(text, rows):
    assert " ".join(":".join(entry.cells[:2]) for entry in read_text(text).entries) == rows


def test_a_card_with_only_a_picture_is_reported():
    found = read_text('#separator:tab\nchien\tdog\nchat\tcat\n<img src="a.jpg">\tapple\nrouge\tred')
    assert (len(found.entries), found.skipped[0].count) == (3, 1)


def test_markdown_lists_within_lists_are_categories_and_struck_text_is_not_read(read):
    found = read("- Fruit\n  - fig\n  - ~~pare~~ pear\n- Fish\n  - cod\n  - eel\n", "list.md")
    assert found.categories == {"fig": "Fruit", "pear": "Fruit", "cod": "Fish", "eel": "Fish"}


MEANINGS = {"anchor": "Keeps a ship in place.", "buoy": "a float, often red", "keel": "Its spine."}


@pytest.mark.parametrize(
    "form",
    [
        *("### {}\n{}\n", "- {}\n  - {}", "1. **{}**\n\n   * {}\n", "- **{}** {}"),
        *("**{}** {}\n", "**{}**  \n{}\n", "**{}:** {}\n", "**{}** - {}"),
    ],
)
@pytest.mark.parametrize("top", ["", "# At sea\n\nLearn these for the test on Friday.\n\n"])
def test_the_one_line_below_each_word_of_a_glossary_is_its_clue(read, top, form):
    found = read(top + "\n".join(form.format(*pair) for pair in MEANINGS.items()), "list.md")
    assert found.entries == tuple(Entry(*pair) for pair in MEANINGS.items())
    assert found.guesses == ("The layout was taken to be “Word, then clue”.",)


def test_the_further_line_of_a_meaning_is_set_aside(read):
    text = "".join(f"**{word}** - {meaning}\n\n" for word, meaning in MEANINGS.items())
    found = read(text + "It runs below the hull.", "list.md")
    assert found.clues == MEANINGS
    assert found.skipped[0].restorable == ("It runs below the hull.",)


def test_a_glossary_keeps_a_note_and_sets_a_word_without_a_meaning_aside(read):
    text = "".join(f"**{word}** - {meaning}\n\n" for word, meaning in MEANINGS.items())
    found = read(text + "**mast** (n.) - holds a sail\n\n**hull**", "list.md")
    assert [it.cells for it in found.entries[3:]] == [("mast", "holds a sail", "", "n.")]
    assert found.skipped[0].restorable == ("hull",)


def test_a_word_document_can_be_a_glossary_too(read):
    heading = '<w:pStyle w:val="Heading2"/>'
    body = "".join(paragraph(word, heading) + paragraph(clue) for word, clue in MEANINGS.items())
    assert read(docx(body)).clues == MEANINGS


@pytest.mark.parametrize(
    "text",
    [
        "## Fish\ncod, eel, pike\n## Birds\nowl, tit, jay",
        "## Fish\ncod, eel, ray and pike.\n## Birds\nowl, tit, wren, rook and jay.",
        "## Fish\ncod eel pike perch\n## Birds\nowl tit jay wren",
        "## Fish\ncod\n## Birds\nowl",
        "## Fish\n- cod\n## Birds\n- owl",
        "## About\nIt is a list.\n## Licence\nIt is free.\n## Words\n- cod\n- owl",
        "## About\nIt is a list.\n## Licence\nIt is free.\n## Words\ncod\neel\nowl",
        "- cod\n- eel\n\nThose are the fish.\n\n- tit\n- owl\n\nThose are the birds.",
        "**Fish:** cod, eel, pike\n\n**Birds:** owl, tit, jay, wren",
        "- **make** a wish\n- **do** the dishes\n- **have** a go\n\ncod\neel\nowl",
        "**c**od\n\n**o**wl\n\n**kn**ee",
        "**Name:** Jo of class 4\n\n**Test:** on Friday.\n\n- cod\n- eel\n- owl",
    ],
)
def test_an_outline_that_only_looks_like_a_glossary_has_no_clues(read, text):
    found = read(text, "list.md")
    assert {"cod", "owl"} <= set(found.words)
    assert not found.clues


def test_a_list_with_an_example_below_each_word_is_not_taken_for_yaml():
    text = "".join(
        f"1. {word} - {clue}\n   - Example: a {word}\n" for word, clue in MEANINGS.items()
    )
    assert MEANINGS.items() <= read_text(text).clues.items()


def test_a_task_that_is_struck_out_leaves_no_category(read):
    found = read("- [ ] otter\n- [ ] ~~heron~~\n- [x] stoat\n", "list.md")
    assert found.entries == (Entry("otter"), Entry("stoat"))


def test_pasted_rows_that_differ_in_capitals_stay_apart():
    assert read_text("Essen/food\nessen/to eat").entries == (
        Entry("Essen", "food"),
        Entry("essen", "to eat"),
    )


@pytest.mark.parametrize(("word", "played"), [("sœur", "soeur"), ("blåbær", "blåbær")])
def test_with_plain_letters_a_ligature_is_two_unless_it_is_a_letter(word, played):
    assert from_entries([Entry(word)], fold_accents=True).playable == (played,)


@pytest.mark.parametrize(
    "text",
    [
        "Dear parents,\nHere are the words:\notter\nsea lion\nheron\nKind regards\nMs Ash",
        "From: Jo\nSubject: words\n\nHi Sam\n\notter\nsea lion\nheron\n\nCheers\nJo",
        "Beste ouders,\n\nDit zijn de woorden: otter, sea lion, heron\n\nGroetjes,\nJuf Ans",
        "Hi there!\nThis week we have:\notter\nsea lion\nheron\nThanks, Mrs Patel",
        "Morning all\n\notter\nsea lion\nheron\n\nHave a lovely weekend\nMiss Jones x",
        "Morning all\n\nSpellings for Friday\n\notter\nsea lion\nheron\n\nHave a lovely weekend",
        "Morning all!\nSpellings for Friday\notter\nsea lion\nheron\nAny questions just ask",
        "[12/03/2026, 15:42] Jo: otter\nsea lion\nheron\n[12/03/2026, 15:44] Sam's mum: ok then",
        "Hello everyone!\notter\nsea lion\nheron\nThanks, Mrs Patel",
        "Hoi!\nDe woorden van deze week: otter, sea lion, heron.\nGroetjes, juf Anne",
        "Please learn these for Friday:\n1. otter\n2. sea lion\n3. heron\n\nWe test them then.",
        "Hi everyone! This week's words are otter, sea lion and heron. Test on Friday. Thanks!",
        "Hi all,\n\nSpellings this week: otter, sea lion, heron. Test on Friday.\n\nThanks,\nJo",
        "Dear all,\n\nOur words:\notter\nChallenge words: sea lion, heron\n\nRegards,\nMs Ash",
        "Hi all,\n\nHere are the words:\notter\nsea lion\nheron\n\nBest,\nJo\nYear 4\nOak Hill",
    ],
)
def test_the_chat_around_words_is_set_aside_and_can_be_restored(text):
    found = read_text(text)
    assert texts(found) == ["otter", "sea lion", "heron"]
    aside = found.skipped[0].restorable[0]
    assert aside in texts(read_text(text, Choices(restored=(aside,))))


def test_a_signed_message_can_list_sentences():
    idioms = ["Break a leg.", "A stitch in time saves nine.", "When in Rome, do as the Romans do."]
    message = "Hi Sam,\n\nHere are the idioms:\n\n{}\n\nThanks,\nJo".format("\n".join(idioms))
    assert texts(read_text(message)) == idioms


def test_a_sentence_about_the_words_is_no_series():
    chat = "Hi all,\n\nThe words are long, odd, and hard to spell.\n\notter\nbadger\nheron"
    assert texts(read_text(chat)) == ["otter", "badger", "heron"]


@pytest.mark.parametrize(
    "text",
    [
        "Hello\nGoodbye\nThanks\nPlease\nGood morning",
        "Hello!\nGood morning\nSee you soon\nWell done\nThanks a lot",
        "Hello, how are you today?\nI am very well.\nWhere is the station?\nThank you!",
    ],
)
def test_a_list_of_greetings_is_no_message(text):
    assert texts(read_text(text)) == text.split("\n")


def table(*rows):
    def cell(text):
        properties = {"^": "<w:vMerge/>", "Birds": '<w:vMerge w:val="restart"/>'}.get(text, "")
        lines = "".join(map(paragraph, text.strip("^").split("|")))
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{lines}</w:tc>"

    body = "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows)
    return f"<w:tbl>{body}</w:tbl>"


@pytest.mark.parametrize(
    "rows",
    [
        [("Fish", "Birds"), ("pike|eel|cod", "owl|tit|jay")],
        [("Fish", "pike|eel|cod"), ("Birds", "owl|tit|jay")],
        [
            ("Topic", "Word"),
            *(("Fish", fish) for fish in ("pike", "eel", "cod")),
            *(("Birds", "owl"), ("^", "tit"), ("^", "jay")),
        ],
    ],
)
def test_a_word_table_gives_its_words_their_categories(read, rows):
    fish, birds = dict.fromkeys(["pike", "eel", "cod"], "Fish"), ["owl", "tit", "jay"]
    assert read(docx(table(*rows))).categories == fish | dict.fromkeys(birds, "Birds")


def saved_as(ending, rows):
    """A | stands for a new line within a cell."""
    cells = [[cell.replace("|", "\n") for cell in row] for row in rows]
    # A .txt file has the tabs that a spreadsheet puts on the clipboard.
    csv.writer(text := io.StringIO(), delimiter="\t" if ending == "txt" else ",").writerows(cells)
    return {"docx": docx(table(*rows)), "xlsx": workbook(A=cells)}.get(ending, text.getvalue())


@pytest.mark.parametrize("ending", ["docx", "xlsx", "csv", "txt"])
@pytest.mark.parametrize(
    "rows",
    [
        [("Week 1", "Week 2"), ("pike|eel", "owl|tit")],
        [("Week", "Words"), ("Week 1", "pike, eel"), ("Week 2", "owl, tit")],
        [("Spring term",), ("Week", "Words"), ("1", "pike;eel"), ("2", "owl,tit")],
        [("Week", "Rule", "Words"), ("1", "long vowels", "pike|eel"), ("2", "birds", "owl|tit")],
        [(" Week ", " Spellings "), ("1", "pike, eel"), ("2", "owl, tit")],
        [("Words", "Week"), ("pike, eel", "1"), ("owl, tit", "2")],
        [("Week", "Red group", "Blue group"), ("1", "pike|eel", ""), ("2", "", "owl|tit")],
        [("Week", "Word"), ("1", "pike"), ("1", "eel"), ("2", "owl"), ("2", "tit")],
        [("Week 1", "pike|eel"), ("Week 2", "owl|tit")],
        [
            ("Week", "Words"),
            ("Week 1", "pike: a long fish with teeth|eel: a fish like a snake"),
            ("Week 2", "owl - a bird of the night|tit - a small garden bird"),
        ],
        [("Week 1", "1. pike - snoek|2. eel - aal"), ("Week 2", "owl - uil|tit - mees")],
    ],
)
def test_beside_a_weeks_name_even_two_words_are_a_list(read, rows, ending):
    found = read(saved_as(ending, rows), f"list.{ending}")
    weeks = {"pike": "Week 1", "eel": "Week 1", "owl": "Week 2", "tit": "Week 2"}
    assert {entry.text: entry.category for entry in found.entries} == weeks


@pytest.mark.parametrize("ending", ["docx", "xlsx", "csv"])
@pytest.mark.parametrize(
    "rows",
    [
        [("Topic", "Words"), ("Fish", "pike, eel, cod, ray"), ("Birds", "owl")],
        [
            ("Unit", "Topic", "Key vocabulary"),
            ("1", "Fish", "pike eel cod ray"),
            ("2", "Birds", "owl"),
        ],
        [("Sound", "Words"), ("Fish", "pike, eel, cod, ray"), ("Birds", "owl")],
        [("Fish", "Birds"), ("pike|eel|cod|ray", "owl")],
    ],
)
def test_the_words_in_a_cell_take_the_name_beside_or_above_it(read, rows, ending):
    fish = dict.fromkeys(["pike", "eel", "cod", "ray"], "Fish")
    assert read(saved_as(ending, rows), f"list.{ending}").categories == fish | {"owl": "Birds"}


@pytest.mark.parametrize(
    "header", ["English words,Dutch words", "Engelse woorden,Nederlandse woorden"]
)
def test_two_languages_side_by_side_stay_pairs(read, header):
    found = read(f'{header}\nbig,"groot, fors"\nsmall,"klein, gering"\nhouse,huis', "list.csv")
    assert found.clues == {"big": "groot, fors", "small": "klein, gering", "house": "huis"}


@pytest.mark.parametrize("ending", ["docx", "xlsx", "csv", "txt"])
@pytest.mark.parametrize(
    ("rows", "entries"),
    [
        (
            [("Week", "Words", "Meaning"), ("Week 1", "dog|cat|cow", "hond|kat|koe")],
            [("dog", "hond", "Week 1"), ("cat", "kat", "Week 1"), ("cow", "koe", "Week 1")],
        ),
        (
            [("Word", "Clue"), ("go|went|gone", "gaan"), ("brave|(adj.)|/breɪv/", "bold")],
            [("go went gone", "gaan"), ("brave", "bold", "adj., /breɪv/")],
        ),
        (
            [("Week 1", "die Lampe, -n|der Tisch, -e"), ("Week 2", "das Buch, ¨-er")],
            [
                ("die Lampe", "Week 1", "-n"),
                ("der Tisch", "Week 1", "-e"),
                ("das Buch", "Week 2", "¨-er"),
            ],
        ),
    ],
)
def test_the_lines_of_a_cell_keep_what_belongs_to_them(read, rows, entries, ending):
    found = read(saved_as(ending, rows), f"list.{ending}")
    assert [tuple(filter(None, entry.cells)) for entry in found.entries] == entries


@pytest.mark.parametrize(
    "clues",
    [
        {"groot": "big, large", "klein": "small, little", "snel": "fast, quick", "hond": "dog"},
        {"dog": "hond", "cat": "kat", "big": "groot, fors", "sea": "zee; oceaan", "elk": "eland"},
        {"otter": "swims", "badger": "digs", "heron": "bird | grey", "fox": "sly"},
        {"un": "one, 1", "deux": "two, 2", "trois": "three, 3"},
        {"oui": "yes!", "qui": "who?", "chien": "dog."},
    ],
)
def test_pasted_columns_keep_clues_with_punctuation(clues):
    assert read_text("\n".join(map("\t".join, clues.items()))).clues == clues


@pytest.mark.parametrize(
    ("pasted", "entries"),
    [
        ('"dog\ncat\ncow"\r\n', [Entry("dog"), Entry("cat"), Entry("cow")]),
        ('"old\nman"\t"oude\nman"\r\n', [Entry("old man", "oude man")]),
    ],
)
def test_pasted_cells_with_several_lines_lose_their_quotation_marks(pasted, entries):
    assert list(read_text(pasted).entries) == entries


def test_numbers_under_the_name_of_a_language_are_clues(read):
    assert read("French,English\nun,1\ndeux,2", "list.csv").clues == {"un": "1", "deux": "2"}


def test_a_slash_before_a_colon_or_a_dash_parts_no_columns():
    found = read_text("couch/sofa: a long seat\nAC/DC - a band")
    assert [it.cells for it in found.entries] == [
        ("couch", "a long seat", "", "sofa"),
        ("AC/DC", "a band", "", ""),
    ]


def test_splitting_cells_is_reported(read):
    assert "were split" in read('Week 1,"owl, tit"\nWeek 2,"eel, cod"', "list.csv").guesses[-1]


@pytest.mark.parametrize("header", ["", "Article,Noun,English\n"])
def test_the_word_follows_its_article_even_if_it_comes_twice(read, header):
    rows = "der,See,lake\ndie,See,sea\nder,Band,volume\ndas,Band,ribbon"
    assert [entry.cells for entry in read(header + rows, "list.csv").entries[:2]] == [
        ("See", "lake", "", "der"),
        ("See", "sea", "", "die"),
    ]


def test_a_header_shows_a_table_whose_cells_have_line_breaks(read):
    text = 'Words,Definitions\nport,"a harbour\nfor ships"\n"brave\n(adj)","not afraid, bold"\n'
    text += '"whisper\n(verb)","to speak softly, quietly"\n"calm\n(adj)","still, at rest"'
    assert texts(read(text, "list.csv")) == ["port", "brave", "whisper", "calm"]


def test_a_quotation_in_markdown_is_prose(read):
    text = "- owl - hoots\n- eel - swims\n\n> Tip: use cards\n> Note: be early\n> Test: Friday\n"
    assert texts(read(text, "list.md")) == ["owl", "eel"]


def test_a_topic_outranks_a_week_and_a_word_in_two_weeks_is_in_both(read):
    assert read("Week,Topic,Word\n1,Fish,eel\n2,Birds,owl").categories["eel"] == "Fish"
    weeks = [entry.category for entry in read("Week,Word\n1,rain\n2,rain").entries]
    assert weeks == ["Week 1", "Week 2"]


def test_thanks_among_the_words_of_a_message_do_not_end_it():
    words = ["because", "friend", "people", "thank you", "would"]
    text = "\n".join(["Dear parents,", "Here are the words:", *words, "Kind regards", "Ms Ash"])
    assert texts(read_text(text)) == words


@pytest.mark.parametrize("ending", ["docx", "csv"])
def test_without_a_header_the_cells_stay_whole(read, ending):
    rows = [("Week 1", "go, went, gone"), ("Week 2", "see, saw, seen")]
    found = read(saved_as(ending, rows), f"list.{ending}", header=False, column=1)
    assert texts(found) == ["go, went, gone", "see, saw, seen"]


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_row_with_one_word_is_kept_among_rows_with_lists(read, place):
    rows = [("Fish", "pike|eel|cod"), ("Birds", "owl|tit|jay")]
    rows.insert(place, ("Pets", "cat"))
    assert read(docx(table(*rows))).categories["cat"] == "Pets"


@pytest.mark.parametrize("ending", ["docx", "xlsx", "csv"])
@pytest.mark.parametrize(
    "rows",
    [
        [("Week", "Saying"), ("1", "Easy come, easy go"), ("2", "Waste not, want not")],
        [("Week", "Word", "Meaning"), ("1", "big", "large, huge"), ("2", "small", "tiny, wee")],
        [("No", "Word", "Clue"), ("1", "big", "large|huge|vast"), ("2", "small", "tiny|wee|mini")],
        [
            ("Lesson", "English words", "Dutch words"),
            ("1", "big, large", "groot"),
            ("2", "wee, tiny", "klein"),
        ],
        [("Topic", "Words"), ("Greetings", "Fine, thanks"), ("Greetings", "Yes, please")],
        [("Topic", "Words"), ("Greetings", "Hello, how are you?"), ("Shops", "How much, please?")],
        [
            ("No", "Words", "Synonyms"),
            ("1", "big", "large, huge, vast"),
            ("2", "wee", "tiny, mini"),
        ],
        [("Level", "Word"), ("A1", "go, went, gone"), ("A1", "see, saw, seen")],
    ],
)
def test_cells_that_only_look_like_lists_stay_whole(read, rows, ending):
    assert texts(read(saved_as(ending, rows), f"list.{ending}")) == [row[1] for row in rows[1:]]


def test_a_band_across_a_table_is_a_heading(read):
    band = '<tr><td colspan="2">{}</td></tr><tr><td>{}</td><td>{}</td></tr>'.format
    found = read(
        f"<table>{band('Pets', 'perro', 'dog')}{band('Hues', 'rojo', 'red')}</table>", "a.md"
    )
    assert found.entries == (Entry("perro", "dog", "Pets"), Entry("rojo", "red", "Hues"))


def test_hidden_text_placeholders_and_instructions_are_no_entries(read):
    hidden = "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>answer</w:t></w:r></w:p>"
    shown = '<w:p><w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>vole</w:t></w:r></w:p>'
    empty = (
        f"<w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{paragraph('Click')}</w:sdtContent>"
    )
    words = paragraph("otter") + hidden + shown + f"<w:sdt>{empty}</w:sdt>" + paragraph("heron")
    steps = paragraph("Read each of these words aloud.", BULLET)
    assert texts(read(docx(steps + words))) == ["otter", "vole", "heron"]


def test_a_far_off_cell_in_an_old_workbook_is_refused_whatever_size_it_states(read):
    file = io.BytesIO((SAMPLES.parent / "entries" / "sheet.xls").read_bytes())
    with OleFileIO(file, write_mode=True) as storage:
        stream = bytearray(storage.openstream("Workbook").read())
        text_cell = stream.rindex(struct.pack("<HH", 0xFD, 10))
        struct.pack_into("<HH", stream, text_cell + 4, 65_535, 255)
        storage.write_stream("Workbook", bytes(stream))
        data = file.getvalue()
    with pytest.raises(WordListError, match="far from the rest"):
        read(data)
