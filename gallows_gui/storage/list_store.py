"""The user's own lists, each a file in the profile."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QSaveFile, Signal

from gallows_gui.core.saved_game import new_id
from gallows_gui.language import isolated, tr
from gallows_gui.storage.own_list import OwnList, read_lines

_ENDING = ".jsonl"
_PATIENCE = 0.02  # Seconds that `save` waits. A longer write finishes in the background.


class ListStore(QObject):
    reported = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._unwritten: dict[str, OwnList] = {}  # kept until a write succeeds
        self._seen: dict[str, int] = {}  # each file's time stamp when we last read or wrote it
        self._writer = ThreadPoolExecutor(1)

    def ids(self) -> list[str]:
        """In order of name."""
        heads = {path.stem: self._read(path.stem, 1) for path in self._folder.glob(f"*{_ENDING}")}
        lists = filter(None, (heads | self._unwritten).values())
        return [own.id for own in sorted(lists, key=lambda own: own.name.casefold())]

    def load(self, key: str) -> OwnList | None:
        """Safe to call from any thread."""
        return self._unwritten.get(key) or self._read(key, None)

    def save(self, own: OwnList) -> None:
        self._unwritten[own.key] = own
        wait([self._writer.submit(self._flush)], _PATIENCE)

    def delete(self, key: str) -> None:
        def remove() -> None:
            self._unwritten.pop(key, None)
            with suppress(OSError):
                self._path(key).unlink()

        self._writer.submit(remove).result()

    def close(self) -> None:
        self._writer.submit(self._flush).result()

    def _path(self, key: str) -> Path:
        return self._folder / f"{Path(key).name}{_ENDING}"

    def _read(self, key: str, most_lines: int | None) -> OwnList | None:
        path = self._path(key)
        try:
            with path.open(encoding="utf-8", errors="replace") as file:
                if most_lines is None:
                    self._seen[key] = os.fstat(file.fileno()).st_mtime_ns
                own, damaged = read_lines(key, islice(file, most_lines))
        except (OSError, ValueError):
            return None
        if own and damaged and most_lines is None:
            with suppress(OSError):
                shutil.copyfile(path, path.with_suffix(".damaged"))
            text = tr(
                "%Ln rows of the list “{name}” are damaged. The others are kept.", "", damaged
            )
            self.reported.emit(text.format(name=isolated(own.name)))
        return own

    def _keep_other_version(self, own: OwnList) -> None:
        path = self._path(own.key)
        if path.exists() and path.stat().st_mtime_ns != self._seen.get(own.key):
            path.replace(self._path(new_id()))
            text = tr("Another Gallows window has also changed “{name}”. Both lists are kept.")
            self.reported.emit(text.format(name=isolated(own.name)))

    def _flush(self) -> None:
        for key, own in list(self._unwritten.items()):
            try:
                self._write(own)
            except OSError as error:
                text = tr("Your list cannot be saved ({cause}). Export it to keep it.")
                self.reported.emit(text.format(cause=error.strerror))
            else:
                if self._unwritten.get(key) is own:
                    del self._unwritten[key]

    def _write(self, own: OwnList) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        path, data = self._path(own.key), "".join(own.lines()).encode()
        file = QSaveFile(str(path))
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if opened and file.write(data) == len(data) and file.flush():
            self._keep_other_version(own)  # not sooner, so that a full disk moves no file
            if file.commit():
                self._seen[own.key] = path.stat().st_mtime_ns
                return
        raise OSError(None, file.errorString())
