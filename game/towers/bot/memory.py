"""One pass over the public log: what each seat did, what it cannot be, and which cards have gone."""

from collections import Counter
from typing import NamedTuple

from game.towers.model import (
    GEAR,
    GUARDS_SHOWN_FROM,
    HAND,
    PREY,
    TOWERS,
    UNMASKING_TOWER,
    Card,
    Event,
    Gear,
    Role,
)
from game.towers.view import TowersView

_CARDS_PLAYED: dict[str, tuple[Card, ...]] = {
    "attack": ("attack",),
    "siege": ("siege",),
    "double_siege": ("siege", "siege"),
    "equip": ("equip",),
    "defend": ("defend",),
    "reflect": ("reflect",),
    "resist": ("siege",),
    "cancel": ("siege",),
}
_COLLECTOR_KINDS = 3
_STRENGTHENED_BY: dict[str, Gear] = {"attack": "gloves", "siege": "hat"}


class Deed(NamedTuple):
    """Something that a hidden seat did. Its tell is a row of `weights.TELLS`."""

    seat: int
    tell: str
    event: Event


class Memory:
    """Reads events alone, so a bot that takes a seat over knows as much as one that was always there."""

    def __init__(self, view: TowersView) -> None:
        position = view.position
        seats = range(len(position.lives))
        self.deeds: list[Deed] = []
        self.ruled_out: set[tuple[int, Role]] = set()
        self.discards: Counter[Card] = Counter()
        # Cards drawn since a seat showed, by passing, that it had no such answer.
        self.draws_since_hit = [HAND for _ in seats]
        self.draws_since_siege = [HAND for _ in seats]

        self._fallen = position.fallen - sum(event.kind == "tower" for event in view.events)
        at_start = {"guard": len(seats) >= GUARDS_SHOWN_FROM, "siege": self._fallen >= UNMASKING_TOWER}
        self._shown = [role if role and at_start.get(role) else None for role in position.public_roles]
        self._gear: list[list[Gear]] = [[] for _ in seats]  # without any that a set-up gave
        self._last_side = ["other" for _ in seats]
        self._target: int | None = None
        self._wounds = position.wounds
        self._plotters: list[int] = []
        for event in view.events:
            self._read(event)

    def tells(self, event: Event) -> list[str]:
        """What an event would say about its seat if it came next."""
        if event.seat is None or self._shown[event.seat]:
            return []
        if event.kind in ("pass", "defend", "dodge", "resist", "cancel"):
            return self._answer_tells(event)
        held = self._gear[event.seat]
        if event.prize:
            tells = ["snatch_spare" if event.prize in held else "snatch_new_kind"]
            if event.prize == "hat":
                tells.append("snatch_hat")
        elif event.kind == "attack" and event.target is not None:
            tells = [f"attack_{self._reputation(event.target)}"]
        elif event.kind == "siege":
            tells = ["besiege_late" if self._fallen >= TOWERS // 2 else "besiege_early"]
        elif event.kind in ("double_siege", "equip", "idle", "heal", "plot"):
            tells = [event.kind]
        else:
            return []
        if event.is_forced:
            tells.append("force")
        fitting = _STRENGTHENED_BY.get(event.kind)
        if fitting in held and fitting not in event.gear and not event.prize:
            tells.append("keep_gear")
        return tells + ["spend_last_gear" for gear in event.gear if held.count(gear) == 1]

    def _answer_tells(self, event: Event) -> list[str]:
        if self._target == event.seat:
            return []  # every position looks after itself
        if self._target is not None:
            return [f"{'leave' if event.kind == 'pass' else 'defend'}_{self._reputation(self._target)}"]
        tower = "last_tower" if self._fallen == TOWERS - 1 else "tower"
        return [f"{'leave' if event.kind == 'pass' else 'save'}_{tower}"]

    def _reputation(self, seat: int) -> str:
        """What the table took a seat for at the time, which is all that others could act on."""
        if shown := self._shown[seat]:
            return shown
        return "collector" if len(set(self._gear[seat])) >= _COLLECTOR_KINDS else self._last_side[seat]

    def _read(self, event: Event) -> None:
        seat = event.seat
        if seat is None:
            if event.kind == "reshuffle":
                self.discards.clear()
            return
        for tell in self.tells(event):
            self.deeds.append(Deed(seat, tell, event))
        if event.kind == "pass":
            self._read_pass(seat)
        elif event.kind == "plot":
            self._plotters.append(seat)
            self._read_draws(seat, 1)
        elif event.kind == "uncover":
            self._read_plots(event)
        elif cards := (event.card,) if event.card else _CARDS_PLAYED.get(event.kind):
            self._read_play(seat, cards, event)
        else:
            self._read_outcome(seat, event)

    def _read_pass(self, seat: int) -> None:
        if self._target is None:
            self.draws_since_siege[seat] = 0
        elif self._target == seat:
            self.draws_since_hit[seat] = 0

    def _read_plots(self, event: Event) -> None:
        """Whose plot was which stays secret, so what was turned up tells against all who laid one."""
        cards = event.cards
        suspects = [seat for seat in self._plotters if self._shown[seat] != "guard"]
        if "siege" in cards:
            tell = "plotted_siege" if cards.count("siege") >= len(suspects) else "plotted_maybe_siege"
        elif 2 * (cards.count("defend") + cards.count("reflect")) > len(cards):
            tell = "plotted_against"
        else:
            tell = "plotted_nothing"
        self.deeds += [Deed(seat, tell, event) for seat in suspects if not self._shown[seat]]
        self.discards.update(cards)
        self._plotters = []

    def _read_draws(self, seat: int, draws: int) -> None:
        self.draws_since_hit[seat] += draws
        self.draws_since_siege[seat] += draws

    def _read_loss(self, seat: int, lost: tuple[Gear, ...]) -> None:
        for gear in lost:
            if gear in self._gear[seat]:
                self._gear[seat].remove(gear)

    def _read_play(self, seat: int, cards: tuple[Card, ...], event: Event) -> None:
        self.discards.update(cards)
        self._read_draws(seat, len(cards))
        self._read_loss(seat, event.gear)
        if event.kind in ("attack", "reflect"):
            self._target = event.target
        elif event.kind == "siege":
            self._target = None
            self._last_side[seat] = "besieger"
        elif event.kind in ("resist", "cancel"):
            self._last_side[seat] = "canceller"

    def _read_outcome(self, seat: int, event: Event) -> None:
        """What would have won the game for a position rules that position out, since play went on."""
        if event.kind in ("gear", "loot", "theft"):
            if event.target is not None:
                self._read_loss(event.target, event.gear)
            self._gear[seat] += event.gear
            if len(set(self._gear[seat])) == len(GEAR):
                self.ruled_out.add((seat, "assassin"))
        elif event.kind == "fall":
            killers = [seat, *(source for source, wounded in self._wounds if wounded == event.target)]
            for hunter, prey in PREY.items():
                if prey == event.role:
                    self.ruled_out.update((killer, hunter) for killer in killers)
        elif event.kind == "tower":
            self._fallen += 1
        elif event.kind == "unmask":
            self._shown[seat] = event.role
