"""A phrase's shape: its spaces, digits and punctuation, with a blank for each letter.

The rules and the solver see the letters alone. A shape is for grouping and drawing.
"""

from collections import defaultdict
from collections.abc import Sequence

from gallows_gui.core.rules import OPEN, by_length, is_letter


def shape_of(form: str) -> str:
    if form.isalpha():
        return OPEN * len(form)
    return "".join(OPEN if is_letter(mark) else mark for mark in form)


def letters_of(form: str) -> str:
    """The letters and blanks of a phrase or of its pattern."""
    if form.isalpha():
        return form
    return "".join(mark for mark in form if mark == OPEN or is_letter(mark))


def dressed(marks: str, shape: str) -> str:
    """Letters and blanks, put back among the rest of their shape, if they fill it."""
    if len(shape) <= len(marks) or shape.count(OPEN) != len(marks):
        return marks
    rest = iter(marks)
    return "".join(next(rest) if mark == OPEN else mark for mark in shape)


def by_shape(forms: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """The sorted letters of the entries of each shape, shortest first."""
    if all(map(str.isalpha, forms)):  # Single words are most lists, and this is much quicker.
        return {OPEN * size: tuple(sorted(words)) for size, words in by_length(forms).items()}
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for form in forms:
        groups[shape_of(form)].append(letters_of(form))
    return {
        shape: tuple(sorted(groups[shape]))
        for shape in sorted(groups, key=lambda one: (len(one), one))
    }
