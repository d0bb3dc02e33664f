"""From the bytes of a file to its tables, or to a refusal that says what the file is."""

import io
import re
from zipfile import ZipFile

from game import limits
from game.errors import MalformedError
from game.steps import Steps
from game.word_lists import WordTable
from game.word_lists.layout import promise
from game.word_lists.texts import text_tables

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp949", "cp1252"]
_STRINGS = "xl/sharedStrings.xml"
_MOST_TAGS = 600_000  # six for each cell that a file may have
_REFUSED = {
    "list_is_spreadsheet": rb"PK\x03\x04.*(?:xl/|t\.spreadsheet|Index/Tables/)|\xd0\xcf\x11.*W\0o\0r\0k\0b",
    "list_is_document": rb"PK\x03\x04.*(?:word/|ppt/|opendocument|hwp\+zip|Index/)|\xd0\xcf\x11|%PDF|HWP Doc"
    rb"|(?i:\W{0,9}?(?:<\?xml|<!doctype|<html|<table|\{\\rtf))",
    "list_is_archive": rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|ALZ\x01|EGGA\0",
    "list_is_picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avi)|II\*\0|MM\0\*",
}


def library_for(content: bytes) -> str:
    """Name what `file_tables` will import. Raises MalformedError for a file that no library here reads."""
    is_workbook = re.match(rb"(?s)PK\x03\x04.*xl/(?:workbook|worksheets/\w+)\.xml", content)
    for code, signature in _REFUSED.items():
        if not is_workbook and re.match(signature, content, re.DOTALL):
            raise MalformedError(code)
    if len(content) > limits.LIST_BYTES:
        raise MalformedError("list_too_large", megabytes=limits.LIST_BYTES // 1_000_000)
    return "openpyxl" if is_workbook else "charset_normalizer"


def file_tables(content: bytes) -> Steps[list[WordTable]]:
    if library_for(content) == "openpyxl":
        try:
            return (yield from _sheets(content))
        except Exception as error:  # noqa: BLE001 - damage surfaces as any of a dozen types
            raise (error if isinstance(error, MalformedError) else MalformedError("list_damaged")) from None
    from charset_normalizer import from_bytes

    if (text := from_bytes(content, cp_isolation=_ENCODINGS).best()) is None:
        raise MalformedError("list_encoding")
    return (yield from text_tables(str(text)))


def _check_size(workbook: ZipFile) -> None:
    """Refuse a workbook that would hold the page for long: its styles and strings are read with no pause."""
    sizes = {part.filename: part.file_size for part in workbook.infolist()}  # a zip gives no more than these
    if sum(sizes.values()) > 8 * limits.LIST_BYTES or sizes.get("xl/styles.xml", 0) > limits.LIST_BYTES:
        raise MalformedError("list_inflates")
    if _STRINGS in sizes and workbook.read(_STRINGS).count(b"<") > _MOST_TAGS:
        raise MalformedError("list_inflates")


def _sheets(content: bytes) -> Steps[list[WordTable]]:
    from openpyxl import load_workbook

    _check_size(ZipFile(io.BytesIO(content)))
    tables = []
    for sheet in load_workbook(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    ).worksheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        if sheet.sheet_state == "visible":
            tables.append((yield from WordTable(name=sheet.title).fill(sheet.values)))
    return sorted((table for table in tables if table.rows), key=promise, reverse=True) or [WordTable()]
