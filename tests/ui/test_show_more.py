"""A long list is drawn in part, and its button brings the rest, each row once."""

import re

import pytest

from game.link import ListLink
from game.shapes import format_json, to_data
from hanpan.resources import read_asset
from tests.ui.device import Device
from tests.ui.lists.test_word_lists import having
from ui.sharing.opening import write_link
from ui.store.people import People, Person, id_of_name

NAMES = tuple(f"item{number:03}" for number in range(400))


def edited_list():
    return having("#/lists/a", a=NAMES).wait(100), "more", "preview", 400


def list_by_link():
    return Device(f"#{write_link(ListLink('a', NAMES), read_asset)}"), "more", "body", 400


def people():
    known = People(version=1, known=tuple(Person(id_of_name(name), name) for name in NAMES[:90]))
    return Device("#/people", {"hanpan:people": format_json(to_data(known))}).wait(0), "more", "body", 90


def deleted_lists():
    device = having(**dict.fromkeys(NAMES[:12], ("cat",)))
    return device.tap(*["delete"] * 12).reload(), "more_deleted", "body", 12


@pytest.mark.parametrize("screen", [edited_list, list_by_link, people, deleted_lists])
def test_show_more_counts_what_is_left_and_reaches_the_end(screen):
    device, more, region, total = screen()

    def rows():
        return re.findall(r">(item\d+)<", device.frame.regions[region])

    assert device.offers(more)
    for _ in range(5):
        if device.offers(more):
            assert f"Show more ({total - len(rows())} left)" in device.text
            device.tap(more)
    assert sorted(rows()) == list(NAMES[:total])
    assert not device.shows(more)
