"""Which keys go on which row."""

import string

from gallows_gui.views.painting import best_grid

KEY_ASPECT = 1.0
_LATIN_ROWS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}


def key_rows(alphabet: str, layout: str, width: float, height: float) -> list[str]:
    """Other scripts are always in alphabetical order, in as many rows as suit the room."""
    if layout not in _LATIN_ROWS or not set(string.ascii_lowercase) <= set(alphabet):
        return _chunks(alphabet, best_grid(len(alphabet), width, height, KEY_ASPECT)[0])
    extra = "".join(letter for letter in alphabet if letter not in string.ascii_lowercase)
    rows = _LATIN_ROWS[layout]
    if len(extra) <= 3:
        return [*rows[:-1], rows[-1] + extra]
    columns = max(12, best_grid(len(alphabet), width, height, KEY_ASPECT)[0])
    lines = -(-len(extra) // columns)
    return [*rows, *_chunks(extra, -(-len(extra) // lines))]


def _chunks(letters: str, size: int) -> list[str]:
    return [letters[start : start + size] for start in range(0, len(letters), size)]
