"""The screen that prints a game's set: the choices beside a preview of every page."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _, ngettext
from ui.kit.messages import AppTap, Msg, handles
from ui.kit.page import Page
from ui.kit.rulebook import chapter
from ui.kit.screen import Screen
from ui.kit.widgets import (
    button,
    language_switch,
    link_button,
    problem,
    setting,
    tick,
    top_bar,
)
from ui.printing.layout import Part, Side, lay_out, to_cut
from ui.printing.paper import view_rulebook, view_sides
from ui.table.contract import load_info, load_ui

_RULES = "rules"  # ticked like a part
_LETTER_REGIONS = ("-US", "-CA", "-MX", "-PH")


class Tap(StrEnum):
    PAPER = auto()
    INK = auto()
    SIDES = auto()
    PART = auto()


@dataclass
class _Job:
    """What is asked of the printer. It lasts from one game's set to the next."""

    paper: str
    saves_ink: bool = False
    has_backs: bool = True
    left_out: set[tuple[str, str]] = field(default_factory=set)  # a game, and a part of it


def _first_job(context: Context) -> _Job:
    language = next(iter(context.ports.languages), "")
    return _Job("letter" if language.upper().endswith(_LETTER_REGIONS) else "a4")


class PrintScreen(Screen):
    """A game supplies its pieces, its rules and any choices of its own."""

    def __init__(self, game: str, context: Context) -> None:
        self.game, self.context = game, context
        self._job = context.kept(_first_job)

    @abstractmethod
    def parts(self) -> Sequence[Part]:
        """Give the whole set. Neighbours of one size share their sheets."""

    @abstractmethod
    def credit(self) -> str:
        """Name the designer, in few enough words for the edge of every sheet."""

    @abstractmethod
    def view_choices(self) -> Node: ...

    @abstractmethod
    def view_preparation(self) -> Node:
        """Draw the chapters on what the app would otherwise do for the players."""

    def objection(self) -> str | None:
        """Say why this set should not be printed."""
        return None

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        job = self._job
        match msg.name:
            case Tap.PAPER:
                job.paper = msg.arg
            case Tap.INK:
                job.saves_ink = msg.arg == "saving"
            case Tap.SIDES:
                job.has_backs = msg.arg == "both"
            case Tap.PART:
                job.left_out ^= {(self.game, msg.arg)}

    def _is_ticked(self, name: str) -> bool:
        return (self.game, name) not in self._job.left_out

    def view(self) -> Page:
        info, job, parts = load_info(self.game), self._job, self.parts()
        sides = lay_out((part for part in parts if self._is_ticked(part.name)), has_backs=job.has_backs)
        pages = [
            view_sides(sides, f"{info.title()} · {self.credit().removesuffix('.')}"),
            # The rules come last, where their unknown length cannot part a front from its back.
            self._is_ticked(_RULES)
            and view_rulebook(
                info, self._view_contents(parts), self.view_preparation(), load_ui(self.game).rules()
            ),
        ]
        regions: dict[str, Node] = {
            "bar": top_bar(info.title(), _("Print and play"), language_switch()),
            "order": [self.view_choices(), self._view_ticks(parts), _view_job(job), self._view_other_games()],
            "proofs": h.div(class_=["proofs", job.paper, {"outlined": job.saves_ink}], inert=True)[pages],
            "actions": self._view_print_button(sides),
        }
        return Page("cardboard", f"{info.title()} · {_('Print and play')}", regions)

    def _count(self, part: Part) -> int:
        return len(to_cut(part, has_backs=self._job.has_backs))

    def _view_ticks(self, parts: Sequence[Part]) -> Node:
        def view_tick(name: str, title: str, count: int | None = None) -> Node:
            return tick(title, Msg(Tap.PART, name), is_on=self._is_ticked(name), aside=h.small[count])

        return h.div(".setting")[
            h.h2[_("What to print")],
            h.div(".ticks", role="group", aria_label=_("What to print"))[
                [view_tick(part.name, part.title, self._count(part)) for part in parts],
                view_tick(_RULES, _("Rules")),
            ],
        ]

    def _view_contents(self, parts: Sequence[Part]) -> Node:
        lines = [h.li[part.title, " ", h.b[f"×{self._count(part)}"]] for part in parts]
        return chapter(_("In the set"), h.ul(".inventory")[lines])

    def _view_other_games(self) -> Node:
        return [
            link_button(
                _("Switch to {game}", game=load_info(game).title()), routes.cardboard(game), "refresh-cw"
            )
            for game in GAME_NAMES
            if game != self.game and load_info(game).open_cardboard
        ]

    def _view_print_button(self, sides: Sequence[Side]) -> Node:
        sheets, has_rules = sides[-1].sheet if sides else 0, self._is_ticked(_RULES)
        if not sheets:
            note = _("The rules alone") if has_rules else None
        elif has_rules:
            note = ngettext("{count} sheet, and the rules", "{count} sheets, and the rules", sheets)
        else:
            note = ngettext("{count} sheet", "{count} sheets", sheets)
        why = self.objection() or (None if note else _("Tick something to print."))
        label = _("Print, or save as PDF")
        return [
            problem(why),
            button(label, Msg(AppTap.PRINT), kind="main", symbol="printer", note=note, why=why),
        ]


def _view_job(job: _Job) -> Node:
    inks = {"colour": _("Colour"), "saving": _("Save ink")}
    sides = {"both": _("Both sides"), "fronts": _("Fronts only")}
    advice = (
        _("Print at 100%, on both sides, flipping on the long edge. Thin paper lets secrets show.")
        if job.has_backs
        else _("Print at 100%, on one side. Use thick paper, or put the cards in opaque sleeves.")
    )
    return [
        setting(_("Paper"), Tap.PAPER, {"a4": "A4", "letter": _("Letter")}, job.paper),
        setting(_("Ink"), Tap.INK, inks, "saving" if job.saves_ink else "colour"),
        setting(_("Sides"), Tap.SIDES, sides, "both" if job.has_backs else "fronts"),
        h.p(".caption")[advice],
    ]
