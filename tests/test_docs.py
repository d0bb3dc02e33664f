"""The manual and the credits, against the product."""

import re

from game.match import Match
from game.record import parse_record
from hanpan.resources import ROOT, find
from hanpan.site.credits import KEPT_TEXTS, NPM_TEXTS
from hanpan.site.sources import INSTALLED_LIBRARIES
from tests.ui.device import Device

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def test_every_link_and_picture_leads_somewhere():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', page.read_text(encoding="utf-8"))
    ]
    assert len(targets) > 20
    assert [target for target in targets if not target.exists()] == []


def test_the_example_record_replays():
    example = re.search(
        r"```json\n(.*?)```", (ROOT / "docs/formats.md").read_text(encoding="utf-8"), re.DOTALL
    )
    assert Match.replay(parse_record(example[1])).summary()["lives"] == [3] * 4


def test_the_credits_name_the_designers_and_all_that_has_a_licence_in_the_site():
    wheels = re.findall(r"^(\w+)==", (ROOT / "requirements/browser.txt").read_text(), re.MULTILINE)
    shipped = [*(path.stem for path in find(KEPT_TEXTS, "*.txt")), *NPM_TEXTS, *INSTALLED_LIBRARIES, *wheels]
    text = Device("#/credits").text.lower()
    assert [name for name in ["honeybee", "screat100", *shipped] if name not in text] == []
