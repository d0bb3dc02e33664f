"""The last scene: every position turned over, who won and why, and what the bots believed."""

import htpy as h
from htpy import Node

from game.towers.view import TowersView
from ui.i18n import _
from ui.page import Msg, Page, Sheet
from ui.play.chrome import ending_actions, name_of, play_page
from ui.play.table import Table
from ui.towers.narration import headline, narrate, reason_for_the_end
from ui.towers.pieces import round_label, view_gear, view_lives, view_token, view_towers
from ui.towers.terms import ROLES
from ui.widgets import button, icon, listing

_SUSPICIONS_SHOWN = 2


def view(table: Table) -> Page:
    seen: TowersView = table.view
    winners = seen.result.winners if seen.result else ()
    names = listing(name_of(seen, seat) for seat in winners)
    verdict = h.div(class_=["verdict", {"won": bool(winners)}])[
        icon("laurels" if winners else "flag", "verdict-art"),
        h.div(".verdict-text")[
            h.h2(tabindex=-1, data_focus=True)[headline(seen)],
            names and h.strong[names],
            h.p[reason_for_the_end(seen)],
        ],
        view_towers(seen.position.fallen),
    ]
    has_bots = any(player.bot for player in seen.players)
    regions: dict[str, Node] = {
        "verdict": verdict,
        "cast": h.ol(class_=f"of-{len(seen.players)}")[
            [_view_player(seen, seat, has_won=seat in winners) for seat in range(len(seen.players))]
        ],
        "actions": [
            ending_actions(table),
            has_bots and button(_("What the bots thought"), Msg("beliefs"), symbol="bot"),
        ],
    }
    return play_page("ending", table, round_label(seen.position), regions)


def _view_player(view: TowersView, seat: int, *, has_won: bool) -> Node:
    position = view.position
    role, lives = position.roles[seat], position.lives[seat]
    return (
        role
        and h.li(class_=["revealed", role, {"winner": has_won, "out": not lives}])[
            h.span(".art")[icon(ROLES[role].symbol), h.strong[ROLES[role].name]],
            h.h3(".clip")[name_of(view, seat)],
            view_lives(lives, position.rules.lives) if lives else h.b[_("Out")],
            view_gear(position.gear[seat]),
            h.span(".tokens")[map(view_token, position.hands[seat] or ())],
            has_won and h.span(".tag")[_("Winner")],
        ]
    )


def open_beliefs(table: Table) -> None:
    from game.towers.bot import LEVELS, suspicions

    view: TowersView = table.view
    beliefs = {
        seat: suspicions(table.hindsight(seat), player.bot if player.bot in LEVELS else LEVELS[-1])
        for seat, player in enumerate(view.players)
        if player.bot
    }

    def view_bot(seat: int) -> Node:
        lines = []
        for suspicion in beliefs[seat][:_SUSPICIONS_SHOWN]:
            guess = _(
                "My guess for {name} was {role} ({percent}%).",
                name=name_of(view, suspicion.seat),
                role=ROLES[suspicion.role].name,
                percent=suspicion.percent,
            )
            is_right = view.position.roles[suspicion.seat] == suspicion.role
            evidence = narrate(suspicion.evidence, view) if suspicion.evidence else None
            lines.append(
                h.p[
                    guess,
                    " ",
                    h.strong[_("I was right.") if is_right else _("I was wrong.")],
                    evidence and h.small[_("What made me think so: {event}", event=evidence)],
                ]
            )
        role = view.position.roles[seat]
        return h.section(".belief")[
            h.h3[icon("bot"), name_of(view, seat), role and h.small[ROLES[role].name]],
            lines or h.p(".muted")[_("I went by what was shown, and suspected nobody.")],
        ]

    table.context.sheet = lambda: Sheet(_("What the bots thought"), h.div(".column")[map(view_bot, beliefs)])
