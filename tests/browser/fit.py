"""The windows that people really have, and whether a page fits them. `fit.js` does the measuring."""

import os
from pathlib import Path
from typing import NamedTuple

FAULTS = Path(__file__).with_name("fit.js").read_text(encoding="utf-8")
AXE = """async () => {
    const plainly = document.adoptedStyleSheets.splice(0); // contrast is judged against the real paint
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    document.adoptedStyleSheets = plainly;
    return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 90)}`));
}"""


class Window(NamedTuple):
    """What a browser's bars leave of a device."""

    width: int
    height: int
    text: int = 100  # per cent
    must_fit: bool = True  # play needs no scrolling here

    def __str__(self):
        return f"{self.width}x{self.height}" + (f"-{self.text}" if self.text != 100 else "")


TABLET, LOW_TABLET = Window(1180, 820), Window(1138, 580)
UPRIGHT_TABLETS = [Window(768, 954), Window(744, 1063)]
PHONE, SHORT_PHONE, TINY_PHONE = Window(390, 664), Window(375, 553), Window(320, 454, must_fit=False)
PHONES_ON_THEIR_SIDES = [Window(844, 340), Window(667, 331)]
LARGE_TEXT = [
    Window(390, 720, text=200, must_fit=False),
    Window(390, 720, text=130, must_fit=False),
    Window(1180, 820, text=200, must_fit=False),
]
WINDOWS = [
    *(TABLET, LOW_TABLET, *UPRIGHT_TABLETS),
    *(PHONE, SHORT_PHONE, TINY_PHONE, *PHONES_ON_THEIR_SIDES),
    *LARGE_TEXT,
]


def resize(page, window):
    if not hasattr(page, "devtools"):  # the size of text lasts only as long as the session that set it
        page.devtools = page.context.new_cdp_session(page)
    page.set_viewport_size({"width": window.width, "height": window.height})
    size = round(16 * window.text / 100)
    page.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{size}px"


def photograph(page, name, window):
    """Keep a picture, if HANPAN_SHOTS names a folder. One of the full page would reset the size of text."""
    if folder := os.environ.get("HANPAN_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{window}.png")


def faults_in(page, name, windows):
    """List the faults of a running page in each window."""
    page.wait_for_selector("#tap-guard", state="detached")  # for a moment after a tap, it covers controls
    faults = []
    for window in windows:
        resize(page, window)
        page.evaluate("document.fonts.ready")
        photograph(page, name, window)
        faults += [
            f"{name} at {window}: {fault}" for fault in page.evaluate(FAULTS, {"mustFit": window.must_fit})
        ]
    return faults
