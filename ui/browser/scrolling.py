"""Tells the style sheets when a page goes on below the window, so that they can say so."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

Entries = Any  # of an IntersectionObserver

_OPTIONS = {"rootMargin": "0px 0px 12px"}  # less than this is only the page's margin


def watch_the_end() -> None:
    """Keep `data-more` on the body while the end of the page is out of sight. It forces no layout."""

    def mark(entries: Entries, _observer: object) -> None:
        document.body.toggleAttribute("data-more", not entries[-1].isIntersecting)

    observer = window.IntersectionObserver.new(create_proxy(mark), to_js(_OPTIONS))
    observer.observe(document.getElementById("page-end"))
