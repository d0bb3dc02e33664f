"""The sheet that shows a painted picture, and shares or saves it."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.kit.page import Sheet
from ui.kit.picture import Picture
from ui.kit.ports import ShareOutcome
from ui.kit.screen import Dialog
from ui.kit.widgets import button, problem


class Tap(StrEnum):
    SHARE_PICTURE = auto()
    SAVE_PICTURE = auto()


class PictureOffer(Dialog):
    """Offers a picture. It paints first, as a browser shares a file only during the tap that asks for it."""

    def __init__(self, picture: Picture, title: str, file_name: str, context: Context) -> None:
        self._title, self._file_name, self._sharing = title, file_name, context.ports.sharing
        self._url: str | None = None
        self._is_painting, self._can_share = True, self._sharing.can_share()
        self._sharing.draw_picture(picture, self._on_painted)

    def _on_painted(self, url: str | None) -> None:
        self._url, self._is_painting = url, False

    def _on_shared(self, outcome: ShareOutcome) -> None:
        self._can_share = outcome != "failed"

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        url = self._url or ""
        match msg.name:
            case Tap.SHARE_PICTURE:
                self._sharing.share_picture(self._file_name, url, self._on_shared)
            case Tap.SAVE_PICTURE:
                self._sharing.download_picture(self._file_name, url)

    def view(self) -> Sheet:
        return Sheet(_("Share as a picture"), self._view_body())

    def _view_body(self) -> Node:
        if self._is_painting:
            return h.p(".muted", role="status")[_("Drawing the picture…")]
        if not self._url:
            return problem(_("The picture could not be drawn. Check the connection, and try again."))
        can_share = self._can_share
        return [
            h.img(".poster", src=self._url, alt=self._title),
            h.div(".sheet-footer")[
                not can_share
                and h.p(".caption")[_("Save it, or press and hold it, and add it to your chat.")],
                button(
                    _("Save"), Msg(Tap.SAVE_PICTURE), kind="plain" if can_share else "main", symbol="download"
                ),
                can_share and button(_("Share"), Msg(Tap.SHARE_PICTURE), kind="main", symbol="share-2"),
            ],
        ]
