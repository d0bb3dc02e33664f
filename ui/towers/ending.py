"""The last scene: every position turned over, who won and why, and what the bots believed."""

import htpy as h
from htpy import Node

from game.towers.model import Role
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, icon, listing
from ui.table.bar import play_page
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers.alone import marks
from ui.towers.narration import headline, last_blow, reason_for_the_end
from ui.towers.pieces import round_label, view_gear, view_lives, view_token, view_towers
from ui.towers.taps import PlayTap
from ui.towers.terms import ROLES


def view(table: Table) -> Page:
    seen: TowersView = table.view
    winners = seen.result.winners if seen.result else ()
    names = listing(name_of(seen, seat) for seat in winners)
    has_lost = bool(winners) and table.own_seat not in (None, *winners)
    own_outcome = _("You lose.") if has_lost else table.own_seat in winners and _("You win!")
    verdict = h.div(class_=["verdict", "lost" if has_lost else {"won": bool(winners)}])[
        icon("laurels" if winners and not has_lost else "flag", "verdict-art"),
        h.div(".verdict-text")[
            h.h2(tabindex=-1, data_focus=True)[own_outcome and [own_outcome, " "], headline(seen)],
            names and h.strong[names],
            h.p[" ".join(filter(None, [last_blow(seen), reason_for_the_end(seen)]))],
        ],
        view_towers(seen.position),
    ]
    suspected = marks(table)
    has_bots = any(player.bot for player in seen.players)
    regions: dict[str, Node] = {
        "verdict": verdict,
        "cast": h.ol(class_=f"of-{len(seen.players)}")[
            [
                _view_player(seen, seat, suspected.get(seat), has_won=seat in winners)
                for seat in range(len(seen.players))
            ]
        ],
        "actions": [
            table.view_ending_actions(),
            has_bots
            and table.can_look_back
            and button(_("What the bots thought"), Msg(PlayTap.BELIEFS), symbol="bot"),
        ],
    }
    return play_page("ending", table, round_label(seen.position), regions)


def _view_player(view: TowersView, seat: int, suspected: Role | None, *, has_won: bool) -> Node:
    position = view.position
    role, lives = position.roles[seat], position.lives[seat]
    return (
        role
        and h.li(class_=["revealed", role, {"winner": has_won, "out": not lives}])[
            h.span(".art")[icon(ROLES[role].symbol), h.strong[ROLES[role].name]],
            h.h3(".clip")[view.players[seat].bot and icon("bot"), name_of(view, seat)],
            view_lives(lives, position.rules.lives) if lives else h.b[_("Out")],
            view_gear(position.gear[seat]),
            h.span(".tokens")[map(view_token, position.hands[seat] or ())],
            suspected
            and h.small[
                icon("check" if suspected == role else "x"),
                _("You suspected: {role}", role=ROLES[suspected].name),
            ],
            has_won and h.span(".tag")[_("Winner")],
        ]
    )
