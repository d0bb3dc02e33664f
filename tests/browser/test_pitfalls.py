"""Faults that players of similar apps have met, and that no other test here would notice."""

from playwright.sync_api import expect

from hanpan.site.downloads import npm_packages
from tests.browser.fit import Window, faults_in
from tests.browser.test_startup import EXPOSE_PYTHON, script
from tests.browser.touch import control, go, stage, tap
from tests.scenes.props import LONG_WORDS, Scene, rendezvous

SAFARI_S_WAKE_LOCK = """{
    window.locks = [];
    let isTapping = false;
    addEventListener("click", () => { isTapping = true; setTimeout(() => (isTapping = false), 500); }, true);
    navigator.wakeLock.request = async () => {
        if (!isTapping) throw new DOMException("", "NotAllowedError");
        locks.push({released: false, async release() { this.released = true; }});
        return locks.at(-1);
    };
}"""
COUNT_PROXIES = """() => {
    pyodide.runPython("import gc; gc.collect()");
    return [pyodide._module._hiwire_num_refs(), pyodide._module.pyproxy_alloc_map.size];
}"""
REDRAW = "times => { while (times--) document.querySelector('button.card').click(); }"


def test_a_long_word_is_whole_on_an_even_grid_at_320_pixels_and_every_role_has_a_sign(open_page):
    page = open_page(size=(320, 640), reduced_motion="reduce")
    match = rendezvous("ko", "2A. 2A. 2A. 2AA.", words=LONG_WORDS["ko"])
    stage(page, Scene(["look"], match))
    assert faults_in(page, "long-word", [Window(320, 640)]) == []
    boxes = page.locator(".card").evaluate_all("cards => cards.map(c => [c.offsetWidth, c.offsetHeight])")
    assert all(max(side) - min(side) <= 1 for side in zip(*boxes, strict=True))

    def sign(face):
        card = page.locator(f".card.{face}").first
        return card.locator(".icon").get_attribute("class"), card.get_attribute("aria-label").partition(",")[
            2
        ]

    symbols, labels = zip(*map(sign, ("agent", "black-agent", "missed", "civilian")), strict=True)
    assert len(set(symbols)) == len(set(labels)) == 4


def test_a_thousand_redraws_make_no_proxy_and_a_sentence_is_spoken_twice(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON), reduced_motion="reduce")
    stage(page, Scene([], rendezvous("ko", "2")))
    page.evaluate(REDRAW, 10)
    page.evaluate("pyodide._module.enable_pyproxy_allocation_tracing()")
    before = page.evaluate(COUNT_PROXIES)
    page.evaluate(REDRAW, 1000)
    assert page.evaluate(COUNT_PROXIES) == before

    spoken = []
    for _ in range(2):
        control(page, "pass").tap(force=True)  # it is off, and says why
        spoken.append(page.locator("#announcer").text_content())
    assert spoken[0] != spoken[1]
    assert spoken[0].strip() == spoken[1].strip() != ""


def test_a_wake_lock_that_safari_refused_is_asked_for_again_at_a_tap(open_page):
    scene = Scene([], rendezvous("ko", "2"))
    page = open_page(fragment=scene.address, storage=scene.storage(), prepare=script(SAFARI_S_WAKE_LOCK))
    assert page.evaluate("locks") == []
    tap(page, "card:0", "card:1")
    expect(page.locator("#card-0-1")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("locks.map(lock => lock.released)") == [False]
    go(page, "#/")
    page.wait_for_function("() => locks[0].released")


def test_this_pyodide_still_has_its_way_round_the_crash_on_ipados_18():
    assert "iPad|iPhone" in (npm_packages() / "pyodide/pyodide.asm.mjs").read_text(encoding="utf-8")
