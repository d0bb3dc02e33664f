"""What a room's host and a guest hold on to, as game follows game."""

from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser, Page

from game.registry import GAME_NAMES
from hanpan.bench import memory
from hanpan.bench.rooms import phone
from hanpan.bench.tablet import NEXT_CONTROL, Tablet
from hanpan.site.commands import announce
from ui.kit import routes
from ui.rooms.protocol.pace import RETRIES
from ui.rooms.protocol.presence import WINDOW

Samples = dict[int, memory.Sample]

_SCRIPT = Path(__file__).with_name("room_memory.js")


def samples(browser: Browser, url: str) -> tuple[Samples, Samples]:
    """Give the host's and the guest's, by the taps of both. Each is taken in the same lobby."""
    with phone(browser, url + routes.new_room(GAME_NAMES[0]), _SCRIPT) as host:
        _join(host.page, "Host")
        link = host.page.locator("#room-link", has_text="#").inner_text()
        with phone(browser, link, _SCRIPT) as guest:
            _join(guest.page, "Guest")
            return _play_and_sample(host, guest)


def _join(page: Page, name: str) -> None:
    page.fill("#field-my_name", name)
    _click(page, "[data-msg=join]")
    page.locator("main.lobby").wait_for()
    page.evaluate("probe.pyodide._module.enable_pyproxy_allocation_tracing()")
    page.evaluate("(times) => probe.hurry(times)", {"retry": RETRIES[0], "window": WINDOW})


def _play_and_sample(host: Tablet, guest: Tablet) -> tuple[Samples, Samples]:
    games, taps = cycle(GAME_NAMES), 0
    found: tuple[Samples, Samples] = {}, {}
    for number in range(memory.SAMPLES):
        while taps < memory.WARM_UP_TAPS + number * memory.TAPS_BETWEEN_SAMPLES:
            taps += _play(next(games), host.page, guest.page)
        _click(host.page, f"[data-msg=game][data-arg={GAME_NAMES[0]}]")
        announce(f"Memory in a room after {taps} taps")
        host.page.wait_for_timeout(2000)  # for the relays' last verdicts, and the lobby's code
        for device, own in zip((host, guest), found, strict=True):
            own[taps] = memory.measure(device)
    return found


def _play(game: str, host: Page, guest: Page) -> int:
    """Play a game from the lobby and back to it, with bots in the seats that are left. Gives the taps."""
    pages = host, guest
    _click(host, f"[data-msg=game][data-arg={game}]")
    while host.locator("#seats .vacant").count():
        _click(host, "[data-msg=add_bot]")
    _click(host, "[data-msg=start]")
    for page in pages:
        page.locator("[data-msg=show]").wait_for()  # a handle would keep the old screen alive
        page.evaluate("dispatchEvent(new Event('online'))")  # a change of network, which redials the relays
        page.evaluate(f"() => {{ probe.played = probe.playOn({NEXT_CONTROL}); }}")
    taps = sum(int(page.evaluate("probe.played")) for page in pages)
    _click(host, "[data-msg=next_game]")
    _click(guest, "[data-msg=to_lobby]")
    return taps


def _click(page: Page, selector: str) -> None:
    page.locator(f"{selector}:not([aria-disabled])").dispatch_event("click")
