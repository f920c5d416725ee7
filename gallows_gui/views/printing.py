"""A wide table as pages to print."""

from html import escape

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QFont, QPageLayout, QPdfWriter, QTextDocument

_COLUMNS = 8  # on a page, beside the first


def table_as_pdf(title: str, cells: list[list[str]]) -> bytes:
    """The first row and the first column are headings, and stand on every page."""
    parts: list[str] = []
    for start in range(1, len(cells[0]), _COLUMNS):
        head, *body = ([row[0], *row[start : start + _COLUMNS]] for row in cells)
        new_page = ' style="page-break-before: always"' if parts else ""
        parts.append(
            f'<h3{new_page}>{escape(title)}</h3><table border="1" cellpadding="2" width="100%" '
            f'style="border-collapse: collapse"><thead>{_row("th", head)}</thead>'
            + "".join(_row("td", row) for row in body)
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


def _row(tag: str, texts: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts) + "</tr>"
