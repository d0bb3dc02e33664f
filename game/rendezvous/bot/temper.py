"""How the careful partner and the bold one differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temper:
    """How much risk the partner takes. The giver's costs are in turns."""

    miss: float  # a clue that the guesser does not finish
    black: float  # the black agent
    dare: float  # what it gains by each agent of a clue beyond two
    gamble: float  # and this much more when far behind
    haste: float  # what a turn costs more when far behind
    sure_enough: float  # the chance at which it guesses on, with tiles to spare


CAREFUL = Temper(miss=2.0, black=12.0, dare=4.5, gamble=8.0, haste=1.5, sure_enough=0.4)
BOLD = Temper(miss=1.5, black=6.0, dare=8.0, gamble=6.0, haste=1.5, sure_enough=0.3)
TEMPERS = {"careful": CAREFUL, "bold": BOLD, "sharp": CAREFUL}
"""By level. Older records, and every command by default, call the careful partner sharp."""
