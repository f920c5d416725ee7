import pytest

from gallows_gui.wordlists import WordListError

RUSSIAN = "выдра ёжик цапля барсук лиса медведь"


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "café otter"),
        ("cp1252", "niño señor árbol"),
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
        ("cp1251", RUSSIAN.upper()),
        ("cp1251", "їжак видра чапля кіт"),
        ("koi8-r", RUSSIAN),
        ("cp866", RUSSIAN),
        ("cp1253", "βίδρα ασβός ερωδιός γάτα"),
        ("cp1255", "שלום חתול כלב מים"),
        ("mac-roman", "mère fenêtre garçon élève"),
        ("cp850", "bär löwe hühner straße"),
        ("utf-16-le", "otter élan"),
        ("utf-16-be", "otter élan"),
        ("utf-16-le", RUSSIAN),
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


def test_one_bad_byte_costs_one_word(read):
    found = read("räv\nälg\n".encode() + b"bj\xf6rn\n")
    assert found.words == ("räv", "älg")
    assert found.skipped[0].examples == ("bj\ufffdrn",)


@pytest.mark.parametrize("words", [("voilà", "fenêtre", "río"), ("выдра", "ёж")])
def test_text_that_was_encoded_twice_is_repaired(read, words):
    found = read("\n".join(words).encode().decode("cp1252"))
    assert found.words == words
    assert found.guesses


def test_the_encoding_can_be_chosen(read):
    found = read("kočka\n".encode("cp1250"), encoding="cp1250")
    assert (found.words, found.encoding, found.clean) == (("kočka",), "cp1250", True)


@pytest.mark.parametrize(
    "choice",
    [{"encoding": "utf-8"}, {"encoding": "utf-16"}, {"encoding": "rot13"}, {"layout": "json"}],
)
def test_a_choice_that_does_not_fit_is_refused(read, choice):
    with pytest.raises(WordListError, match="choose another"):
        read("mère\n".encode("cp1252"), **choice)


def test_a_long_file_is_decoded_across_its_pieces(read):
    found = read("ёж,колючий\r\n" * 30_001, "list.csv")
    assert (found.words, found.skipped) == (("ёж",), ())
