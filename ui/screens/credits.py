"""Who made the games, and all that the site ships."""

import json

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit.i18n import _
from ui.kit.page import Page
from ui.kit.screen import Screen, StillScreen
from ui.kit.widgets import icon, plain_page
from ui.table.contract import load_info

LIBRARIES = (
    ("PyScript", "Anaconda and contributors", "Apache-2.0"),
    ("Pyodide", "Pyodide contributors", "MPL-2.0"),
    ("Python", "Python Software Foundation", "PSF-2.0"),
    ("micropip", "Pyodide contributors", "MPL-2.0"),
    ("htpy", "Andreas Pelme", "MIT"),
    ("MarkupSafe", "Pallets", "BSD-3-Clause"),
    ("Idiomorph", "Big Sky Software", "0BSD"),
    ("xz-decompress", "Tim Perry, Steve Sanderson", "MIT"),
    ("Segno", "Lars Heuer", "BSD-3-Clause"),
    ("charset-normalizer", "Ahmed Tahri", "MIT"),
    ("openpyxl", "openpyxl authors", "MIT"),
    ("et_xmlfile", "openpyxl authors", "MIT, PSF-2.0"),
    ("nostr-tools", "fiatjaf and contributors", "Unlicense"),
    ("nostr-wasm, libsecp256k1", "fiatjaf, Pieter Wuille and contributors", "MIT"),
    ("noble-ciphers, noble-curves, noble-hashes, scure-base", "Paul Miller", "MIT"),
    ("barcode-detector", "Ze-Zheng Wu", "MIT"),
    ("zxing-wasm", "Ze-Zheng Wu", "MIT"),
    ("ZXing-C++ (zxing-cpp)", "ZXing authors", "Apache-2.0"),
)
WORD_KNOWLEDGE = (
    ("spaCy en_core_web_lg", "Explosion", "MIT, CC0"),
    ("spaCy ko_core_news_lg", "Explosion", "CC BY-SA 4.0, CC0"),
    ("all-mpnet-base-v2, all-MiniLM-L6-v2", "Sentence Transformers", "Apache-2.0"),
    ("WordNet", "Princeton University", "WordNet licence"),
    ("Kiwi", "Minchul Lee and contributors", "Apache-2.0"),
    ("wordfreq", "Robyn Speer", "CC BY-SA 4.0"),
)
FONTS = (("Pretendard", "Kil Hyung-jin", "OFL-1.1"), ("Hahmlet", "Hypertype", "OFL-1.1"))


def open_credits(context: Context) -> Screen:
    return StillScreen(lambda: _view(context))


def _view(context: Context) -> Page:
    art = json.loads(context.ports.read_asset("icons.json"))["game-icons"]
    body = [
        h.section(".panel")[
            h.h2[_("The games")],
            [[h.h3[info.title()], h.p[info.credit()]] for info in map(load_info, GAME_NAMES)],
            h.p(".muted")[
                _("These are fan games. Neither the designers nor the makers of those games run this site.")
            ],
        ],
        h.section(".panel")[
            h.h2[_("Card art")],
            h.p(".muted")[_("From game-icons.net, recoloured and made into a font, under CC BY 3.0.")],
            h.dl[[h.div[h.dt[by], h.dd(".gallery")[map(icon, names)]] for by, names in art.items()]],
        ],
        _view_works(_("Fonts and icons"), (*FONTS, ("Lucide", "Lucide contributors", "ISC"))),
        _view_works(_("The computer partner’s word packs (CC BY-SA 4.0)"), WORD_KNOWLEDGE),
        _view_works(_("Software"), LIBRARIES),
        h.p(".muted")[
            _(
                "Hanpan is free software under the MIT licence. Its word lists and clue tables were "
                "written for it by a model."
            ),
            " ",
            h.a(href="licenses.txt")[_("Read all the licences")],
        ],
    ]
    return plain_page("document", _("Credits"), body=body)


def _view_works(title: str, works: tuple[tuple[str, str, str], ...]) -> Node:
    rows = [h.div[h.dt[name], h.dd[f"{author} · {licence}"]] for name, author, licence in works]
    return h.section(".panel")[h.h2[title], h.dl(lang="en")[rows]]
