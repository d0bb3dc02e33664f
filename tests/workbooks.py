"""Excel files for the tests, made as they are needed."""

import io
import re
import zipfile

from openpyxl import Workbook

_STRINGS_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(**sheets):
    """A sheet whose name starts with "hidden" is hidden."""
    book, content = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("hidden") else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content)
    return zipped(_with_shared_strings(parts_of(content.getvalue())))


def _with_shared_strings(parts):
    """Excel keeps all text in one part, where openpyxl writes it into the cells."""
    strings = []

    def share(found):
        strings.append(b"<si>%s</si>" % found[1])
        return b't="s"><v>%d</v>' % (len(strings) - 1)

    parts = {name: re.sub(rb't="inlineStr"><is>(.*?)</is>', share, part) for name, part in parts.items()}
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{_STRINGS_TYPE}"/></Types>'
    return parts | {
        "[Content_Types].xml": parts["[Content_Types].xml"].replace(b"</Types>", entry.encode()),
        "xl/sharedStrings.xml": b'<sst xmlns="%s">%s</sst>' % (_NAMESPACE.encode(), b"".join(strings)),
    }
