"""What reaches paper, by the browser's own PDF."""

import re

import pytest

from game.limits import WORD_LENGTH
from game.link import ListLink
from game.towers.presets import PRESET_NAMES
from hanpan.resources import read_asset
from tests.browser.touch import go, stage, tap
from tests.scenes import scenes
from ui.printing.layout import CHIT, MINI, POKER, SQUARE
from ui.sharing.opening import write_link

PAPERS = {"a4": (210, 297), "letter": (216, 279)}
MEASURES = """() => {
    const mm = pixels => Math.round(pixels * 25.4 / 96 * 10) / 10, box = node => node.getBoundingClientRect();
    return [...document.querySelectorAll(".recto, .verso")].map(side => {
        const piece = box(side.querySelector(".piece")), grid = box(side.querySelector(".cutting"));
        return {
            size: [side.classList[1], mm(piece.width), mm(piece.height)],
            offCentre: mm(grid.left + grid.right - document.documentElement.clientWidth),
            top: mm(grid.top - box(side).top),
        };
    });
}"""
CLIPPED = """() => [...document.querySelectorAll(".piece > :not(.printed-key), .printed-word > *")]
    .filter(face => face.scrollHeight > face.clientHeight + 1 || face.scrollWidth > face.clientWidth + 1)
    .map(face => face.textContent)"""


def pages_of(page):
    """Give the size of each page of the PDF, in millimetres."""
    boxes = re.findall(
        rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True, format="A4")
    )
    return [tuple(round(float(points) * 25.4 / 72) for points in box) for box in boxes]


def on_paper(page):
    page.emulate_media(media="print")
    text = page.inner_text("body")
    page.emulate_media(media="null")
    return text


@pytest.mark.thorough
def test_each_side_takes_one_page_at_its_true_size_and_no_text_is_cut_off(open_page):
    words = ("W" * WORD_LENGTH, "가" * WORD_LENGTH, "남아프리카공화국", "internationalisation", "mammoth")
    page = open_page(locale="en-GB", fragment=write_link(ListLink("Long", words), read_asset))
    tap(page, "keep")
    sets = {
        "a4": ("towers", ["seats:8", f"preset:{PRESET_NAMES[-1]}"]),
        "letter": ("rendezvous", ["lists", "tick:en", "tick", "close"]),
    }
    sizes = set()
    for paper, (game, taps) in sets.items():
        go(page, f"#/print/{game}")
        tap(page, *taps, f"paper:{paper}", "part:rules")
        for language in ("ko", "en"):
            tap(page, f"language:{language}")
            page.evaluate("document.fonts.ready")
            assert page.evaluate(CLIPPED) == []
        if game == "towers":
            tap(page, "part:actions")  # eight more sheets like the others
        page.emulate_media(media="print")
        measures = page.evaluate(MEASURES)
        assert pages_of(page) == [PAPERS[paper]] * len(measures)
        page.emulate_media(media="null")
        assert len({side["top"] for side in measures}) == 1
        assert max(abs(side["offCentre"]) for side in measures) < 0.3
        sizes |= {tuple(side["size"]) for side in measures}
    assert sizes == {(size.name, size.width, size.height) for size in (POKER, MINI, SQUARE, CHIT)}


def test_the_rules_print_whole_and_a_match_prints_no_secret(open_page):
    page, all_scenes = open_page(locale="en-GB"), scenes("en")
    refusal = on_paper(page)
    assert refusal.startswith("Hanpan does not print this screen")
    for name in ("rendezvous-clue", "towers-hand"):
        stage(page, all_scenes[name])
        assert on_paper(page) == refusal
    tap(page, "rules")
    rules = on_paper(page)
    assert rules.startswith("How to play Four Towers")
    assert rules.strip().endswith("A change departs from their rules.")
    assert len(pages_of(page)) in (2, 3)
    page.evaluate("window.print = () => document.title = 'printing'; 0")
    tap(page, "print")
    page.wait_for_function("() => document.title === 'printing'")


@pytest.mark.thorough
def test_no_screen_of_a_match_reaches_paper(open_page):
    page = open_page(locale="en-GB")
    refusal = on_paper(page)
    for name, scene in scenes("en").items():
        if scene.match and scene.address.startswith(("#/play", "#/replay")):
            stage(page, scene)
            assert on_paper(page) == refusal or on_paper(page).startswith("How to play"), name
