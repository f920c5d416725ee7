import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gallows_gui.core.homework import HandIn, Homework
from gallows_gui.modes.homework import first_word
from gallows_gui.storage import backup, players
from gallows_gui.storage.parcel import ParcelError
from gallows_gui.storage.parcel_contents import read_parcel

SAMPLES = Path(__file__).with_name("samples") / "version-1-parcels"
NAMES = ["homework", "hand-in", "back-up"]
quick = settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
ODD = [
    None,
    True,
    -1,
    0,
    10**30,
    1.5,
    float("nan"),
    "",
    "_",
    "../x",
    "\ud800",
    "+",
    "é" * 300,
    [],
    {},
    [[]],
]


def lines_of(name):
    return list(
        map(json.loads, gzip.decompress((SAMPLES / f"{name}.gallows").read_bytes()).splitlines())
    )


@pytest.fixture
def read(word_file):
    def from_lines(lines):
        data = gzip.compress("\n".join(map(json.dumps, lines)).encode())
        return read_parcel(word_file(data, "odd.gallows"))

    return from_lines


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def test_the_samples_of_version_1_open():
    homework, hand_in, back_up = (read_parcel(SAMPLES / f"{name}.gallows") for name in NAMES)
    assert sorted(word.text for word in homework.lesson.words) == [
        "February",
        "ice cream",
        "receive",
    ]
    assert (hand_in.homework, hand_in.pupil) == (homework, "Ada")
    assert sorted(attempt.right for attempt in hand_in.attempts) == [False, False, True]
    assert backup.restore(back_up).startswith("Restored. Added: players (1), games (3), lists (1)")
    assert [one.name for one in players.everyone()] == ["", "Ada"]


@quick
@pytest.mark.parametrize("name", NAMES)
@given(data=st.data())
def test_an_odd_value_is_refused_or_does_no_harm(name, read, profile, data):
    lines = lines_of(name)
    holder, key = data.draw(st.sampled_from(list(places(lines))))
    holder[key] = data.draw(st.sampled_from(ODD))
    outside = set(profile.parent.iterdir())
    with suppress(ParcelError):
        found = read(lines)
        if isinstance(found, Homework | HandIn):
            assert not first_word(getattr(found, "homework", found)).game.over
        else:
            backup.restore(found)
    assert set(profile.parent.iterdir()) == outside


@quick
@pytest.mark.parametrize("name", NAMES)
@given(data=st.data())
def test_a_cut_or_a_changed_byte_never_gives_other_content(name, word_file, data):
    whole = (SAMPLES / f"{name}.gallows").read_bytes()
    at = data.draw(st.integers(0, len(whole) - 1))
    with pytest.raises(ParcelError, match="damaged"):
        read_parcel(word_file(whole[:at]))
    with suppress(ParcelError):
        changed = whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :]
        assert read_parcel(word_file(changed)) == read_parcel(SAMPLES / f"{name}.gallows")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ([{"gallows": 2, "kind": "novel"}], "newer version"),
        ([{"gallows": 1, "kind": "homework"}, "x" * 5_000_000], "too large"),
        ([{"gallows": 1, "kind": "back-up"}, ["player", "../up", "Ada", 0, False]], "damaged"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(read, profile, lines, told):
    with pytest.raises(ParcelError, match=told):
        read(lines)
    assert not list(profile.iterdir())


@pytest.mark.parametrize(
    "guesses", [["e", "e"], ["a" * 101], ["no word"], list("qxzjkwvhgdt"), ["?"]]
)
def test_a_hand_in_that_breaks_the_rules_is_refused(read, guesses):
    head, item = lines_of("hand-in")
    item["attempts"][0] = [guesses, False]
    with pytest.raises(ParcelError):
        read([head, item])
