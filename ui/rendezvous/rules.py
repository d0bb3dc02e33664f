"""The illustrated rules of Rendezvous."""

import htpy as h
from htpy import Node

from game.rendezvous.par import score
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.kit.rulebook import chapter, colophon, ours, rule
from ui.kit.widgets import icon
from ui.rendezvous import INFO
from ui.rendezvous.cards import CardFace, view_card
from ui.rendezvous.options import HOUSE_RULES
from ui.rendezvous.ranks import rank_title, view_stars
from ui.table.options.in_force import house_rules_chapter


def _view_ranks() -> Node:
    needs = {5: _("under par"), 4: _("par"), 3: _("1 over"), 2: _("2 over"), 1: _("more than that")}
    return h.ul(".ranks")[
        [h.li[view_stars(stars), h.strong[rank_title(stars)], need] for stars, need in needs.items()]
    ]


def story() -> str:
    return _(
        "Red and Blue are enemy nations, each with agents inside the other. Now a shadowy group called "
        "“siri” threatens them both. Their two spymasters must work together in secret to reach all 16 "
        "agents, and every delay costs a civilian."
    )


def _cards(*cards: tuple[str, CardFace], keyed: bool = False) -> Node:
    return h.div(class_=["grid", "sample", "red", {"keyed": keyed}])[
        h.div(".cards")[[view_card(*card) for card in cards]]
    ]


def _view_guessing(title: str, how: str) -> Node:
    cards = _cards(
        (_("whale"), "found"), (_("piano"), "missed"), (_("pirate"), "word"), (_("island"), "found")
    )
    return chapter(
        title,
        rule(how),
        rule(_("Any other card is a miss and ends the turn. The black agent loses the game at once.")),
        ours(_("A missed card stays marked, and cannot be guessed again.")),
        picture=cards,
    )


def _view_double_agent() -> Node:
    return chapter(
        _("The double agent"),
        rule(
            _(
                "When a tile is due and no civilian is left, the double agent comes out. From then on "
                "you must find exactly the clue’s number, which costs nothing. There is no pass, and "
                "one miss loses."
            )
        ),
        picture=icon("duality-mask", "emblem-art"),
    )


def view_mission_rules(view: RendezvousView) -> Node:
    """Draw the rules of a daily mission. Any other match gets none."""
    if not view.position.is_mission:
        return None
    return [
        chapter(
            _("Daily mission"),
            rule(_("Find the 8 agents among 25 words. Your partner knows them, and gives every clue.")),
            rule(_("A clue is one word, and the number of agents that it points to.")),
            rule(_("Missions grow harder through the week, from Monday to the weekend.")),
            picture=h.p(".clue")[h.span[_("ocean")], h.b[2]],
        ),
        _view_guessing(
            _("Guessing"),
            _("Pick cards one at a time, up to one more than the number. After an agent you may stop."),
        ),
        chapter(
            _("Stars"),
            rule(_("Each clue counts 1, and so does each miss. Par is {par}.", par=score(view.position).par)),
            rule(_("Each turn also uses a civilian, whose tile covers a card that is no agent.")),
            _view_ranks(),
        ),
        _view_double_agent(),
    ]


@lazy
def view() -> Node:
    whale, island, piano, pirate = _("whale"), _("island"), _("piano"), _("pirate")
    return [
        chapter(_("The story"), rule(story()), picture=h.div(".box-art")[INFO.art()]),
        chapter(
            _("Two boards, two keys"),
            rule(_("Each of you gives clues for one board of 25 words, and guesses on the other.")),
            rule(_("Choose who gives the first clue. The designer suggests the more secretive of you.")),
            rule(_("Only you see your board’s key: 8 agents, 1 black agent and 16 other cards.")),
            picture=_cards(
                (whale, "agent"), (piano, "word"), (pirate, "black-agent"), (island, "agent"), keyed=True
            ),
        ),
        chapter(
            _("1. Give a clue"),
            rule(
                _(
                    "Say one word, and the number of agents that it points to: 2 or more, or 1 for the last "
                    "agent."
                )
            ),
            ours(
                _(
                    "The number is at most the agents left. The word must not be an uncovered word on that "
                    "board. If it only looks like one, decide for yourselves."
                )
            ),
            picture=[
                h.p(".clue")[h.span[_("ocean")], h.b[2]],
                _cards((whale, "agent"), (island, "agent"), keyed=True),
            ],
        ),
        _view_guessing(
            _("2. Guess"),
            _(
                "Your partner picks cards one at a time. After an agent they may go on, up to one more "
                "than the number, or pass."
            ),
        ),
        chapter(
            _("3. Lose a civilian"),
            rule(
                _(
                    "A pass or a miss costs a civilian, of whom the classic game has 7. The civilian "
                    "becomes a tile, which covers a card that is neither an agent nor the black agent. Then "
                    "you swap roles, unless one board is already clear."
                )
            ),
            ours(
                _(
                    "Stopping at the number, or at one more, counts as a pass. Only the turn that clears a "
                    "board is free. The giver chooses the card to cover, so the choice is a hint."
                )
            ),
            ours(
                _("The tile waits beside its board, and the giver places it just before their next clue."),
                "change",
            ),
            picture=_cards((whale, "found"), (piano, "civilian")),
        ),
        _view_double_agent(),
        chapter(
            _("Winning"),
            rule(_("Find all 16 agents and you both win. The fewer tiles you use, the better.")),
            ours(
                _(
                    "Stars go by par, which is what a good pair needs: 7 tiles, or 3 if a full clue is free. "
                    "With a very short stack, every win is under par."
                )
            ),
            _view_ranks(),
            picture=icon("laurels", "emblem-art"),
        ),
        house_rules_chapter(HOUSE_RULES),
        colophon(_("A game by honeybee.")),
    ]
