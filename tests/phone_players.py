"""People who play with phones, and a spy on the relays. It all works on fake devices and on pages alike."""

import json
from dataclasses import replace
from random import Random

from game.match import Match
from game.protocol import TABLE
from game.record import record_from_data
from game.shapes import to_data
from game.towers import bot
from tests.players import TowersParty, towers_taps
from tests.scenes.props import cards_of
from ui.rooms.protocol.packing import unpack_news
from ui.rooms.protocol.post import Letter
from ui.rooms.protocol.sealed import KEY_LENGTH
from ui.rooms.protocol.views import read_views, view_to_data


def unguessable(match):
    """With an id and a seed that turn up in no message by chance."""
    return Match.replay(replace(match.record, id="secret-id", seed="secret-seed"))


def finish_towers(room, until=lambda match: match.result):
    """A room has a `tablet`, `phones` by seat, and `reach(index)`, which waits for all to get so far."""
    rng, party, answered = Random(0), TowersParty(room.tablet), set()
    while not until(match := Match.replay(room.tablet.record)):
        seat, screen = match.waiting[0], room.tablet.screen
        action = bot.choose(match.view(seat), "sharp", rng)
        if screen & {"hand", "cover"}:
            room.tablet.tap("hide")
            continue
        if seat in room.phones:
            _answer_by_phone(room, match, rng, answered)
        elif match.record.players[seat].bot:
            pass
        elif action.do == "pass":
            party.tap("let_it_happen")
            party.confirm_if_asked()
        else:
            party.tap(*([f"seat:{seat}", "look"] if match.state.call else ["my_turn"]))
            party.carry_out(match, action)
        room.reach(match.index + 1)
    return match


def _answer_by_phone(room, match, rng, answered):
    """Everybody who is asked answers at once, the last in line first, so that none is cut short."""
    asked_at = match.index
    while asked_at and match.record.actions[asked_at - 1].do == "pass" and match.state.call:
        asked_at -= 1
    for seat in reversed(match.waiting):
        if seat in room.phones and (asked_at, seat) not in answered:
            answered.add((asked_at, seat))
            action = bot.choose(match.view(seat), "sharp", rng)
            phone = room.phone_for(seat, match).tap(*towers_taps(match, action))
            if action.do == "pass" and phone.is_asking():
                phone.tap("confirm")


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
        match = move(giver, *opening, *meant, "word=quagga", "clue")
        for step in turn[1:]:
            taps = ["pass"] if step == "p" else [f"card:{cards_of(match, giver, step)[0]}", "guess"]
            match = move(1 - giver, *taps)
    return match


def opened_with(decrypt, secret, events):
    """Try a guest's key on every part of every event, each an author and a content, and keep what opens."""
    letters = []
    for author, content in events:
        parcel = json.loads(content) if content.startswith("{") else {"own": {"": content}}
        for part in parcel["own"].values():
            if text := decrypt(secret, author, part):
                shared = decrypt(text[:KEY_LENGTH], author, parcel["shared"]) if "shared" in parcel else ""
                letters.append(Letter(text[KEY_LENGTH:], shared))
    return letters


def assert_only_own_secrets(letters, seat, record):
    """Each letter holds the table's view and at most that seat's own, until the match is over."""
    moments = [Match.replay(replace(record, actions=(), ended_early=False))]
    for action in record.actions:
        moments.append(moments[-1].apply(action))
    own_views = 0
    for letter in letters:
        private, snapshot, events = news = unpack_news(letter, letter.own.partition(" ")[0])
        if snapshot and snapshot.record:
            assert Match.replay(record_from_data(snapshot.record)).result
            continue
        assert not [secret for secret in (record.seed, record.match_id) if secret in f"{private}{snapshot}"]
        if snapshot and snapshot.view:
            match = moments[snapshot.view["index"]]
            assert snapshot.view == view_to_data(match.view(TABLE))
            assert list(map(json.loads, events)) == to_data(match.events)
            assert private.view is None or read_views(news).own == match.view(seat)
            own_views += private.view is not None
    assert bool(own_views) == (seat is not None)
