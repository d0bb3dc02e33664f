"""Builds the site, measures it and prints the tables of docs/performance.md."""

import argparse
import sys
from collections.abc import Callable, Iterator

from playwright.sync_api import Playwright, sync_playwright

from game.registry import GAME_NAMES
from game.rendezvous.bot import LANGUAGES
from hanpan.bench import bots, growth, memory, partner, report, room_memory, rooms, startup, taps
from hanpan.bench.chromium import launch
from hanpan.bench.hello import hello_world
from hanpan.bench.host import PagesServer
from hanpan.bench.relays import RELAYS, UNLIMITED, loopback_relays
from hanpan.bench.released import released_site
from hanpan.bench.tablet import Tap, tablet
from hanpan.site.build import assemble
from hanpan.site.commands import announce
from hanpan.site.errors import BuildError

# Whatever is compared takes turns, so that a busy spell on the machine slows both sides.


def _startup(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    with PagesServer(hello_world()) as hello:
        visits = [
            (startup.measure(playwright, site), startup.measure(playwright, hello))
            for _ in _rounds("Start-up", rounds + 1)
        ]
        announce("Start-up: on a slow line")
        slow = startup.time_to_name_field(playwright, site), startup.time_to_ready_slowly(playwright, hello)
    ours, theirs = zip(*visits[1:], strict=True)  # in the first round, the servers were still compressing
    return report.startup_table(ours, theirs, slow)


def _taps(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    found: dict[str, tuple[list[Tap], list[Tap]]] = {game: ([], []) for game in GAME_NAMES}
    with PagesServer(released_site()) as released, launch(playwright) as browser:
        for _ in _rounds("Taps", rounds):
            for side, server in enumerate((site, released)):
                with tablet(browser, server.url) as device:
                    device.pace = taps.PACE
                    for game, sides in found.items():
                        sides[side].extend(device.new_game(game))
    return report.taps_table(found)


def _frames(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    with launch(playwright) as browser, tablet(browser, site.url, slowdown=1) as device:
        gaps = [gap for number in _rounds("Frames", rounds) for gap in taps.frame_gaps(device, str(number))]
    return report.frames_table(gaps)


def _growth(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    record, large, small = growth.long_record(), growth.Timings(), growth.Timings()
    with launch(playwright) as browser, tablet(browser, site.url) as device:
        growth.time_link(device, record, growth.SHORT_GAME, growth.Timings())  # imports what links need
        for _ in _rounds("Growth", rounds):
            growth.time_link(device, record, growth.LONG_GAME, large)
            growth.time_link(device, record, growth.SHORT_GAME, small)
            growth.time_lists(device, record, growth.MANY_SAVES, large)
            growth.time_lists(device, record, growth.FEW_SAVES, small)
            growth.time_imports(device, record, growth.LARGER, large)
            growth.time_imports(device, record, 1, small)
    return report.growth_table(large, small)


def _rooms(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    found = rooms.Findings()
    with launch(playwright) as browser, loopback_relays(UNLIMITED, UNLIMITED, UNLIMITED):
        for number in _rounds("Rooms", rounds):
            rooms.play_in_a_room(browser, site.url, found)
            with tablet(browser, site.url, slowdown=1, size=rooms.PHONE_SIZE) as device:
                rooms.play_on_one_device(device, str(number), found)
    return report.rooms_table(found)


def _bots(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    with launch(playwright) as browser, tablet(browser, site.url, slowdown=1) as device:
        return report.bots_table(bots.decision_times(device, games=rounds))


def _partner(playwright: Playwright, site: PagesServer, rounds: int) -> str:
    found = {}
    with launch(playwright) as browser:
        for language in LANGUAGES:
            with tablet(browser, site.url, slowdown=1) as device:
                found[language] = partner.partner_times(device, language, games=rounds)
    return report.partner_table(found)


def _memory(playwright: Playwright, site: PagesServer, _rounds: int) -> str:
    with launch(playwright) as browser:
        with tablet(browser, site.url, slowdown=1) as device:
            tables = {"Memory": memory.samples(device)}
        with loopback_relays(UNLIMITED, UNLIMITED, UNLIMITED):
            host, guest = room_memory.samples(browser, site.url)
    tables |= {"Memory of a room’s host": host, "Memory of a room’s guest": guest}
    return "\n\n".join(report.memory_table(title, samples) for title, samples in tables.items())


def _rounds(title: str, rounds: int) -> Iterator[int]:
    for number in range(1, rounds + 1):
        announce(f"{title}: round {number} of {rounds}")
        yield number


TABLES: dict[str, Callable[[Playwright, PagesServer, int], str]] = {
    "startup": _startup,
    "taps": _taps,
    "frames": _frames,
    "growth": _growth,
    "rooms": _rooms,
    "bots": _bots,
    "partner": _partner,
    "memory": _memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of each comparison (default: %(default)s)")
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES, help="the tables to measure")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")

    with PagesServer(assemble(relays=RELAYS)) as site, sync_playwright() as playwright:
        for name in args.only:  # each at once, so that a run that is cut short keeps what it measured
            print(TABLES[name](playwright, site, args.rounds), end="\n\n", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
