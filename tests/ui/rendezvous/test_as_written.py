"""A browser's translation must not change the game, and two names must not be cut to the same."""

import pytest

from tests.scenes.props import CLUES, Scene, rendezvous
from tests.ui.device import Device, Markup
from ui.kit.widgets import clipped


@pytest.mark.parametrize(("words", "page"), [("ko", "en"), ("en", "ko")])
def test_cards_and_clues_keep_their_own_language(words, page):
    device = Device.at(Scene([], rendezvous(words, "2A")), language=page)
    cards = [element for element in device.elements if element.get("data-msg") == "card"]
    assert [(card["translate"], card["lang"]) for card in cards] == [("no", words)] * 25
    for region in ("banner", "clues"):
        before, clue, _after = device.frame.regions[region].partition(f">{CLUES[words][0]}<")
        holder = Markup(before + ">").elements[-1]
        assert clue
        assert (holder["translate"], holder["lang"]) == ("no", words)


@pytest.mark.parametrize(
    ("name", "other", "parts"),
    [
        ("Christopher Lee", "Christopher Lim", ["Christopher ", "Lee"]),
        ("Wolfeschlegel1", "Wolfeschlegel2", ["Wolfeschlegel", "1"]),
        ("Mina", "Minho", ["Mina"]),
        ("Chris", "Christopher", ["Chris"]),
    ],
)
def test_a_name_is_parted_where_it_begins_to_differ(name, other, parts):
    assert Markup(clipped(name, (name, other))).words == parts
