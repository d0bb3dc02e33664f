"""Live rooms over real relays on loopback, of which one limits its rate and one is killed."""

import pytest
from playwright.sync_api import expect

from game.match import Match
from hanpan.bench.relays import RELAYS, UNLIMITED, loopback_relays
from tests.browser.fit import AXE, PHONE, SHORT_PHONE, TABLET, UPRIGHT_TABLETS, faults_in
from tests.browser.room import PATIENCE_MS, Room
from tests.browser.touch import assert_no_secret_in_public, reload, tap
from tests.phone_players import assert_only_own_secrets, finish_towers, play_rendezvous
from tests.scenes.props import LONG_NAMES, cards_of

DOOMED, STRICT, STEADY = RELAYS
PHONE_SIZES = [PHONE, SHORT_PHONE]
TABLET_SIZES = [TABLET, UPRIGHT_TABLETS[0]]


@pytest.fixture
def relays():
    with loopback_relays(UNLIMITED, 4, UNLIMITED) as started:
        yield started


def assert_good_manners(room):
    sent = room.traffic.events
    assert len(sent[STEADY]) <= 600
    assert room.traffic.bytes[STEADY] <= 2_000_000
    assert len(sent[STRICT]) < len(sent[STEADY])


@pytest.mark.long
def test_three_people_finish_rendezvous_though_a_relay_dies_and_pages_reload(open_page, relays):
    room = Room(open_page, "rendezvous", "Mina")
    assert room.page.evaluate("performance.getEntries().filter(({name}) => name.includes('nostr'))") == []
    room.open().join("Jun")
    room.join("Harin")
    room.start()
    match = Match.replay(room.tablet.record)
    giver, guesser = room.phones[match.state.giver], room.phones[1 - match.state.giver]
    giver.tap("count:2", "word=quagga", "clue")
    relays[0].kill()
    card = cards_of(match, match.state.giver, "A")[0]
    guesser.tap(f"card:{card}")
    for device in {giver, *room.guests.values()} - {guesser}:
        expect(device.page.locator(f"#card-{match.state.giver}-{card} .pointers")).to_be_visible()

    room.page.reload(wait_until="commit")
    reload(room.guests["Jun"].page)
    room.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
    guesser.tap(f"card:{card}", "guess")
    room.reach(2)
    guesser.tap("pass")
    room.reach(3)
    match = play_rendezvous(room, "2AX")
    assert [action.do for action in match.record.actions] == [
        "clue",
        "guess",
        "pass",
        "clue",
        "guess",
        "guess",
    ]
    for name, seat in (("Jun", 1), ("Harin", match.record.players[1].members.count("Harin"))):
        expect(room.guests[name].page.locator("main.ending")).to_be_visible()
        assert_only_own_secrets(room.letters_for(room.guests[name]), seat, match.record)
    assert_good_manners(room)


@pytest.mark.thorough
def test_four_guests_and_a_bot_finish_four_towers_through_every_mishap(open_page, relays):
    room = Room(open_page, "towers", size=TABLET_SIZES[0]).open()
    for name in ("Mina", "Jun", "Harin", "Doyun"):
        room.join(name)
    tap(room.page, "add_bot")
    room.start("met")
    relays[0].kill()

    def is_a_call_to_phones(match):
        return len(match.waiting) > 1 and all(seat in room.phones for seat in match.waiting[:2])

    # The second in line answers, and reloads with the host while the call is open.
    match = finish_towers(room, until=lambda match: match.result or is_a_call_to_phones(match))
    first, second = (room.phone_for(seat, match) for seat in match.waiting[:2])
    second.tap("decline")
    if second.is_asking():
        second.tap("confirm")
    reload(second.page)
    reload(room.page)
    expect(second.page.locator("#actions")).to_contain_text("Sent.", timeout=PATIENCE_MS)
    assert_no_secret_in_public(room.page)

    # The first in line is offline for a minute, and passes meanwhile.
    first.page.context.set_offline(True)
    first.tap("decline")
    if first.is_asking():
        first.tap("confirm")
    room.page.wait_for_timeout(60_000)
    for device in (room.tablet, second):
        expect(device.page.locator("#bar")).to_contain_text("Away: ")
    assert len(room.tablet.record.actions) == match.index
    first.page.context.set_offline(False)
    room.reach(match.index + 2)
    passes = room.tablet.record.actions[match.index : match.index + 2]
    assert [(action.seat, action.do) for action in passes] == [(seat, "pass") for seat in match.waiting[:2]]

    match = finish_towers(room)
    for seat, phone in room.phones.items():
        expect(phone.page.locator("main.ending")).to_be_visible()
        assert phone.page.evaluate("(id) => `hanpan:match:${id}` in localStorage", match.record.match_id)
        assert_only_own_secrets(room.letters_for(phone), seat, match.record)
    assert_good_manners(room)


@pytest.mark.thorough
def test_with_no_relay_the_host_is_told_within_ten_seconds(open_page):
    with loopback_relays():  # none, and no other test's either
        page = open_page(locale="en-GB", fragment="#/room/towers")
        tap(page, "as_table")
        expect(page.locator("#invite")).to_contain_text("No relay can be reached", timeout=10_000)


@pytest.mark.thorough
@pytest.mark.usefixtures("relays")
def test_a_rooms_screens_fit_and_are_accessible(open_page, axe_source):
    """Set HANPAN_SHOTS to a folder to get a picture of each."""
    faults, names = [], ["민아", "Jun", LONG_NAMES["ko"][2][:15]]

    def check(name, page, shown, sizes=PHONE_SIZES):
        expect(page.locator(shown).first).to_be_visible(timeout=PATIENCE_MS)
        page.evaluate(axe_source)
        for language, window in zip(("en", "ko") * 2, sizes, strict=False):
            send(page, "language", language)
            faults.extend(faults_in(page, f"room-{name}", [window]))
        faults.extend(f"{name}: {fault}" for fault in page.evaluate(AXE))

    room = Room(open_page, "towers", names[0])
    host, everywhere = room.page, TABLET_SIZES + PHONE_SIZES
    check("opening", host, ".joining", everywhere)
    guest = room.open().arrive()
    check("joining", guest, ".joining")
    room.join(names[1], guest)
    check("lobby-guest", guest, ".lobby")
    tap(host, "add_bot", "add_bot", "add_bot", "timer:40")
    check("lobby-host", host, "img.qr", everywhere)
    room.start("met")
    watcher = room.join(names[2])
    match = finish_towers(
        room, until=lambda match: match.result or (match.state.call and match.waiting[0] < 2)
    )
    asked = room.phones[match.waiting[0]].page
    tap(watcher, "say")
    check("emotes", watcher, ".emotes")
    tap(watcher, "emote:suspect")
    check("call", asked, ".emote")
    check("watching", watcher, ".countdown", everywhere)
    tap(asked, "decline")
    if room.phones[match.waiting[0]].is_asking():
        tap(asked, "confirm")
    tap(host, "menu", "phones")
    check("sheet", host, ".room-sheet img.qr", everywhere)
    tap(host, "about_person:2")
    check("seat", host, "[data-msg=to_bot]")
    tap(host, "close", "menu", "ask_to_end", "confirm")
    check("ending-guest", guest, ".ending")
    check("ending-host", host, ".ending")

    tap(host, "next_game", "game:rendezvous")
    check("lobby-sides", host, ".teams", everywhere)
    room.phones.clear()
    room.start()
    match = Match.replay(room.tablet.record)
    giver, guesser = room.phones[match.state.giver].page, room.phones[1 - match.state.giver].page
    tap(giver, "word=quagga", "clue")
    tap(guesser, "card:7")
    check("pointed", giver, ".pointers")
    assert not faults, "\n".join(faults)


def send(page, name, arg):
    """Send a message whose button is not on this screen."""
    page.evaluate(
        """([msg, arg]) => {
            const button = document.body.appendChild(document.createElement("button"));
            Object.assign(button.dataset, { msg, arg });
            button.click();
            button.remove();
        }""",
        [name, arg],
    )
