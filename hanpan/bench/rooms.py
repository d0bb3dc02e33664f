"""Six guests play Four Towers over relays on loopback: how fast a move travels, and what a game sends."""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page

from game.match import Match
from game.protocol import Player
from game.record import Start, new_record
from game.towers.model import Setup
from game.towers.presets import preset
from hanpan.bench.relays import RELAYS, Traffic
from hanpan.bench.startup import TIMEOUT_MS
from hanpan.bench.tablet import NEXT_CONTROL, PROBE, Control, Tablet
from ui.kit import routes
from ui.match.host import first_save
from ui.store.safe_storage import PREFIX
from ui.store.saves import MATCH_PREFIX, format_save, parse_header

GUESTS = 6
PHONE_SIZE = 390, 844
REJOINS = 3
_SCRIPT = Path(__file__).with_name("rooms.js")
_LAG_MS = 500
_SAVE_ON_SCREEN = f"localStorage['{PREFIX}{MATCH_PREFIX}' + location.hash.split('/').pop()]"


@dataclass
class Findings:
    remote: list[float] = field(default_factory=list)  # from a guest's tap to another guest's paint
    local: list[float] = field(default_factory=list)
    rejoins: list[float] = field(default_factory=list)
    events: list[int] = field(default_factory=list)  # of each game, to one relay
    kilobytes: list[float] = field(default_factory=list)
    minutes: list[float] = field(default_factory=list)


def play_in_a_room(browser: Browser, url: str, found: Findings) -> None:
    traffic, rng = Traffic(), Random(len(found.events))
    with contextlib.ExitStack() as stack:
        host = stack.enter_context(phone(browser, url + routes.new_room("towers"), _SCRIPT, traffic)).page
        host.tap("[data-msg=as_table]")
        link = host.locator("#room-link", has_text="#").inner_text()
        guests = [stack.enter_context(phone(browser, link, _SCRIPT, traffic)) for _guest in range(GUESTS)]
        began = time.monotonic()
        for number, guest in enumerate(guests):
            guest.page.fill("#field-my_name", f"Guest {number}")
            guest.page.tap("[data-msg=join]")
            guest.page.wait_for_selector("main.lobby")
        host.tap("[data-msg=start]")
        for guest in guests:
            guest.page.tap("[data-msg=show]")
            guest.page.tap("[data-msg=met]")
        found.rejoins += [_rejoin(guest.page) for guest in guests[:REJOINS]]
        while waiting := parse_header(host.evaluate(_SAVE_ON_SCREEN)).summary.waiting:
            for seat in waiting:
                found.remote += _take_a_step(guests, seat, rng)
        found.minutes.append((time.monotonic() - began) / 60)
    found.events.append(len(traffic.events[RELAYS[0]]))
    found.kilobytes.append(traffic.bytes[RELAYS[0]] / 1000)


@contextlib.contextmanager
def phone(browser: Browser, url: str, script: Path, traffic: Traffic | None = None) -> Iterator[Tablet]:
    """Open a page in a profile of its own, with the probe and one more script."""
    width, height = PHONE_SIZE
    with browser.new_context(
        locale="ko-KR",
        viewport={"width": width, "height": height},
        has_touch=True,
        reduced_motion="reduce",  # real phones animate on processors of their own
        service_workers="block",
    ) as context:
        context.add_init_script(PROBE.read_text(encoding="utf-8") + script.read_text(encoding="utf-8"))
        context.set_default_timeout(TIMEOUT_MS)
        page = context.new_page()
        if traffic:
            traffic.watch(page)
        page.goto(url)
        page.wait_for_selector("html[data-ready]", state="attached", timeout=TIMEOUT_MS)
        yield Tablet(page)


def _rejoin(page: Page) -> float:
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached", timeout=TIMEOUT_MS)
    return float(page.evaluate("probe.rejoined"))


def _take_a_step(guests: list[Tablet], seat: int, rng: Random) -> Iterator[float]:
    """Make a guest's next tap, if it has one. If that plays a card, time it to the next guest's screen."""
    mover, witness = guests[seat], guests[(seat + 1) % len(guests)]
    mover.page.wait_for_selector("#tap-guard", state="detached")  # it would take the tap
    offered = mover.page.evaluate(NEXT_CONTROL, rng.random())
    if offered is None:
        mover.page.wait_for_timeout(100)
        return
    control = Control(**offered)
    # Nobody else sees an answer while it waits for those ahead of it in the call.
    if control.name != "play" or mover.page.locator("[data-msg=decline]").count():
        mover.tap(control)
        return
    for guest in guests:
        guest.page.evaluate("(lag) => { probe.lag = lag; }", 0 if guest is witness else _LAG_MS)
    witness.page.evaluate("probe.watch()")
    mover.tap(control)
    yield float(witness.page.evaluate("probe.nextChange") - mover.page.evaluate("probe.liftedAt"))


def play_on_one_device(device: Tablet, seed: str, found: Findings) -> None:
    """Time the same tap where a person plays among bots, whose screen is the same as a guest's."""
    players = [Player(f"Player {seat}", "sharp" if seat else None) for seat in range(GUESTS)]
    device.page.emulate_media(reduced_motion="reduce")
    for game in range(GUESTS - 1):  # as the person makes only one move in six
        start = Start(f"{seed}-{game}", preset("even", GUESTS).rules, Setup())
        match = Match.replay(new_record("towers", "bench", players, start))
        save = format_save(first_save(match, "2026-01-01T20:00:00+09:00"))
        device.replace_storage({f"{PREFIX}{MATCH_PREFIX}bench": save})
        device.open(routes.play("bench"))
        found.local += [tap.milliseconds for tap in device.play_on() if tap.name == "play"]
