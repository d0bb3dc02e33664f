"""The moment that mattered most to a finished game's winners. Each kind claims only what the events show."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from game.towers.model import GEAR, PREY, TOWERS, Event, Gear, Role, Rules, siege_strength
from game.towers.story.chronicle import GAINS, Entry
from game.towers.view import TowersView

Turn = Literal[
    "rival_fell",
    "wound",
    "breach",
    "gear",
    "held",
    "plotted",
    "armed",
    "set_back",
    "kept",
    "escape",
    "claim",
    "rivals_gone",
    "denied",
    "last_tower",
]
"""The ways in which a game can turn, from the least to the most decisive."""

_WEIGHTS: tuple[Turn, ...] = get_args(Turn)
_OPPONENT: dict[Role, Role] = {
    "siege": "guard",
    "guard": "siege",
    **{prey: hunter for hunter, prey in PREY.items()},
}


class TurningPoint(NamedTuple):
    place: int
    turn: Turn


class _Game(NamedTuple):
    entries: Sequence[Entry]
    rules: Rules
    roles: tuple[Role | None, ...]
    winner: Role
    reason: str

    def role_of(self, seat: int | None) -> Role | None:
        return None if seat is None else self.roles[seat]

    def living(self, entry: Entry) -> list[Role | None]:
        return [role for role, lives in zip(self.roles, entry.lives, strict=True) if lives]

    def events_of(self, turn: int) -> list[Event]:
        return [entry.event for entry in self.entries if entry.turn == turn]


def turning_point(view: TowersView, entries: Sequence[Entry]) -> TurningPoint | None:
    """Find the weightiest moment before the winning turn, and of equals the latest."""
    result, roles = view.result, view.position.public_roles
    if not (result and result.winners and entries and (winner := roles[result.winners[0]])):
        return None
    game = _Game(entries, view.position.rules, roles, winner, result.reason)
    # When time runs out, the last turn is not the win itself, and may well be what saved it.
    last_turn = entries[-1].turn - (result.reason != "towers_held")
    found = [*_sieges(game), *_rescues(game), *_blows(game), *_gains(game)]
    return max(
        (point for point in found if entries[point.place].turn <= last_turn),
        key=lambda point: (_WEIGHTS.index(point.turn), point.place),
        default=None,
    )


def _sieges(game: _Game) -> Iterator[TurningPoint]:
    standing, strength, besieger = TOWERS, 0, None
    for entry in game.entries:
        event = entry.event
        if event.kind == "siege":
            standing = TOWERS + 1 - (event.number or 1)
            strength, besieger = siege_strength(event.gear), game.role_of(event.seat)
        elif event.kind == "tower" and game.reason == "towers_fell":
            yield TurningPoint(entry.place, "breach")
        elif event.kind in ("uncover", "resist", "cancel"):
            before = strength + event.cards.count("siege")
            strength = (event.number or 0) if event.kind == "uncover" else strength - 1
            struck = [game.rules.towers_struck(force) if force else 0 for force in (before, strength)]
            if game.winner != "siege" and "siege" in game.living(entry) and struck[0] >= standing > struck[1]:
                yield TurningPoint(entry.place, "last_tower")
            elif game.reason == "towers_held" and besieger == "siege" and not strength:
                yield TurningPoint(entry.place, "held")
            elif game.reason == "towers_fell" and _did_plots_fell_a_tower(game, entry):
                yield TurningPoint(entry.place, "plotted")


def _did_plots_fell_a_tower(game: _Game, entry: Entry) -> bool:
    has_added = game.rules.strong_gear and "siege" in entry.event.cards
    return has_added and any(event.kind == "tower" for event in game.events_of(entry.turn))


def _rescues(game: _Game) -> Iterator[TurningPoint]:
    for entry in game.entries:
        threat = entry.threat
        if entry.event.kind not in ("defend", "reflect") or threat is None or threat.seat is None:
            continue
        striker, saved = game.role_of(threat.seat), game.role_of(threat.target)
        would_collect = striker == "assassin" and {*entry.gear[threat.seat], threat.prize} >= set(GEAR)
        would_hunt = entry.is_deadly and (striker, saved) in PREY.items()
        if striker != game.winner and (would_collect or would_hunt):
            yield TurningPoint(entry.place, "denied")
        elif entry.is_deadly and saved == game.winner:
            yield TurningPoint(entry.place, "escape")
        elif threat.prize and threat.target is not None and saved == game.winner:
            is_only_one = entry.gear[threat.target].count(threat.prize) == 1
            if is_only_one and _is_kept_for_the_win(game, entry, threat.target, threat.prize):
                yield TurningPoint(entry.place, "kept")


def _blows(game: _Game) -> Iterator[TurningPoint]:
    kill = next((event for event in game.events_of(game.entries[-1].turn) if event.kind == "fall"), None)
    is_a_kill = game.reason in ("hunt", "survivor")
    for entry in game.entries:
        event = entry.event
        if event.kind == "fall" and event.role == _OPPONENT.get(game.winner):
            yield TurningPoint(
                entry.place, "rival_fell" if event.role in game.living(entry) else "rivals_gone"
            )
        elif is_a_kill and kill and event.kind == "hit" and event.target == kill.target:
            is_shared = game.reason == "hunt" and not game.rules.any_death_counts
            is_claim = is_shared and game.role_of(event.seat) == game.winner != game.role_of(kill.seat)
            yield TurningPoint(entry.place, "claim" if is_claim else "wound")


def _gains(game: _Game) -> Iterator[TurningPoint]:
    for entry in game.entries:
        event = entry.event
        if event.kind not in GAINS or event.seat is None:
            continue
        if _arms_the_winning_siege(game, entry, event.seat):
            yield TurningPoint(entry.place, "armed")
        elif game.reason == "collection" and game.role_of(event.seat) == "assassin":
            new_kinds = set(event.gear) - set(entry.gear[event.seat])
            if new_kinds and all(new_kinds <= set(one.gear[event.seat]) for one in _after(game, entry)):
                yield TurningPoint(entry.place, "gear")
        elif event.kind == "theft" and event.target is not None and game.winner != "assassin":
            held = entry.gear[event.target]
            breaks_a_set = len(set(held)) == len(GEAR) - 1 and held.count(event.gear[0]) == 1
            if breaks_a_set and game.role_of(event.target) == "assassin":
                yield TurningPoint(entry.place, "set_back")


def _arms_the_winning_siege(game: _Game, entry: Entry, seat: int) -> bool:
    """Tell whether a seat gains the hat that it keeps until it fells the last tower."""
    if game.reason != "towers_fell" or "hat" not in entry.event.gear or "hat" in entry.gear[seat]:
        return False
    return _is_kept_for_the_win(game, entry, seat, "hat")


def _is_kept_for_the_win(game: _Game, entry: Entry, seat: int, gear: Gear) -> bool:
    """Tell whether a seat holds this gear from now on, and uses it in the siege or blow that wins."""
    last_turn = game.entries[-1].turn
    move, *outcome = game.events_of(last_turn)
    is_kept = all(gear in one.gear[seat] for one in _after(game, entry) if one.turn < last_turn)
    has_won = game.reason in ("towers_fell", "hunt") and all(event.kind != "reflect" for event in outcome)
    return has_won and move.seat == seat and gear in move.gear and is_kept


def _after(game: _Game, entry: Entry) -> Sequence[Entry]:
    return game.entries[entry.place + 1 :]
