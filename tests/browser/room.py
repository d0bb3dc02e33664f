"""A tablet and phones in separate contexts, paired as people do it: by showing each other their screens."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.touch import Tablet, assert_no_secret_in_public, go, shorten_pauses, tap

FRAME = 640, 480
PATIENCE_MS = 30_000
# Keeps what arrives on the channel, less the heartbeats.
WIRETAP = """{
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...options) {
        window.channel = createDataChannel.apply(this, options);
        window.traffic = [];
        channel.addEventListener("message", ({ data }) => data === "." || traffic.push(data));
        return channel;
    };
}"""
UNTIL = """async ([probe, index]) => {
    const probes = {
        saved: () => JSON.parse(localStorage.getItem("hanpan:match:" + location.hash.split("/").pop())
            .split("\\n")[1]).actions?.length,
        heard: () => JSON.parse(traffic.at(-1) ?? "{}").seating?.view.index,
    };
    for (let look = 0; look < 3000; look++) {
        if (probes[probe]() >= index) return;
        await new Promise(again => setTimeout(again, 10));
    }
    throw new Error(`Action ${index} was never ${probe}.`);
}"""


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


class Room:
    def __init__(self, open_page, camera):
        self._open_page, self._camera = open_page, camera
        self.page = open_page(locale="en-GB", prepare=shorten_pauses, reduced_motion="reduce")
        self.tablet, self.phones = Tablet(self.page, assert_no_secret_in_public), {}

    def pair(self, seat, phone=None):
        """The tablet is showing this seat's code. With no `phone`, a new one opens it."""
        fragment = "#" + read_code(self.page).partition("#")[2]
        if phone:
            go(phone, fragment)
        else:
            phone = self._open_page(
                locale="en-GB",
                size=(390, 844),
                fragment=fragment,
                prepare=_as_a_phone,
                reduced_motion="reduce",
            )
        self._camera.see(picture_of_code(phone).rotate(7, expand=True, fillcolor=90))
        expect(phone.locator("main.paired")).to_be_visible(timeout=PATIENCE_MS)
        self.phones[seat] = Tablet(phone)
        return phone

    def take_up(self, *steps):
        for phone in self.phones.values():
            tap(phone.page, "show", *steps)

    def phone_for(self, seat, match):
        self.phones[seat].page.evaluate(UNTIL, ["heard", match.index])
        return self.phones[seat]

    def reach(self, index):
        self.page.evaluate(UNTIL, ["saved", index])
        assert_no_secret_in_public(self.page)

    def traffic(self, seat):
        return self.phones[seat].page.evaluate("traffic")


def _as_a_phone(page):
    shorten_pauses(page)
    page.add_init_script(WIRETAP)
