"""All that the app needs from the world. `ui.browser` plugs in the real thing, and tests plug in fakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from ui.kit.nearby import Nearby
    from ui.kit.network import Network
    from ui.kit.picture import Picture

Cancel = Callable[[], None]
ReadAsset = Callable[[str], bytes]
ShareOutcome = Literal["shared", "copied", "cancelled", "failed"]


class StorageError(OSError):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Texts kept by name. Each method may raise StorageError."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def ask_to_persist(self) -> None: ...


class Clock(Protocol):
    def now(self) -> str:
        """Tell the local date and time in ISO 8601, with its offset."""

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Cancel: ...


class Address(Protocol):
    def site(self) -> str:
        """Give the page's URL, without its query and fragment."""

    def fragment(self) -> str: ...
    def change(self, fragment: str, *, replace: bool) -> None: ...
    def stay(self) -> None:
        """Undo the Back or Forward that has just happened."""

    def skip(self) -> None:
        """Repeat the Back or Forward that has just happened."""


class ChosenFile(NamedTuple):
    name: str
    content: bytes


class Sharing(Protocol):
    """Callbacks run later, once the browser has answered."""

    def can_share(self) -> bool: ...
    def is_in_kakaotalk(self) -> bool: ...
    def share(self, text: str, done: Callable[[ShareOutcome], None]) -> None: ...
    def copy(self, text: str, done: Callable[[ShareOutcome], None]) -> None: ...
    def paste(self, done: Callable[[str | None], None]) -> None:
        """Read the clipboard's text. It gives None if the browser or the player will not hand it over."""

    def download(self, name: str, text: str) -> None: ...
    def print_page(self) -> None: ...
    def choose_file(self, limit: int, done: Callable[[ChosenFile], None]) -> None:
        """Read a file of the player's choice, but no more than one byte past the limit."""

    def draw_qr(self, text: str, done: Callable[[str | None], None]) -> None:
        """Draw a code as a data: URL. It gives None if the library that draws it cannot be had."""

    def draw_picture(self, picture: "Picture", done: Callable[[str | None], None]) -> None:
        """Paint a PNG, as a data: URL. It gives None if a font or a drawing cannot be had."""

    def share_picture(self, name: str, url: str, done: Callable[[ShareOutcome], None]) -> None:
        """Hand a painted picture to another app as a file. It fails where the browser cannot."""

    def download_picture(self, name: str, url: str) -> None: ...


class Downloads(Protocol):
    def fetch(
        self,
        names: Sequence[str],
        progress: Callable[[float], None],
        done: Callable[[tuple[bytes, ...] | None], None],
    ) -> None:
        """Download large assets, which start-up leaves out. It gives None if any cannot be had."""


class Libraries(Protocol):
    def load(self, module: str, done: Callable[[bool], None]) -> None:
        """Install and import a library that start-up leaves out. False if it cannot be had."""


@dataclass(frozen=True)
class Ports:
    storage: Storage
    clock: Clock
    address: Address
    sharing: Sharing
    downloads: Downloads
    libraries: Libraries
    nearby: "Callable[[], Nearby]"  # made on first use
    read_asset: ReadAsset
    random_bytes: Callable[[int], bytes]
    languages: tuple[str, ...]  # the browser's, most wanted first
    network: "Callable[[], Network]"  # made on first use
