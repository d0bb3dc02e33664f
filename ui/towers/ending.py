"""The last scene: every position turned over, who won and why, and what the bots believed."""

from dataclasses import replace

import htpy as h
from htpy import Node

from game.towers.model import Role
from game.towers.story.chronicle import last_turn
from game.towers.view import TowersView
from ui.kit.faces import drawing, face_of, view_face
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, icon, listing
from ui.table.bar import play_page
from ui.table.names import name_of, view_names
from ui.table.table import Table
from ui.towers.dossier import marks
from ui.towers.moments import view_moment
from ui.towers.narration import headline, last_blow, reason_for_the_end
from ui.towers.pieces import round_label, view_gear, view_lives, view_role, view_token, view_towers
from ui.towers.tale import view_tale
from ui.towers.taps import PlayTap
from ui.towers.terms import ROLES


def view(table: Table) -> Page:
    seen: TowersView = replace(table.view, seat=table.own_seat)
    winners = seen.result.winners if seen.result else ()
    suspected = marks(table)
    has_bots = any(player.bot for player in seen.players)
    winners_first = sorted(range(len(seen.players)), key=lambda seat: seat not in winners)
    regions: dict[str, Node] = {
        "finale": _view_finale(seen),
        "verdict": _view_verdict(seen, winners),
        "cast": h.ol(data_staged=True)[
            [_view_player(seen, seat, suspected.get(seat), has_won=seat in winners) for seat in winners_first]
        ],
        "tale": view_tale(seen, table.notes),
        "actions": [
            table.view_ending_actions(),
            has_bots
            and table.finished_record is not None
            and button(_("What the bots thought"), Msg(PlayTap.BELIEFS), symbol="bot"),
        ],
    }
    return play_page(f"ending of-{len(seen.players)}", table, round_label(seen.position), regions)


def _view_finale(view: TowersView) -> Node:
    """Act out the fall or the collapse that ended the game, if one did."""
    is_decisive = view.result and view.result.reason in ("hunt", "survivor", "towers_fell")
    blows = [event for event in last_turn(view) if event.kind in ("fall", "tower")]
    return view_moment(blows[-1], view) if is_decisive and blows else None


def _view_verdict(view: TowersView, winners: tuple[int, ...]) -> Node:
    # "You win!" names a lone winner already.
    names = winners != (view.seat,) and listing(name_of(view, seat) for seat in winners)
    role = view.position.public_roles[winners[0]] if winners else None
    has_lost = bool(winners) and view.seat not in (None, *winners)
    own_outcome = _("You lose.") if has_lost else view.seat in winners and _("You win!")
    return h.div(class_=["verdict", "lost" if has_lost else {"won": bool(winners)}])[
        view_role(role) if role else icon("flag", "verdict-art"),
        h.div(".verdict-text")[
            h.h2(tabindex=-1, data_focus=True)[own_outcome and [own_outcome, " "], headline(view)],
            names and h.strong[names],
            h.p[" ".join(filter(None, [last_blow(view), reason_for_the_end(view)]))],
        ],
        view_towers(view.position),
    ]


def _view_player(view: TowersView, seat: int, suspected: Role | None, *, has_won: bool) -> Node:
    position, face = view.position, face_of(view, seat)
    role, lives = position.roles[seat], position.lives[seat]
    return (
        role
        and h.li(class_=["revealed", role, face, {"winner": has_won, "out": not lives}])[
            drawing(f"position-{role}"),
            h.strong[ROLES[role].name],
            h.h3[view_face(face), view_names(view)[seat]],
            h.span(".row")[
                view_lives(lives, position.rules.lives) if lives else h.b[_("Out")],
                view_gear(position.gear[seat]),
            ],
            h.span(".tokens")[map(view_token, position.hands[seat] or ())],
            suspected
            and h.small[
                icon("check" if suspected == role else "x"),
                _("You suspected: {role}", role=ROLES[suspected].name),
            ],
            h.span(".still-masked")[view_face(face)],
            has_won and h.span(".tag")[_("Winner")],
        ]
    )
