"""A device without a browser: the real app on fake ports. It can tap only what its page offers."""

from collections import deque
from functools import lru_cache
from html import escape
from html.parser import HTMLParser
from itertools import count
from random import Random

from hanpan.resources import read_asset
from tests.rooms.fake_nostr import FakeNetwork
from tests.scenes.props import NOW
from tests.ui.nearby import FakeNearby
from ui.app import App
from ui.kit.i18n import use_language
from ui.kit.ports import ChosenFile, Ports, StorageError
from ui.store.saves import parse_save

SITE = "https://example.github.io/hanpan/"


class FakeStorage(dict):
    is_blocked = is_full = was_asked_to_persist = False
    reads = listings = 0
    quota = None  # in characters, of names and texts

    @property
    def size(self):
        return sum(map(len, self)) + sum(map(len, self.values()))

    def _check(self, *, writing=False):
        if self.is_blocked or (writing and self.is_full):
            raise StorageError

    def names(self):
        self._check()
        self.listings += 1
        return list(self)

    def read(self, name):
        self._check()
        self.reads += 1
        return self.get(name)

    def write(self, name, text):
        self._check(writing=True)
        growth = len(text) - len(self[name]) if name in self else len(name) + len(text)
        if self.quota is not None and growth > 0 and self.size + growth > self.quota:
            raise StorageError
        self[name] = text

    def remove(self, name):
        self._check()
        self.pop(name, None)

    def ask_to_persist(self):
        self.was_asked_to_persist = True


class FakeClock:
    def __init__(self):
        self.time, self.timers = 0, []

    @property
    def is_due(self):
        return bool(self.timers) and self.timers[0][0] <= self.time

    def now(self):
        return NOW

    def after(self, milliseconds, callback):
        self.timers.append(timer := (self.time + milliseconds, callback))
        self.timers.sort(key=lambda timer: timer[0])

        def cancel():
            self.timers = [other for other in self.timers if other is not timer]

        return cancel


class FakeAddress:
    def __init__(self, current):
        self.current = current

    def site(self):
        return SITE

    def fragment(self):
        return self.current

    def change(self, fragment, *, replace):
        self.current = fragment

    def stay(self):
        self.current = self.before_back

    def skip(self):
        self.current = "#/"


class FakeSharing:
    has_web_share = in_kakaotalk = False
    outcome = None  # in place of success
    file_name = "words.csv"
    file = b""
    clipboard = None  # refused
    picture = None  # the last that was drawn
    printings = 0

    def __init__(self):
        self.sent, self.downloads, self.qr_codes, self.answers = [], [], [], deque()

    def can_share(self):
        return self.has_web_share

    def is_in_kakaotalk(self):
        return self.in_kakaotalk

    def _hand_over(self, text, done, success):
        self.sent += [] if self.outcome else [text]
        self.answers.append(lambda: done(self.outcome or success))

    def share(self, text, done):
        self._hand_over(text, done, "shared")

    def copy(self, text, done):
        self._hand_over(text, done, "copied")

    def paste(self, done):
        self.answers.append(lambda: done(self.clipboard))

    def download(self, name, text):
        self.downloads.append(text)

    def print_page(self):
        self.printings += 1

    def choose_file(self, limit, done):
        self.answers.append(lambda: done(ChosenFile(self.file_name, self.file[: limit + 1])))

    def draw_qr(self, text, done):
        self.qr_codes.append(text)
        self.answers.append(lambda: done("data:image/png;base64,"))

    def draw_picture(self, picture, done):
        self.picture = picture
        self.answers.append(lambda: done("data:image/png;base64,"))

    def share_picture(self, name, url, done):
        self._hand_over(name, done, "shared")

    def download_picture(self, name, url):
        self.downloads.append(name)


class FakeDownloads:
    is_offline = False

    def __init__(self, answers):
        self.asked, self._answers = [], answers

    def fetch(self, names, progress, done):
        self.asked += names
        self._answers.append(lambda: done(None if self.is_offline else tuple(map(read_asset, names))))


class FakeLibraries:
    is_offline = False

    def __init__(self, answers):
        self.asked, self._answers = [], answers

    def load(self, module, done):
        self.asked.append(module)
        self._answers.append(lambda: done(not self.is_offline))


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.words.append(data)


@lru_cache(maxsize=256)
def _parse(html):
    return Markup(html).elements


def elements_in(*parts):
    """Most parts of a page are as they were a tap ago, so each is parsed by itself and remembered."""
    return [element for part in parts for element in _parse(part)]


class Device:
    seeds = count()  # for devices that are given none

    def __init__(self, address="#/", storage=(), language="en", seed=None, relays=None):
        self.storage = storage if isinstance(storage, FakeStorage) else FakeStorage(storage)
        self.address, self.sharing, self._language = FakeAddress(address), FakeSharing(), language
        self.downloads = FakeDownloads(self.sharing.answers)
        self.libraries = FakeLibraries(self.sharing.answers)
        self.nearby = FakeNearby(self.sharing.answers)
        self.network = FakeNetwork(self.sharing.answers, relays)
        self._random = Random(next(self.seeds) if seed is None else seed)
        self.reload()

    @classmethod
    def at(cls, scene, **options):
        return cls(scene.address, scene.storage(), **options).tap(*scene.taps)

    def reload(self):
        self.clock = FakeClock()
        self.nearby.vanish()
        self.network.vanish()
        self.sharing.answers.clear()  # or what the old page had asked for would wake it
        ports = Ports(
            self.storage,
            self.clock,
            self.address,
            self.sharing,
            self.downloads,
            self.libraries,
            lambda: self.nearby,
            read_asset,
            self._random.randbytes,
            (self._language,),
            lambda: self.network,
        )
        self.app = App(ports)
        self.announced, self.effects, self.cues = [], [], []
        return self._draw()

    def _draw(self):
        self.frame = self.app.frame()
        self.announced += filter(None, [self.frame.announcement])
        self.effects += self.frame.effects
        self.cues += [cue for cue, _delay in self.frame.cues]
        return self

    def _do(self, work):
        use_language(self.frame.language, read_asset)  # the language is per process, and devices share one
        self.app.run(work)
        self._answer()
        return self._draw()

    def _answer(self):
        while self.sharing.answers:
            self.app.run(self.sharing.answers.popleft())

    def send(self, *msg):
        return self._do(lambda: self.app.send(*msg))

    def away(self):
        return self._do(self.app.on_away)

    def release(self):
        return self._do(self.app.on_release)

    def stored(self, key):
        return self._do(lambda: self.app.on_storage(key))

    def go(self, address):
        self.address.current = "#" + address.partition("#")[2]
        return self._do(self.app.on_address)

    def back(self):
        self.address.before_back, self.address.current = self.address.current, "#/"
        return self._do(self.app.on_back)

    def wait(self, milliseconds):
        def ring():
            until = self.clock.time + milliseconds
            while self.clock.timers and self.clock.timers[0][0] <= until:
                self.clock.time, callback = self.clock.timers.pop(0)
                self.app.run(callback)
                self._answer()
            self.clock.time = until

        return self._do(ring)

    @property
    def html(self):
        frame = self.frame
        return "".join(
            [
                f'<main class="{frame.classes}">',
                *frame.regions.values(),
                frame.sheet or "",
                frame.notices,
                escape(frame.announcement),
            ]
        )

    @property
    def text(self):
        return " ".join(Markup(self.html).words)

    @property
    def elements(self):
        """Those within reach: an open sheet covers the page."""
        frame = self.frame
        if frame.sheet:
            return elements_in(frame.sheet)
        return elements_in(f'<main class="{frame.classes}">', *frame.regions.values(), frame.notices)

    @property
    def screen(self):
        return set(self.frame.classes.split())

    def controls(self, name=None, *, enabled=True):
        buttons = (
            element
            for element in self.elements
            if "data-msg" in element and name in (None, element["data-msg"])
        )
        return [button for button in buttons if ("aria-disabled" not in button) == enabled]

    def offers(self, name):
        return bool(self.controls(name))

    def shows(self, name):
        return bool(self.controls(name) or self.controls(name, enabled=False))

    def is_asking(self):
        return self.frame.sheet is not None

    def let_bots_play(self):
        self.wait(0)
        while self.shows("hurry") or self.shows("skip"):
            self.tap("hurry" if self.shows("hurry") else "skip").wait(0)

    def _find(self, step, *, enabled=True):
        name, _, arg = step.partition(":")
        return [
            button for button in self.controls(name, enabled=enabled) if arg in ("", button.get("data-arg"))
        ]

    def why_not(self, step):
        return self._find(step, enabled=False)[0].get("data-why")

    def tap(self, *steps):
        """A step is "name", "name:arg", or "name=text" to type. A button that is settling is waited for."""
        for step in steps:
            name, is_typing, text = step.partition("=")
            if is_typing:
                field, _, arg = name.partition(":")
                assert any(element.get("id") == f"field-{field}{arg}" for element in self.elements), step
                self.send(field, arg, text)
                continue
            for pause in (500, 700):
                if not self._find(step):
                    self.wait(pause)
            assert self._find(step), f"{step} is not offered on {self.frame.classes}: {self.text}"
            button = self._find(step)[0]
            self.send(button["data-msg"], button.get("data-arg", ""))
        return self

    @property
    def slot(self):
        return self.address.current.removeprefix("#/play/")

    @property
    def save(self):
        return parse_save(self.storage[f"hanpan:match:{self.slot}"])

    @property
    def record(self):
        return self.save.record
