"""One person among bots: no covers, and their secrets stay in view."""

from ui.kit import routes
from ui.one_device.table import OneDevice


class Solo(OneDevice):
    @property
    def rematch_address(self) -> str:
        """Whoever handed their seat to a bot is asked back, so only a match begun alone leads to another."""
        has_had_company = any(note.kind == "left" for note in self.notes) or any(
            player.bot_from for player in self.public_view.players
        )
        return routes.rematch(self.game, self.slot, is_alone=not has_had_company)

    def on_open(self) -> None:
        """Begin under a cover if somebody has just left, as they may still hold the tablet."""
        view = self.public_view
        has_just_left = any((note.kind, note.index) == ("left", view.index) for note in self.notes[-1:])
        if has_just_left and not view.result:
            self._turn("covered", self.own_seat)
        super().on_open()
