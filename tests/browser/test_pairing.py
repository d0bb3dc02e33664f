"""Direct pairing over real WebRTC, through a fake camera that is shown real QR codes."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.match import Match
from hanpan.bench.chromium import launch
from tests.browser.conftest import UNOPTIMISED_WASM
from tests.browser.room import PATIENCE_MS, PHONE
from tests.browser.touch import Tablet, go, reload, tap
from tests.scenes.props import cards_of

FRAME = 640, 480


class Camera:
    """The one frame of video that Chromium's fake camera plays over and over."""

    def __init__(self, path):
        self.path = path
        path.touch()
        self.see(Image.new("L", (1, 1)))

    def see(self, picture):
        frame = Image.new("L", FRAME, 90)
        frame.paste(picture, ((FRAME[0] - picture.width) // 2, (FRAME[1] - picture.height) // 2))
        grey = frame.tobytes()
        header = "YUV4MPEG2 W{} H{} F10:1 Ip A1:1 C420jpeg\nFRAME\n".format(*FRAME).encode()
        with self.path.open("r+b") as file:  # in place, as Chromium keeps it open
            file.write(header + grey + b"\x80" * (len(grey) // 2))


def picture_of_code(page):
    return Image.open(BytesIO(page.locator("img.qr").screenshot(timeout=PATIENCE_MS))).convert("L")


def read_code(page):
    """As a phone's own camera app would, from the pixels. The page lends its scanner."""
    picture = page.locator("img.qr").screenshot(timeout=PATIENCE_MS)
    return page.evaluate(
        """async bytes => {
            const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
            return (await new BarcodeDetectionAPI.BarcodeDetector().detect(picture))[0].rawValue;
        }""",
        list(picture),
    )


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera") / "frame.y4m")


@pytest.fixture(scope="module")
def browser(playwright, camera):
    with launch(playwright, UNOPTIMISED_WASM, f"--use-file-for-fake-video-capture={camera.path}") as launched:
        yield launched


@pytest.mark.thorough
def test_a_paired_phone_plays_with_no_relay_and_gets_its_seat_back_after_a_reload(
    open_page, camera, site_dir
):
    host, requests = open_page(locale="en-GB", fragment="#/room/rendezvous", reduced_motion="reduce"), []
    phone = open_page(locale="en-GB", size=PHONE, reduced_motion="reduce")
    host.on("request", lambda request: requests.append(request.url))
    for page in (host, phone):
        page.on("websocket", lambda socket: requests.append(socket.url))

    def pair():
        tap(host, "pair")
        go(phone, "#" + read_code(host).partition("#")[2])
        camera.see(picture_of_code(phone).rotate(7, expand=True, fillcolor=90))
        expect(phone.locator("main.joining")).to_be_visible(timeout=PATIENCE_MS)
        tap(phone, "my_name=Jun", "join")
        tap(host, "close")

    tap(host, "connection:paired", "my_name=Mina", "join")
    pair()
    expect(phone.locator("main.lobby")).to_be_visible()
    scanner = {"/".join(url.split("/")[-2:]) for url in requests if "/scanner" in url}
    assert len(scanner) == 2
    assert scanner <= json.loads((site_dir / "release.json").read_bytes())["files"].keys()  # kept offline

    tap(host, "start", "show")
    reload(phone)
    expect(phone.locator("main")).to_contain_text("Not paired")
    expect(host.locator("#bar")).to_contain_text("Away: Jun", timeout=PATIENCE_MS)
    tap(host, "menu", "phones")
    pair()
    tap(phone, "show")
    match = Match.replay(Tablet(host).record)
    giver, guesser = (phone, host) if match.state.giver else (host, phone)
    tap(giver, "word=quagga", "clue")
    tap(guesser, f"card:{cards_of(match, match.state.giver, 'X')[0]}", "guess")
    for page in (host, phone):
        expect(page.locator("main.ending")).to_be_visible()
    assert not [url for url in requests if url.startswith("ws") or "nostr" in url]
