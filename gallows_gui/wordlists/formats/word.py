"""Word documents, through mammoth."""

import io

from gallows_gui.language import tr
from gallows_gui.wordlists.formats.packed import reading_by_library, repack
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_MAX_ELEMENTS = 150_000  # mammoth builds a tree, and cannot be cancelled.
_UNSEEN = ("{*}rPr/{*}vanish", "{*}sdtPr/{*}showingPlcHdr", "{*}footnoteReference")


def claims(source: Source) -> bool:
    return any(name.startswith("word/") for name in source.parts)


def html_of(source: Source) -> str:
    import mammoth

    parts = {name: part for name, part in source.parts.items() if name.endswith((".xml", ".rels"))}
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MAX_ELEMENTS:
        raise WordListError(tr("the document is too long; save it as plain text."))
    with reading_by_library():
        file = io.BytesIO(repack({name: _as_seen(part) for name, part in parts.items()}))
        source.progress.advance()
        options = {"style_map": "p.Title => h1:fresh", "ignore_empty_paragraphs": False}
        return str(mammoth.convert_to_html(file, convert_image=lambda _: [], **options).value)


def _as_seen(part: bytes) -> bytes:
    """Without hidden text, placeholders and footnotes, which mammoth keeps. Refuses entities."""
    from defusedxml.ElementTree import fromstring, tostring

    root = fromstring(part)
    for element in [*root.iterfind(".//{*}r"), *root.iterfind(".//{*}sdt")]:
        marks = (mark for path in _UNSEEN for mark in element.iterfind(path))
        if any({"0", "false"}.isdisjoint(mark.attrib.values()) for mark in marks):
            for run in [element] if element.tag.endswith("}r") else element.findall(".//{*}r"):
                run.clear()
    return bytes(tostring(root))
