"""Announcing a move that would win the game, and warning of one that would throw it away.

The words fit every position that the view leaves open for the player, and so give none away.
"""

from game.towers.model import GEAR as KINDS
from game.towers.model import PREY, Action, attack_strength, living_after, siege_strength
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.table.names import name_of
from ui.towers.stakes import may_be, wins_for_siege
from ui.towers.terms import ROLES, gear_names


def decisive_note(view: TowersView, action: Action) -> str | None:
    """Say how a move in one's own turn bears on the end of the game, if it does."""
    position = view.position
    if action.do == "siege" and wins_for_siege(position, siege_strength(action.gear)):
        if position.roles[action.seat] == "siege":
            return _("If the last tower falls, you win!")
        return _("If the last tower falls, Siege wins!")
    if action.target is not None and not action.prize and (kill := _kill_note(view, action, action.target)):
        return kill
    return _collection_note(view, action) if may_be(position.roles, action.seat, "assassin") else None


def _kill_note(view: TowersView, action: Action, target: int) -> str | None:
    position, role = view.position, view.position.roles[action.seat]
    if attack_strength(action.gear) < position.lives[target]:
        return None
    left = (seat for seat in living_after(position.lives, action.seat) if seat != target)
    if all(role and position.roles[seat] == role for seat in left) and not position.rules.fallen_can_win:
        return _("If it gets through, you win!")
    if role and role in PREY and may_be(position.roles, target, PREY[role]):
        return _("If {name} is the {role}, you win!", name=name_of(view, target), role=ROLES[PREY[role]].name)
    return None


def _collection_note(view: TowersView, action: Action) -> str | None:
    held, is_known = view.position.gear[action.seat], view.position.roles[action.seat] is not None
    kinds = {*held, action.prize} & set(KINDS)
    spent = [kind for kind in KINDS if kind in action.gear and held.count(kind) == 1 and kind != action.prize]
    if spent and len(kinds) >= len(KINDS) - 1:
        gear = gear_names(spent)
        if is_known:
            return _("Careful: without your {gear}, your set is spoilt.", gear=gear)
        return _("Careful: an Assassin needs to keep the {gear}.", gear=gear)
    if action.prize and len(kinds) == len(KINDS):
        if is_known:
            return _("If it gets through, you win!")
        return _("That would make all four kinds of gear: a win, for the Assassin.")
    if action.do == "equip" and len(kinds) == len(KINDS) - 1 and view.position.gear_in_deck:
        return _("With that kind, you win!") if is_known else _("With that kind, an Assassin wins.")
    return None
