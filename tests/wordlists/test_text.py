import pytest

RIVER = ("otter", "badger", "heron")
MANY = (*RIVER, "stoat", "vole", "newt", "pike", "toad")


@pytest.mark.parametrize(
    "text",
    [
        "Otter\n\nBADGER\n heron\t\nOtter\n",
        "otter\n\nbadger\nheron",
        "Otter\nbadger\nheron",
        "Otter\n\nBadger\n\nHeron\n",
        "OTTER\r\r\nBADGER\r\r\nHERON\r\r\n",
        "\totter\xa0\n\tbad\xadger\u200b\n\ufeffheron\n",
        "otter\u2028badger\x0cheron",
        '"otter"\n"badger"\n"heron"\n',
    ],
)
def test_one_word_a_line_is_clean(read, text):
    found = read(text)
    assert found.words == RIVER
    assert found.clean


@pytest.mark.parametrize(
    "text",
    [
        "Animals\n\notter\nbadger\nheron\n",
        "ANIMALS\n\nOtter\nBadger\nHeron\n",
        "Animals\n=======\nOtter\nBadger\nHeron\n",
        "Word\notter\nbadger\nheron\n",
        "Animals:\notter\nbadger\nheron\n",
        "Mammals\notter\nbadger\n\nBirds\nheron\n",
        "Name: Sam\nDate: Monday\n\notter\nbadger\nheron\notter\nbadger\nheron\n",
        "Week 1\notter\nbadger\nWeek 2\nheron\n",
        "// animals\notter # swims\n; more\nbadger\n% last\nheron\n",
        "#animals\notter\nbadger\nheron\n",
        "[animals]\notter\nbadger\nheron\n",
        "Animals\n* otter\n* badger\n* heron\n",
        "•otter\n•badger\n•heron\n",
        "-otter\n-badger\n-heron\n",
        "- [ ] otter\n- [x] badger\n- [ ] **heron**\n",
        "1)otter\n2)badger\n10)heron\n",
        "1.\totter\n2.\tbadger\n3.\theron\n",
        "1 - otter\n2 - badger\n3 - heron\n",
        "(a) otter\n(b) badger\n(c) heron\n",
        "1. otter\n2. sea lion\n3. badger\n4. heron\n5.\n",
        "1 otter\n2 badger\n3 sea lion\n4 heron\n",
        "    912 otter\n     45 badger\n      3 heron\n",
        "word count\notter 1,912\nsea lion 800\nbadger 4.5e3\nheron 37\n",
        "1 otter 912 0.5%\n2 badger 450 0.2%\n3 heron 37 0.1%\n",
        "Week 3\notter 5\nbadger 6\nheron 7\n",
        "otter, sea lion, t-shirt, badger, heron's, heron",
        "otter:912\nbadger:450\nheron:37\n",
        "otter (12)\nbadger (4)\nheron (3)\n",
        "1 otter noun 912\n2 badger verb 450\n3 heron noun 37\n",
        "otter,\nbadger,\nheron\n",
        "otter;badger;heron",
        "otter, badger,\nsea lion, otter,\nheron\n",
        "otter\tbadger\theron",
        "'otter', 'badger', 'heron'",
        "['otter', 'badger', 'heron']",
        "otter, sea lion, badger,\nheron.\n",
        "River animals\notter, badger, heron\n",
        "Animals\n\notter badger heron\n",
        "Words: otter, badger, heron\n",
        "1. otter 2. badger 3. heron",
    ],
)
def test_what_surrounds_the_words_is_left_out_and_reported(read, text):
    found = read(text)
    assert found.words == RIVER
    assert not found.clean


@pytest.mark.parametrize(
    "text",
    [
        "otter badger heron stoat\nvole newt pike\ntoad\n",
        "Week 3 spelling\notter badger heron stoat\nvole newt pike toad\n",
        "otter   badger   heron   stoat\nvole    newt     pike    toad\n",
        "otter\tbadger\theron\tstoat\nvole\tnewt\tpike\ttoad\n",
        "otter, badger, heron\nstoat, vole, newt\npike, toad\n",
        "Otter, badger, heron, stoat,\nvole, newt, pike, toad.\n",
        "Big: otter, badger, heron, stoat\nSmall: vole, newt, pike, toad\n",
        "1. otter   2. badger\n3. heron   4. stoat\n5. vole   6. newt\n7. pike   8. toad\n",
    ],
)
def test_many_words_on_a_line(read, text):
    assert read(text).words == MANY


@pytest.mark.parametrize(
    "form",
    [
        "{} - {}",
        "{} – {}",
        "{}: {}",
        "{} = {}",
        "{}={}",
        "{} ({})",
        "{}    {}",
        "{}\t{}",
        "{};{}",
        "{} | {}",
        "1. {} - {}",
        "1. {}\t{}",
        "- **{}**: {}",
    ],
)
@pytest.mark.parametrize("case", [str.lower, str.upper, str.capitalize])
def test_definitions_become_clues_and_phrases_are_not_cut(read, form, case):
    meanings = {
        "otter": "a sleek, playful swimmer",
        "sea lion": "a seal, eared",
        "badger": "to pester, annoy",
        "heron": "a wading bird",
    }
    found = read("\n".join(form.format(case(word), clue) for word, clue in meanings.items()))
    assert found.words == RIVER
    assert found.clues == meanings


@pytest.mark.parametrize(
    "text",
    [
        "otter n. swimming mammal\nbadger v. pester someone\nheron n. wading bird\n",
        "Glossary of river animals\n\nOTTER swimmer [n]\nBADGER digger [n]\nHERON wader [n]\n",
        "otter - swims\nbadger\nheron - wades\n",
        "otter\tswims\nbadger\nheron\n",
        "otter, swims fast\nbadger, digs, bites\nheron, wades\n",
    ],
)
def test_other_glossaries(read, text):
    found = read(text)
    assert found.words == RIVER
    assert "otter" in found.clues


def test_short_common_words_are_not_a_definition(read):
    text = "the and of to\nin on with for\n"
    assert read(text).words == tuple(text.split())


def test_a_long_licence_does_not_decide_the_layout(read):
    words = [a + b + c for a in "bcdfghjklm" for b in "aeiou" for c in "nprstvw"]
    licence = "Permission is hereby granted to use the list, free of charge\n" * 150
    assert read(licence + "\n".join(words)).words == tuple(words)


def test_skipped_entries_are_counted_by_reason_with_a_few_examples(read):
    found = read("otter\n" * 30 + "t_shirt\n" + "".join(f"{n}\n" for n in range(20)) + "x" * 41)
    assert [(it.reason, it.count, it.examples[0]) for it in found.skipped] == [
        ("with no letters", 20, "0"),
        ("with _ or a loose accent", 1, "t_shirt"),
        ("too long for the board", 1, "x" * 41),
    ]
    assert len(found.skipped[0].examples) == 5


def test_a_chosen_layout_is_no_guess(read):
    found = read("otter badger\nheron\n", layout="words")
    assert found.words == RIVER
    assert found.clean


@pytest.mark.parametrize(
    "text",
    [
        "Animals\n\notter\nbadger\n\nBonus\nheron\n",
        "Animals\n\notter\nbadger\n\nBonus\n\nheron\notter\n",
    ],
)
def test_headings_with_and_without_a_blank_line_below(read, text):
    found = read(text)
    assert found.words == RIVER
    assert found.skipped[0].examples == ("Animals", "Bonus")


@pytest.mark.parametrize(
    "text",
    [
        "otter\nbadger\n\nLondon\nheron\n",
        "Apfel\nlaufen\n\ngehen\nrot\n\nBaum\nklein\n",
        "Paris\n\notter\nRome\n\nLondon\nheron\n",
    ],
)
def test_a_word_that_may_be_a_heading_is_kept(read, text):
    found = read(text)
    assert found.words == tuple(text.lower().split())


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_names_among_words_are_clean(read, gap):
    found = read(gap.join(["Paris", "otter", "London", "heron"]))
    assert (len(found.words), found.clean) == (4, True)


def test_one_series_among_other_lines_is_split(read):
    found = read("Spelling homework\ncat, dog, fish, bird, horse, cow\nTest on Friday")
    assert found.words == ("cat", "dog", "fish", "bird", "horse", "cow")


def test_an_instruction_above_rows_of_words(read):
    rows = "otter badger heron stoat\nvole newt pike toad\n"
    assert read("Learn all of these by Monday\n" + rows).words == MANY
    assert read("Otter badger heron stoat\nvole newt pike\ntoad\n").words == MANY


@pytest.mark.parametrize(
    "text",
    [
        "otter\nE. coli\nbadger\n3-D\nheron\n-ing\n",
        "otter\ngreat white shark\nbadger\nsea lion\npolar bear\nred fox\nheron\n",
        "otter\nbadger\nheron\nsea lion\nred fox\npolar bear\nbarn owl\nwater vole\n",
    ],
)
def test_a_list_with_some_phrases_is_clean(read, text):
    found = read(text)
    assert (found.words, found.playable) == (RIVER, tuple(text.lower().splitlines()))
    assert found.clean


@pytest.mark.parametrize(
    ("text", "layout", "words"),
    [
        ("otter swims in rivers\nbadger digs a sett\nheron stands in water", "definitions", RIVER),
        ("otter a swimmer\nsea lion a seal\nbadger to pester\nheron a bird", "definitions", RIVER),
        ("otter badger heron\nstoat vole newt\npike toad", "words", MANY),
    ],
)
def test_lines_that_could_be_sayings_are_cut_only_by_choice(read, text, layout, words):
    found = read(text)
    assert found.playable == tuple(text.splitlines())
    assert found.guesses
    assert read(text, layout=layout).words == words
