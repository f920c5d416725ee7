import json
import unicodedata
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gallows_gui.wordlists import ENCODINGS, WordListError, capital, key_for
from gallows_gui.wordlists.formats import FORMATS
from tests.wordlists.test_samples import EXPECTED, SAMPLES
from tests.wordlists.test_tables import workbook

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
    each("{} a thing, number {}\n"),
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
def test_a_workbook_reads_back_the_same(read, words):
    assert read(workbook(Sheet=[("No.", "Word"), *enumerate(words)])).words == tuple(words)


@st.composite
def damaged_samples(draw):
    data = (SAMPLES / draw(st.sampled_from(sorted(EXPECTED)))).read_bytes()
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
    },
)


@settings(seeded, max_examples=600)
@given(contents, st.sampled_from(["a.txt", "a.csv", "a.dic", "a.json"]), st.just({}) | choices)
def test_any_file_gives_a_playable_list_or_an_error(read, content, name, chosen):
    with suppress(WordListError):
        found = read(content, name, **chosen)
        alphabet = found.alphabet
        assert len(set(found.playable)) == len(found.playable) > 0
        assert sorted(alphabet) == sorted(set("".join(found.playable)) - {"_"})
        assert all(0 < len(word) <= 40 for word in found.playable)
        assert all(word == unicodedata.normalize("NFC", word.lower()) for word in found.words)
        assert {*found.clues, *found.spellings} <= set(found.playable)
        assert [key_for(capital(key, alphabet), alphabet) for key in alphabet] == list(alphabet)
