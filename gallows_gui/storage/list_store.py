"""The user's own lists, each a file in the profile, and those that were deleted."""

import os
import re
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.saved_game import new_id
from gallows_gui.language import isolated, tr
from gallows_gui.storage.disk import cause_of_failed_write, write_whole
from gallows_gui.storage.own_list import OwnList, read_lines, renamed, stated_size

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

_ENDING = ".jsonl"
_PATIENCE = 0.02  # Seconds that `save` waits. A longer write finishes in the background.
_ABANDONED = 60  # Seconds after which a temporary file is no longer another window's.


class ListCard(NamedTuple):
    """What is known of a list without reading its rows."""

    own: OwnList
    size: int
    saved_at: float | None  # None while it cannot be saved


class ListStore(QObject):
    reported = Signal(str)
    withdrawn = Signal(str)  # a reported message that no longer holds
    saving_changed = Signal()  # A list has come into `failing`, or left it.
    copied = Signal(str, object)  # a key, and the copy that this window goes on with instead

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder, self._bin = folder, folder / "deleted"
        self._unwritten: dict[str, OwnList] = {}  # kept until a write succeeds
        self._seen: dict[str, int] = {}  # each file's time stamp when we last read or wrote it
        self._copies: dict[str, OwnList] = {}  # by the key of a list that another window changed
        self.failing: set[str] = set()  # the keys of lists whose last write failed
        self._warnings: set[str] = set()  # the messages that said so

    @cached_property
    def _writer(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor  # Late, to keep start-up short.

        return ThreadPoolExecutor(1)

    def ids(self) -> list[str]:
        return [card.own.id for card in self.cards()]

    def cards(self) -> list[ListCard]:
        """In order of name. Also clears away the temporary files that a kill has left."""
        for path in self._folder.glob(f"*{_ENDING}.??????"):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > _ABANDONED:
                    path.unlink()
        cards = _cards_in(self._folder)
        for key, own in list(self._unwritten.items()):
            cards[key] = ListCard(own, own.size, None if key in self.failing else time.time())
        return sorted(cards.values(), key=lambda card: _in_order(card.own.name))

    def unreadable_count(self) -> int:
        """Of the files that are damaged, or that a newer release wrote."""
        return len(list(self._folder.glob(f"*{_ENDING}"))) - len(_cards_in(self._folder))

    def deleted(self) -> list[ListCard]:
        """The latest first."""
        return sorted(_cards_in(self._bin).values(), key=lambda card: -(card.saved_at or 0))

    def free_name(self, names: Iterable[str]) -> str:
        """The first that no list has. A deleted list keeps its name, as it can be brought back."""
        taken = {card.own.name for card in (*self.cards(), *self.deleted())}
        return next(name for name in names if name not in taken)

    def copy_of(self, own: OwnList) -> OwnList:
        first, later = tr("{name} (copy)").format(name=own.name), tr("{name} (copy {number})")
        names = chain([first], (later.format(name=own.name, number=n) for n in count(2)))
        return own._replace(key=new_id(), name=self.free_name(names))

    def load(self, key: str) -> OwnList | None:
        """Safe to call from any thread."""
        self._copies.pop(key, None)
        return self._unwritten.get(key) or self._read(key)

    def save(self, own: OwnList) -> None:
        self._unwritten[own.key] = own
        with suppress(TimeoutError):
            self._writer.submit(self._flush).exception(_PATIENCE)

    def put_in_bin(self, own: OwnList) -> bool:
        """Keeps this version among the deleted lists. Says whether that worked."""
        try:
            key = new_id() if _path(self._bin, own.key).exists() else own.key
            _write_file(_path(self._bin, key), own)
        except OSError as error:
            self._report(tr("The list could not be put under Deleted ({cause})."), error)
            return False
        return True

    def delete(self, key: str) -> None:
        def remove() -> None:
            self._unwritten.pop(key, None)
            self._set_failing(key, False)
            with suppress(OSError):
                _path(self._folder, key).unlink()

        self._writer.submit(remove).result()

    def bring_back(self, key: str) -> None:
        """A deleted list takes its old place, unless a list with any text stands there now."""
        cards = self.cards()
        has_words = any(card.own.key == key and card.size for card in cards)
        there = None if has_words else self.load(key)  # A long list is slow to load.
        taken = has_words or (there and any(any(row.cells) for row in there.rows))
        try:
            self._set_name_apart(key, [card for card in cards if taken or card.own.key != key])
            _path(self._bin, key).replace(_path(self._folder, new_id() if taken else key))
        except OSError as error:
            self._report(tr("The list could not be brought back ({cause})."), error)

    def erase(self, key: str) -> None:
        """Takes a deleted list away for good."""
        with suppress(OSError):
            _path(self._bin, key).unlink()

    def save_all(self) -> bool:
        """Waits for the writes, and tries those that failed again. Says whether all are saved."""
        self._writer.submit(self._flush).result()
        return not self.failing

    def try_again(self) -> None:
        """Retries the failed writes in the background, and does not repeat their warning."""
        self._writer.submit(self._flush, warn=False)

    def _set_name_apart(self, key: str, others: list[ListCard]) -> None:
        """Renames a deleted list if one of the others has its name."""
        card, path = _cards_in(self._bin).get(key), _path(self._bin, key)
        if card and any(other.own.name == card.own.name for other in others):
            name = self.free_name(f"{card.own.name} ({number})" for number in count(2))
            write_whole(path, renamed(path.read_bytes(), name))

    def _read(self, key: str) -> OwnList | None:
        path = _path(self._folder, key)
        try:
            with path.open(encoding="utf-8", errors="replace") as file:
                self._seen[key] = os.fstat(file.fileno()).st_mtime_ns
                own, damaged = read_lines(key, file)
        except (OSError, ValueError):
            return None
        if own and damaged:
            with suppress(OSError):
                shutil.copyfile(path, path.with_suffix(".damaged"))
            text = tr(
                "%Ln rows of the list “{name}” are damaged. The others are kept.", "", damaged
            )
            self.reported.emit(text.format(name=isolated(own.name)))
        return own

    def _flush(self, warn: bool = True) -> None:
        for key, own in list(self._unwritten.items()):
            try:
                self._write(self._own_version(own))
            except OSError as error:
                if warn:
                    text = tr("Your list cannot be saved ({cause}). Export it to keep it.")
                    self._warnings.add(self._report(text, error))
                self._set_failing(key, True)
            else:
                if self._unwritten.get(key) is own:
                    del self._unwritten[key]
                self._set_failing(key, False)

    def _set_failing(self, key: str, fails: bool) -> None:
        if fails != (key in self.failing):
            self.failing ^= {key}
            self.saving_changed.emit()
        while self._warnings and not self.failing:
            self.withdrawn.emit(self._warnings.pop())

    def _own_version(self, own: OwnList) -> OwnList:
        """If another window has changed the list, that keeps it, and this one gets a copy."""
        path, key = _path(self._folder, own.key), own.key
        if (
            key not in self._copies
            and path.exists()
            and path.stat().st_mtime_ns != self._seen.get(key)
        ):
            self._copies[key] = self.copy_of(own)
            text = tr("Another Gallows window has also changed “{name}”. Both lists are kept.")
            self.reported.emit(text.format(name=isolated(own.name)))
            self.copied.emit(key, self._copies[key])
        copy = self._copies.get(key, own)
        return own._replace(key=copy.key, name=copy.name)

    def _write(self, own: OwnList) -> None:
        path = _path(self._folder, own.key)
        _write_file(path, own)
        self._seen[own.key] = path.stat().st_mtime_ns

    def _report(self, text: str, error: OSError) -> str:
        self.reported.emit(message := text.format(cause=cause_of_failed_write(error)))
        return message


def _path(folder: Path, key: str) -> Path:
    return folder / f"{Path(key).name}{_ENDING}"


def _cards_in(folder: Path) -> dict[str, ListCard]:
    cards = {}
    for path in folder.glob(f"*{_ENDING}"):
        with suppress(OSError, ValueError), path.open(encoding="utf-8", errors="replace") as file:
            own, _ = read_lines(path.stem, [head := file.readline()])
            size = stated_size(head)
            if own:
                size = sum(", true]" in line for line in file) if size is None else size
                cards[path.stem] = ListCard(own, size, path.stat().st_mtime)
    return cards


def _write_file(path: Path, own: OwnList) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, "".join(own.lines()).encode())


def _in_order(name: str) -> str:
    """Week 2 comes before Week 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name.casefold())
