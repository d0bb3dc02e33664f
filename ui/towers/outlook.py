"""What a move would do, and what it costs, risks and gives away."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from game.towers.bot.prospects import chance_of_a_new_kind
from game.towers.model import CAST, PREY, TOWERS, Action, Call, attack_strength, siege_strength, wounders
from game.towers.view import TowersView
from ui.kit.i18n import _, ngettext
from ui.kit.widgets import listing
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers import choosing
from ui.towers.arena import has_begun_answer, siege_terms, why_asked_again
from ui.towers.decisive import decisive_note
from ui.towers.pieces import lives_label, towers_in_force
from ui.towers.stakes import is_goal_lost, may_be, towers_at_stake
from ui.towers.terms import CARDS, GEAR, ROLES, gear_names, plot_text


def view_outlook(model: choosing.Model, table: Table) -> Node:
    """Say what the chosen move does and, in small print, what is at stake; or else what to choose next."""
    view: TowersView = table.view
    action, call = choosing.chosen_action(model, table), view.position.call
    if action is None:
        return _what_to_choose(model, table)
    effect = _answer_effect(view, call, action) if call else _turn_effect(view, action)
    note = None if call else decisive_note(_known(table), action)
    stakes = [*([] if call or note else _tower_text(view, action)), *_costs(view, action)]
    if not call:
        stakes += [*_risks(view, action), *([] if note else _tells(view, action))]
    elif not has_begun_answer(view, view.seat) and (again := why_asked_again(view)):
        stakes.insert(0, again)
    return [effect, " ", note and h.strong(".decisive")[note], " ", h.small[" ".join(stakes)]]


def _known(table: Table) -> TowersView:
    """Give what hints may go by. A shared tablet keeps its holder's position off even a private screen."""
    known: TowersView = table.public_view if table.own_seat is None else table.glance_view
    return known


def _what_to_choose(model: choosing.Model, table: Table) -> Node:
    view: TowersView = table.view
    call = view.position.call
    if call is None:
        return _what_to_play(model, table)
    if has_begun_answer(view, view.seat):
        if call.target is not None:
            return _("Your answer missed. The next one counts, from you or a neighbour.")
        return _("Your siege card counts.") + " " + siege_terms(view, call)
    if again := why_asked_again(view):
        return again
    if not choosing.may_hint_at_hand(table):
        return _("Answer if you hold a card for it, or let it go.")
    if len(view.legal) == 1:
        return _("You hold no card that answers this.")
    if call.target is None:
        return _("Answer with a Siege card, or let the siege go ahead.")
    return _("Choose a card to answer with, or let it go.")


def _what_to_play(model: choosing.Model, table: Table) -> Node:
    view: TowersView = table.view
    if choosing.chosen_card(model, table):
        if view.position.rules.snatching and any(view.position.gear):
            return _("Choose whom to wound, or whose gear to snatch.")
        return _("Choose whom to attack.")
    if choosing.may_plot(view):
        choice = _("Play a card openly, or lay it face down as a plot for the next siege.")
    else:
        choice = (
            _("Choose a card, or whom to attack.")
            if choosing.is_aiming(model, table)
            else _("Choose a card.")
        )
    hint = _lost_goal(_known(table))
    if not hint and any(action.is_forced for action in table.glance_view.legal):
        hint = _("For 1 life, you can force a card that you lack.")
    return [choice, " ", hint and h.small[hint]]


def _lost_goal(known: TowersView) -> str | None:
    """Tell of a goal that is out of reach, to every player whose goal it may be."""
    position = known.position
    for role, term in ROLES.items():
        if is_goal_lost(position, role) and may_be(position.roles, position.turn, role):
            return _("The {role} can now win only by outliving the rest.", role=term.name)
    return None


def _answer_effect(view: TowersView, call: Call, action: Action) -> str:
    if call.dodges:
        answers = ("defend", "reflect") if call.target == view.seat else ("defend",)
        if sum(card in answers for card in choosing.hand_of(view)) > 1:
            return _("The shoes will slip past this card. A second answer would stop the attack.")
        if call.target != view.seat:
            return _(
                "The shoes will slip past this card, but {name} could then stop the attack with one more.",
                name=name_of(view, call.target),
            )
        return _("This card will miss! It is wasted, unless you draw another answer or somebody defends.")
    if action.do == "defend":
        return _("If you defend, the gear stays.") if call.prize else _("If you defend, nobody is hurt.")
    if action.do == "reflect":
        return _("If you reflect, the attack goes back at {name}.", name=name_of(view, call.source))
    if call.strength == 1:
        return _("If you play this, the tower is saved.")
    if len(towers_at_stake(view.position, call.strength)) == call.strength:
        return _("If you play this, one tower fewer falls.")
    return _("This weakens the siege, but saves no tower by itself.")


def _turn_effect(view: TowersView, action: Action) -> str:
    position, name = view.position, name_of(view, action.target)
    if action.do == "plot":
        return plot_text(action.cards[0], position.rules) + "."
    if action.prize:
        return _(
            "You take {name}’s {gear}, unless somebody answers.", name=name, gear=GEAR[action.prize].name
        )
    if action.target is not None:
        damage = attack_strength(action.gear)
        if damage >= position.lives[action.target]:
            return _("Unless it is stopped, this knocks {name} out.", name=name)
        return _("{name} loses {lives}, unless somebody answers.", name=name, lives=lives_label(damage))
    if action.do == "siege" and position.fallen < TOWERS:
        return _siege_effect(view, action)
    if action.do == "equip" and position.gear_in_deck:
        return _draw_effect(chance_of_a_new_kind(position, action.seat))
    if action.gear:
        regained = position.rules.healing(position.lives[action.seat])
        return _("You regain {lives}.", lives=lives_label(regained))
    return _("No effect. You draw a new card.")


def _draw_effect(chance: float) -> str:
    if chance == 1:
        return _("You draw a kind of gear that you lack.")
    return _("You draw gear. The chance of a new kind is {percent}%.", percent=round(100 * chance))


def _siege_effect(view: TowersView, action: Action) -> str:
    first, *second = towers_at_stake(view.position, siege_strength(action.gear))
    if plots := len(view.position.plots):
        return ngettext(
            "This turns up {count} plot, which may strengthen the siege or stop it.",
            "This turns up {count} plots, which may strengthen the siege or stop it.",
            plots,
        )
    if second:
        return _("Two towers fall. Each siege card in answer saves one.")
    if action.gear:
        return _("Tower {number} falls, unless two siege cards cancel it.", number=first)
    return _("Tower {number} falls, unless somebody cancels it.", number=first)


def _tower_text(view: TowersView, action: Action) -> Iterator[str]:
    """Say what the fall of the tower would do, for a siege that is sure to strike only one."""
    position = view.position
    at_stake = towers_at_stake(position, siege_strength(action.gear))
    if action.do == "siege" and len(at_stake) == 1 and not position.plots:
        yield towers_in_force(position)[position.fallen].text()


def _costs(view: TowersView, action: Action) -> Iterator[str]:
    hand, card = choosing.hand_of(view), action.cards[0]
    if action.is_forced:
        yield _("You pay 1 life and your {card} card.", card=CARDS[card].name)
    if card in ("defend", "reflect") and hand.count("defend") + hand.count("reflect") == 1:
        yield _("It is your last answer to an attack.")
    elif card == "siege" and hand.count("siege") == 1 and view.position.fallen < TOWERS:
        yield _("It is your last siege card.")
    if "shoes" in action.gear and view.position.rules.strong_gear:
        yield _("With your shoes, it takes two answers.")
    if action.gear:
        yield _("This uses up your {gear}.", gear=gear_names(action.gear))


def _risks(view: TowersView, action: Action) -> Iterator[str]:
    position = view.position
    if action.do == "plot":
        yield _("It does nothing until somebody besieges.")
    elif action.target is not None:
        damage = attack_strength(action.gear)
        if damage >= position.lives[action.seat] - action.is_forced:
            yield _("A reflection could knock you out.")
        else:
            yield _("A reflection could cost you {lives}.", lives=lives_label(damage))
        is_fatal = not action.prize and damage >= position.lives[action.target]
        if is_fatal and (hunters := _possible_hunters(view, action.seat, action.target)):
            yield _("The kill would also count for: {names}.", names=listing(hunters))


def _possible_hunters(view: TowersView, killer: int, victim: int) -> list[str]:
    """Name the hidden players who would win by a kill, if they hunt its victim."""
    shown = view.position.public_roles
    if shown[victim] or not any(role in PREY for role in CAST[len(view.players)]):
        return []
    earlier = wounders(view.position.wounds, victim)
    return [name_of(view, seat) for seat in earlier if seat != killer and shown[seat] is None]


def _tells(view: TowersView, action: Action) -> Iterator[str]:
    shown = view.position.public_roles
    if action.do == "plot":
        yield _("It is mixed with any other plots before it is shown.")
    elif shown[action.seat] is None:
        if action.do == "siege" and may_be(shown, action.seat, "siege"):
            yield _("You will look like Siege.")
        elif (action.do == "equip" or action.prize) and may_be(shown, action.seat, "assassin"):
            yield _("You will look like the Assassin.")
