"""Where this player's latest turn, or the result, stands on its way to their partner."""

from dataclasses import replace
from typing import Literal

from game.record import Record
from ui.match.host import Host, news_count
from ui.store.merging import leads_to
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Offered

_COPIED_NAME = "copied"


class Outbox:
    """Whether the turn has been sent. That is saved, as the page may not last until the player returns."""

    def __init__(self, host: Host) -> None:
        self._host = host

    @property
    def state(self) -> Offered | Literal["unsent", "sent"]:
        header = self._host.header
        return "sent" if header.sent == news_count(self._host.export()) else header.offered or "unsent"

    def mark(self, record: Record, offered: Offered) -> None:
        """Note how far a record's link has come, unless the match has changed meanwhile."""
        is_further = self.state in ("unsent", "shown") and self.state != offered
        if is_further and record == self._host.export() and not self._host.is_behind():
            self._host.amend(replace(self._host.header, offered=offered))

    def mark_sent(self, record: Record) -> None:
        """Note that the partner has a record, unless it has been taken back meanwhile."""
        if leads_to(record, self._host.export()) and not self._host.is_behind():
            self._host.amend(replace(self._host.header, sent=news_count(record)))

    def take_up_old_note(self, storage: SafeStorage) -> None:
        """Read the item in which the first release noted the save whose link was last copied."""
        if storage.read(_COPIED_NAME) == f"{self._host.slot} {self._host.header.revision}":
            self.mark(self._host.export(), "handed_over")
