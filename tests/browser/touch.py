"""Playing the built site as a person does."""

from playwright.sync_api import expect

LOCALES = {"ko": "ko-KR", "en": "en-GB"}


def control(page, step):
    """The button for "name" or "name:arg". While a sheet is open, only its own can be reached."""
    name, _, arg = step.partition(":")
    root = "#sheet" if page.locator("#sheet[open]").count() else "#app"
    return page.locator(f'{root} [data-msg="{name}"]' + (f'[data-arg="{arg}"]' if arg else "")).first


def tap(page, *steps):
    """A button that is still settling is waited for. "name=text" types into a field."""
    for step in steps:
        name, is_typing, text = step.partition("=")
        if is_typing:
            field, _, arg = name.partition(":")
            page.fill(f"#field-{field}{arg}", text)
        else:
            control(page, step).tap()


def offered(page):
    return set(page.locator("#app [data-msg]").evaluate_all("buttons => buttons.map(b => b.dataset.msg)"))


def go(page, address):
    """Returns once the app has drawn it: its listener was added before this one."""
    page.evaluate(
        """address => location.hash === address || new Promise(drawn => {
            addEventListener("hashchange", () => drawn(), {once: true});
            location.hash = address;
        })""",
        address,
    )


def stage(page, scene):
    go(page, "#/credits" if scene.address == "#/" else "#/")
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
