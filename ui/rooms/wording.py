"""Sentences that several of a room's screens share."""

from game.protocol import AnyView
from ui.kit.i18n import _
from ui.kit.widgets import listing
from ui.rooms.protocol.lobby import Lobby
from ui.rooms.protocol.messages import Snapshot
from ui.rooms.protocol.notices import EVERY_SECRET
from ui.rooms.protocol.post import Reach
from ui.table.log import describe
from ui.table.names import name_of


def about_relays() -> str:
    return _(
        "Rooms talk through relays: servers run by volunteers, which see your IP address and when you send, "
        "but cannot read anything."
    )


def about_the_host() -> str:
    return _("The host’s device holds the whole game, secrets included.")


def why_unreachable(reach: Reach) -> str | None:
    if reach == "refused":
        return _("The relays are refusing messages. Wait a little, and try again.")
    if reach == "wrong_clock":
        return _("The relays are refusing messages. Check this device’s date and time.")
    if reach == "unreachable":
        return _("No relay can be reached. Check the internet connection.")
    return None


def with_the_away(subtitle: str, lobby: Lobby) -> str:
    """Put the players who are away at the head of a subtitle, where a narrow bar still shows them."""
    away = [person.name for person in lobby.people if person.is_away and lobby.seat_of(person.id) is not None]
    return " · ".join(filter(None, [_("Away: {names}", names=listing(away)) if away else "", subtitle]))


def awaited(view: AnyView, lobby: Lobby) -> str:
    """Say whom the match waits for."""
    if away := lobby.away_among(view.waiting):
        return _("Waiting for {name} to come back.", name=name_of(view, away[0]))
    if len(view.waiting) > 1:
        return _("Waiting for answers.")
    return _("Waiting for {name}.", name=name_of(view, view.waiting[0]))


def seat_changes(before: Lobby, after: Lobby, view: AnyView) -> list[str]:
    """Tell who has come to see a seat's secrets in the middle of a match."""
    said = []
    for seat, (was, now) in enumerate(zip(before.seats, after.seats, strict=False)):
        name = view.players[seat].name
        come = [person.name for person in after.people_at(seat) if person.id not in was.people]
        if come == [name] and was.people:
            said.append(_("{name} returned to their seat.", name=name))
        elif come == [name]:
            said.append(_("{name} moved to a phone.", name=name))
        elif come:
            said.append(_("{names} took {name}’s seat.", names=listing(come), name=name))
        elif now.bot and not was.bot:
            said.append(_("A bot took over {name}’s seat.", name=name))
        elif was.people and not now.people:
            said.append(_("{name}’s seat is now played on the host’s device.", name=name))
    return said


def disclosures(before: Snapshot, after: Snapshot, view: AnyView) -> list[str]:
    """Tell that every secret has just left the host's device."""
    new = (notice.note for notice in after.notices if notice not in before.notices)
    return [text for note in new if note.kind in EVERY_SECRET and (text := describe(note, view))]
