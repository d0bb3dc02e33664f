"""Playing the built site as a person does."""

import os

from playwright.sync_api import expect

from ui.store.saves import parse_save

LOCALES = {"ko": "ko-KR", "en": "en-GB"}
# An init script that sends Pyodide down the code path that it keeps for iOS.
AS_AN_IPAD = """
Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });
"""


def reachable_part(page):
    """The open sheet, or else the screen."""
    return page.locator("#sheet" if page.locator("#sheet[open]").count() else "#app")


def control(page, step):
    """The button for "name" or "name:arg"."""
    name, _, arg = step.partition(":")
    selector = f'[data-msg="{name}"]' + (f'[data-arg="{arg}"]' if arg else "")
    return reachable_part(page).locator(selector).first


def tap(page, *steps):
    """A button that is still settling is waited for. "name=text" types into a field."""
    for step in steps:
        name, is_typing, text = step.partition("=")
        if is_typing:
            field, _, arg = name.partition(":")
            page.fill(f"#field-{field}{arg}", text)
        else:
            unfold(control(page, step)).tap()


def unfold(button):
    """Open the fold that hides a button, if one does."""
    for summary in button.locator("xpath=ancestor::details[not(@open)]/summary").all():
        summary.tap()
    return button


def go(page, address):
    """Returns once the app has drawn it: it listens to popstate, which comes first."""
    page.evaluate(
        """address => location.hash === address || new Promise(drawn => {
            addEventListener("hashchange", () => drawn(), {once: true});
            location.hash = address;
        })""",
        address,
    )


def stage(page, scene):
    go(page, "#/credits" if scene.address == "#/" else "#/")
    if page.evaluate("'hanpan:room:hosted' in localStorage"):  # an open room outlives its screen
        page.evaluate("localStorage.clear()")
        reload(page)
    page.evaluate(
        "items => { localStorage.clear(); for (const k in items) localStorage.setItem(k, items[k]); }",
        scene.storage(),
    )
    go(page, scene.address)
    tap(page, *scene.taps)
    expect(page.locator(".qr.empty")).to_have_count(0, timeout=30_000)


def reload(page):
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)


def shorten_pauses(page):
    """For `open_page(prepare=…)`: whole games need not sit through every pause that people get."""
    page.add_init_script(
        """{
            const original = setTimeout;
            window.setTimeout = (run, ms, ...rest) =>
                original(run, ms >= 500 && ms <= 2600 ? ms / 25 : ms, ...rest);
        }"""
    )


def paint_plainly(context):
    """With no GPU, shadows and gradients take a fifth of a test's time. They move nothing.

    `.sr-only` is left alone, because a shared picture reads its drawings from such an element.
    """
    if "HANPAN_SHOTS" not in os.environ:
        context.add_init_script(
            """const plainPaint = new CSSStyleSheet();
            plainPaint.replaceSync(`:not(.sr-only), ::before {
                box-shadow: none !important; background-image: none !important }`);
            document.adoptedStyleSheets = [plainPaint];"""
        )


def open_file(page, content, name="words.csv"):
    with page.expect_file_chooser() as chooser:
        tap(page, "open_file")
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


class Tablet:
    """A page, as the people of tests/players.py use it. `check` runs after every tap."""

    def __init__(self, page, check=lambda _page: None):
        self.page, self._check = page, check

    def tap(self, *steps):
        for step in steps:
            tap(self.page, step)
            self._check(self.page)
        return self

    def shows(self, name):
        return self.page.locator(f'[data-msg="{name}"]').count() > 0

    def is_asking(self):
        return self.page.locator("#sheet[open]").count() > 0

    def let_bots_play(self):
        expect(self.page.locator('[data-msg="hurry"], [data-msg="skip"], .studying')).to_have_count(
            0, timeout=90_000
        )

    @property
    def screen(self):
        return set(self.page.locator("#app main").get_attribute("class").split())

    @property
    def record(self):
        text = self.page.evaluate("localStorage.getItem('hanpan:match:' + location.hash.split('/').pop())")
        return parse_save(text).record


def assert_no_secret_in_public(page):
    """On a shared screen or a cover, no key, hand or position is anywhere in the document."""
    found = page.evaluate(
        """() => document.querySelector("main:is(.public, .cover)") &&
            document.querySelector(".keyed, .agent, .black-agent, .meant, .character, .fan, .token")"""
    )
    assert not found
