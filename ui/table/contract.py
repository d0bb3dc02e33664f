"""All that a game gives the app. `ui/<game>/__init__.py` exports INFO, and the rest is reached from there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from htpy import Node

from ui.context import Context
from ui.kit.messages import AnyMsg
from ui.kit.page import Effect, Keys
from ui.kit.ports import ReadAsset
from ui.kit.routes import Way
from ui.kit.screen import Screen
from ui.store.saves import Header, Save

if TYPE_CHECKING:  # the home screen needs none of these
    from enum import StrEnum

    from game.link import KeyLink
    from game.protocol import AnyView, Move
    from game.record import Record, Start
    from ui.store.attempts import Attempt
    from ui.table.dealer import Dealer
    from ui.table.options.house_rules import AnyHouseRules
    from ui.table.setup import SetupRequest
    from ui.table.table import PlayScreen, Table

LEARNER = 0  # the seat that a lesson's player takes


class LessonStep(NamedTuple):
    """One idea. The learner makes its moves, or taps Next if it has none, and then the others reply."""

    text: str
    moves: tuple[tuple[AnyMsg, ...], ...] = ()  # in any order; each is a run of taps
    replies: tuple[Move, ...] = ()
    about: str | None = None  # a selector of what the text speaks of
    riddle: str | None = None  # if set, the moves are not pointed at, and a wrong tap is told this
    then: AnyMsg | None = None  # sent for the learner once the moves are made
    is_shared: bool = False  # played as on a tablet that lies between friends


class Lesson(NamedTuple):
    record: Record
    steps: tuple[LessonStep, ...]
    farewell: str
    free_taps: tuple[str, ...] = ()  # allowed at every step


class Moment(NamedTuple):
    """One step of a replay, for one viewer."""

    view: AnyView
    events: tuple[Any, ...]  # those that led here from the step before
    look_as: Callable[[int | str], AnyMsg] | None  # makes the message that changes the viewer, if one may
    tap: AnyMsg | None  # the last of the game's own `taps` at this step


class GameReplay(NamedTuple):
    regions: Callable[[Moment], dict[str, Node]]
    """Draws the table. Its ids are the same at every step, or the page would be rebuilt under the slider."""
    chapter: Callable[[AnyView], str]
    """Names the turn or the round."""
    landmark: Callable[[Any], str | None] = lambda _event: None
    """Gives an icon on the slider to an event that is worth finding again."""
    taps: type[StrEnum] | None = None


class Played(NamedTuple):
    """A match that counts for the records."""

    slot: str
    day: date
    outcome: Any  # from the game's `read`


class Award(NamedTuple):
    """A prize on tonight's scoreboard. Its texts are marked with N_, and the deed uses `count`."""

    title: str
    symbol: str
    deed: str
    least: int = 2  # below this, nobody gets it
    adds_up: bool = True  # over the sitting; or else the best single feat counts


class Feat(NamedTuple):
    """Something that happened in a match, and counts towards an award."""

    award: Award
    seat: int
    amount: int = 1
    word: str = ""
    member: int | None = None  # of a side that shares the seat; None credits them all


class GameRecords(NamedTuple):
    read: Callable[[Save], Any]
    """Finds what there is to count in a finished save. Raises HanpanError for a damaged one."""
    tally: Callable[[Sequence[Played]], Sequence[Any]]
    """Turns the matches, oldest first, into one standing for each card."""
    view: Callable[[Any], Node]
    """Draws a standing's card."""
    invitation: Callable[[], str]
    """Says what stands in place of the cards while there are none."""
    read_deleted: Callable[[Attempt], Any] | None = None
    """Does what `read` does, for a first attempt at a daily mission whose save is gone."""
    feats: Callable[[AnyView], Iterable[Feat]] = lambda _view: ()
    """Finds what deserves an award in a finished match."""


class OpenCalls(NamedTuple):
    """What a room must know of a game in which several seats answer at once, from the table's view."""

    can_be_called: Callable[[AnyView, int], bool]
    """Says whether a seat is still in the game."""
    is_bystander: Callable[[AnyView, int], bool]
    """Says whether the open call matters so little to a seat that a pass made in advance should stand."""


class GameUI(NamedTuple):
    setup: Callable[[SetupRequest], Screen]
    play: Callable[[Table], PlayScreen[Any]]
    rules: Callable[[], Node]
    lesson: Callable[[], Lesson]
    replay: GameReplay
    records: GameRecords
    default_start: Callable[[str, int, str, ReadAsset], tuple[tuple[str, ...], Start]]
    """Gives the names and the start of an untouched form, for a seed, a seat count and a language."""
    narrate: Callable[[Any, AnyView], str | None]
    """Tells an event in a sentence."""
    verdict: Callable[[AnyView], str]
    """Says who won and why."""
    other_rules: Callable[[AnyView], Node] = lambda _view: None
    """Draws the rules of a match that the usual ones do not describe."""
    refusals: Mapping[str, str] = {}
    """The sentence for each code that the game's rules refuse with."""
    house_rules: AnyHouseRules | None = None
    keys: Keys = Keys()
    act_out: Callable[[Any, AnyView], Iterable[Effect]] = lambda _event, _view: ()
    news: Callable[[AnyView], str] = lambda _view: ""
    """Tells what has happened in this turn, for the message that carries its link."""
    menu_items: Callable[[Table], Node] = lambda _table: None
    bot_levels: Callable[[], dict[str, str]] = dict
    objection_to_bot: Callable[[AnyView, int], str | None] = lambda _view, _seat: None
    """Says why a bot cannot take this seat just now."""
    open_key: Callable[[KeyLink], Screen] | None = None
    """Shows a link that holds one seat's key, in a game that has keys."""
    start_alone: Callable[[SetupRequest], None] | None = None
    """Deals a match against the computer, with nothing asked, and goes to it."""
    routes: Mapping[str, Callable[[Context], Screen]] = {}
    """Opens the game's own screens, by the part of the address after "#/"."""
    dealer: Callable[[Context], Dealer] | None = None
    """Offers the game's own choices in a room's lobby."""
    calls: OpenCalls | None = None


class GameInfo(NamedTuple):
    """What the home screen and the lists need. It must be quick to import."""

    title: Callable[[], str]
    blurb: Callable[[], str]
    players: Callable[[], str]
    credit: Callable[[], str]
    art: Callable[[], Node]
    symbol: str
    progress: Callable[[int, int], str]
    load_ui: Callable[[], GameUI]
    outcome: Callable[[bool], str] | None = None  # by whether it was won, where all win or lose together
    ways: Callable[[], Mapping[Way, str]] = dict  # who plays it in each way; with none, it is played together
    plays_by_link: bool = False  # a turn at a time, which `#/apart/GAME` sets up
    open_cardboard: Callable[[Context], Screen] | None = None  # the game's `PrintScreen`
    tile: Callable[[Context | None], Node] = lambda _context: None
    """Draws what is new today on the home screen. The build has no context, and draws it too."""
    name_save: Callable[[str, Header], str | None] = lambda _slot, _header: None
    """Names a save in a list, by its slot, where its players would not tell it from the others."""
    words_in_a_deal: int | None = None  # in a game that is played with word lists


def load_info(game: str) -> GameInfo:
    return cast("GameInfo", import_module(f"ui.{game}").INFO)


@cache
def load_ui(game: str) -> GameUI:
    return load_info(game).load_ui()
