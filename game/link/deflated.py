"""The general form of a record: deflated JSON. It is longer, but carries any field that records gain."""

import json
import zlib

from game import limits
from game.errors import MalformedError
from game.link.bits import BitReader, altered, to_bits
from game.link.codes import Code, number
from game.link.envelope import too_long
from game.shapes import parse_json

_SIZE = number(8)
_RAW_DEFLATE = -15  # no header or checksum: the envelope has its own


def _write(data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
    if len(text) > limits.RECORD_BYTES:
        raise too_long()
    deflated = zlib.compress(text, level=9, wbits=_RAW_DEFLATE)
    return _SIZE.write(len(deflated)) + "".join(to_bits(byte, 8) for byte in deflated)


def _read(reader: BitReader) -> object:
    deflated = bytes(reader.take(8) for _ in range(_SIZE.read(reader)))
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        text = inflater.decompress(deflated, limits.RECORD_BYTES + 1)
        if len(text) > limits.RECORD_BYTES:
            raise MalformedError("too_large", limit=limits.RECORD_BYTES)
        if not inflater.eof or inflater.unused_data:
            raise altered()
        return parse_json(text.decode())
    except (zlib.error, UnicodeDecodeError):
        raise altered() from None


DEFLATED = Code(_write, _read)
