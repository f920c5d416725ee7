import csv
import io
import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gallows_gui.core.rules import is_letter
from gallows_gui.wordlists import Entry, WordListError
from gallows_gui.wordlists.alphabet import capital, key_for
from gallows_gui.wordlists.export import as_csv
from gallows_gui.wordlists.file_types import ENCODINGS
from gallows_gui.wordlists.formats import FORMATS
from gallows_gui.wordlists.reader import from_entries, why_unplayable
from gallows_gui.wordlists.spelling import are_plain, plain_text
from tests.wordlists.documents import docx, ods, paragraph, workbook
from tests.wordlists.test_samples import SAMPLES

# Each example overwrites the fixture's one file.
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)

ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "aäeéèiïoöuüçñßst", "абвгдеёжзийя", "αάβγδεέιΐκ"]
word_lists = st.sampled_from(ALPHABETS).flatmap(
    lambda letters: st.lists(st.text(letters, min_size=2, max_size=40), min_size=3, unique=True)
)


def each(line, before="", after=""):
    return lambda words: before + "".join(line.format(w, n) for n, w in enumerate(words, 1)) + after


FORMS = [
    each("{}\n"),
    each("  {}\n\n", "# a comment\n"),
    each("{1}. {0}\n", "Spelling, week 3:\n"),
    each("• {}\n"),
    each("{} {}\n"),
    each("{1}\t{0}\n"),
    each("{} - means something, or other\n"),
    each("{} (a thing, number {})\n"),
    each('{1},{0},"a, b"\n', "id,word,clue\n"),
    each("iets;{}\n", "Groep 5;\n;\nbetekenis;woord\n"),
    each("{}/MS\n", "99\n"),
    each("<e><o>{}</o></e>\n", "<kvtml>", "</kvtml>"),
    " ".join,
    ", ".join,
    json.dumps,
    lambda words: json.dumps({"list": [{"word": word} for word in words]}, ensure_ascii=False),
]


@seeded
@given(
    word_lists,
    st.sampled_from(FORMS),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_a_list_reads_back_the_same(read, words, form, encoding, line_end, normal_form):
    text = unicodedata.normalize(normal_form, form(words)).replace("\n", line_end)
    assert read(text.encode(encoding)).words == tuple(words)


@settings(seeded, max_examples=15)
@given(word_lists)
def test_an_office_document_reads_back_the_same(read, words):
    rows = [["No.", "Word"], *([str(number), word] for number, word in enumerate(words))]
    for data in (workbook(Sheet=rows), ods(rows), docx("".join(map(paragraph, words)))):
        assert read(data).words == tuple(words)


cells = st.text("ab Zé,;\"'=+-@<>/&#1.", max_size=12) | st.sampled_from(
    ["Total", "word", "clue", "1. May", "# 5", "# x", "<b>a</b>", "&amp;", '"a"', "a - b", "'=a"]
)


@seeded
@given(st.lists(st.builds(Entry.of, cells, cells, cells, cells)), st.sampled_from(",;"))
def test_an_export_reads_back_the_same_and_has_no_formula(read, typed, separator):
    entries = from_entries([*typed, Entry("Total")], play_notes=False).entries
    data = as_csv(entries, separator)
    found = read(data, "list.csv")
    assert ([it.cells for it in found.entries], found.clean) == ([it.cells for it in entries], True)
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


@seeded
@given(st.text(max_size=90) | st.text("aİʼº _\u0301\u200c\u0640\u05b8ב-", max_size=6))
def test_what_has_no_fault_can_be_played(text):
    if why_unplayable(text):
        with pytest.raises(WordListError):
            from_entries([Entry(text)])
    else:
        check_forms(from_entries([Entry(text)]))


def check_forms(found):
    assert len(set(found.playable)) == len(found.playable) > 0
    assert len(found.entries) == len(found.playable) + sum(map(len, found.twins.values()))
    assert sorted(found.alphabet) == sorted(set(filter(is_letter, "".join(found.playable))))
    for form in found.playable:
        assert 0 < len(form) <= 80
        assert form == " ".join(form.replace("_", "").split())
    assert {*found.clues, *found.spellings, *found.categories} <= set(found.playable)


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(sorted(SAMPLES.rglob("*.*")))).read_bytes()
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 8)) :]


documents = st.recursive(
    st.none() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["word", "clue", "a"]), inner),
    max_leaves=12,
)
contents = st.one_of(
    st.binary(),
    st.text(),
    st.text('abAİς1 \t\n\n,;|:"#-./([<_\u0301'),
    damaged_samples(),
    documents.map(json.dumps),
)
choices = st.fixed_dictionaries(
    {},
    optional={
        "encoding": st.sampled_from(list(ENCODINGS)),
        "layout": st.sampled_from(list(FORMATS)),
        "column": st.integers(-1, 2),
        "skip_capitalised": st.booleans(),
        "fold_accents": st.booleans(),
        "header": st.booleans(),
    },
)


@settings(seeded, max_examples=600)
@given(contents, st.sampled_from(["a.txt", "a.csv", "a.dic", "a.json"]), st.just({}) | choices)
def test_any_file_gives_a_playable_list_or_an_error(read, content, name, chosen):
    with suppress(WordListError):
        found = read(content, name, **chosen)
        alphabet = found.alphabet
        check_forms(found)
        assert all(0 < len(word) <= 40 and all(map(is_letter, word)) for word in found.words)
        assert all(word == unicodedata.normalize("NFC", word.lower()) for word in found.words)
        assert [key_for(capital(key, alphabet), alphabet) for key in alphabet] == list(alphabet)


CLUE_PARTS = ["a", "é", "e\u0301", " ", "\t", "\u200b", "\ufe0f", "&amp;", "<b>a</b>", "a" * 300]


@seeded
@given(st.lists(st.lists(st.sampled_from(CLUE_PARTS), max_size=3).map("".join), max_size=3))
def test_clues_that_are_seen_to_be_plain_need_no_tidying(clues):
    assert are_plain(["a café", "", "river, lake"])
    assert not are_plain(clues) or list(map(plain_text, clues)) == clues
