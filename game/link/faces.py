"""The faces that players chose. They travel before the record, whose packed layouts have no room for them."""

from dataclasses import replace

from game.faces import FACES
from game.link.bits import altered
from game.link.codes import below, converted, many, maybe, number
from game.protocol import Face
from game.record import Record

_ROOM_FOR_FACES = 16
_FACE = converted(
    below(_ROOM_FOR_FACES), FACES.index, lambda place: FACES[place] if place < len(FACES) else "unknown"
)
CHOSEN_FACES = many(number(2), maybe(_FACE))


def with_faces(record: Record, faces: tuple[Face | None, ...]) -> Record:
    if len(faces) != len(record.players):
        raise altered()
    players = (replace(player, face=face) for player, face in zip(record.players, faces, strict=True))
    return replace(record, players=tuple(players))
