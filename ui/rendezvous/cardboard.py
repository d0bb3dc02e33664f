"""Printing a set of Rendezvous, with words from any of the lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.rendezvous.deal import derive_key
from game.rendezvous.model import Rules
from game.rendezvous.words import WORDS_IN_A_DEAL
from game.word_lists.mixing import mixed_order
from ui.context import Context, new_seed
from ui.kit import routes
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.messages import Msg, handles
from ui.kit.page import Sheet
from ui.kit.rulebook import chapter, rule
from ui.kit.widgets import button, link_button, tool
from ui.lists import chooser
from ui.lists.in_hand import lists_in_hand
from ui.lists.parts import count_label
from ui.lists.sources import all_sources
from ui.printing.layout import Part, batches
from ui.printing.paper import view_steps
from ui.printing.screen import PrintScreen
from ui.rendezvous.printed_pieces import key_cards, tiles, view_key, word_cards
from ui.rendezvous.setup.form import Form

WORDS_IN_A_PACK = 216  # six sheets, with a word on each side of a card
_ORDER_OF_WORDS = "cardboard"  # a fixed seed, so that a pack printed later repeats no word of an earlier one


class Tap(StrEnum):
    LISTS = auto()
    PACK = auto()


@dataclass
class _Order:
    seed: str  # of the keys
    lists: list[str] | None = None  # None follows the last game, or else the language
    pack: int = 0


def _first_order(context: Context) -> _Order:
    return _Order(new_seed(context.ports.random_bytes))


class Cardboard(PrintScreen):
    def __init__(self, context: Context) -> None:
        super().__init__("rendezvous", context)
        self._order, in_hand = context.kept(_first_order), lists_in_hand(context)
        if in_hand.detour and in_hand.detour.address == context.address:
            if in_hand.added:
                self._order.lists, self._order.pack = in_hand.added, 0
            in_hand.detour, in_hand.added = None, []
        self._read_lists()

    def _read_lists(self) -> None:
        self._sources = all_sources((), self.context)
        wanted = self._usual_lists() if self._order.lists is None else self._order.lists
        self._ticked = tuple(source for source in self._sources if source in wanted)
        lists = [self._sources[source].words for source in self._ticked]
        self._words = mixed_order(lists, _ORDER_OF_WORDS, recent=(), dealt=0)
        self._packs = batches(self._words, WORDS_IN_A_PACK) or [()]
        self._order.pack = min(self._order.pack, len(self._packs) - 1)

    def _usual_lists(self) -> list[str]:
        played = self.context.settings.setup_of(self.game, Form).lists
        return [source for source in played if source in self._sources] or [current_language()]

    def _tick(self, source: str) -> None:
        ticked = {*self._ticked} ^ {source}
        if self._order.lists is None and self._ticked == (current_language(),) and source not in LANGUAGES:
            ticked = {source}  # or it would be lost among the words of a list that nobody chose
        self._order.lists, self._order.pack = sorted(ticked), 0
        self._read_lists()

    def on_language(self) -> None:
        self._read_lists()

    @handles(Tap)
    def _on_words(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.LISTS:
                chooser.open_chooser(self.context, self._view_chooser, self._tick, lambda: None)
            case Tap.PACK:
                self._order.pack = (self._order.pack + int(msg.arg)) % len(self._packs)

    def _view_chooser(self) -> Sheet:
        return chooser.view_chooser(self._sources, self._ticked, len(self._words), None)

    def parts(self) -> Sequence[Part]:
        words = self._packs[self._order.pack]
        return [word_cards(words), tiles(Rules().civilians), key_cards(self._order.seed)]

    def credit(self) -> str:
        return _("A game by honeybee.")

    def view_choices(self) -> Node:
        names = " + ".join(self._sources[source].name for source in self._ticked) or _("Choose a list")
        is_short = len(self._packs[self._order.pack]) < WORDS_IN_A_DEAL
        shortage = _("A game takes {count} word cards, so add these to others.", count=WORDS_IN_A_DEAL)
        return [
            h.div(".setting")[
                h.h2[_("Words")],
                button(names, Msg(Tap.LISTS), symbol="list", note=count_label(len(self._words))),
                len(self._packs) > 1 and self._view_packs(),
                is_short and h.p(".caption")[shortage],
            ],
            link_button(_("Have word cards? Deal just the keys"), routes.KEYS, "smartphone"),
        ]

    def _view_packs(self) -> Node:
        pack = self._order.pack
        return h.div(".row.packs")[
            tool(_("Previous pack"), "chevron-left", Msg(Tap.PACK, "-1"), bare=True),
            h.p(role="status")[
                _("Pack {number} of {packs}", number=pack + 1, packs=len(self._packs)),
                h.small[_("{words}, in no other pack", words=count_label(len(self._packs[pack])))],
            ],
            tool(_("Next pack"), "chevron-right", Msg(Tap.PACK, "1"), bare=True),
        ]

    def view_preparation(self) -> Node:
        before = view_steps(
            _("On the table"),
            _("One of you is Red, and the other Blue. Each lays out 25 word cards, 5 by 5."),
            _(
                "Each takes the agent tiles of their colour, and one key card in secret. Its 25 squares "
                "stand for your 25 cards, and show where your agents and the black agent are."
            ),
            _(
                "Any edge of the key can be the top. Remember the number on that edge, so that you hold it "
                "the same way up each time."
            ),
            _("Stack the civilians on top of the double agent."),
            picture=view_key(derive_key("sample", 0), "red"),
        )
        during = chapter(
            _("Using the tiles"),
            rule(_("Cover a found agent with a tile of that board’s colour. Turn a missed card sideways.")),
            rule(_("Lay the double agent with the other colour up, so that it is not counted as an agent.")),
        )
        return [before, during]
