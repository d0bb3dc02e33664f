"""The screen at a match's link. Nothing is stored, and no secret shown, until it is clear who is here."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.link import MatchLink
from game.match import Match
from game.protocol import TABLE
from ui.by_link.exposure import exposes, note_exposure
from ui.by_link.fork import Fork, find_fork, view_fork
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import (
    avatar,
    button,
    cover_card,
    icon,
    language_switch,
    listing,
    plain_page,
    rules_tool,
    top_bar,
)
from ui.match.host import first_save, news_count
from ui.sharing.kakaotalk import view_way_out
from ui.sharing.opening import replay_received, write_link
from ui.store.merging import Relation, Reseats, merge, start_of, versions_of
from ui.store.people import is_stand_in
from ui.store.rematches import is_rematch, precedence
from ui.store.saves import Header, Mode, Save
from ui.table.contract import load_info
from ui.table.log import describe
from ui.table.options.in_force import view_rules_in_force

_SEATS_BY_LINK = 2
_HOST, _GUEST = 0, 1  # whoever sets a game up takes the first seat


@dataclass(frozen=True)
class Model:
    link: MatchLink
    match: Match
    fork: Fork | None = None  # while the player chooses between two versions
    offers_every_seat: bool = False  # a result does not say whom it is for


class Tap(StrEnum):
    YES = auto()
    I_AM = auto()
    GO_ON = auto()
    KEEP_SAVED = auto()


class Arrival(Screen):
    def __init__(self, link: MatchLink, context: Context) -> None:
        self._context = context
        self._model = _init(Model(link, replay_received(link.record)), context)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        model, context = self._model, self._context
        match msg.name:
            case Tap.YES:
                _enter(model, context, "link", model.link.seat, "always")
            case Tap.I_AM:
                _enter(model, context, "link", int(msg.arg), "always")
            case Tap.GO_ON:
                _enter_unasked(model, context)
            case Tap.KEEP_SAVED:
                if model.fork:
                    context.notify(_("You kept your version. Tell your partner to play this one too."))
                    context.go(routes.play(model.fork.slot), replace=True)

    def view(self) -> Page:
        return _view(self._model, self._context)


def _versions(model: Model, context: Context) -> dict[str, Save]:
    """Find the saves of this very deal. Rematches that crossed share an id, but not their seats."""
    record = model.link.record
    saved = versions_of(context.saves, record.match_id)
    return {slot: save for slot, save in saved.items() if start_of(save.record) == start_of(record)}


def _known_header(model: Model, context: Context) -> Header | None:
    """Find the header of a save that says who this device is. One that only watches does not."""
    headers = (save.header for save in _versions(model, context).values())
    return next((header for header in headers if header.mode == "table" or header.seat is not None), None)


def _init(model: Model, context: Context) -> Model:
    saves, link = context.saves, model.link
    if fork := find_fork(saves, _versions(model, context), link, is_ending=bool(model.match.result)):
        if not fork.is_settled:
            return replace(model, fork=fork)
        context.notify(_("That link holds a move that was replaced. Here is the game as it stands."))
        context.go(routes.play(fork.slot), replace=True)
        return model
    if slot := _rematch_that_wins(model, context):
        context.notify(_("You both started a rematch. This is the one that you will both play."))
        context.go(routes.play(slot), replace=True)
        return model
    known = _known_header(model, context)
    if known is None and model.match.result and _could_be_by_link(link):
        return replace(model, offers_every_seat=True)
    has_seat = known is not None and known.mode == "link"
    if has_seat or not (_asks_who(model) or (known is None and context.ports.sharing.is_in_kakaotalk())):
        _enter_unasked(model, context)
    return model


def _rematch_that_wins(model: Model, context: Context) -> str | None:
    """Find this device's own rematch, if it crossed the link's and takes precedence."""
    record = model.link.record
    if not (_asks_who(model) and is_rematch(context.saves, record.match_id)):
        return None
    for slot, (header, saved) in versions_of(context.saves, record.match_id).items():
        is_rival = start_of(saved) != start_of(record) and not header.summary.finished
        if is_rival and precedence(saved) > precedence(record):
            return slot
    return None


def _could_be_by_link(link: MatchLink) -> bool:
    players = link.record.players
    return link.kind != "move" and len(players) == _SEATS_BY_LINK and not any(one.bot for one in players)


def _asks_who(model: Model) -> bool:
    return model.link.kind == "turn" and not model.match.result


def _invites_unnamed_guest(model: Model) -> bool:
    """Whether a first link is for a seat that was left blank. Nobody would say yes to "Are you Blue?"."""
    link = model.link
    is_first = _asks_who(model) and link.seat == _GUEST and model.match.index <= 1
    return is_first and is_stand_in(link.record.players[_GUEST].name)


def _enter_unasked(model: Model, context: Context) -> None:
    if model.link.kind == "move":
        _enter(model, context, "table", None, "unless_older")
    elif known := _known_header(model, context):
        _enter(model, context, known.mode, known.seat, "never")
    else:
        _enter(model, context, "link", None, "never")  # somebody else's game, to watch


def _enter(model: Model, context: Context, mode: Mode, seat: int | None, reseats: Reseats) -> None:
    link, match, saves = model.link, model.match, context.saves
    before = [save.header for save in _versions(model, context).values()]
    header, record = first_save(match, context.ports.clock.now(), mode, seat)
    # A link for a seat that is not to move came from that player's other device, not from their partner.
    is_from_partner = link.seat is None or link.seat in match.waiting
    header = replace(
        header,
        sent=news_count(record) if is_from_partner else link.remarks.sent,
        seen=max(match.index - 1, 0),  # a newcomer is shown the last move, not the whole game
        notes=link.remarks.notes,
    )
    slot, relation = merge(saves, Save(header, record), reseats)
    note_exposure(saves, slot, before)
    context.ports.storage.ask_to_persist()
    if seat is not None and saves.is_superseded(slot, saves.header(slot)):
        slot = saves.current_slot(slot)
        standing: str | None = _("That link holds a move that was replaced. Here is the game as it stands.")
    else:
        standing = _tell_standing(model, relation, seat)
    news = [
        describe(note, match.view(TABLE))
        for note in link.remarks.notes
        if seat is not None and exposes(note, seat) and all(note not in known.notes for known in before)
    ]
    if notice := " ".join(filter(None, [standing, *dict.fromkeys(news)])):
        context.notify(notice)
    context.go(routes.play(slot), replace=True)


def _tell_standing(model: Model, relation: Relation, seat: int | None) -> str | None:
    """Say how a link stood to the game that was saved here, unless it simply took it further."""
    if relation == "older" and seat is not None and model.link.seat == seat:
        return _("You have already played on from that link. Here is the game as it stands.")
    if relation == "older":
        return _("The game is already past that link. Here it is as it stands.")
    if relation == "same" and seat is not None and model.link.seat not in (None, seat):
        return _("That is your own link. The reply will be a new one.")
    if relation == "diverged" and not model.fork:
        return _("This link holds another version of your game. Yours is kept in Saved games.")
    return None


def _view(model: Model, context: Context) -> Page:
    link, match = model.link, model.match
    names = [player.name for player in link.record.players]
    title = load_info(link.record.game).title()
    if model.fork:
        return plain_page("cover", title, cover=view_fork(model.fork, Msg(Tap.GO_ON), Msg(Tap.KEEP_SAVED)))
    emblem: Node
    if _invites_unnamed_guest(model):
        host = names[_HOST]
        heading = (
            _("A friend invites you to a game.")
            if is_stand_in(host)
            else _("{name} invites you to a game.", name=host)
        )
        emblem = icon(load_info(link.record.game).symbol)
        answers = [
            button(_("Join in"), Msg(Tap.YES), kind="main", note=_("You play as {name}", name=names[_GUEST])),
            button(_("No, just show the board"), Msg(Tap.GO_ON)),
        ]
    elif _asks_who(model) and link.seat is not None:
        name = names[link.seat]
        heading = (
            _("It is {name}’s turn. Are you {name}?", name=name)
            if link.seat in match.waiting
            else _("This link is for {name}. Are you {name}?", name=name)
        )
        emblem = avatar(name)
        answers = [
            button(_("Yes, I am {name}", name=name), Msg(Tap.YES), kind="main"),
            button(_("No, just show the board"), Msg(Tap.GO_ON)),
        ]
    elif model.offers_every_seat:
        heading, emblem = _("This game is over. Who are you?"), icon(load_info(link.record.game).symbol)
        answers = [
            *(
                button(_("I am {name}", name=name), Msg(Tap.I_AM, str(seat)))
                for seat, name in enumerate(names)
            ),
            button(_("Neither: just show me"), Msg(Tap.GO_ON)),
        ]
    else:
        heading, emblem = _("A game has arrived"), icon(load_info(link.record.game).symbol)
        answers = [button(_("Open it here"), Msg(Tap.GO_ON), kind="main")]
    is_new = match.index <= 1 and not match.result
    latest = context.saves.latest_finished() if is_new else None
    is_again = is_new and is_rematch(context.saves, link.record.match_id)
    has_played = latest is not None and latest.summary.game == link.record.game
    kind = _("Rematch") if is_again else _("New game")
    card = cover_card(
        emblem,
        heading,
        h.p[" · ".join([title, kind, listing(names)] if is_new else [title, listing(names)])],
        is_new and not is_again and h.p[load_info(link.record.game).blurb()],
        is_new and view_rules_in_force(match.view(TABLE)),
        answers,
        is_new
        and not has_played
        and button(_("New to it? Read the rules"), Msg(AppTap.RULES, link.record.game), symbol="book-open"),
        context.ports.sharing.is_in_kakaotalk()
        and view_way_out(context, write_link(link, context.ports.read_asset)),
    )
    return Page(
        "cover",
        title,
        {"bar": top_bar(title, None, [rules_tool(link.record.game), language_switch()]), "cover": card},
    )
