"""The disk: writing a file whole, what an error says about it, and what kind it is."""

import errno
import os
import sqlite3
from pathlib import Path

from PySide6.QtCore import QStorageInfo

from gallows_gui.language import tr

_REFUSED = {sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY}
_FAULTY = {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PROTOCOL}
NO_LOG = _REFUSED | _FAULTY  # what a file system that cannot keep a write-ahead log may answer
_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afs", "afp", "webdav", "ceph", "9p", "fuse.sshfs")


def write_whole(path: Path, data: bytes) -> None:
    """The file is replaced in one step, or stays as it was. OSError gives the cause."""
    from PySide6.QtCore import QSaveFile  # Late, to keep start-up short.

    file = QSaveFile(str(path))
    opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
    if not (opened and file.write(data) == len(data) and file.commit()):
        # Where only a part of the data fits, Qt names no error.
        full = file.error() in (QSaveFile.FileError.ResourceError, QSaveFile.FileError.NoError)
        number = errno.ENOSPC if full else None
        raise OSError(errno.EACCES if _is_read_only(path) else number, file.errorString())


def cause_of_failed_write(error: OSError) -> str:
    """The system's own words are in its language, so the usual causes get ours."""
    if error.errno == errno.ENOSPC:
        return tr("the disk is full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr("writing there is not allowed")
    return error.strerror or ""


def is_network_share(folder: Path) -> bool:
    """On a share, a write-ahead log may seem to work and yet be unsafe between two computers."""
    storage = QStorageInfo(str(next(filter(os.path.exists, (folder, *folder.parents)), folder)))
    system, device = storage.fileSystemType().toStdString(), storage.device().toStdString()
    on_server = device.startswith(("//", "\\\\")) and not device.startswith("\\\\?")
    return on_server or system.lower().startswith(_NETWORK_SYSTEMS)


def error_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_disk_trouble(error: Exception) -> bool:
    codes = NO_LOG | {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL}
    return isinstance(error, OSError) or error_code(error) in codes


def cause(error: Exception, path: Path) -> str:
    code, number = error_code(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return tr("the disk is full")
    if code == sqlite3.SQLITE_BUSY:
        return tr("another program has locked the file")
    # To SQLite, the lock that it cannot take on a read-only file is an I/O error.
    if (code in _FAULTY or number == errno.EIO) and not _is_read_only(path):
        return tr("the disk or the network gave an error")
    return tr("writing there is not allowed")


def _is_read_only(path: Path) -> bool:
    return any(os.access(it, os.F_OK) and not os.access(it, os.W_OK) for it in (path, path.parent))
