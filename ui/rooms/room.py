"""A tablet's guests. They outlive any one match, so they last through a rematch."""

from game.notes import Note
from game.protocol import TABLE
from ui.context import Context
from ui.kit.channel import Channel
from ui.kit.i18n import _
from ui.kit.widgets import listing
from ui.match.controllers import RemoteSeat
from ui.match.host import Host
from ui.match.session import Attention, Session
from ui.rooms.guest_seat import Change, GuestSeat
from ui.store.saves import Save
from ui.table.log import ON_PHONE


class Room:
    """It is the context's guests, and an audience of the session that is on the screen."""

    attention: Attention = "watching"

    def __init__(self, context: Context) -> None:
        self._context = context
        self._guests: list[GuestSeat] = []
        self._session: Session | None = None
        self._is_telling = False
        context.guests = self

    @property
    def is_anybody_here(self) -> bool:
        return any(not guest.is_away for guest in self._guests)

    def seated(self, save: Save) -> dict[int, RemoteSeat]:
        return dict(self._seated(save))

    def _seated(self, save: Save) -> dict[int, GuestSeat]:
        return {seat: guest for guest in self._guests if (seat := guest.seat_in(save)) is not None}

    def attend(self, session: Session) -> None:
        """Serve a match, and say which phones have followed their players to it."""
        self._session, host = session, session.host
        session.join(self)
        come = {seat: guest for seat, guest in self._playing().items() if not guest.has_played(host.export())}
        if come and not host.view(TABLE).result:
            for seat in come:
                _note_phone(host, seat)
            names = listing(guest.name for guest in come.values())
            self._context.notify(_("Playing by phone: {names}", names=names))
        self.on_change()

    def stand_by(self) -> None:
        if self._session:
            self._session.leave(self)
        self._session = None
        self.on_change()

    def add(self, session: Session, seat: int, channel: Channel) -> None:
        host = session.host
        self.release(host, seat)
        self._guests.append(GuestSeat(channel, host.save, seat, self._context.ports.clock, self._on_news))
        _note_phone(host, seat)
        session.reseat()

    def release(self, host: Host, seat: int) -> None:
        while guest := self._seated(host.save).get(seat):
            guest.release()
            self._guests.remove(guest)
        host.reseat()

    def _playing(self) -> dict[int, GuestSeat]:
        host = self._session.host if self._session else None
        return self._seated(host.save) if host and host.remote_seats else {}

    def on_reseat(self) -> None:
        self.on_change()

    def on_change(self) -> None:
        for guest in self._guests:
            guest.stand_by()
        if self._session:
            for seat, guest in self._playing().items():
                guest.follow(self._session.host, seat)
        if not self._is_telling:
            self._is_telling = True
            # The room is looking at the tablet, so it draws a move before it makes eight views of it.
            self._context.ports.nearby().after_paint(self._tell)

    def _tell(self) -> None:
        self._is_telling = False
        for guest in self._guests:
            guest.tell()

    def _on_news(self, guest: GuestSeat, change: Change) -> None:
        if not self._session or guest not in self._playing().values():
            return
        if change == "answered":
            self.on_change()
            self._session.take_answer(guest.seat)
        elif not self._session.host.view(TABLE).result:
            sentences = {
                "away": _("{name}’s phone is away.", name=guest.name),
                "back": _("{name}’s phone is back.", name=guest.name),
                "cut_off": _("{name}’s phone kept sending bad moves, and was cut off.", name=guest.name),
            }
            self._context.notify(sentences[change])


def _note_phone(host: Host, seat: int) -> None:
    host.note(Note(host.view(TABLE).index, "looked", seat, ON_PHONE))
