"""A wide table as pages to print."""

from html import escape

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QFont, QPageLayout, QPdfWriter, QTextDocument

_COLUMNS = 8  # on a page, beside the first


def table_as_pdf(title: str, cells: list[list[str]], shaded: set[tuple[int, int]]) -> bytes:
    """The first row and the first column are headings, and stand on every page."""
    parts: list[str] = []
    for start in range(1, len(cells[0]), _COLUMNS):
        columns = [0, *range(len(cells[0]))[start : start + _COLUMNS]]
        head, *body = (
            "".join(_cell(row[at], number == 0, (number, at) in shaded) for at in columns)
            for number, row in enumerate(cells)
        )
        new_page = ' style="page-break-before: always"' if parts else ""
        parts.append(
            f'<h3{new_page}>{escape(title)}</h3><table border="1" cellpadding="2" width="100%" '
            f'style="border-collapse: collapse"><thead><tr>{head}</tr></thead>'
            + "".join(f"<tr>{row}</tr>" for row in body)
            + "</table>"
        )
    document, buffer = QTextDocument(), QBuffer()
    document.setDefaultFont(QFont(document.defaultFont().family(), 9))
    document.setHtml("".join(parts))
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    document.print_(writer)
    return bytes(buffer.data().data())


def _cell(text: str, heading: bool, shaded: bool) -> str:
    tag, shade = "th" if heading else "td", ' bgcolor="#d8d8d8"' if shaded else ""
    return f"<{tag}{shade}>{escape(text)}</{tag}>"
