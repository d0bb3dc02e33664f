"""One end of a match by link. It plays one seat, or only watches."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node

from game.link import MatchLink, Remarks
from game.notes import Note, with_notes
from ui.by_link import views
from ui.by_link.outbox import Outbox
from ui.by_link.views import Tap
from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.match.session import Session
from ui.sharing.matches import move_wording, offer_match, result_wording
from ui.sharing.offer import Delivery, LinkSheet, Wording
from ui.store.people import is_stand_in
from ui.store.rematches import is_rematch
from ui.table.contract import load_ui
from ui.table.hosted import HostedTable
from ui.table.names import name_of
from ui.table.table import MenuItems
from ui.table.taps import ShareTap


class ByLink(HostedTable):
    can_speak = is_shared = False

    def __init__(self, session: Session, context: Context) -> None:
        super().__init__(session, context)
        self._outbox = Outbox(self.host)
        self._was_told_of_replacement = False

    @property
    def _is_sent(self) -> bool:
        return self._outbox.state == "sent"

    @property
    def _undo_point(self) -> int | None:
        """How many actions a take-back would leave. Moves stay open, one at a time, until they are sent."""
        header, actions = self.host.header, self.host.export().actions
        was_made_here = bool(actions) and actions[-1].seat == header.seat and header.seen == len(actions)
        is_open = was_made_here and not self._is_sent and header.undo_to != len(actions)
        return len(actions) - 1 if is_open else None

    def take_back(self, then: Callable[[], None] = lambda: None, /) -> None:
        may_have_gone = self._outbox.state != "unsent"
        super().take_back(then)
        if may_have_gone:
            self.context.overlay.announcements.pop()
            self.context.notify(_("Taken back. If its link has gone out, tell your partner not to use it."))

    def on_open(self) -> None:
        super().on_open()
        self._outbox.take_up_old_note(self.context.storage)
        self._greet()

    def on_away(self) -> None:
        self._greet()

    def _greet(self) -> None:
        """Ask or tell a player who comes back what they need to know before they play on."""
        saves, overlay = self.context.saves, self.context.overlay
        if overlay.dialog:
            return
        if not self._was_told_of_replacement and saves.is_superseded(self.slot, self.host.header):
            self._was_told_of_replacement = True
            current = saves.current_slot(self.slot)
            overlay.show(partial(views.view_replaced, current, is_over=saves.is_finished(current)))
        elif self._outbox.state == "handed_over":
            overlay.show(views.view_whether_sent)

    @property
    def can_share(self) -> bool:
        """Whether the turn is over, before which there is nothing to share."""
        return self.is_waiting and self.posture == "public"

    def subtitle(self, usual: str) -> str:
        seat = self.own_seat
        return usual if seat is None else _("You are {name}", name=name_of(self.public_view, seat))

    def has_watched(self, seat: int, /) -> bool:
        return seat == self.own_seat

    def waiting_advice(self) -> str | None:
        if not self.is_waiting or self.own_seat is None:
            return None
        return _("Open their reply to play on.") if self._is_sent else _("Send them the link to begin.")

    def view_waiting(self) -> Node:
        return views.view_waiting(self, is_sent=self._is_sent)

    def view_ending_actions(self) -> Node:
        return views.view_ending_actions(self, is_sent=self._is_sent)

    def menu_items(self) -> MenuItems:
        return views.menu_items(self)

    @handles(ShareTap)
    def _share(self, _msg: Msg[ShareTap]) -> None:
        self._offer_news()

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.SEND:
                if sheet := self._offer_news():
                    sheet.send()
            case Tap.MARK_SENT:
                self._outbox.mark_sent(self.host.export())
                self.context.overlay.close()
            case Tap.SHARE_SEAT:
                self._offer_seat()
            case Tap.ASK_TO_REMATCH:
                self.context.overlay.show(lambda: views.view_unsent_result(self))
                self.settle()
            case Tap.ASK_FOR_SEAT:
                views.ask_for_seat(self, int(msg.arg), lambda: self._take_seat(int(msg.arg)))

    def _take_seat(self, seat: int) -> None:
        """Say again whose device this is. The look at that seat's secrets goes with every later link."""
        header, index = self.host.header, self.public_view.index
        notes = with_notes(header.notes, [Note(index, "exposed", seat)])
        self.host.amend(replace(header, seat=seat, notes=notes, undo_to=index))
        self.reopen()

    def _remarks(self, sent: int | None = None) -> Remarks:
        """Gather what a partner must be told: whose secrets were shown, or left this device."""
        return Remarks(tuple(note for note in self.notes if note.kind in ("exposed", "exported")), sent)

    def _offer_seat(self) -> None:
        self.forbid_undo()
        who = _("For {name}’s eyes only", name=name_of(self.public_view, self.own_seat))
        advice = _("This link opens your own seat. Keep it from your partner.")
        link = MatchLink("turn", self.host.export(), self.own_seat, self._remarks(self.host.header.sent))
        offer_match(self, link, move_wording(self, who, advice))

    def _offer_news(self) -> LinkSheet | None:
        """Offer the turn, or the result, that the partner is waiting for."""
        view, record, outbox = self.public_view, self.host.export(), self._outbox
        if view.result:
            link = MatchLink("show", record, remarks=self._remarks())
            wording = result_wording(self, _("Send the result"))
        else:
            link, wording = MatchLink("turn", record, view.waiting[0], self._remarks()), self._turn_wording()
        outbox.mark(record, "shown")
        delivery = Delivery(
            partial(outbox.mark_sent, record),
            partial(outbox.mark, record, "handed_over"),
            partial(self.context.overlay.show, views.view_whether_sent),
        )
        return offer_match(self, link, wording, delivery)

    def _turn_wording(self) -> Wording:
        view = self.public_view
        name, own_name = name_of(view, view.waiting[0]), name_of(view, self.own_seat)
        if self.host.header.sent is not None or self.own_seat is None or view.index > 1:
            invitation = ""
        elif is_rematch(self.context.saves, self.slot):
            invitation = _("{name} invites you to a rematch.", name=own_name)
        else:
            invitation = _("{name} invites you to a game.", name=own_name)
        whose = _("Your turn.") if is_stand_in(name) else _("{name}’s turn.", name=name)
        return Wording(
            _("Send the turn to {name}", name=name),
            _("The link opens {name}’s seat. It holds every secret, so play is on trust.", name=name),
            " ".join([invitation, whose, load_ui(self.game).news(view)]).strip(),
        )
