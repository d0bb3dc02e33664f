"""The site on a touch screen, played by real taps, with the time from each tap to its paint."""

import contextlib
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from hanpan.bench.startup import TIMEOUT_MS
from ui.kit import routes

NEXT_CONTROL = Path(__file__).with_name("next_control.js").read_text(encoding="utf-8")
PROBE = Path(__file__).with_name("probe.js")
CPU_SLOWDOWN = 4
WARM_UP_MS = 3000  # the app imports its games meanwhile, as it does while a player reads the home screen
MOST_IDLE_LOOKS = 50


class Control(NamedTuple):
    name: str
    x: float
    y: float


class Tap(NamedTuple):
    control: Control
    milliseconds: float

    @property
    def name(self) -> str:
        return self.control.name


class Pace(NamedTuple):
    """How long a tap takes, in milliseconds."""

    before_touch: int
    finger_down: int


class Tablet:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.pace: Pace | None = None  # without one, a tap lands while the last is still being drawn
        self.devtools = page.context.new_cdp_session(page)
        self._rng = Random(0)

    def open(self, address: str) -> float:
        """Returns the milliseconds until it is painted."""
        return float(self.page.evaluate("(address) => probe.open(address)", address))

    def replace_storage(self, items: Mapping[str, str]) -> None:
        self.open(routes.CREDITS)
        self.page.evaluate("(items) => { localStorage.clear(); Object.assign(localStorage, items); }", items)

    def new_game(self, game: str) -> Iterator[Tap]:
        self.open(routes.new_game(game))
        return self.play_on()

    def play_on(self) -> Iterator[Tap]:
        """Until the game on the screen has ended."""
        while (control := self.next_control()).name != "rematch":
            yield self.tap(control)

    def tap(self, control: Control) -> Tap:
        self.page.evaluate("delete probe.lastTap")
        self._touch(control.x, control.y)
        return Tap(control, float(self.page.evaluate("probe.lastTap")))

    def _touch(self, x: float, y: float) -> None:
        if self.pace is None:
            self.page.touchscreen.tap(x, y)
            return
        time.sleep(self.pace.before_touch / 1000)
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        time.sleep(self.pace.finger_down / 1000)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(self.pace.finger_down / 1000)  # asking for the time sooner would take some of it

    def slow_down(self, times: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def next_control(self) -> Control:
        for _ in range(MOST_IDLE_LOOKS):
            look = f"(roll) => probe.skipPauses().then(() => ({NEXT_CONTROL})(roll))"
            if found := self.page.evaluate(look, self._rng.random()):
                return Control(**found)
        raise RuntimeError(f"There is nothing to tap on this screen:\n{self.page.inner_text('body')}")


@contextlib.contextmanager
def tablet(
    browser: Browser, url: str, *, slowdown: int = CPU_SLOWDOWN, size: tuple[int, int] = (1180, 820)
) -> Iterator[Tablet]:
    with browser.new_context(
        locale="ko-KR", viewport={"width": size[0], "height": size[1]}, has_touch=True
    ) as context:
        context.add_init_script(path=PROBE)
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=TIMEOUT_MS)
        page.wait_for_timeout(WARM_UP_MS)
        page.evaluate("probe.holdPauses()")
        device = Tablet(page)
        device.slow_down(slowdown)
        yield device
