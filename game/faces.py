"""The mask that each player wears. This is frozen: a saved match must keep its faces for ever."""

from functools import lru_cache
from typing import get_args

from game.chance import shuffled
from game.protocol import Face, Player

FACES: tuple[Face, ...] = get_args(Face)


@lru_cache(maxsize=64)
def faces_of(players: tuple[Player, ...]) -> tuple[Face, ...]:
    """Give every seat a different face: the one that it chose, or else one that follows from its name."""
    faces: dict[int, Face] = {}
    for seat, player in enumerate(players):
        if player.face and player.face not in faces.values():
            faces[seat] = player.face
    for seat, player in enumerate(players):
        if seat not in faces:
            faces[seat] = next(
                face for face in shuffled(FACES, player.name, "face") if face not in faces.values()
            )
    return tuple(faces[seat] for seat in range(len(players)))
