"""`python -m tests.ui.effort` counts what a six-player game of Four Towers asks of its players."""

from statistics import median

from tests.players import TowersParty
from tests.ui.device import Device

GAMES = 101


def count(seed):
    device = Device("#/new/towers", seed=seed).tap("add:person", "add:person", "start")
    party = TowersParty(device, seed)
    kinds = [event.kind for event in party.play().events]
    party.tally["turns"] = sum(map(kinds.count, ("attack", "siege", "double_siege", "equip", "idle", "heal")))
    party.tally["calls"] = sum(map(kinds.count, ("attack", "siege", "reflect", "resist")))
    # A peek is one press, with the tablet lying where it is.
    party.tally["taps, peeking at every call"] = party.tally["taps"] + party.tally["chances to answer"]
    return party.tally


def main():
    tallies = [count(seed) for seed in range(GAMES)]
    for key in tallies[0]:
        print(median(tally[key] for tally in tallies), key)


if __name__ == "__main__":
    main()
