"""What travels with a match besides its record: notes, and how much of it the partner has been sent."""

from typing import get_args

from game.link.codes import SMALL, converted, fields, many, maybe, number
from game.link.spelling import TEXT
from game.notes import NoteKind

_KINDS = get_args(NoteKind)
_KIND = converted(SMALL, _KINDS.index, lambda place: _KINDS[place] if place < len(_KINDS) else "unknown")
_NOTE = fields(index=number(5), kind=_KIND, seat=maybe(number(2)), mark=maybe(TEXT))

REMARKS = fields(notes=maybe(many(number(2), _NOTE)), sent=maybe(number(5)))
