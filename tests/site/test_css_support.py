"""The style sheets use nothing that the oldest supported browsers lack."""

import json
import subprocess
from pathlib import Path

import pytest

from hanpan.resources import ASSETS
from hanpan.site.downloads import node, npm_packages

pytestmark = pytest.mark.slow

OLDEST = {"safari": 16.4, "safari_ios": 16.4, "chrome": 112, "samsunginternet_android": 23, "firefox": 128}
# A browser that lacks one of these ignores it, and nothing is lost but polish.
DISPENSABLE = {
    *(
        "-webkit-tap-highlight-color",
        "-webkit-touch-callout",
        "cursor",
        "resize",
        "scrollbar-width",
        "text-wrap",
    ),
    *("@page", "size", "break-after", "break-before", "print-color-adjust"),
}


def lacking_in(css):
    script = Path(__file__).with_name("css_support.mjs")
    command = [node(), script, npm_packages(dev=True), json.dumps(OLDEST)]
    return set(json.loads(subprocess.check_output(command, input=css, encoding="utf-8")))


def test_the_oldest_browsers_have_all_that_the_sheets_need():
    sheets = "".join(path.read_text("utf-8") for path in ASSETS.glob("css/*.css"))
    assert {name for name in lacking_in(sheets) if name.partition(":")[0] not in DISPENSABLE} == set()


def test_the_check_finds_what_is_too_new_or_wants_a_prefix():
    css = """
        a { text-decoration: underline 2px; user-select: none; color: light-dark(red, blue) }
        b:popover-open { -webkit-mask-image: none; mask-image: none }
        @starting-style { i { display: grid } }
    """
    expected = {
        "text-decoration: thickness",
        "user-select",
        "light-dark()",
        ":popover-open",
        "@starting-style",
    }
    assert lacking_in(css) == expected
