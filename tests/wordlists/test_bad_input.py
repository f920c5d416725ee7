import gzip
import io
import os
import zipfile
from pathlib import Path

import pytest

from gallows_gui.wordlists import WordListError, read_word_list
from tests.wordlists.documents import docx, ods, zipped

WORKBOOK = (Path(__file__).parent / "samples" / "sheet.xlsx").read_bytes()


CELL = '<row><c r="{}" t="inlineStr"><is><t>otter</t></is></c></row>'
ENTITY = '<!DOCTYPE d [<!ENTITY w "otter">]><d><p><t>&w;</t></p></d>'


def workbook_with(rows):
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet})


BAD_FILES = {
    "blank": (lambda: "\ufeff \r\n\t\n", "empty"),
    "zeros": (lambda: bytes(100), "binary"),
    "image": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", "binary"),
    "zeros within": (lambda: b"otter\n" * 2000 + bytes(4096) + b"ger\nheron\n", "damaged"),
    "docx": (lambda: zipped({"word/document.xml": "<w>"}), "damaged"),
    "doc": (lambda: b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "Word document"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(100), "damaged"),
    "odt": (lambda: zipped({"mimetype": "", "content.xml": ""}), "save it as text"),
    "zip": (lambda: zipped({"words.txt": "otter"}), "unpack"),
    "gzip": (lambda: gzip.compress(b"otter"), "unpack"),
    "web page": (lambda: "<!DOCTYPE html>\n<meta charset=utf-8>\n<p>\notter\n", "web page"),
    "other XML": (lambda: "<words>\n<w>otter</w>\n</words>", "not KVTML"),
    "cut XML": (lambda: "<kvtml><e><o>otter</o></e>", "XML is damaged or incomplete"),
    "cut workbook": (lambda: WORKBOOK[:-100], "damaged"),
    "broken sheet": (lambda: workbook_with("<row><c>"), "damaged"),
    "no rows": (lambda: "sep=,\n,,\n,,\n", "no entry"),
    "long line": (lambda: "a" * 1_000_000, "no entry"),
    "many lines": (lambda: "a\n" * 2_000_001, "2,000,000"),
    "many words": (lambda: "a " * 2_000_001, "2,000,000"),
    "many rows": (lambda: "a\tb\n" * 2_000_001, "2,000,000"),
    "many strings": (lambda: "[" + '"a",' * 2_000_000 + '"a"]', "2,000,000"),
    "many cards": (lambda: "<kvtml>" + "<e></e>" * 2_000_100 + "</kvtml>", "2,000,000"),
    "large sheet": (lambda: workbook_with(" " * 2**26), "64 MB"),
    "far cell": (lambda: workbook_with(CELL.format("A1") + CELL.format("XFD6000")), "far from"),
    "unplaced cells": (
        lambda: workbook_with(f"<row>{'<c/>' * 9000}</row>{'<row/>' * 9000}"),
        "far",
    ),
    "far ods cell": (lambda: ods([["a"], (9000, []), [(9000, ""), "b"]]), "far from"),
    "repeated rows": (lambda: ods([(10**9, ["otter"])]), "2,000,000"),
    "repeated text": (lambda: ods([(10**6, ["a" * 1000])]), "64 MB"),
    "repeated spaces": (lambda: ods([['<text:s text:c="999999999"/>']]), "64 MB"),
    "large ods": (lambda: ods([[" " * 2**26]]), "64 MB"),
    "large docx": (lambda: docx(" " * 2**26), "64 MB"),
    "deep docx": (lambda: docx("<a>" * 2000 + "</a>" * 2000), "nested"),
    "long docx": (lambda: docx("<w:p/>" * 150_001), "too long"),
    "Anki package": (lambda: zipped({"collection.anki21": ""}), "Notes in Plain Text"),
    "docx entities": (lambda: zipped({"word/document.xml": ENTITY}), "damaged"),
    "deep JSON": (lambda: "[" * 3_000_000, "nested"),
    "deep objects": (lambda: '{"a":' * 200 + '["otter"]' + "}" * 200, "nested"),
    "deep XML": (lambda: "<kvtml>" + "<a>" * 200 + "</a>" * 200 + "</kvtml>", "nested"),
    "deep sheet": (lambda: workbook_with("<a>" * 1_000_000), "nested"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_the_cause_is_named(read, kind):
    content, cause = BAD_FILES[kind]
    with pytest.raises(WordListError, match=f"list.txt.*{cause}"):
        read(content())


def test_missing_folder_and_oversized(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(2**26 + 1)
    for name, cause in {"gone": "does not exist", "": "folder", "large": "64 MB"}.items():
        with pytest.raises(WordListError, match=cause):
            read_word_list(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes and symbolic links")
def test_pipe_and_unreadable(tmp_path):
    os.mkfifo(tmp_path / "queue")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for name, cause in {"queue": "pipe", "loop": "unreadable"}.items():
        with pytest.raises(WordListError, match=cause):
            read_word_list(tmp_path / name)
