import pytest

from tests.wordlists.documents import workbook

SIX = {"otter", "badger", "heron", "vole", "newt", "pike"}

GRIDS = [
    "Week 1,Week 2\notter,badger\nheron,vole\nnewt,pike",
    "Week 1,Week 2\notter,badger\nheron,vole\nnewt,otter\npike,",
    "No,Group A,Group B\n1,otter,badger\n2,heron,vole\n3,newt,pike",
    "Monday,Tuesday\nOtter,Badger\nHeron,Vole\nNewt,Pike",
    "Monday,Tuesday\notter,badger\nheron,vole\nWednesday,Thursday\nnewt,pike",
    "Mammals,Birds,Others\notter,heron,newt\nbadger,sea eagle,pike\nvole,coot,",
    "Spellings,,\nMr Lee,Class 2A,\n,,\nWeek 1,Week 2,Week 3\notter,badger,heron\nvole,newt,pike",
    "Spellings,,\nMr Lee,Class 2A,\n,,\nRed,Blue,Green\notter,badger,heron\nvole,newt,pike",
    "Week 1,otter,badger,heron\nWeek 2,vole,newt,pike",
    "otter,badger,sea lion\nheron,polar bear,vole\nnewt,pike,coot",
    "1,otter,4,vole\n2,badger,5,newt\n3,heron,6,pike",
    "1. otter,4. vole\n2. badger,5. newt\n3. heron,6. pike",
]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("form", [",", "\t", "xlsx"])
def test_a_grid_is_read_whole_as_a_guess(read, grid, form):
    if form == "xlsx":
        found = read(workbook(Sheet=[line.split(",") for line in grid.split("\n")]))
    else:
        found = read(grid.replace(",", form), "list.csv")
    assert set(found.words) == SIX | ({"coot"} if "coot" in grid else set())
    assert not found.clues
    assert found.guesses


@pytest.mark.parametrize(
    "text",
    [
        "1 otter 2 badger 3 heron\n4 vole 5 newt 6 pike\n",
        "1. otter\t4. vole\n2. badger\t5. newt\n3. heron\t6. pike\n",
        "1.\totter\t4.\tvole\n2.\tbadger\t5.\tnewt\n3.\theron\t6.\tpike\n",
        "1)otter  4)vole\n2)badger  5)newt\n3)heron  6)pike\n",
    ],
)
def test_numbering_across_the_page_is_no_entry(read, text):
    found = read(text)
    assert (set(found.words), found.clues, found.skipped) == (SIX, {}, ())


def test_columns_are_labelled_from_the_header_and_not_from_a_title(read):
    found = read("Spellings,\nMr Lee,Class 2A\nWeek 1,Week 2\notter,vole\nheron,newt", "list.csv")
    assert found.columns == ("Week 1", "Week 2", "All columns")


def test_a_grid_of_weekdays_has_no_header(read):
    found = read("Monday,Tuesday,Wednesday\nThursday,Friday,Saturday\n", "list.csv")
    assert len(found.words) == 6


@pytest.mark.parametrize(
    "text",
    [
        "Word,Hint 1,Hint 2\notter,swims,dives\nheron,wades,flies",
        "Column1,Column2\notter,swims in rivers\nheron,stands in water",
        "otter,loutre,Fischotter,swims in rivers\nheron,héron,Reiher,stands in water",
        '[{"en": "otter", "fr": "loutre", "nl": "visotter"},'
        ' {"en": "heron", "fr": "héron", "nl": "reiger"}]',
    ],
)
def test_columns_that_describe_a_word_are_no_grid(read, text):
    found = read(text, "list.csv")
    assert found.words == tuple(found.clues) == ("otter", "heron")
