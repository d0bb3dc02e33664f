"""Scenes drawn on CPython and laid out in a page that runs no Python. It costs far less than playing them."""

import os
from contextlib import contextmanager

from tests.browser.fit import FAULTS, TABLET, photograph, resize
from tests.ui.device import Device

_SETTLING_MILLISECONDS = 1300  # until every button is on
# As ui/browser/painter.py puts a frame on the page.
SHOW = """async ({ language, classes, page, dialog, notices, spotlight }) => {
    const [app, sheet] = ["app", "sheet"].map(id => document.getElementById(id));
    Object.assign(document.documentElement, { lang: language }).dataset.ready = "";
    document.body.dataset.screen = classes;
    document.getElementById("notices").innerHTML = notices;
    app.innerHTML = `<main class="screen ${classes}">${page}</main>`;
    for (const node of spotlight ? app.querySelectorAll(spotlight) : []) node.dataset.lit = "";
    sheet.close();
    sheet.innerHTML = dialog ?? "";
    if (dialog) sheet.showModal();
    document.activeElement.blur();
    app.offsetWidth; // asks for the fonts
    if (document.fonts.status !== "loaded") await document.fonts.ready;
}"""
ADD_SHEET = """href =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }))"""
CHECK_EACH = f"""async ([stills, mustFit, isRoomy]) => {{
    const show = {SHOW}, faults = (\n{FAULTS}), found = [];
    for (const still of stills) {{
        await show(still);
        found.push(faults({{ mustFit, mustNotScroll: isRoomy && still.fits }}));
    }}
    return found;
}}"""


@contextmanager
def open_stills(browser, site_url, site_dir):
    """Open the built site with its scripts switched off."""
    options = {"java_script_enabled": False, "has_touch": True, "reduced_motion": "reduce"}
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.goto(site_url)
        if "HANPAN_SHOTS" in os.environ:  # the drawings move nothing
            page.evaluate(ADD_SHEET, next(site_dir.glob("art-*.css")).name)
        yield page


def still_of(scene, language):
    device = Device.at(scene, language=language, seed=1)
    device.wait(0 if device.shows("hurry") else _SETTLING_MILLISECONDS)
    return still_on(device, fits=scene.fits)


def still_on(device, *, fits=False):
    frame = device.frame
    return {
        "language": frame.language,
        "classes": frame.classes,
        "page": "".join(frame.regions.values()),
        "dialog": frame.sheet,
        "notices": frame.notices,
        "spotlight": frame.page.spotlight,
        "fits": fits,
    }


def faults_of(page, stills, window):
    """List the faults of stills, given by name, in one window."""
    resize(page, window)
    found = page.evaluate(CHECK_EACH, [list(stills.values()), window.must_fit, window == TABLET])
    if "HANPAN_SHOTS" in os.environ:
        for name, still in stills.items():
            page.evaluate(SHOW, still)
            photograph(page, name, window)
    return [f"{name} at {window}: {fault}" for name, own in zip(stills, found, strict=True) for fault in own]
