"""The page's sockets, against mock relays: what they let through, and what they leave behind."""

import json

import pytest
from nostr_sdk import EventBuilder, Keys, Kind, Tag

from hanpan.bench.relays import RELAYS
from hanpan.bench.tablet import PROBE
from tests.browser.room import until
from tests.browser.touch import tap
from ui.rooms.protocol.relays import CONNECTING
from ui.rooms.protocol.sealed import KIND

pytestmark = pytest.mark.thorough

SPY = """
from ui.rooms.protocol import relays
arrivals, refusals = [], []
relays.Relays.on_event = lambda _relays, event: arrivals.append(event.content)
relays._Relay.on_verdict = lambda _relay, refusal: refusals.append(refusal)
"""


class MockRelay:
    """Confirms subscriptions and accepts events. The other relays never answer."""

    def __init__(self, page):
        self.subscriptions, self.probes = [], []
        self.verdict, self.answers_probes = [True, ""], True
        page.add_init_script(path=PROBE)
        page.route_web_socket(lambda url: url.startswith(RELAYS), self._on_socket)

    def _on_socket(self, socket):
        def on_message(frame):
            kind, subject, *filters = json.loads(frame)
            if kind == "REQ" and "ids" in filters[0]:
                self.probes.append(subject)
                if self.answers_probes:
                    socket.send(json.dumps(["EOSE", subject]))
            elif kind == "REQ":
                self.subscriptions.append((socket, subject, filters[0]))
                socket.send(json.dumps(["EOSE", subject]))
            elif kind == "EVENT" and self.verdict:
                socket.send(json.dumps(["OK", subject["id"], *self.verdict]))

        if socket.url.startswith(RELAYS[0]):
            socket.on_message(on_message)

    def send(self, kind, subject):
        socket, subscription, _filter = self.subscriptions[-1]
        socket.send(json.dumps([kind, subscription, subject]))

    def event(self, content):
        tag = Tag.parse(["p", *self.subscriptions[-1][2]["#p"]])
        return json.loads(EventBuilder(Kind(KIND), content).tags([tag]).finalize(Keys.generate()).as_json())


def python(page, code):
    return page.evaluate("(code) => probe.pyodide.runPython(code)", code)


def test_only_true_events_get_through_a_refusal_is_passed_on_and_redials_leak_nothing(open_page):
    relays = []
    page = open_page(fragment="#/room/towers", prepare=lambda page: relays.append(MockRelay(page)))
    (relay,) = relays
    python(page, SPY)
    tap(page, "as_table")
    until(page, lambda: relay.subscriptions, "a subscription")

    faults = [{"content": "altered"}, {"content": 7}, {"id": ""}, {"sig": "0" * 128}, {"sig": "ab" * 400_000}]
    for fault in faults:
        relay.send("EVENT", relay.event("false") | fault)
    relay.send("EVENT", relay.event("가" * 400_000))
    relay.send("EVENT", relay.event("가" * 65_536))
    relay.send("EVENT", relay.event("true"))
    until(page, lambda: python(page, "'true' in arrivals"), "the true event")
    assert python(page, "str([len(content) for content in arrivals])") == "[65536, 4]"

    def proxies_after_redials(redials):
        for _ in range(redials):
            count = len(relay.subscriptions)
            page.evaluate("dispatchEvent(new Event('online'))")
            until(page, lambda count=count: len(relay.subscriptions) > count, "a new subscription")
            page.wait_for_timeout(300)
        page.wait_for_timeout(1000)
        page.request_gc()
        python(page, "import gc; gc.collect()")
        return page.evaluate("probe.pyodide._module.pyproxy_alloc_map.size")

    page.evaluate("probe.pyodide._module.enable_pyproxy_allocation_tracing()")
    assert proxies_after_redials(1) == proxies_after_redials(3)

    relay.send("CLOSED", "rate-limited: slow down")
    until(page, lambda: python(page, "'rate-limited: slow down' in refusals"), "the refusal")


def open_with_a_mock(open_page, verdict):
    relays = []
    page = open_page(fragment="#/room/towers", prepare=lambda page: relays.append(MockRelay(page)))
    relays[0].verdict = verdict
    return page, relays[0]


def test_a_false_ok_and_a_notice_about_the_rate_are_refusals(open_page):
    page, relay = open_with_a_mock(open_page, [False, "blocked: no"])
    python(page, SPY)
    tap(page, "as_table")
    until(page, lambda: python(page, "'blocked: no' in refusals"), "the false OK")
    for text in ("welcome", "Rate limit exceeded"):
        relay.subscriptions[-1][0].send(json.dumps(["NOTICE", text]))
    until(page, lambda: python(page, "len(refusals) > 1"), "the notice")
    assert python(page, "str(refusals[1:])") == "['rate-limited: Rate limit exceeded']"


@pytest.mark.parametrize("answers", [True, False], ids=["alive", "dead"])
def test_a_relay_that_gives_no_verdict_is_probed_and_dialled_again_only_if_dead(open_page, answers):
    page, relay = open_with_a_mock(open_page, None)
    relay.answers_probes = answers
    tap(page, "as_table")
    until(page, lambda: relay.probes, "a probe")
    page.wait_for_timeout(CONNECTING + 3000)
    assert len(relay.subscriptions) == (1 if answers else 2)
