"""What the page shows before Python has started, or when it cannot. The build renders it in each language."""

import htpy as h
from htpy import Node

from ui.kit.i18n import LANGUAGES, _, current_language, use_language
from ui.kit.page import Page, render
from ui.kit.ports import ReadAsset
from ui.kit.routes import WAYS
from ui.kit.widgets import icon
from ui.rooms.joining import view_join_page
from ui.rooms.name_form import view_name_field
from ui.screens.home import view_home
from ui.screens.ways import view_games


def first_screens(read_asset: ReadAsset) -> dict[str, str]:
    """Draw the HTML of each slot of the page. boot.css shows the parts that fit the loader's attributes."""
    screens = {"app": "", "boot": "", "outdated": ""}
    before = current_language()
    for language in LANGUAGES:
        use_language(language, read_asset)
        pages: dict[str, Page] = {"home": view_home(None)}
        pages.update((way, view_games(way)) for way in WAYS)
        pages["join"] = view_join_page(view_name_field(""), has_relays=True)
        screens["app"] += "".join(_draw(page, name, language) for name, page in pages.items())
        screens["boot"] += str(render(h.div(data_language=language)[_view_boot()]))
        screens["outdated"] += str(render(_view_outdated(language)))
    use_language(before, read_asset)
    return screens


def _draw(page: Page, name: str, language: str) -> str:
    regions = [h.div(id=region)[node] for region, node in page.regions.items()]
    return str(h.main(class_=["screen", page.classes], data_language=language, data_page=name)[regions])


def _view_boot() -> Node:
    return [
        h.div(".boot-loading", role="status")[
            h.p(".boot-home")[_("Laying the table…")],
            h.p(".boot-opening")[_("Opening your game…")],
            h.progress(max=1, value=0, aria_label=_("Loading")),
        ],
        _view_trouble(
            "boot-failed",
            _("Hanpan could not start"),
            _("Check the connection and try again. If it keeps failing, update this browser or try another."),
        ),
        _view_trouble(
            "boot-crashed",
            _("Something went wrong"),
            _("It is our fault, not yours. Trying again goes on from the last saved move."),
        ),
    ]


def _view_outdated(language: str) -> Node:
    title = _("Hanpan has been updated")
    return h.dialog(".outdated", lang=language, aria_label=title)[
        h.h2[title],
        h.p[_("Reload to get the missing part. Games go on from the last saved move.")],
        h.footer[
            h.button(".button", type="button", data_dismiss=True)[_("Not now")],
            h.button(".button.main", type="button", data_retry=True)[_("Reload")],
        ],
    ]


def _view_trouble(kind: str, title: str, advice: str) -> Node:
    return h.div(class_=["trouble", kind], role="alert")[
        icon("tower-fall"),
        h.h1[title],
        h.p[advice],
        h.p[_("Your saved games are safe.")],
        h.button(".button.main", type="button", data_retry=True)[_("Try again")],
    ]
