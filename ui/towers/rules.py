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
from ui.towers.options import HOUSE_RULES
from ui.towers.pieces import view_card, view_lives, view_role, view_row_of_towers, view_tile
from ui.towers.terms import CARDS, PLOTS, ROLES, TOWERS, card_text, gear_in_force, goal, plot_text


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
        chapter(
            _("In short"),
            rule(
                _(
                    "Each player has a secret position with its own way to win, 4 lives and 3 cards. In "
                    "your turn, play one card and draw back to 3. Watch what the others do, and work out "
                    "who is with you."
                )
            ),
            ours(
                _(
                    "Lack the Attack, Equip or Siege that you need? Force it: pay 1 life, never your last, "
                    "and play any card in its place. A turn cannot be skipped."
                )
            ),
            ours(_("You may also lay your card face down, as a plot, or use an Attack to snatch gear.")),
            picture=_cards("attack", "siege", "equip"),
        ),
        chapter(
            _("Positions"),
            [entry(view_role(role), term.name, goal(role, RULINGS)) for role, term in ROLES.items()],
            rule(
                _(
                    "Among 6 or more, the Guards are shown from the start. Any position also wins when no "
                    "other is left alive."
                )
            ),
            ours(
                _(
                    "A position wins as a whole, fallen teammates too. A round ends when play passes the "
                    "first player’s seat. Damage belongs to whoever it last came from."
                )
            ),
            ours(
                _(
                    "A kill belongs to everyone who wounded the victim. So think before you finish off a "
                    "stranger: you may hand the win to their hunter."
                )
            ),
            ours(
                _(
                    "Teammates who are the last alive win together. A position with nobody alive cannot "
                    "win, so play goes on into overtime. It is a draw after round 30."
                ),
                "change",
            ),
            _view_casts(),
        ),
        chapter(
            _("Cards"),
            h.div(".entries")[
                [entry(view_tile(card), t.name, card_text(card, RULINGS)) for card, t in CARDS.items()]
            ],
            rule(
                _(
                    "In your own turn, Defend and Reflect do nothing. Two siege cards played together "
                    "cancel each other."
                )
            ),
            ours(
                _(
                    "Your neighbours are the nearest living players. An empty deck is made again from the "
                    "discards."
                )
            ),
            ours(
                _(
                    "The counts of cards are ours. One of your first three fits your position: Siege for "
                    "Siege, Defend for a Guard, Equip for the Assassin, and Attack for the rest."
                )
            ),
        ),
        chapter(
            _("Answers"),
            rule(
                _(
                    "The target of an attack may defend or reflect. Their neighbours may defend for them, "
                    "but not reflect. A reflection is an attack on its sender, and can be answered in turn."
                )
            ),
            rule(_("Anyone else may cancel a siege with a siege card.")),
            ours(
                _(
                    "Everyone who could answer gets the same chance, whatever they hold. A reflection "
                    "reaches any range, nobody answers their own attack, and a cancellation cannot be "
                    "cancelled."
                )
            ),
            picture=_cards("defend", "reflect"),
        ),
        chapter(
            _("Plots"),
            ours(
                _(
                    "Instead of playing your card, you may lay it face down. Each player has one plot at a "
                    "time. The next siege mixes the plots and turns them up before anybody answers, so "
                    "nobody can tell whose was which."
                )
            ),
            h.div(".entries")[[entry(view_tile(card), CARDS[card].name, plot_text(card)) for card in PLOTS]],
            ours(_("Plots add up, but several Equips count as one, and a Reflect never takes a last life.")),
        ),
        chapter(
            _("Towers"),
            [
                entry(h.span(".avatar")[number], term.name, term.text())
                for number, term in enumerate(TOWERS, 1)
            ],
            ours(_("Tower 1’s gear is dealt from its destroyer round the table.")),
            picture=view_row_of_towers(1, has_ids=False),
        ),
        chapter(
            _("Gear"),
            rule(_("Gear lies face up, and goes back to its deck after one use.")),
            h.div(".entries")[
                [
                    entry(drawing(f"gear-{gear}", "kit"), t.name, t.text())
                    for gear, t in gear_in_force(RULINGS).items()
                ]
            ],
            ours(
                _(
                    "The designer’s gear is lost, all but the gloves, so these effects are ours. Use gear "
                    "by choice, with a card in your own turn. It is spent even if the card is stopped."
                )
            ),
            ours(
                _(
                    "Snatching: an attack may take a gear card of your choice instead of a life. It is "
                    "answered like any attack, and comes back as 1 damage if reflected."
                )
            ),
            ours(_("Supplies: each of the last three rounds begins with a gear card for everyone.")),
        ),
        chapter(
            _("Falling"),
            rule(_("With no lives left you are out, and your position is shown.")),
            ours(_("Your hand joins the discards unseen, and your gear goes under its deck.")),
            picture=h.span(".emblem-art")[view_lives(1, RULINGS.lives)],
        ),
        house_rules_chapter(HOUSE_RULES),
        colophon(_("A game by screat100.")),
    ]
