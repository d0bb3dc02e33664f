"""Tonight's scoreboard: the latest sitting, across all games, and sharing it as a picture."""

from datetime import datetime
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.context import Context
from ui.history.ledger import Ledger
from ui.history.poster import poster
from ui.history.scoreboard import Prize, Score, Scoreboard, read_result, score
from ui.history.sitting import latest_sitting
from ui.history.standings import view_reading
from ui.kit import routes
from ui.kit.dates import format_day, is_tonight
from ui.kit.faces import view_face
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, link_button, listing, plain_page
from ui.sharing.picture import PictureOffer
from ui.table.contract import load_info
from ui.table.people import called, face_worn


class Tap(StrEnum):
    PICTURE = auto()


class Tonight(Screen):
    def __init__(self, context: Context) -> None:
        self._context, now = context, context.ports.clock.now()
        _unfinished, finished = context.saves.ordered()
        ended = dict(latest_sitting(context.saves, finished))
        times = list(ended.values()) or [now]
        self._day, self._is_tonight = datetime.fromisoformat(times[-1]).date(), is_tonight(times[0], now)
        self._ledger = Ledger(context.storage, context.ports.clock, read_result, list(ended))

    def on_leave(self) -> None:
        self._ledger.stop()

    def _board(self) -> Scoreboard:
        return score([one.outcome for game in GAME_NAMES for one in self._ledger.played(game)])

    def _title(self) -> str:
        return _("Tonight’s scoreboard") if self._is_tonight else _("Latest scoreboard")

    def _caption(self, board: Scoreboard) -> str:
        games = (f"{load_info(game).title()} ×{count}" for game, count in board.games.items())
        return " · ".join([format_day(self._day), *games])

    @handles(Tap)
    def _offer_picture(self, _msg: Msg[Tap]) -> None:
        context, board = self._context, self._board()
        picture = poster(board, self._title(), self._caption(board), context.ports.address.site())
        context.overlay.open(PictureOffer(picture, self._title(), f"hanpan-{self._day}.png", context))

    def view(self) -> Page:
        if not self._ledger.is_read:
            body, actions = view_reading(self._ledger), None
        elif (board := self._board()).scores:
            body, actions = _view_board(board, self._caption(board)), _view_actions()
        else:
            body, actions = _view_nothing_yet(), None
        return plain_page("document tonight", self._title(), body=body, actions=actions)


def _view_actions() -> Node:
    return button(_("Share as a picture"), Msg(Tap.PICTURE), kind="main", symbol="share-2")


def _view_nothing_yet() -> Node:
    return h.div(".no-standings")[
        icon("laurels"),
        h.p[_("Play a game to the end. The wins and awards of each sitting are gathered here.")],
        link_button(_("New game"), routes.games_for("together"), "play"),
    ]


def _view_board(board: Scoreboard, caption: str) -> Node:
    return [
        h.p(".muted")[caption],
        h.ol(".scores")[map(_view_score, board.scores)],
        bool(board.prizes) and h.section[h.h2[_("Awards")], h.ul(".prizes")[map(_view_prize, board.prizes)]],
    ]


def _view_score(one: Score) -> Node:
    wins = len(one.wins)
    return h.li(class_={"leader": one.place == 1 and wins > 0})[
        h.b(".place")[one.place],
        view_face(face_worn(one.person)),
        h.span(".scorer")[
            h.strong[called(one.person)],
            h.small[
                ngettext("Won {wins} of {count} game", "Won {wins} of {count} games", one.games, wins=wins)
            ],
        ],
        h.span(".trophies")[[icon(load_info(game).symbol) for game in one.wins]],
    ]


def _view_prize(prize: Prize) -> Node:
    return h.li[
        h.h3(".row")[icon(prize.award.symbol), _(prize.award.title)],
        h.p(".wrap")[
            [view_face(face_worn(person)) for person in prize.people],
            h.strong[listing(map(called, prize.people))],
        ],
        h.p[prize.deed],
    ]
