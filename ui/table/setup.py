"""The way to a new match: what its address asks for, the draft of its set-up, and starting it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.errors import HanpanError
from game.match import Match
from game.protocol import Player
from game.record import Record, Start, new_record
from game.shapes import format_json, parse_or_none, to_data
from ui.context import Context, new_id
from ui.kit import routes
from ui.kit.routes import Way
from ui.match.host import first_save
from ui.match.players import remember_players
from ui.store.drafts import LONGEST_STORED
from ui.store.rematches import next_rematch
from ui.store.saves import Save

T = TypeVar("T")

_DRAFT_PREFIX = "setup-draft:"


class SetupRequest(NamedTuple):
    """What a set-up's address asks for."""

    context: Context
    game: str
    way: Way | None = None  # with `#/new` it is still open
    rematch_of: str = ""  # the slot of the match before

    @property
    def form_name(self) -> str:
        """The name of what is kept of this set-up. Playing alone has its own, so that it unseats nobody."""
        return f"{self.game}-alone" if self.way == "alone" else self.game

    def match_before(self) -> Save | None:
        """Find the match that this is to be a rematch of."""
        try:
            save = self.context.saves.read(self.rematch_of) if self.rematch_of else None
            return save if save and Match.replay(save.record).game.name == self.game else None
        except HanpanError:
            return None

    def keep_draft(self, draft: object) -> None:
        """Store a half-filled set-up until a game starts."""
        text = f"{self.rematch_of}\n{format_json(to_data(draft))}"
        if len(text) <= LONGEST_STORED:
            self.context.storage.write(_DRAFT_PREFIX + self.form_name, text)

    def read_draft(self, shape: type[T]) -> T | None:
        """Read a half-filled set-up. A new game takes up any draft, and a rematch only its own."""
        slot, _break, text = (self.context.storage.read(_DRAFT_PREFIX + self.form_name) or "").partition("\n")
        return parse_or_none(shape, text) if self.rematch_of in ("", slot) else None

    def start(self, players: Sequence[Player], start: Start, link_seat: int | None = None) -> None:
        """Open the match that has been set up, and drop its draft."""
        context = self.context
        match_id = (link_seat is not None and self._rematch_id(players)) or new_id(context.ports.random_bytes)
        open_new_match(context, new_record(self.game, match_id, players, start), link_seat)
        context.storage.remove(_DRAFT_PREFIX + self.form_name)

    def _rematch_id(self, players: Sequence[Player]) -> str | None:
        """Give the id by which the partner's device will know a rematch, unless other people are to play."""
        before, saves = self.match_before(), self.context.saves
        if not before or set(before.header.summary.names) != {player.name for player in players}:
            return None
        match_id = next_rematch(saves, self.rematch_of)
        return None if saves.text(match_id) else match_id


def bots_of(before: Save) -> dict[int, str]:
    """Give the levels of a rematch's bots, by seat. Whoever handed their seat to one is asked back."""
    left = {note.seat for note in before.header.notes if note.kind == "left"}
    players = enumerate(before.record.players)
    return {seat: one.bot for seat, one in players if one.bot and not one.bot_from and seat not in left}


def open_new_match(
    context: Context,
    record: Record,
    link_seat: int | None = None,
    amend: Callable[[Save], Save] = lambda save: save,
) -> None:
    """Save a match that has just been dealt, remember its players, and go to it."""
    ports = context.ports
    save = first_save(
        Match.replay(record), ports.clock.now(), "table" if link_seat is None else "link", link_seat
    )
    context.saves.write(record.match_id, amend(remember_players(context.storage, save)))
    ports.storage.ask_to_persist()
    context.go(routes.play(record.match_id), replace=True)
