"""Gets a file's bytes, and turns away the files that cannot be word lists."""

import re
import stat
from pathlib import Path

from gallows_gui.language import tr
from gallows_gui.wordlists.limits import MAX_BYTES, check_size
from gallows_gui.wordlists.word_list import WordListError

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_YAML_KEY = re.compile(r"^(?: *- +| +)([\w-]+):(?: |$)", re.M)
_CODE_KEY = re.compile(r"""(?:[{,]|^) *['"]?(\w+)['"]? ?: ?['"\[]""", re.M)
_CARD = re.compile(r"""class=.*<hr id="*answer""", re.S)


def read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):  # Opening a pipe would wait for a writer.
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise WordListError(tr("the file does not exist; check its name and folder.")) from error
    except PermissionError as error:
        cause = tr("you have no permission to read the file; change that, or use a copy.")
        raise WordListError(cause) from error
    except OSError as error:
        cause = tr("the file is unreadable ({reason}); try a copy of it.")
        raise WordListError(cause.format(reason=error.strerror)) from error
    if stat.S_ISDIR(mode):
        raise WordListError(tr("it is a folder; choose a file inside it."))
    if not stat.S_ISREG(mode):
        raise WordListError(tr("it is a pipe or a device, not a file; save the words in a file."))
    check_size(len(data))
    return data


def archive() -> WordListError:
    return WordListError(tr("the file is a compressed archive; unpack it and open the list."))


def locked() -> WordListError:
    return WordListError(tr("the file has a password; save a copy without one."))


def refuse_documents(data: bytes) -> None:
    """Name the kinds of file that people mistake for a list, whatever the file is called."""
    start = data[:1024].removeprefix(b"\xef\xbb\xbf").lstrip()
    if start.startswith(b"%PDF-"):
        raise WordListError(tr("a PDF is not a word list; save it as text."))
    if start.startswith(b"{\\rtf"):
        raise WordListError(tr("the file is rich text; save it as plain text."))
    if data.startswith(OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise locked()
    if data.startswith(OLD_OFFICE) and "WordDocument".encode("utf-16-le") in data:
        raise WordListError(tr("the file is an old Word document; save it as .docx."))
    if start.startswith((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"BZh91AY")):
        raise archive()


def refuse_unsupported(opening: str, suffix: str) -> None:
    """Name the kinds of text whose keys or markup would otherwise be played as words."""
    keys = _YAML_KEY.findall(opening)
    is_yaml = suffix in (".yaml", ".yml")
    if "{" in opening and not is_yaml and _are_fields(_CODE_KEY.findall(opening)):
        raise WordListError(tr("Gallows cannot read program code; save the words as JSON or CSV."))
    if _are_fields(keys) and (is_yaml or 3 * sum(map(str.islower, keys)) > opening.count("\n")):
        raise WordListError(tr("Gallows cannot read this YAML; save the words as JSON or CSV."))
    if _CARD.search(opening):
        raise WordListError(tr("these are whole Anki cards; export them as notes in plain text."))


def _are_fields(keys: list[str]) -> bool:
    """The keys of records come back, and the words of a glossary do not."""
    return 0 < len(set(keys)) < 0.7 * len(keys)
