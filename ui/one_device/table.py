"""What a shared tablet and a lone player's table have in common: everyone's secrets are on this device."""

from collections.abc import Iterable

from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles, on
from ui.kit.screen import Screen, StillScreen
from ui.kit.widgets import button
from ui.one_device import moving
from ui.table import leaving, menu
from ui.table.hosted import HostedTable
from ui.table.table import MenuItems
from ui.table.taps import RematchTap, RoomTap, ShareTap


class OneDevice(HostedTable):
    @property
    def can_share(self) -> bool:
        """Whether the bar offers Share. An ending has a button of its own, and a private screen has none."""
        return not self.public_view.result and self.posture in ("public", "peeking")

    def pause_screen(self) -> Screen | None:
        return StillScreen(lambda: moving.view_pause(self)) if moving.has_moved(self) else None

    def view_ending_actions(self) -> Node:
        rematch = Msg(RematchTap.REMATCH)
        return [
            button(_("Rematch"), rematch, kind="main", symbol="refresh-cw", enabled=self.is_ready),
            menu.view_replay_button(self.slot),
            menu.view_share_button(),
        ]

    def menu_items(self) -> MenuItems:
        if self.public_view.result:
            return MenuItems()
        phones = button(_("Use my phone"), Msg(RoomTap.PHONES), symbol="smartphone")
        return MenuItems(phones, [leaving.view_leavers(self), menu.view_end_button()])

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        yield on(moving.Tap, lambda msg: moving.update(msg, self))
        yield on(
            leaving.Tap,
            lambda msg: leaving.ask_to_hand_over(self.context, self.host, int(msg.arg), self.reopen),
        )

    @handles(ShareTap)
    def _share(self, _msg: Msg[ShareTap]) -> None:
        from game.link import MatchLink
        from ui.sharing.matches import offer_match, result_wording

        self.stop_peeking()
        if self.public_view.result:
            link = MatchLink("show", self.host.export())
            offer_match(self, link, result_wording(self, _("Show this game")))
        elif self.can_share:
            self.context.overlay.show(moving.view_warning)
