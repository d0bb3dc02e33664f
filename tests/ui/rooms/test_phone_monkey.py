"""A seeded monkey at a tablet and phones whose messages cross. It must meet no fault, secret or stall."""

import os
from random import Random

import pytest

from game.match import Match
from tests.phone_players import assert_only_own_secrets, unguessable
from tests.scenes.props import NAMES, Scene, rendezvous, towers
from tests.ui.room import Room
from tests.ui.test_monkey import check

STEPS = 10 * int(os.environ.get("HANPAN_MONKEY_STEPS", "30"))
# These end the game or the room, and with them the test's point.
AVOIDED = ("ask_to_end", "ask_to_close", "next_game", "about_person", "about_seat", "leave_room", "pair")
MOVES = {"play", "pick", "decline", "let_it_happen", "my_turn", "look", "met", "hide", "hurry", "skip"}
MOVES |= {"next", "card", "clue", "guess", "pass", "board", "show", "play_here"}
GAMES = {
    "towers": (lambda: towers(NAMES["en"][:6], bots=[4]), (0, 1, 3)),
    "rendezvous": (lambda: rendezvous("en"), (1,)),
}


def act(device, rng):
    names = sorted({button["data-msg"] for button in device.controls()} - set(AVOIDED))
    moves = [name for name in names if name in MOVES]
    chance = rng.random()
    if chance < 0.03:
        device.away()
    elif chance < 0.04:
        device.reload()
    elif chance < 0.1 and any(element.get("data-input") == "word" for element in device.elements):
        device.send("word", "", "quagga")
    elif chance < 0.25 or not names:
        device.wait(rng.choice([0, 500, 1500]))
    else:
        button = rng.choice(device.controls(rng.choice(moves if moves and chance < 0.85 else names)))
        device.send(button["data-msg"], button.get("data-arg", ""))


def can_go_on(room):
    """Left alone, either the game moves or somebody who is awaited has a button for it."""
    index = len(room.moves)
    for device in (room.tablet, *room.phones.values()):
        device.send("close")
        for button in device.controls("board"):
            if "main" in button["class"]:
                device.send("board", button["data-arg"])
    match = Match.replay(room.wait(6000).wait(1500).tablet.record)
    devices = [room.tablet, *(room.phones[seat] for seat in match.waiting[:1] if seat in room.phones)]
    offered = {button["data-msg"] for device in devices for button in device.controls()}
    return match.result or match.index > index or offered & (MOVES - {"board"})


@pytest.mark.parametrize("seed", range(int(os.environ.get("HANPAN_MONKEY_SEEDS", "1"))))
@pytest.mark.parametrize("game", GAMES)
def test_monkey(game, seed):
    deal, seats = GAMES[game]
    rng, room = Random(seed), Room(Scene([], unguessable(deal())), *seats, seed=seed)
    for step in range(5 * STEPS):
        if step >= STEPS and room.moves:  # by bad luck the deal alone can take that long
            break
        act(rng.choice([room.tablet, *room.phones.values()]), rng)
        check(room.tablet)
        assert not any("unreadable" in phone.screen for phone in room.phones.values())
        assert step % 25 or can_go_on(room)
    assert room.moves
    for seat in seats:
        assert_only_own_secrets(room.letters_for(room.phones[seat]), seat, room.tablet.record)
