"""Where this player's latest turn, or the result, stands on its way to their partner."""

from dataclasses import replace
from typing import Literal

from game.record import Record
from ui.context import Context
from ui.match.host import Host, news_count
from ui.store.merging import leads_to

State = Literal["unsent", "shown", "handed_over", "sent"]
"""A link that was shown may have gone out unseen. One that was handed over is with the clipboard or a chat
app, and only the player can say that it was sent."""

_HANDED_OVER_NAME = "copied"


class Outbox:
    def __init__(self, host: Host, context: Context) -> None:
        self._host, self._storage = host, context.storage
        self._shown: Record | None = None

    @property
    def state(self) -> State:
        record = self._host.export()
        if self._host.header.sent == news_count(record):
            return "sent"
        if self._storage.read(_HANDED_OVER_NAME) == self._revision:
            return "handed_over"
        return "shown" if self._shown == record else "unsent"

    def mark_shown(self) -> None:
        self._shown = self._host.export()

    def mark_handed_over(self, record: Record) -> None:
        """Store that a link has left, as this page may not last until the player returns from their chat."""
        if record == self._host.export() and not self._host.is_behind():
            self._storage.write(_HANDED_OVER_NAME, self._revision)

    def mark_sent(self, record: Record) -> None:
        """Note that the partner has a record, unless it has been taken back meanwhile."""
        if leads_to(record, self._host.export()) and not self._host.is_behind():
            self._host.amend(replace(self._host.header, sent=news_count(record)))

    @property
    def _revision(self) -> str:
        return f"{self._host.slot} {self._host.header.revision}"
