"""What views give: a page, the sheet over it, and the effects that act an event out."""

from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from typing import Literal, NamedTuple, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from ui.kit.i18n import current_language

P = ParamSpec("P")

Cue = Literal["tap", "good", "bad", "blow", "doom", "won", "lost", "move_wanted"]
"""A sound and a vibration. The whole room hears it, so it may follow only from what is public."""

ENABLED = ":not([aria-disabled])"
CONFIRM = "#actions > :last-child"
_REMEMBERED_RENDERINGS = 128  # of each view: about as many as one game draws


class Keys(NamedTuple):
    """How the keyboard moves over a page, in CSS selectors."""

    # Where the focus goes when its control has gone: the first of `urgent`, else the cell of a grid that was
    # last left, else the first of `usual`.
    urgent: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()  # are read aloud when the focus has moved so
    groups: tuple[str, ...] = ()  # the arrows move among the elements that match one of these
    tab_from: Mapping[str, tuple[str, ...]] = {}  # Tab goes to the first of these that is there
    shortcuts: Mapping[str, str] = {}  # by key, the control that it presses
    is_steady: bool = False  # the focus stays on a control that has been switched off
    is_closed: bool = False  # Tab goes round the page, as leaving it would bring a cover back


class Page(NamedTuple):
    """What a screen draws. Only changed regions are patched, unless the classes, key or region ids change."""

    classes: str
    title: str
    regions: Mapping[str, Node]
    key: object = None  # a new one has the page built from nothing
    keys: Keys = Keys()
    spotlight: str = ""  # a selector of the elements to light up
    rules_in_force: Callable[[], Node] | None = None  # in a match, in place of the usual rules
    has_sound: bool = False
    keeps_awake: bool = False
    is_paired: bool = False  # leaving it, or sleeping, would end a connection

    def with_class(self, name: str) -> "Page":
        return self._replace(classes=f"{self.classes} {name}")


class Sheet(NamedTuple):
    """What a dialog shows over the page."""

    title: str
    body: Node
    wide: bool = False


class Effect(NamedTuple):
    """One beat of an event, acted out over the page. Its look is `.effect-<kind>` in effects.css."""

    kind: str
    at: str  # the id of an element
    content: Node = None
    to: str | None = None  # the id of an element that it travels to
    stir: str | None = None  # the keyframes that the element at `at` plays meanwhile
    milliseconds: int = 450  # until the next effect starts
    cue: Cue | None = None
    holds_play: bool = False  # bots wait for it


def render(node: Node) -> Markup:
    """Turn nodes into HTML."""
    return node if isinstance(node, Markup) else Markup(fragment[node])


def lazy(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Remember what a pure view drew for its arguments, so that a tap renders only what it changed."""

    @lru_cache(maxsize=_REMEMBERED_RENDERINGS)
    def remembered(_language: str, /, *args: P.args, **kwargs: P.kwargs) -> Markup:
        return render(view(*args, **kwargs))

    @wraps(view)
    def draw(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return remembered(current_language(), *args, **kwargs)  # type: ignore[arg-type]

    return draw
