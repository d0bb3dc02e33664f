"""People who play with phones, and a spy on their wires. It all works on fake devices and on pages alike."""

import json
from dataclasses import replace
from random import Random

from game.match import Match
from game.protocol import EVERYONE
from game.shapes import to_data
from game.towers import bot
from tests.players import TowersParty, towers_taps
from tests.scenes.props import cards_of


def unguessable(match):
    """With an id and a seed that turn up in no message by chance."""
    return Match.replay(replace(match.record, id="secret-id", seed="secret-seed"))


def finish_towers(room, until=lambda match: match.result):
    """A room has a `tablet`, `phones` by seat, and `reach(index)`, which waits for all to get so far."""
    rng, party = Random(0), TowersParty(room.tablet)
    while not until(match := Match.replay(room.tablet.record)):
        seat, screen = match.waiting[0], room.tablet.screen
        action = bot.choose(match.view(seat), "sharp", rng)
        if "hand" in screen:
            room.tablet.tap("hide")
            continue
        if seat in room.phones:
            phone = room.phone_for(seat, match).tap(*towers_taps(match, action))
            if action.do == "pass" and phone.is_asking():
                phone.tap("decline:really")
        elif match.record.players[seat].bot:
            pass
        elif action.do == "pass":
            party.tap("let_it_happen")
            party.confirm_if_asked("let_it_happen")
        else:
            party.tap(*([f"seat:{seat}", "look"] if match.state.call else ["my_turn"]))
            party.carry_out(match, action)
        room.reach(match.index + 1)
    return match


def play_rendezvous(room, turns):
    """Both on phones. The turns are spelled as for `scenes.rendezvous`."""

    def move(seat, *taps):
        match = Match.replay(room.tablet.record)
        room.phone_for(seat, match).tap(*taps)
        room.reach(match.index + 1)
        return Match.replay(room.tablet.record)

    match = Match.replay(room.tablet.record)
    for turn in turns.split():
        giver = match.state.giver
        opening = ["next"] if match.index else []
        if match.state.phase == "place":
            match, opening = move(giver, *opening, f"card:{cards_of(match, giver, '.')[-1]}", "place"), []
        meant = [f"card:{card}" for card in cards_of(match, giver, "A")[: int(turn[0])]]
        match = move(giver, *opening, *meant, "clue")
        for step in turn[1:]:
            taps = ["pass"] if step == "p" else [f"card:{cards_of(match, giver, step)[0]}", "guess"]
            match = move(1 - giver, *taps)
    return match


def assert_only_own_secrets(traffic, seat, record):
    """Each message is that seat's own view at some moment, and nothing more until the match is over."""
    assert not [text for text in traffic if record.seed in text or record.match_id in text]
    moments = [Match.replay(replace(record, actions=(), ended_early=False))]
    for action in record.actions:
        moments.append(moments[-1].apply(action))
    seatings = [news["seating"] for news in map(json.loads, traffic) if "seating" in news]
    assert len(seatings) > 1
    for seating in seatings:
        view = seating["view"]
        match = moments[view["index"]]
        own = to_data(match.view(EVERYONE if match.result else seat))
        assert view | {"events": None} == own | {"events": None}
        assert all(event in own["events"] for event in view["events"])
        if not match.result:
            secrets = view["position"].get("hands") or view["position"]["keys"]
            assert [other for other, secret in enumerate(secrets) if secret is not None] == [seat]
