"""`python -m tests.ui.effort` counts what a six-player game of Four Towers asks of its players."""

from statistics import median

from tests.players import TowersParty
from tests.ui.device import Device

GAMES = 101


def count(seed, *, always_look):
    device = Device("#/new/towers", seed=seed).tap("add:person", "add:person", "start")
    party = TowersParty(device, seed, always_look=always_look)
    kinds = [event.kind for event in party.play().events]
    party.tally["turns"] = sum(map(kinds.count, ("attack", "siege", "double_siege", "equip", "idle", "heal")))
    party.tally["calls"] = sum(map(kinds.count, ("attack", "siege", "reflect", "resist")))
    return party.tally


def main():
    for label, always_look in (("remember their cards", False), ("peek at every call", True)):
        tallies = [count(seed, always_look=always_look) for seed in range(GAMES)]
        medians = ", ".join(f"{median(tally[key] for tally in tallies)} {key}" for key in tallies[0])
        print(f"Players who {label}: {medians}")


if __name__ == "__main__":
    main()
