"""What screens take and give: messages in, pages out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Generic, Literal, NamedTuple, ParamSpec, TypeVar

from htpy import Node
from markupsafe import Markup

from ui.i18n import current_language
from ui.rendering import render

P = ParamSpec("P")
ModelT = TypeVar("ModelT")
WorldT = TypeVar("WorldT")

Cue = Literal["tap", "good", "bad", "blow", "doom", "won", "lost", "move_wanted"]
"""A sound and a vibration. The whole room hears it, so it may follow only from what is public."""

_REMEMBERED_RENDERINGS = 512


class Msg(NamedTuple):
    """A tap on an element with `data-msg` and `data-arg`; for a text field, `text` is what it holds."""

    name: str
    arg: str = ""
    text: str = ""


class Page(NamedTuple):
    """Under one name and the same region ids, only changed regions are patched. Otherwise all is rebuilt."""

    name: str  # also its CSS classes
    title: str
    regions: Mapping[str, Node]
    spotlight: str = ""  # a selector of the elements to light up
    rules_in_force: Callable[[], Node] | None = None  # in a match, for the top of the rules
    is_paired: bool = False  # a phone's: leaving it, or sleeping, would end the pairing


class Sheet(NamedTuple):
    """A dialog over the page."""

    title: str
    body: Node
    wide: bool = False
    update: Callable[[Msg], bool] | None = None  # gets each message first, and says whether it took it


class Effect(NamedTuple):
    """One beat of an event, acted out over the page. Its look is `.effect-<kind>` in effects.css."""

    kind: str
    at: str  # the id of an element
    content: Node = None
    to: str | None = None  # the id of an element that it travels to
    stir: str | None = None  # the keyframes that the element at `at` plays meanwhile
    milliseconds: int = 450  # until the next effect starts
    cue: Cue | None = None


@dataclass(frozen=True)
class Screen(Generic[ModelT, WorldT]):
    """A model, and the functions that make, update and draw it. The world is what they may act on."""

    init: Callable[[WorldT], ModelT]
    update: Callable[[ModelT, Msg, WorldT], ModelT]
    view: Callable[[ModelT, WorldT], Page]


def still_screen(view: Callable[[WorldT], Page]) -> Screen[None, WorldT]:
    """A screen with no model of its own."""
    return Screen(lambda _world: None, lambda model, _msg, _world: model, lambda _model, world: view(world))


def lazy(view: Callable[P, Node]) -> Callable[P, Markup]:
    """Remember what a pure view drew for its arguments, so that a tap renders only what it changed."""

    @lru_cache(maxsize=_REMEMBERED_RENDERINGS)
    def remembered(_language: str, /, *args: P.args, **kwargs: P.kwargs) -> Markup:
        return render(view(*args, **kwargs))

    @wraps(view)
    def draw(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return remembered(current_language(), *args, **kwargs)  # type: ignore[arg-type]

    return draw
