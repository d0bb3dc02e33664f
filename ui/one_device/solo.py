"""One person among bots: no covers, and their secrets stay in view."""

from ui.one_device.table import OneDevice


class Solo(OneDevice):
    def on_open(self) -> None:
        """Begin under a cover if somebody has just left, as they may still hold the tablet."""
        view = self.public_view
        has_just_left = any((note.kind, note.index) == ("left", view.index) for note in self.notes[-1:])
        if has_just_left and not view.result:
            self._turn("covered", self.own_seat)
        super().on_open()
