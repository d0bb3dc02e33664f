"""The sheet in which the partner tells, after the game, what it nearly chose."""

import htpy as h
from htpy import Node

from game.rendezvous.bot.afterthoughts import NearChoice, near_choices
from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.model import COLOURS, Turn
from game.rendezvous.view import RendezvousView
from game.steps import Steps, in_slices
from ui.kit.i18n import _
from ui.kit.page import Sheet
from ui.kit.ports import Clock
from ui.kit.screen import Dialog
from ui.kit.timer import Timer
from ui.kit.widgets import listing
from ui.match.knowledge import KnowledgeLoader
from ui.rendezvous import partner

_THOUGHTS_AT_ONCE = 30
_LOOK_AGAIN_MILLISECONDS = 200


class Afterthoughts(Dialog):
    """What the partner was thinking. It thinks its turns over between frames, so nothing is stored."""

    def __init__(self, view: RendezvousView, loader: KnowledgeLoader, clock: Clock) -> None:
        self._view, self._loader, self._timer = view, loader, Timer(clock)
        self._found: dict[int, NearChoice] | None = None
        self._begin()

    def _begin(self) -> None:
        if self._loader.knowledge is None:
            self._timer.start(_LOOK_AGAIN_MILLISECONDS, self._begin)
        else:
            self._timer.run(self._think(self._loader.knowledge))

    def _think(self, knowledge: Knowledge) -> Steps[None]:
        self._found = yield from in_slices(near_choices(self._view, knowledge), _THOUGHTS_AT_ONCE)

    def on_close(self) -> None:
        self._timer.cancel()

    def view(self) -> Sheet:
        return Sheet(_("What I nearly chose"), h.div(".column")[self._view_body()])

    def _view_body(self) -> Node:
        if self._loader.knowledge is None:
            return partner.view_getting_ready(self._loader)
        if self._found is None:
            return h.p(role="status")[_("Let me think back…")]
        if not self._found:
            return h.p[_("Nothing else crossed my mind this time.")]
        turns = self._view.position.turns
        return h.ol(".turns.afterthoughts")[
            [self._view_turn(turns[index], index, near) for index, near in self._found.items()]
        ]

    def _view_turn(self, turn: Turn, index: int, near: NearChoice) -> Node:
        position = self._view.position
        words = position.boards[turn.giver].words
        cards, meant = (listing(words[card] for card in some) for some in (near.cards, position.meant[index]))
        if near.word and cards == meant:
            thought = _("I nearly said “{clue}” for the same cards.", clue=near.word)
        elif near.word:
            thought = _("I nearly said “{clue}”, for {words}.", clue=near.word, words=cards)
        else:
            thought = _("I nearly picked “{word}”.", word=cards)
        was_short = near.word is not None and len(position.meant[index]) < turn.count
        return h.li(class_=COLOURS[turn.giver])[
            h.strong[turn.word, " ", turn.count],
            meant and h.small[_("Meant: {words}", words=meant)],
            was_short and h.span[_("I had only one, but the rules ask for two.")],
            thought,
        ]
