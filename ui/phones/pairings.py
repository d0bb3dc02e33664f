"""A tablet's phones. They outlive any one screen, so they last through a rematch."""

from game.record import Record
from ui.context import Context
from ui.i18n import _
from ui.phones.phone import Change, Phone
from ui.phones.ports import Wire
from ui.play.host import Host
from ui.play.log import ON_PHONE
from ui.play.table import Table
from ui.widgets import listing


class Pairings:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._phones: list[Phone] = []
        self._open: tuple[Host, Table] | None = None
        self._is_telling = False

    @property
    def has_phones(self) -> bool:
        return any(not phone.is_away for phone in self._phones)

    def seated(self, record: Record) -> dict[int, Phone]:
        return {seat: phone for phone in self._phones if (seat := phone.seat_in(record)) is not None}

    def open(self, host: Host, table: Table) -> None:
        """Serve the match that is on the screen, and say which phones have followed their players to it."""
        self._open, table.on_change = (host, table), self._follow
        record = host.export()
        come = {seat: phone for seat, phone in self._playing().items() if not phone.has_played(record)}
        if come and not table.public_view.result:
            for seat in come:
                table.note("looked", seat, ON_PHONE)
            names = listing(phone.name for phone in come.values())
            self._context.notify(_("Playing by phone: {names}", names=names))
        self._follow()

    def close(self) -> None:
        self._open = None
        self._follow()

    def add(self, host: Host, table: Table, seat: int, wire: Wire) -> None:
        self._drop(host, seat)
        self._phones.append(Phone(wire, host.export(), seat, self._context.ports.clock, self._on_change))
        host.reseat()
        self.open(host, table)
        table.note("looked", seat, ON_PHONE)

    def release(self, host: Host, seat: int) -> None:
        self._drop(host, seat)
        host.reseat()

    def _drop(self, host: Host, seat: int) -> None:
        while phone := self.seated(host.export()).get(seat):
            phone.release()
            self._phones.remove(phone)

    def _playing(self) -> dict[int, Phone]:
        if not self._open:
            return {}
        return {seat: phone for seat, phone in self._open[0].phones.items() if isinstance(phone, Phone)}

    def _follow(self) -> None:
        for phone in self._phones:
            phone.stand_by()
        if self._open:
            for seat, phone in self._playing().items():
                phone.follow(self._open[0], seat)
        if not self._is_telling:
            self._is_telling = True
            # The room is looking at the tablet, so it draws a move before it makes eight views of it.
            self._context.ports.nearby().after_paint(self._tell)

    def _tell(self) -> None:
        self._is_telling = False
        for phone in self._phones:
            phone.tell()

    def _on_change(self, phone: Phone, change: Change) -> None:
        if not self._open or phone not in self._playing().values():
            return
        table = self._open[1]
        if change == "answered":
            self._follow()
            table.take_answer(phone.seat)
        elif not table.public_view.result:
            sentences = {
                "away": _("{name}’s phone is away.", name=phone.name),
                "back": _("{name}’s phone is back.", name=phone.name),
                "cut_off": _("{name}’s phone kept sending bad moves, and was cut off.", name=phone.name),
            }
            self._context.notify(sentences[change])
            table.settle()


def pairings_of(context: Context) -> Pairings:
    context.pairings = context.pairings or Pairings(context)
    return context.pairings
