"""What a .gallows file holds, whichever kind it is."""

from pathlib import Path

from gallows_gui.core.homework import HandIn, Homework
from gallows_gui.storage import parcel
from gallows_gui.storage.backup import BackUp, read_back_up
from gallows_gui.storage.homework_files import read_hand_in, read_homework
from gallows_gui.storage.parcel import ParcelKind


def read_parcel(path: Path) -> Homework | HandIn | BackUp:
    """ParcelError says why it cannot be used."""
    with parcel.opened(path) as (kind, items):
        if kind is ParcelKind.BACK_UP:
            return read_back_up(items)
        [item] = items
        return read_homework(item) if kind is ParcelKind.HOMEWORK else read_hand_in(item)
