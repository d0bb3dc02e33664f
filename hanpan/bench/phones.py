"""Eight phones at one tablet: the time from a move's tap on a phone to its paint on the tablet."""

import contextlib
from collections.abc import Iterator

from playwright.sync_api import Browser

from game.match import Match
from game.protocol import Player
from game.towers.model import Setup
from game.towers.presets import preset
from hanpan.bench.tablet import CPU_SLOWDOWN, Tablet, Tap, tablet
from ui.kit import routes
from ui.match.host import first_save
from ui.store.safe_storage import PREFIX
from ui.store.saves import MATCH_PREFIX, format_save, parse_header
from ui.table.setup import new_record

PHONES = 8
MOVES_IN_A_ROUND = 20
PHONE_SIZE = 390, 844
_MOVES = ("play", "decline", "let_it_happen")
_SLOT = "bench"
_KEY = f"{PREFIX}{MATCH_PREFIX}{_SLOT}"


@contextlib.contextmanager
def paired_phones(browser: Browser, url: str, table: Tablet) -> Iterator[list[Tablet]]:
    """Each is paired by pasting. Then the tablet is slowed."""
    with contextlib.ExitStack() as stack:
        phones = [
            stack.enter_context(tablet(browser, url, slowdown=1, size=PHONE_SIZE)) for _ in range(PHONES)
        ]
        _deal(table, "Phone", "pairing")
        for name in ("menu", "phones", "phone_pair", "by_text"):
            table.page.locator(f"[data-msg={name}]").first.tap()
        for phone in phones:
            phone.page.emulate_media(
                reduced_motion="reduce"
            )  # real phones animate on processors of their own
            offer = table.page.inner_text("#sheet .message")
            phone.open(offer)
            phone.page.wait_for_selector("img.qr")
            table.page.fill("#field-answer", phone.page.url)
            phone.page.wait_for_selector("main.paired")
        table.slow_down(CPU_SLOWDOWN)
        yield phones


def local_moves(table: Tablet, seed: str) -> Iterator[float]:
    """Nobody in this match has a phone."""
    _deal(table, "Player", seed)
    return (tap.milliseconds for tap in table.play_on() if _is_move(tap, table))


def phone_moves(table: Tablet, phones: list[Tablet], seed: str) -> Iterator[float]:
    _deal(table, "Phone", seed)
    while waiting := parse_header(table.page.evaluate("(key) => localStorage[key]", _KEY)).summary.waiting:
        phone = phones[waiting[0]]
        for device in (table, *phones):
            device.page.evaluate("probe.skipPauses()")
        table.page.evaluate("probe.watch()")
        next(tap for tap in phone.play_on() if _is_move(tap, phone))
        painted_at = table.page.evaluate("probe.nextChange")
        lifted_at, sent_at = phone.page.evaluate("[probe.liftedAt, probe.sentAt]")
        # Slowing a page keeps a core busy, which the tablet would lack. So the phone's part is multiplied.
        yield CPU_SLOWDOWN * (sent_at - lifted_at) + painted_at - sent_at


def _is_move(tap: Tap, device: Tablet) -> bool:
    return tap.name in _MOVES and not device.is_asking()


def _deal(table: Tablet, name: str, seed: str) -> None:
    players = [Player(f"{name} {seat + 1}") for seat in range(PHONES)]
    start = preset("even", PHONES).rules, Setup()
    match = Match.replay(new_record("towers", f"{name}-{seed}", seed, players, start))
    table.replace_storage({_KEY: format_save(first_save(match, "2026-01-01T20:00:00+09:00"))})
    table.open(routes.play(_SLOT))
