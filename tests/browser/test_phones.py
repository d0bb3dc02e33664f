"""Phones as hands over real WebRTC, paired through a fake camera that is shown real QR codes."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.match import Match
from game.towers.model import Action
from hanpan.bench.chromium import launch
from tests.browser.conftest import UNOPTIMISED_WASM
from tests.browser.fit import AXE, FAULTS
from tests.browser.room import PATIENCE_MS, Camera, Room
from tests.browser.touch import control, go, reload, stage, tap
from tests.phone_players import assert_only_own_secrets, finish_towers, play_rendezvous, unguessable
from tests.scenes.props import LONG_NAMES, NAMES, Scene, everyone_met, rendezvous, stored, towers

PHONE_SIZES = [(390, 844), (360, 640)]
TABLET_SIZES = [(1180, 820), (820, 1180), *PHONE_SIZES]


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera") / "frame.y4m")


@pytest.fixture(scope="module")
def browser(playwright, camera):
    with launch(playwright, UNOPTIMISED_WASM, f"--use-file-for-fake-video-capture={camera.path}") as launched:
        yield launched


@pytest.fixture
def room(open_page, camera):
    return Room(open_page, camera)


@pytest.mark.long
def test_three_phones_a_tablet_seat_and_a_bot_finish_four_towers_though_a_phone_drops(room):
    page = room.page
    match = unguessable(towers(NAMES["en"][:5], bots=[4], round=5))
    stage(page, Scene(["menu", "phones", "phone_pair:0"], match, header=everyone_met(5)))
    for seat in range(3):
        expect(page.locator("#sheet-title")).to_contain_text(NAMES["en"][seat])
        room.pair(seat)
    tap(page, "close")
    room.take_up("met")

    # Mina attacks Jun. Harin's defence is held, and Jun's phone goes to sleep.
    room.phones[0].tap("pick:0", "target:1", "play")
    room.reach(1)
    room.phone_for(2, Match.replay(room.tablet.record)).tap("pick:0", "play")
    jun = room.phones[1].page
    jun.evaluate("void (channel.send = () => {})")
    expect(control(page, "phone_release:1")).to_be_visible(timeout=PATIENCE_MS)
    assert room.tablet.record.actions == (Action(0, "attack", 1),)
    room.tablet.tap("phone_release:1", "seat:1", "look", "decline")
    room.reach(3)
    assert room.tablet.record.actions[1:3] == (Action(1, "pass"), Action(2, "defend"))
    expect(jun.locator("main")).to_contain_text("now played on the tablet")

    tap(page, "menu", "phones", "phone_pair:1")
    room.pair(1, jun)
    tap(page, "close")
    tap(jun, "show", "met")
    match = finish_towers(room)
    for seat, phone in room.phones.items():
        expect(phone.page.locator(".revealed")).to_have_count(5)
        assert_only_own_secrets(room.traffic(seat), seat, match.record)


@pytest.mark.thorough
def test_two_phones_finish_rendezvous_and_stay_for_a_rematch(room, site_dir):
    page, requests = room.page, []
    assert page.evaluate("performance.getEntries().filter(({name}) => name.includes('/scanner'))") == []
    page.on("request", lambda request: requests.append(request.url))
    stage(page, Scene(["menu", "phones", "phone_pair:0"], unguessable(rendezvous("en"))))
    mina, jun = room.pair(0), room.pair(1)
    scanner = ["/".join(url.split("/")[-2:]) for url in requests if "/scanner" in url]
    assert len(scanner) == 2
    assert (
        set(scanner) <= json.loads((site_dir / "release.json").read_bytes())["files"].keys()
    )  # kept offline
    room.take_up()
    match = play_rendezvous(room, "4AAAAp 4AAAA. 4AAAA 4AAAA")
    for seat, phone in room.phones.items():
        expect(phone.page.locator("main")).to_contain_text("Contact made!")
        assert_only_own_secrets(room.traffic(seat), seat, match.record)

    tap(page, "rematch", "start")
    for phone in (mina, jun):
        expect(phone.locator("main.paired")).to_be_visible()
    reload(jun)
    expect(jun.locator("main")).to_contain_text("Not paired")
    expect(page.locator("#bar")).to_contain_text("Phone away: Jun", timeout=PATIENCE_MS)
    record = room.tablet.record
    reload(page)
    expect(mina.locator("main:is(.silent, .unpaired)")).to_be_visible(timeout=PATIENCE_MS)
    assert room.tablet.record == record


@pytest.mark.thorough
def test_the_screens_of_a_paired_phone_and_its_tablet_fit_and_are_accessible(room, axe_source):
    page, faults = room.page, []
    names = LONG_NAMES["ko"]
    attack = [Action(0, "attack", 1, ("gloves",))]
    stage(page, Scene(["menu", "phones", "phone_pair:1"], towers(names), header=everyone_met(8)))
    phone = room.pair(1)
    for device in (page, phone):
        device.evaluate(axe_source)

    def check(name, device, shown):
        expect(device.locator(shown).first).to_be_visible(timeout=PATIENCE_MS)
        for language in ("ko", "en"):
            send(device, "language", language)
            device.evaluate("document.fonts.ready")
            for width, height in reversed(TABLET_SIZES if device is page else PHONE_SIZES):
                device.set_viewport_size({"width": width, "height": height})
                faults.extend(
                    f"{name} at {width}: {fault}"
                    for fault in device.evaluate(FAULTS, {"mustFit": width > 600})
                )
                if folder := os.environ.get("HANPAN_SHOTS"):
                    device.screenshot(path=Path(folder) / f"paired-{name}-{language}-{width}.png")
        faults.extend(f"{name}: {fault}" for fault in device.evaluate(AXE))

    def move_to(slot, match):
        page.evaluate(
            "([key, save]) => localStorage.setItem(key, save)", [f"hanpan:match:{slot}", stored(match)]
        )
        go(page, f"#/play/{slot}")

    check("paired", phone, ".paired")
    tap(phone, "show")
    check("meeting", phone, ".meeting")
    tap(phone, "met")
    check("waiting", phone, ".awaited")
    move_to("call", towers(names, actions=attack))
    check("call", phone, "[data-msg=decline]")
    check("table", page, ".awaited")
    go(page, "#/")
    check("idle", phone, ".idle")
    move_to("boards", unguessable(rendezvous("ko", "2AAp", names)))
    tap(phone, "show", "next")
    check("clue", phone, ".clue-form")
    check("boards", page, ".awaited")
    tap(phone, "clue")
    check("guessed", phone, ".awaited")
    tap(page, "menu", "ask_to_end", "end_early")
    check("ending", phone, ".ending")
    go(page, "#/play/call")
    expect(phone.locator("main.paired")).to_be_visible()
    phone.close()
    check("away", page, "[data-msg=phone_release]")
    tap(page, "phones")
    check("roster", page, ".roster")
    assert not faults, "\n".join(faults)


def send(page, name, arg):
    """A message whose button is not on this screen."""
    page.evaluate(
        """([msg, arg]) => {
            const button = document.body.appendChild(document.createElement("button"));
            Object.assign(button.dataset, { msg, arg });
            button.click();
            button.remove();
        }""",
        [name, arg],
    )
