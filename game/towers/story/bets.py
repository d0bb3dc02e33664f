"""A fallen player's bets on who is who. They are notes, and no part of the game itself."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.notes import Note
from game.towers.model import ROLES, Role
from game.towers.view import TowersView

Bets = Mapping[int, Role]  # by the seat that is bet on


class Score(NamedTuple):
    seat: int
    right: int
    placed: int


def format_bets(bets: Bets, seats: int) -> str:
    """Write a note's mark: the position bet on for each seat, or nothing, with commas between."""
    return ",".join(bets.get(seat, "") for seat in range(seats))


def bets_of(notes: Iterable[Note], bettor: int) -> dict[int, Role]:
    marks = [note.mark or "" for note in notes if note.kind == "bet" and note.seat == bettor]
    named = marks[-1].split(",") if marks else []
    return {seat: role for seat, name in enumerate(named) for role in ROLES if role == name}


def may_bet(view: TowersView, bettor: int, seat: int) -> bool:
    """Tell whether a bet can be placed or changed: by the fallen, on a seat whose mask is still on."""
    position = view.position
    return not position.lives[bettor] and position.public_roles[seat] is None


def scores(view: TowersView, notes: Iterable[Note]) -> list[Score]:
    """Score everybody who placed a bet in a finished game, the best first."""
    roles, notes = dict(enumerate(view.position.public_roles)), tuple(notes)
    found = [
        Score(bettor, sum(roles.get(seat) == role for seat, role in bets.items()), len(bets))
        for bettor in roles
        if (bets := bets_of(notes, bettor))
    ]
    return sorted(found, key=lambda score: (-score.right, score.placed))
