"""`python -m tests.browser.pictures` takes the README's pictures from a fresh build."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from hanpan.bench.chromium import chromium
from hanpan.bench.host import serving
from hanpan.resources import ROOT
from hanpan.site.build import build
from hanpan.site.files import read_folder
from tests.browser.touch import LOCALES, stage
from tests.scenes import scenes

PICTURES = {"en": ["rendezvous-guess", "towers-besieged"], "ko": ["rendezvous-guess", "towers-besieged"]}


def main():
    with TemporaryDirectory() as folder:
        build(Path(folder) / "site")
        files = read_folder(Path(folder) / "site")
    with serving(files) as url, chromium() as browser:
        for language, names in PICTURES.items():
            size = {"width": 1180, "height": 820}
            page = browser.new_page(
                locale=LOCALES[language], viewport=size, has_touch=True, reduced_motion="reduce"
            )
            page.goto(url)
            page.wait_for_selector("html[data-ready]", state="attached")
            for name in names:
                stage(page, scenes(language)[name])
                expect(page.locator("#actions > [aria-disabled]")).to_have_count(0)
                page.evaluate("document.fonts.ready")
                page.screenshot(path=ROOT / "docs" / "pictures" / f"{name}-{language}.png")


if __name__ == "__main__":
    main()
