"""The parts that screens are made of."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Literal

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.messages import AnyMsg, AppTap, Msg
from ui.kit.page import Page, lazy

Attributes = dict[str, str | bool | None]

_TYPING_LIMIT = 200  # far past any stated limit, so that those can be explained rather than imposed
_SHORTEST_ALIKE = 4  # letters at the start of two names


@lazy
def icon(name: str, classes: str = "") -> Node:
    return h.i(class_=["icon", f"i-{name}", classes], aria_hidden="true")


def truth(value: bool) -> str:
    """Spell out an ARIA state, which htpy would write bare or drop."""
    return "true" if value else "false"


def sends(msg: AnyMsg, *, enabled: bool = True, why: str | None = None) -> Attributes:
    """Give the attributes of a button. One that is off stays focusable, and a tap on it says `why`."""
    off: Attributes = {"aria-disabled": "true", "data-why": why} if why or not enabled else {}
    return {"data-msg": msg.name, "data-arg": msg.arg or None, **off}


@lazy
def button(
    label: str,
    msg: AnyMsg,
    *,
    kind: Literal["plain", "main", "danger"] = "plain",
    note: str | None = None,
    symbol: str | None = None,
    enabled: bool = True,
    why: str | None = None,
) -> Node:
    return h.button(sends(msg, enabled=enabled, why=why), class_=["button", kind])[
        symbol and icon(symbol), h.span(".label")[label, note and h.small[note]]
    ]


@lazy
def tool(label: str, symbol: str, msg: AnyMsg, *, bare: bool = False, enabled: bool = True) -> Node:
    """Draw a small button, whose label gives way to its icon where room is short, or always if `bare`."""
    return h.button(".button.tool", sends(msg, enabled=enabled), aria_label=label, title=label)[
        icon(symbol), not bare and h.span(".label")[label]
    ]


def link_button(label: str, href: str, symbol: str) -> Node:
    return h.a(".button.plain", href=href)[icon(symbol), h.span(".label")[label]]


def link_tile(href: str, symbol: str, title: str, text: str) -> Node:
    """Draw a link as a row with an emblem, like a saved game's."""
    return h.a(".save.tile-link", href=href)[
        h.span(".emblem")[icon(symbol)],
        h.span(".save-text")[h.strong[title], h.small[text]],
        icon("arrow-right"),
    ]


def fold_away(title: str, facts: Iterable[str | None], body: Node) -> Node:
    """Draw what most players leave as it is, folded under a line that says how it stands."""
    return h.details(".fold")[
        h.summary[
            h.span[h.strong[title], " ", h.small[" · ".join(filter(None, facts))]], icon("chevron-right")
        ],
        h.div(".fold-body")[body],
    ]


def reload_button() -> Node:
    """Draw a Reload button, which the loader handles. An installed app has none of its own."""
    return h.button(".button.plain", data_retry=True)[icon("refresh-cw"), _("Reload")]


def language_switch() -> Node:
    (other,) = (language for language in LANGUAGES if language != current_language())
    return h.button(".button.tool.language", sends(Msg(AppTap.LANGUAGE, other)), lang=other)[
        icon("languages"), LANGUAGES[other]
    ]


def top_bar(title: str, subtitle: str | None, tools: Node, back: tuple[str, str] | None = None) -> Node:
    """Draw the bar of a screen. Its arrow leads home, unless `back` gives another address and its name."""
    address, label = back or (routes.HOME, _("Home"))
    arrow = h.a(".button.tool", href=address, aria_label=label, title=label)[icon("arrow-left")]
    return [arrow, titles_and_tools(title, subtitle, tools)]


def titles_and_tools(title: str, subtitle: str | None, tools: Node) -> Node:
    """Draw a bar with no way out, for where a slip would end a connection."""
    return [h.div(".titles")[h.h1(tabindex=-1)[title], subtitle and h.p[subtitle]], h.div(".tools")[tools]]


def plain_page(classes: str, title: str, **regions: Node) -> Page:
    """Make a page whose bar has only its title, the way home and the language."""
    return Page(classes, title, {"bar": top_bar(title, None, language_switch()), **regions})


def cover_card(seal: Node, heading: str, *content: Node, colour: str = "") -> Node:
    return h.div(class_=["cover-card", colour])[
        seal and h.div(".cover-seal")[seal], h.h2(tabindex=-1, data_focus=True)[heading], content
    ]


def rules_tool(game: str) -> Node:
    return tool(_("Rules"), "book-open", Msg(AppTap.RULES, game))


def choices(label: str, name: StrEnum, options: Mapping[str, Node], chosen: str, classes: str = "") -> Node:
    """Draw a choice of one among a few, all in view."""
    return h.div(class_=["choices", classes], role="group", aria_label=label)[
        [
            h.button(sends(Msg(name, value)), aria_pressed=truth(value == chosen))[content]
            for value, content in options.items()
        ]
    ]


def setting(label: str, name: StrEnum, options: Mapping[str, Node], chosen: str, classes: str = "") -> Node:
    return h.div(".setting")[h.h2[label], choices(label, name, options, chosen, classes)]


def text_field(label: str, msg: AnyMsg, *, placeholder: str, enter: StrEnum | None = None) -> Node:
    """Draw a field that shows `msg.text`, sends `msg` at each keystroke, and sends `enter` once on Enter."""
    return h.input(
        id=f"field-{msg.name}{msg.arg}",
        type="text",
        value=msg.text,
        placeholder=placeholder,
        aria_label=label,
        data_input=msg.name,
        data_arg=msg.arg or None,
        data_enter=enter,
        enterkeyhint="send" if enter else None,
        maxlength=_TYPING_LIMIT,
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
    )


def avatar(name: str, colour: str = "") -> Node:
    initial = next((char for char in name if char.isalnum()), None)
    if len(name) > 1 and all("가" <= char <= "힣" for char in name):
        # A first syllable is a surname, or is shared by brothers and sisters.
        return h.span(class_=["avatar", colour], aria_hidden="true")[
            h.small(class_={"three": len(name) == 3})[
                name[-2:] if len(name) == 4 else name[:2] if len(name) > 4 else name
            ]
        ]
    return h.span(class_=["avatar", colour], aria_hidden="true")[initial.upper() if initial else icon("user")]


@lazy
def clipped(text: str, others: tuple[str, ...] = ()) -> Node:
    """Draw one line that is cut where room is short. A beginning that it shares with others is cut first."""
    shared = max((_shared_length(text, other) for other in others if other != text), default=0)
    word_start = text.rfind(" ", 0, shared) + 1
    cut = word_start if shared - word_start < _SHORTEST_ALIKE else shared
    if cut < _SHORTEST_ALIKE or cut == len(text):
        return h.span(".clip")[text]
    return h.span(".parted")[h.span(".clip.alike")[text[:cut]], h.span(".clip")[text[cut:]]]


def _shared_length(text: str, other: str) -> int:
    differences = (index for index, (own, its) in enumerate(zip(text, other, strict=False)) if own != its)
    return next(differences, min(len(text), len(other)))


def as_written(word: str) -> Attributes:
    """Give the attributes of a game's word, which a browser must not translate, nor read in another voice."""
    return {"translate": "no", "lang": "ko" if any("가" <= char <= "힣" for char in word) else "en"}


def pips(symbol: str, lit: int, total: int, label: str, classes: str = "") -> Node:
    """Draw a count as a row of icons."""
    return h.span(class_=["pips", classes], role="img", aria_label=label)[
        [icon(symbol, "" if index < lit else "spent") for index in range(total)]
    ]


def problem(text: str | None) -> Node:
    return h.p(".problem", role="status")[text and [icon("triangle-alert"), text]]


def listing(items: Iterable[str]) -> str:
    return ", ".join(items)


def tick(label: Node, msg: AnyMsg, *, is_on: bool, aside: Node = None) -> Node:
    return h.button(".tick", sends(msg), role="checkbox", aria_checked=truth(is_on))[
        h.span(".tick-box")[icon("check")], h.span(".label")[label], aside
    ]


def more_button(hidden: int, msg: AnyMsg) -> Node:
    """Draw the button that lengthens a list, if any of it is hidden."""
    return hidden > 0 and button(_("Show more ({count} left)", count=hidden), msg)
