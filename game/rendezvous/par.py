"""How good a win is, against what a good pair would need under the same rules."""

from dataclasses import dataclass

from game.rendezvous.view import Position

MOST_STARS = 5
_STARS_AT_PAR = 4
_PAR = 7  # tiles. Flawless clues for two use 6.
_PAR_WITH_FREE_TURNS = 3
_PAR_OF_ONE_BOARD = 4  # clues and misses. Three clues can clear any board but a hard one.


@dataclass(frozen=True)
class Score:
    """A win against par, in tiles or, on a single board, in clues and misses. Fewer is better."""

    used: int
    par: int
    misses: int | None = None  # where those count

    @property
    def over_par(self) -> int:
        return self.used - self.par

    @property
    def stars(self) -> int:
        return min(max(_STARS_AT_PAR - self.over_par, 1), MOST_STARS)


def score(position: Position) -> Score:
    if position.is_mission:
        misses = len(position.boards[0].missed)
        return Score(len(position.turns) + misses, _PAR_OF_ONE_BOARD, misses)
    rules = position.rules
    par = _PAR_WITH_FREE_TURNS if rules.full_clue_is_free else _PAR
    # Any win is under par when the stack, with its double agent, is too short for par.
    return Score(position.tiles_used, min(par, rules.civilians + 2))
