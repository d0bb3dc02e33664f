"""Every scene, in both languages and in every window. Set HANPAN_SHOTS to a folder to get pictures."""

from functools import cache

import pytest

from tests.browser import fit
from tests.browser.room_stills import room_stills
from tests.browser.stills import faults_of, open_stills, still_of
from tests.browser.touch import LOCALES, shorten_pauses, stage
from tests.scenes import scenes

# English has the longer words and Korean the wider ones. Between them, each kind of window is tried.
TELLING = {
    "en": [fit.LOW_TABLET, fit.SHORT_PHONE, fit.PHONES_ON_THEIR_SIDES[1], fit.LARGE_TEXT[0]],
    "ko": [fit.TABLET, fit.UPRIGHT_TABLETS[0], fit.SHORT_PHONE],
}
MATRIX = [
    pytest.param(
        language,
        window,
        id=f"{language}-{window}",
        marks=() if window in TELLING[language] else pytest.mark.thorough,
    )
    for language in TELLING
    for window in fit.WINDOWS
]


@cache
def stills_in(language):
    stills = {name: still_of(scene, language) for name, scene in scenes(language).items()}
    return {f"{name}-{language}": still for name, still in (stills | room_stills(language)).items()}


@pytest.fixture(scope="module")
def still_page(browser, site_url, site_dir):
    with open_stills(browser, site_url, site_dir) as page:
        yield page


@pytest.mark.parametrize(("language", "window"), MATRIX)
def test_every_scene_fits(still_page, language, window):
    faults = faults_of(still_page, stills_in(language), window)
    assert not faults, "\n".join(faults)


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", pytest.param("ko", marks=pytest.mark.thorough)])
def test_every_scene_opens_and_is_accessible(open_page, axe_source, language):
    page = open_page(locale=LOCALES[language], reduced_motion="reduce", prepare=shorten_pauses)
    faults = []
    for name, scene in scenes(language).items():
        stage(page, scene)
        if not page.evaluate("'axe' in window"):  # staging may have reloaded the page
            page.evaluate(axe_source)
        faults += [f"{name}: {fault}" for fault in page.evaluate(fit.AXE)]
    assert not faults, "\n".join(faults)
