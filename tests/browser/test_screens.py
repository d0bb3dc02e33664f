"""Every screen at every size, in both languages. Set HANPAN_SHOTS to a folder to get a picture of each."""

import os
from pathlib import Path

import pytest

from tests.browser.touch import LOCALES, shorten_pauses, stage
from tests.scenes import scenes

SIZES = [(1180, 820), (820, 1180), (390, 844), (360, 640)]
# What must be in view: the "whole" screen, its "essentials", or nothing but what "scrolling" reaches.
FAULTS = """fit => {
    const faults = [], page = document.documentElement;
    const root = document.querySelector("#sheet[open]") ?? document.querySelector("#app");
    const all = selector => [...root.querySelectorAll(selector)].filter(node => node.checkVisibility());
    const box = node => node.getBoundingClientRect();
    const complain = (what, node) =>
        faults.push(`${what}: ${node.className} ${node.textContent.slice(0, 30)}`);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
    if (fit === "whole" && page.scrollHeight > innerHeight) faults.push("scrolls");
    for (const node of all("button, input, a.button, a.save"))
        if (Math.min(node.offsetWidth, node.offsetHeight) < 44) complain("small target", node);
    for (const node of all(".cards"))
        if (parseFloat(getComputedStyle(node).getPropertyValue("--high")) < node.firstChild.offsetHeight / 2)
            complain("words sized for a lower card", node);
    for (const node of all("#actions .main, #board, .seat, .middle .main, #hand .action-card")) {
        const {top, bottom, left, right} = box(node);
        const isCut = fit !== "scrolling" && (top < 0 || bottom > innerHeight);
        if (isCut || left < 0 || right > innerWidth) complain("out of view", node);
    }
    for (const text of fit === "whole" ? all(".public #bar .titles > *, #narration > *") : [])
        if (text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 2)
            complain("clipped", text);
    for (const icon of all(".icon"))
        if (getComputedStyle(icon, "::before").content === "none") complain("no such icon", icon);
    for (const word of all(".card > span")) {
        const [inner, outer] = [box(word), box(word.parentNode)];
        if (inner.height > outer.height || inner.width > outer.width) complain("clipped", word);
    }
    if (fit === "scrolling") scrollTo(0, page.scrollHeight); // where the main button covers nothing
    const parts = all(".ring .seat, .middle .tower, .stage > *, #actions > *, #board, #prompt");
    if (root.querySelector(".play:not(.ending)"))
        for (const [i, a] of parts.entries())
            for (const b of parts.slice(i + 1))
                if (overlap(box(a), box(b))) complain(`over ${b.className}`, a);
    scrollTo(0, 0);
    return faults;
}"""
AXE = """async () => {
    const plainly = document.adoptedStyleSheets.splice(0); // contrast is judged against the real paint
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    document.adoptedStyleSheets = plainly;
    return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 90)}`));
}"""


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "with_axe"),
    [("en", True), ("ko", False), pytest.param("ko", True, marks=pytest.mark.thorough)],
)
def test_every_screen_fits_and_is_accessible(open_page, axe_source, language, with_axe):
    page = open_page(locale=LOCALES[language], reduced_motion="reduce", prepare=shorten_pauses)
    page.evaluate(axe_source)
    devtools, folder = page.context.new_cdp_session(page), os.environ.get("HANPAN_SHOTS")
    faults = []
    for name, scene in scenes(language).items():
        stage(page, scene)
        page.evaluate("document.fonts.ready")
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            fit = "whole" if scene.fits and min(width, height) > 600 else "essentials"
            faults += [f"{name} at {width}: {fault}" for fault in page.evaluate(FAULTS, fit)]
            if folder:
                page.screenshot(path=Path(folder) / f"{name}-{language}-{width}.png")
        page.set_viewport_size({"width": 1180, "height": 820})
        if language == "en":  # whose words are the longer
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
            faults += [f"{name} at 200%: {fault}" for fault in page.evaluate(FAULTS, "scrolling")]
            if folder:
                page.screenshot(path=Path(folder) / f"{name}-large-text.png", full_page=True)
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        if with_axe:
            faults += [f"{name}: {fault}" for fault in page.evaluate(AXE)]
    assert not faults, "\n".join(faults)
