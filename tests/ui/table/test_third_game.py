"""A game that the app has never heard of takes two folders and one line."""

from pathlib import Path

import pytest

import game
import ui
from game.registry import GAME_NAMES
from tests.ui.device import Device
from tests.ui.room import Room

FOLDER = Path(__file__).parents[2] / "tiny_game"


@pytest.fixture(autouse=True)
def sticks(monkeypatch):
    for package in (game, ui):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(FOLDER / package.__name__)])
    GAME_NAMES.append("sticks")
    yield
    GAME_NAMES.remove("sticks")


def test_it_is_played_on_a_shared_tablet_and_then_replayed_and_counted():
    device = Device()
    assert 'href="#/new/sticks"' in device.html
    device.go("#/new/sticks").tap("start:table")
    assert "Lucky" not in device.text
    assert "Two at most." in device.tap("look", "take:3").text
    assert "Lucky for Ann" in device.text
    assert "Lucky for Bo" not in device.text
    device.tap("take:2").reload()
    while not device.shows("rematch"):
        device.tap("look", "take:1")
    assert "is in luck" in device.tap("log").text
    assert "Ann took 2." in device.go(f"#/replay/{device.slot}").tap("step_on").text
    assert "Piles emptied: 1" in device.go("#/records").text
    assert "Sticks is traditional." in device.go("#/credits").text


def test_it_is_played_by_link():
    ann = Device("#/new/sticks").tap("start:link", "take:2", "send")
    bo = Device().go(ann.sharing.sent[-1]).tap("yes")
    assert "7 sticks." in bo.text
    assert "Lucky for Ann" not in bo.text
    assert "6 sticks." in ann.go(bo.tap("take:1", "send").sharing.sent[-1]).text


def test_it_is_taught():
    device = Device("#/learn/sticks")
    assert "9 sticks." in device.tap("take:1").text
    assert "Well taken." in device.tap("take:2").text


def test_it_is_played_in_a_room():
    room = Room.open("sticks", None, "Ann", "Bo").start()
    room.tap(0, "take:2").wait(600)
    ann, bo = room.phones[0], room.phones[1]
    assert all("7 sticks." in device.text for device in (ann, bo, room.tablet))
    assert ["Lucky for Ann" in device.text for device in (ann, bo, room.tablet)] == [True, False, False]
