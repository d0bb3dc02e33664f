"""The manual and the credits, against the product."""

import re
from dataclasses import is_dataclass
from pkgutil import resolve_name

from game.match import Match
from game.record import parse_record
from hanpan.resources import ROOT, find
from hanpan.site.credits import KEPT_TEXTS, NPM_TEXTS
from hanpan.site.sources import INSTALLED_LIBRARIES
from tests.ui.device import Device

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def found_in_pages(pattern):
    return [
        (page, found) for page in PAGES for found in re.findall(pattern, page.read_text(encoding="utf-8"))
    ]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_picture_leads_somewhere():
    targets = [page.parent / target for page, target in found_in_pages(r'(?:\]\(|src=")([\w./-]+)[#)"]')]
    assert len(targets) > 20
    assert [target for target in targets if not target.exists()] == []


def test_every_link_to_a_section_finds_its_heading():
    links = found_in_pages(r"\]\(([\w./-]*)#([\w-]+)\)")
    targets = [(page.parent / (path or page.name), anchor) for page, (path, anchor) in links]
    assert len(targets) > 20
    assert [(page.name, anchor) for page, anchor in targets if anchor not in anchors_of(page)] == []


def test_every_file_that_the_manual_names_exists():
    paths = [path for _page, path in found_in_pages(r"`((?:assets|game|hanpan|tests|ui)/[\w./*-]*)`")]
    assert len(paths) > 20
    assert [path for path in paths if not any(ROOT.glob(path.rstrip("/")))] == []


def test_every_class_that_stands_for_a_stored_format_exists():
    text = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    names = re.findall(r"`([a-z_.]+\.[a-z_]+\.[A-Z]\w+)`", text)
    assert len(names) > 5
    assert [name for name in names if not is_dataclass(resolve_name(f"ui.{name}"))] == []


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
