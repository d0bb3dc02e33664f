"""From the bytes of a file to its text, or to a refusal that says what the file is."""

import codecs
import re
from contextlib import suppress
from encodings import cp1252

from game import limits
from game.errors import MalformedError

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # the container of .xls, .doc and .hwp
_SPREADSHEET_PARTS = (b"xl/", b"opendocument.spreadsheet", b"Index/Tables/", "Workbook".encode("utf-16-le"))
_DOCUMENT_PARTS = (b"word/", b"ppt/", b"opendocument.", b"hwp+zip", b"Index/Document")
_DOCUMENT = re.compile(rb"%PDF-|HWP Document File|\{\\rtf")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avi)|II\*\0|MM\0\*", re.DOTALL
)
_ARCHIVE = re.compile(rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|ALZ\x01|EGGA\0")
# UTF-32's marks come first, as one of them starts with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_NULS_IN_UTF16 = 40  # at least one byte in so many, from its separators
_HIGH_BYTES = bytes(range(0x80, 0x100))
_LONE_HIGH_BYTE = re.compile(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])")


def decode(content: bytes) -> str:
    """Honours a byte-order mark, else tries UTF-8, then CP949. Raises MalformedError for what is no text."""
    _refuse_other_formats(content)
    if len(content) > limits.LIST_BYTES:
        raise MalformedError("list_too_large", megabytes=limits.LIST_BYTES // 1_000_000)
    text = _text_of(content)
    if text is None:
        is_binary = not _mark_of(content) and _CONTROL.search(content.decode("latin-1"))
        raise MalformedError("list_is_binary") if is_binary else MalformedError("list_encoding")
    if _CONTROL.search(text):
        raise MalformedError("list_is_binary")
    return text.removeprefix("\ufeff")


def _refuse_other_formats(content: bytes) -> None:
    is_container = content.startswith((_ZIP, _OLD_OFFICE))
    is_word_processed = content.startswith(_ZIP) and b"word/document" in content  # it may embed a sheet
    if is_container and not is_word_processed and any(part in content for part in _SPREADSHEET_PARTS):
        raise MalformedError("list_is_spreadsheet")
    is_office = content.startswith(_OLD_OFFICE) or (
        is_container and any(p in content for p in _DOCUMENT_PARTS)
    )
    if is_office or _DOCUMENT.match(content):
        raise MalformedError("list_is_document")
    if is_container or _ARCHIVE.match(content):
        raise MalformedError("list_is_archive")
    if _PICTURE.match(content):
        raise MalformedError("list_is_picture")


def _mark_of(content: bytes) -> str | None:
    return next((encoding for marks, encoding in _MARKS if content.startswith(marks)), None)


def _text_of(content: bytes) -> str | None:
    with suppress(UnicodeError):
        if encoding := _mark_of(content):
            return content.decode(encoding)
        if _NULS_IN_UTF16 * content.count(0) > len(content):
            return _unmarked_utf16(content)
        content = content.replace(b"\0", b"")  # some exports pad with them
        with suppress(UnicodeError):
            return content.decode()
        return cp1252.Codec().decode(content)[0] if _is_western(content) else content.decode("cp949")
    return None


def _unmarked_utf16(content: bytes) -> str | None:
    """The right byte order is the one that shows separators, and more of them than single bytes hide."""
    texts = [content.decode(encoding, "replace") for encoding in ("utf-16-le", "utf-16-be")]
    separators, text = max((sum(map(text.count, "\n\r,;\t")), text) for text in texts)
    is_plausible = 2 * separators > sum(map(content.count, b"\n\r")) and "\ufffd" not in text
    return text if is_plausible else None


def _is_western(content: bytes) -> bool:
    """Windows-1252 has lone accents among plain letters. CP949 would take the ’s of it’s for a syllable."""
    high = len(content) - len(content.translate(None, _HIGH_BYTES))
    return 2 * len(_LONE_HIGH_BYTE.findall(content)) > high and 3 * high < len(content.strip())
