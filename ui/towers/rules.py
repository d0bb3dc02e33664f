"""The illustrated rules of Four Towers, with a reference to its cards and gear."""

import htpy as h
from htpy import Node

from game.towers.model import CAST, Card
from game.towers.presets import RULINGS
from ui.kit.faces import drawing
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.kit.rulebook import chapter, colophon, entry, ours, rule
from ui.table.options.in_force import house_rules_chapter
from ui.towers.house_rules import HOUSE_RULES
from ui.towers.pieces import view_card, view_role, view_row_of_towers, view_tile
from ui.towers.terms import CARDS, PLOTS, ROLES, TOWERS, gear_in_force, goal, plot_text


def _cards(*cards: Card) -> Node:
    return h.div(".fan")[map(view_card, cards)]


def _view_casts() -> Node:
    return h.table(".casts")[
        h.thead[h.tr[h.th(scope="col")[_("Players")], [h.th(scope="col")[seats] for seats in CAST]]],
        h.tbody[
            [
                h.tr[h.th(scope="row")[term.name], [h.td[cast.count(role) or "–"] for cast in CAST.values()]]
                for role, term in ROLES.items()
            ]
        ],
    ]


@lazy
def view() -> Node:
    return [
        _view_summary(),
        _view_positions(),
        _view_cards(),
        _view_towers(),
        _view_gear(),
        _view_more_moves(),
        _view_fine_points(),
        house_rules_chapter(HOUSE_RULES),
        colophon(_("A game by screat100.")),
    ]


def _view_summary() -> Node:
    return chapter(
        _("In short"),
        rule(
            _(
                "Everyone has a secret position. Siege players want the four towers down, Guards want one "
                "left standing, and the others have goals of their own."
            )
        ),
        rule(
            _(
                "You start with 4 lives and 3 cards. In your turn, play one card and draw another. Others "
                "may answer it with a card of theirs, and draw too. With no lives left, you are out, and "
                "show your position."
            )
        ),
        rule(_("Watch what the others do, and work out who is with you.")),
        picture=_cards("attack", "siege", "equip"),
    )


def _view_positions() -> Node:
    return chapter(
        _("Positions"),
        [entry(view_role(role), term.name, goal(role, RULINGS)) for role, term in ROLES.items()],
        rule(
            _(
                "Among 6 or more, the Guards are shown from the start. Any position also wins when no "
                "other is left alive."
            )
        ),
        ours(_("A hunter need only have wounded the prey. Anybody may strike the last blow.")),
        _view_casts(),
    )


def _view_cards() -> Node:
    return chapter(
        _("Cards"),
        h.div(".entries")[[entry(view_tile(card), term.name, term.text()) for card, term in CARDS.items()]],
        rule(
            _(
                "The target of an attack may defend or reflect. Their neighbours may defend for them, "
                "but not reflect. A reflection is an attack on its sender, and can be answered in turn."
            )
        ),
        rule(_("When a Siege card is played at a tower, anyone else may cancel it with another.")),
        rule(
            _(
                "In your own turn, Defend and Reflect do nothing. You may throw away two Siege cards at "
                "once, which fells no tower."
            )
        ),
    )


def _view_towers() -> Node:
    return chapter(
        _("Towers"),
        [entry(h.span(".avatar")[number], term.name, term.text()) for number, term in enumerate(TOWERS, 1)],
        picture=view_row_of_towers(1, has_ids=False),
    )


def _view_gear() -> Node:
    terms = gear_in_force(RULINGS)
    return chapter(
        _("Gear"),
        rule(_("Gear lies face up, and goes back to its deck after one use.")),
        ours(_("The four kinds work as below. Each of the last three rounds begins with gear for everyone.")),
        h.div(".entries")[
            [entry(drawing(f"gear-{gear}", "kit"), t.name, t.text()) for gear, t in terms.items()]
        ],
    )


def _view_more_moves() -> Node:
    moves = {
        _("Forcing"): _(
            "Lack the Attack, Equip or Siege card that you need? Pay 1 life, never your last, and play any "
            "card in its place."
        ),
        _("Snatching"): _(
            "An attack may take a gear card of your choice instead of a life. It is answered like any attack."
        ),
        _("Plots"): _(
            "Lay your card face down instead of playing it, one at a time. The next siege mixes all the "
            "plots and turns them up, so nobody can tell whose was which:"
        ),
    }
    plots = [entry(view_tile(card), CARDS[card].name, plot_text(card, RULINGS)) for card in PLOTS]
    return chapter(
        _("Three more moves"),
        ours(_("Your turn may also be used in these ways.")),
        [h.p[h.strong[name], ": ", text] for name, text in moves.items()],
        h.div(".entries")[plots],
    )


def _view_fine_points() -> Node:
    points = (
        _(
            "Your first hand has a card for your position: Siege for Siege, Defend for a Guard, Equip for "
            "the Assassin, and Attack for the rest."
        ),
        _("A turn cannot be skipped. A round ends when play passes the first player’s seat."),
        _("Your neighbours are the nearest living players. An empty deck is made again from the discards."),
        _(
            "Everyone who could answer gets the same chance, whatever they hold. A reflection reaches any "
            "range, nobody answers their own attack, and a cancellation cannot be cancelled."
        ),
        _("A reflected attack counts as the reflector’s. A reflected snatch does 1 damage."),
        _("Plots add up, but several Equips count as one, and a Reflect never takes a last life."),
        _("Use gear by choice, in your own turn. It is spent even if the card is stopped."),
        _("Tower 1’s gear is dealt from its destroyer round the table."),
        _("The fallen lose their cards and gear, but still win if their position does."),
        _("In the app, the fallen can bet on who is who. Bets are scored at the end, and decide nothing."),
    )
    return chapter(
        _("Fine points"),
        ours(_("These can wait until they come up.")),
        h.ol(".numbered")[[h.li[point] for point in points]],
        ours(
            _(
                "Teammates who are the last alive win together. A position with nobody alive cannot "
                "win, so play goes on into overtime. It is a draw after round 30."
            ),
            "change",
        ),
    )
