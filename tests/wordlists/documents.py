"""Builds small office documents."""

import io
import zipfile

from openpyxl import Workbook

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
BULLET = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods(rows):
    """A row or a cell that is given as (count, it) is repeated."""

    def counted(items):
        return (item if isinstance(item, tuple) else (1, item) for item in items)

    def cell(count, text):
        kind = ' office:value-type="string"' if text else ""
        start = f'<table:table-cell table:number-columns-repeated="{count}"{kind}>'
        return f"{start}{text and f'<text:p>{text}</text:p>'}</table:table-cell>"

    body = "".join(
        f'<table:table-row table:number-rows-repeated="{count}">'
        f"{''.join(cell(*it) for it in counted(row))}</table:table-row>"
        for count, row in counted(rows)
    )
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
        '<table:table-column table:number-columns-repeated="9"/>'
        f"{body}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def docx(body):
    level = '<w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl>'
    numbering = (
        f'<w:numbering {WORD}><w:abstractNum w:abstractNumId="1">{level}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num></w:numbering>'
    )
    document = f"<w:document {WORD}><w:body>{body}</w:body></w:document>"
    return zipped({"word/document.xml": document, "word/numbering.xml": numbering})
