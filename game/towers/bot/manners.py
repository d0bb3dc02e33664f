"""What no bot does at any level, as a teammate at the table would not forgive it."""

from game.towers.model import Action
from game.towers.view import Position, TowersView


def decent_actions(view: TowersView) -> tuple[Action, ...]:
    """The legal actions that spare shown teammates. With nothing else to play, the mildest blow."""
    position = view.position
    sparing = tuple(action for action in view.legal if not _wrongs_teammate(position, action))
    return sparing or (max(view.legal, key=lambda action: _mildness(position, action)),)


def _wrongs_teammate(position: Position, action: Action) -> bool:
    role, call, lives = position.roles[action.seat], position.call, position.lives
    if call and action.do == "reflect":
        is_only_way_out = "defend" not in (position.hands[action.seat] or ())
        saves_a_life = is_only_way_out and lives[action.seat] <= call.strength < lives[call.source]
        return position.public_roles[call.source] == role and not saves_a_life
    return action.target is not None and position.public_roles[action.target] == role


def _mildness(position: Position, attack: Action) -> tuple[int, int]:
    return -len(attack.gear), 0 if attack.target is None else position.lives[attack.target]
