import pytest

from gallows_gui.wordlists import WordListError

RUSSIAN = "выдра ёжик цапля барсук лиса медведь"


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "café otter"),
        ("cp1252", "niño señor árbol corazón pájaro montaña perro gato lápiz canción jardín ratón"),
        ("cp1252", "bjørn blåbær"),
        ("cp1252", "maçã coração avô"),
        ("cp1252", "café señor über mère smørbrød"),
        ("cp1252", "fjörður þorn"),
        ("cp1250", "żółw gęś łoś wydra"),
        ("cp1250", "kočka medvěd tchoř kůň"),
        ("cp1250", "tűz erdő béka"),
        ("iso8859-2", "żółw gęś łoś wąż"),
        ("cp1254", "ayı ışık dağ kedi"),
        ("cp1257", "ąžuolas ūdra lapė šuo"),
        ("cp1251", RUSSIAN),
        ("cp1251", "їжак видра чапля кіт"),
        ("koi8-r", RUSSIAN),
        ("cp866", RUSSIAN),
        ("cp1253", "βίδρα ασβός ερωδιός γάτα"),
        ("cp1255", "שלום חתול כלב מים"),
        ("mac-roman", "mère fenêtre garçon élève"),
        ("cp850", "bär löwe hühner straße"),
    ],
)
def test_an_unnamed_encoding_is_found_and_called_a_guess(read, encoding, words):
    found = read(words.replace(" ", "\r\n").encode(encoding))
    assert found.words == tuple(words.lower().split())
    assert found.guesses


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_leaves_no_doubt(read, encoding):
    found = read("\ufeffotter\nélan\n".encode(encoding))
    assert (found.words, found.clean) == (("otter", "élan"), True)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(read, encoding):
    assert read("otter\r\nélan\r\nheron".encode(encoding)).words == ("otter", "élan", "heron")


def test_one_bad_byte_makes_a_guess_and_then_costs_one_word(read):
    data = "räv\nälg\n".encode() + b"bj\xf6rn\n"
    assert read(data).guesses
    found = read(data, encoding="utf-8")
    assert found.words == ("räv", "älg")
    assert found.skipped[0].examples == ("bj\ufffdrn",)


def test_the_encoding_can_be_chosen(read):
    found = read("kočka\n".encode("cp1250"), encoding="cp1250")
    assert (found.words, found.encoding, found.clean) == (("kočka",), "cp1250", True)


def test_a_layout_that_does_not_fit_is_refused(read):
    with pytest.raises(WordListError, match="choose another"):
        read("mère\n", layout="json")


def test_the_end_mark_of_dos_is_no_entry(read):
    found = read("otter\r\nheron\r\n" * 10 + "\x1a")
    assert (found.words, found.skipped) == (("otter", "heron"), ())


def test_a_late_accent_is_seen(read):
    assert read(b"otter\n" * 50_000 + "élève\n".encode()).words == ("otter", "élève")


def test_a_long_file_of_repeats_skips_nothing(read):
    found = read("ёж,колючий\r\n" * 30_001, "list.csv")
    assert (found.words, found.skipped) == (("ёж",), ())
