"""How the careful partner and the bold one differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temper:
    """The giver's costs are in turns."""

    miss: float  # a clue that the guesser does not finish
    black: float  # the black agent
    dare: float  # what it gains by each agent of a clue beyond two
    gamble: float  # and this much more when far behind
    haste: float  # what a turn costs more when far behind
    sure_enough: float  # the chance at which it guesses on, with tiles to spare


CAREFUL = Temper(miss=2.0, black=12.0, dare=1.5, gamble=0.6, haste=1.5, sure_enough=0.4)
BOLD = Temper(miss=1.0, black=5.0, dare=4.0, gamble=0.6, haste=1.5, sure_enough=0.3)
TEMPERS = {"careful": CAREFUL, "bold": BOLD, "sharp": CAREFUL}
"""By level. Older records, and every command by default, call the careful partner sharp."""
