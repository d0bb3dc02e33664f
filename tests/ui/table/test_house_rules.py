"""House rules on a fake device: setting them, their limits, and where they go from there."""

from dataclasses import fields, replace

import pytest

from game.link import MatchLink
from game.match import Match
from game.protocol import TABLE
from game.rendezvous.model import Rules
from game.towers.presets import preset
from hanpan.resources import read_asset
from tests.scenes.props import Scene, rendezvous
from tests.ui.device import Device, Markup
from ui.kit.page import render
from ui.sharing.opening import write_link
from ui.table.options.in_force import has_house_rules, view_rules_in_force


def options(game, *steps):
    return Device(f"#/new/{game}").tap("options", *steps)


def started(device):
    return device.tap("close", "start").record.rules


def in_force(device):
    view = Match.replay(device.record).view(TABLE)
    return has_house_rules(view), Markup(render(view_rules_in_force(view))).words[1:]


@pytest.mark.parametrize("game", ["rendezvous", "towers"])
def test_every_rule_can_be_set_and_is_remembered_and_carried_by_a_link_and_a_rematch(game):
    usual, device = started(options(game)), options(game)
    for button in device.controls("rule_up") + device.controls("rule_switch"):
        device.send(button["data-msg"], button["data-arg"])
    rules = started(device)
    for field in fields(rules):
        value, was = getattr(rules, field.name), getattr(usual, field.name)
        if isinstance(was, bool):
            assert value is not was
        else:
            assert value == ({key: was[key] + 1 for key in was} if isinstance(was, dict) else was + 1)
    guest = Device(write_link(MatchLink("move", device.record), read_asset))
    told = " ".join(in_force(guest)[1])
    assert len(in_force(guest)[1]) >= sum(getattr(rules, field.name) is not False for field in fields(rules))
    assert game != "towers" or "Forcing, Strong gear, Plots, Snatching, Wounds count, Starting cards" in told
    assert guest.go(f"#/new/{game}/{guest.slot}").tap("start").record.rules == rules
    assert device.go(f"#/new/{game}").tap("start").record.rules == rules
    assert started(device.go(f"#/new/{game}").tap("options", "rules_reset")) == usual
    assert in_force(device) == (False, [])


@pytest.mark.parametrize(
    ("game", "steps", "reason"),
    [
        ("rendezvous", ["rule:civilians=1", "rule:civilians=12"], "from 0 to 11, so that every tile"),
        ("rendezvous", ["rule:civilians=-1"], "from 0 to 11"),
        ("rendezvous", ["rule:civilians=2.5"], "whole number"),
        (
            "towers",
            ["rule:rounds=3", "rule:rounds=30"],
            "from 1 to 29, as the round after",
        ),
        ("towers", ["rule:lives=0"], "from 1 to 9"),
        ("towers", ["rule:deck.reflect=21"], "from 0 to 20, so that every chain"),
        ("towers", ["rule:deck.attack=201"], "from 0 to 200"),
        ("towers", ["rule:deck.attack=190"], "the deck needs 31 to 200 cards"),
        ("towers", ["rule:gear_deck.hat=0"], "the Assassin needs one of each"),
    ],
)
def test_a_value_past_a_limit_gets_the_reason_and_changes_nothing(game, steps, reason):
    device = options(game, *steps)
    assert reason in device.text
    assert started(device) == started(options(game))


def test_a_stepper_stops_at_the_limit():
    device = options("rendezvous", "rule:civilians=１０", "rule_up:civilians", "rule_up:civilians")
    assert "from 0 to 11" in device.text
    assert started(device) == Rules(11)


def test_changes_stay_on_top_when_the_preset_or_the_players_change():
    device = options("towers", "rule_up:lives").tap("close", "add:person", "add:person", "preset:even")
    assert "1 house rule" in device.text
    assert device.tap("start").record.rules == replace(preset("even", 6).rules, lives=5)
    assert in_force(device) == (
        True,
        ["The Guards must hold for 8 rounds.", "Everyone starts with 5 lives."],
    )


def test_a_deck_that_more_players_outgrow_stops_the_deal_until_it_is_mended():
    counts = {"attack": 21, "defend": 0, "reflect": 0, "siege": 0, "equip": 0, "rest": 0}
    device = options("towers", *(f"rule:deck.{card}={count}" for card, count in counts.items()))
    assert "With 5 players" in device.tap("close", "add:person").why_not("start")
    assert sum(started(device.tap("options", *["rule_up:deck.siege"] * 4)).deck.values()) == 25


def test_a_difficulty_is_a_preset_and_no_house_rule():
    device = options("rendezvous", "rule:civilians=2").tap("close", "mode:solo", "difficulty:easy", "start")
    assert in_force(device) == (False, ["The stack starts with 11 civilians."])
    assert "house rule" not in device.go(f"#/new/rendezvous/{device.slot}").text


def test_house_rules_are_flagged_in_the_bar_and_head_the_rules_during_play():
    plain = Device("#/new/rendezvous").tap("start")
    assert "House rules" not in plain.frame.regions["bar"]
    assert "in this game" not in plain.tap("rules").frame.sheet.lower()
    device = Device.at(Scene([], rendezvous("en", "2", civilians=3)))
    assert "House rules" in device.frame.regions["bar"]
    assert "House rules in this game" in device.tap("rules").frame.sheet
