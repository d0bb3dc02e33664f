"""A monkey at a host and phones whose messages cross. It must meet no fault, secret or stall."""

import pytest

from tests.phone_players import assert_only_own_secrets, unguessable
from tests.scenes.props import NAMES, Scene, rendezvous, towers
from tests.ui.monkey import PATIENCE, STEPS, Monkey, check, free_storage, stored_match
from tests.ui.room import Room
from ui.kit import routes

HOSTED = "hanpan:room:hosted"
ROUNDS = max(STEPS // 15, 1)
MATCHES = {
    "towers": (lambda: towers(NAMES["en"][:6], bots=[4]), (0, 1, 3)),
    "rendezvous": (lambda: rendezvous("en"), (1,)),
}
LOBBIES = {
    "towers with a host who plays": ("towers", "Mina", "Jun", "Harin", "Doyun"),
    "towers round a table": ("towers", None, "Mina", "Jun", "Harin", "Doyun"),
    "rendezvous in sides": ("rendezvous", "Mina", "Jun", "Harin"),
}


def take_a_step(monkey, room, step):
    """Letters wait until their reader next does something, so they cross."""
    step(monkey.rng.choice(room.devices))
    if monkey.rng.random() < 0.2:
        room.wait(500)
    assert not any("unreadable" in device.screen for device in room.devices)


def break_a_connection(monkey, room):
    device = monkey.rng.choice(room.devices)
    match monkey.rng.choice(["offline", "hidden", "relay"]):
        case "offline":
            device.network.nostr.is_online = False
        case "hidden":
            device.network.show(is_visible=False)
        case "relay":
            monkey.rng.choice(list(room.relays.values())).kill()


def mend(room):
    for relay in room.relays.values():
        relay.is_up = True
    for device in room.devices:
        free_storage(device)
        device.network.nostr.is_online = True
        device.network.show(is_visible=True)
    room.wait(1000)


def gather(room, link):
    """Bring back whoever has wandered off. The room's address leads the host to its match, if one is on."""
    slot = room.tablet.storage[HOSTED].partition("\n")[0]
    address = routes.play(slot) if slot else routes.new_room("towers")
    if room.tablet.address.current != address:
        room.tablet.go(address)
    for phone in room.devices[1:]:
        if phone.address.current != link:
            phone.go(link)
        if phone.wait(0).offers("join"):
            phone.tap("my_name=Back", "join")


def make_a_move(monkey, room):
    """Fail unless the match that is on goes on."""
    before = stored_match(room.tablet)
    if before is None or before.header.summary.finished:
        return
    if room.tablet.is_asking():
        room.tablet.send("close")  # the question may be whether to close the room
    for _ in range(PATIENCE * len(room.devices)):
        take_a_step(monkey, room, monkey.play)
        if len(room.tablet.record.actions) > len(before.record.actions):
            return
    pytest.fail("No move could be made:\n" + "\n".join(device.text for device in room.devices))


@pytest.mark.parametrize("game", MATCHES)
def test_a_match_goes_on_through_mishaps_and_each_phone_gets_only_its_own_secrets(game):
    monkey, (deal, seats) = Monkey(game), MATCHES[game]
    room = Room(Scene([], unguessable(deal())), *seats, seed=monkey.seed)
    for _ in range(2 * ROUNDS):
        break_a_connection(monkey, room)
        for _ in range(10):
            take_a_step(monkey, room, monkey.cause_a_mishap if monkey.rng.random() < 0.3 else monkey.play)
        mend(room)
        make_a_move(monkey, room)
    assert room.moves
    for seat in seats:
        assert_only_own_secrets(room.letters_for(room.phones[seat]), seat, room.tablet.record)


@pytest.mark.parametrize("lobby", LOBBIES)
def test_a_room_goes_on_whatever_its_people_tap(lobby):
    monkey, room = Monkey(lobby), None
    for _ in range(ROUNDS):
        if room is None:
            room = Room.open(*LOBBIES[lobby], seed=monkey.rng.random())
            link = room.link
        if room.tablet.offers("start") and monkey.rng.random() < 0.6:
            check(room.tablet.tap("start"))
        break_a_connection(monkey, room)
        for _ in range(60):
            take_a_step(monkey, room, monkey.wander)
        mend(room)
        if HOSTED in room.tablet.storage:
            gather(room, link)
            make_a_move(monkey, room)
        else:
            room = None
