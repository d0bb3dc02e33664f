"""What a guest who has the link can and cannot do to a room, or learn from it."""

import zlib
from base64 import b64encode
from dataclasses import replace

import pytest

from game.protocol import TABLE
from game.shapes import to_data
from game.towers.model import CARDS, CAST, Action
from tests.rooms.simulation import ASKED_SIZE, HOST, PRIVATE_SIZE, RELEASE, GuestDevice, World
from ui.rooms.protocol.answers import GRACE
from ui.rooms.protocol.lobby import MOST_PEOPLE
from ui.rooms.protocol.messages import Answer, Bet, Pointer, Report
from ui.rooms.protocol.pace import HEARTBEAT
from ui.rooms.protocol.packing import heading, pack_report
from ui.rooms.protocol.post import Letter
from ui.rooms.protocol.presence import MOST_REPORTS

HANDS = [["attack", "siege", "rest"], ["defend", "siege", "rest"], *[["defend", "rest", "siege"]] * 2]
HEADING = heading(RELEASE, 99)
ATTACK, SIEGE = Action(0, "attack", 1), Action(0, "siege")


def towers(first_move=None, *, guests=4, timer=0, hands=HANDS):
    world = World("towers", guests)
    world.add_seats(4 - guests)
    world.room.arrange(replace(world.room.lobby, timer=timer))
    world.start(first=0, hands=hands, deck=["rest"] * 20)
    world.time.run(600)
    if first_move:
        play(world, first_move)
    return world


def play(world, *actions):
    for action in actions:
        world.at(action.seat).play(action)
        world.time.run(10)


def send_as(world, device, **fields):
    report = replace(device.saved, number=device.saved.number + 1, **fields)
    world.room.on_letter(device.peer, Letter(pack_report(report, RELEASE)))
    world.time.run(10)


def test_a_guest_sees_only_their_own_hand_and_a_latecomer_none():
    world = towers()
    latecomer = GuestDevice(world, "Late")
    world.time.run(1000)
    for seat in range(4):
        hands = world.at(seat).standing.views.own.position.hands
        assert hands == tuple(tuple(HANDS[seat]) if other == seat else None for other in range(4))
    assert latecomer.standing.seat is None
    assert latecomer.standing.views.own == world.match.view(TABLE)


def test_a_guest_cannot_move_for_another_seat():
    world = towers(SIEGE)
    question = world.at(2).standing.private.question
    send_as(world, world.at(2), answer=Answer(question, to_data(Action(1, "pass"))))
    world.time.run(2 * GRACE)
    assert world.match.index == 1


def test_an_illegal_move_is_refused_with_its_cause_and_another_may_follow():
    world = towers()
    play(world, Action(0, "defend"))
    world.time.run(2000)
    assert (world.match.index, world.at(0).unplayed) == (0, ["card_not_held"])
    play(world, ATTACK)
    assert world.match.record.actions == (ATTACK,)


def test_every_letter_sent_again_changes_nothing_even_after_reloads():
    world = towers(SIEGE)
    play(world, Action(1, "siege"), Action(1, "rest"))
    traffic, state = list(world.network.sent), world.room.state
    world.host.reload()
    world.network.offline.add(world.at(2).peer)
    reloaded = world.at(2)
    reloaded.reload()
    for _, sender, own, shared in traffic:
        for peer, text in own.items():
            world.network.listeners[peer].on_letter(sender, Letter(text, shared))
    assert replace(world.room.state, number=0) == replace(state, number=0)
    assert (world.match.index, world.at(1).standing.views.own.index, reloaded.standing) == (3, 3, None)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "{}", f"{RELEASE} ", HEADING + "[]", HEADING + "[" * 900),
        HEADING + '{"number":99,"name":"A"}' + " " * 3000,
        HEADING + '{"number":99,"name":"\\u200b"}',
        HEADING + '{"number":99,"name":"A","face":"<b>"}',
        HEADING + '{"number":"99","name":"A"}',
        HEADING + '{"number":' + "9" * 20 + ',"name":"A"}',
    ],
)
def test_a_malformed_report_changes_nothing(text):
    world = towers()
    state = world.room.state
    world.room.on_letter("stranger", Letter(text))
    assert world.room.state == state


@pytest.mark.parametrize(
    "shared", ["é", "AAAA", b64encode(zlib.compress(b" " * 9**7, wbits=-15)).decode()], ids=len
)
def test_a_malformed_or_bloated_snapshot_changes_nothing(shared):
    world = towers()
    guest, (*_, own, _) = world.at(0), next(sent for sent in reversed(world.network.sent) if sent[1] == HOST)
    standing = guest.standing
    guest.guest.on_letter(HOST, Letter(own[guest.peer], shared))
    assert guest.standing is standing


@pytest.mark.parametrize("twice", ["people", "seats"])
def test_a_lobby_that_has_somebody_twice_changes_nothing(twice):
    world = World("towers", 2)
    guest, lobby = world.guests[0], world.room.lobby
    standing = guest.standing
    world.room.arrange(replace(lobby, **{twice: getattr(lobby, twice) * 2}))
    world.time.run(1000)
    assert guest.standing is standing


def test_guests_follow_a_host_that_could_not_save_and_was_reloaded():
    world = towers()
    last_saved = world.host.saved
    for _ in range(50):
        world.guests[0].guest.emote("cheer")
        world.time.run(1000)
    world.host.saved, world.host.has_lost_saves = last_saved, True
    world.host.reload()
    world.time.run(1000)
    play(world, ATTACK)
    world.time.run(1000)
    assert [guest.standing.views.table.index for guest in world.guests] == [1] * 4


def test_a_guest_heeds_nobody_but_the_host():
    world = towers()
    guest = world.at(3)
    world.network.offline.add(guest.peer)
    play(world, ATTACK)
    *_, own, shared = next(sent for sent in reversed(world.network.sent) if sent[1] == HOST)
    guest.guest.on_letter(world.at(1).peer, Letter(own[guest.peer], shared))
    assert guest.standing.views.own.index == 0


@pytest.mark.parametrize(
    "hand",
    [["rest"] * 3, ["defend", "reflect", "rest"], *(["attack", "siege", card] for card in CARDS)],
    ids=" ".join,
)
def test_the_fullest_hand_and_the_emptiest_make_letters_of_one_size(hand):
    world = World("towers", 8)
    gear = [["gloves", "hat", "shirt", "shoes"]] * 8
    gear[CAST[8].index("assassin")] = ["gloves", "hat", "shirt"]
    hands = [hand, *[["rest"] * 3] * 7]
    rules = dict.fromkeys(("forcing", "strong_gear", "plots", "snatching"), True)  # for the most moves
    world.start(rules, first=0, roles=list(CAST[8]), hands=hands, gear=gear, lives=[2] * 8, deck=["rest"] * 9)
    own = next(own for _, sender, own, _ in reversed(world.network.sent) if sender == HOST)
    assert [len(text) for text in own.values()] == [ASKED_SIZE, *[PRIVATE_SIZE] * 7]


def seen_by(world, seat, answers):
    """What a seat is shown, and when, while the others answer a call."""
    shown = []
    device = world.at(seat)
    device.on_news = lambda _: shown.append((world.time.elapsed, replace(device.standing.snapshot, number=0)))
    play(world, *answers)
    world.time.run(GRACE - 100)
    return shown


def test_nobody_can_tell_a_waiting_card_from_a_waiting_pass():
    card, no_card = (seen_by(towers(SIEGE), 1, [Action(3, do)]) for do in ("siege", "pass"))
    assert card == no_card != []


def test_a_quick_pass_is_not_shown_until_the_call_is_settled_or_the_grace_is_over():
    world = towers(SIEGE)
    play(world, Action(1, "pass"))
    assert world.match.index == 1
    world.time.run(GRACE)
    assert world.match.index == 2
    world = towers(SIEGE)
    play(world, Action(2, "siege"), Action(1, "pass"))
    assert world.match.record.actions[1:] == (Action(1, "pass"), Action(2, "siege"))


def test_a_neighbour_never_takes_the_targets_chance_and_keeps_an_unplayed_card():
    world = towers(ATTACK)
    play(world, Action(2, "defend"))
    world.time.run(2 * GRACE)
    play(world, Action(1, "defend"))
    assert world.match.record.actions[1:] == (Action(1, "defend"),)
    assert (world.at(1).unplayed, world.at(2).unplayed) == ([], [None])


def test_the_timer_passes_at_the_same_moment_whatever_the_hands_hold():
    def moment_of_the_tower(hands):
        world = towers(SIEGE, timer=10, hands=hands)
        world.time.run(20_000, lambda: world.table().position.fallen)
        return world.time.elapsed

    assert moment_of_the_tower(HANDS) == moment_of_the_tower([HANDS[0], *[["rest"] * 3] * 3]) < 13_000


def test_a_held_answer_outlasts_a_reload_of_the_host_and_of_its_guest():
    world = towers(SIEGE)
    play(world, Action(2, "siege"))
    guest = world.at(2)
    guest.reload()
    world.host.reload()
    world.time.run(2000)
    assert guest.guest.has_answered
    play(world, Action(1, "pass"))
    assert (world.match.record.actions[-1], guest.unplayed) == (Action(2, "siege"), [])


def test_only_a_move_that_the_table_can_see_may_be_pointed_at():
    world = towers()
    send_as(world, world.at(0), pointer=Pointer(0, to_data(ATTACK)))
    world.time.run(1000)
    assert world.at(1).standing.snapshot.pointers == ()


def test_a_removed_guest_is_told_so_and_gets_nothing_more():
    world = towers()
    guest = world.at(3)
    world.room.arrange(world.room.lobby.without_person(guest.standing.private.person))
    moment = len(world.network.sent)
    guest.reload()
    play(world, ATTACK)
    world.time.run(5000)
    assert guest.guest.dismissal == "removed"
    assert not [shared for *_, own, shared in world.network.sent[moment:] if guest.peer in own and shared]


def test_a_full_room_and_another_release_are_turned_away_with_the_cause():
    world = World("towers", MOST_PEOPLE)
    late, newer = GuestDevice(world, "Late"), GuestDevice(world, "New", release="ba9876543210")
    world.time.run(3000)
    assert (late.guest.dismissal, newer.guest.dismissal) == ("full", "other_release")
    assert len(world.room.lobby.people) == MOST_PEOPLE
    assert world.host.mismatches


def test_a_guest_waits_for_a_host_who_must_reload():
    world = World("towers", 1)
    newer = GuestDevice(world, "New", release="ba9876543210")
    world.time.run(3000)
    world.host.reload("ba9876543210")
    world.time.run(40_000)
    assert (newer.guest.dismissal, world.guests[0].guest.dismissal) == (None, "other_release")
    assert newer.standing.seat == 1


def test_a_flood_of_reports_costs_the_relays_little():
    world = towers()
    moment, peer = world.time.elapsed, world.at(1).peer
    for number in range(100, 1100):
        world.room.on_letter(peer, Letter(pack_report(Report(number, "A"), RELEASE)))
        world.time.run(10)
    assert world.sent_since(moment)[HOST] <= 6


def test_old_reports_sent_again_do_not_use_up_a_guests_allowance():
    world = towers()
    guest = world.at(0)
    for _ in range(MOST_REPORTS):
        world.room.on_letter(guest.peer, Letter(pack_report(guest.saved, RELEASE)))
    play(world, ATTACK)
    assert world.match.record.actions == (ATTACK,)


def test_whoever_left_during_a_match_is_not_seated_in_the_next():
    world = towers()
    world.at(2).guest.leave()
    world.at(3).guest.set_hidden(is_hidden=True)
    world.time.run(1000)
    assert len(world.room.lobby.seats) == 4
    world.room.arrange(world.room.lobby.for_game("towers"))
    assert [player.name for player in world.room.lobby.players] == ["Guest 0", "Guest 1", "Guest 3"]
    world.guests[2].reload()
    world.time.run(1000)
    assert world.guests[2].standing.seat == 3


def test_a_card_that_was_pointed_at_is_not_pointed_at_in_the_next_match():
    def give_a_clue():
        world.start()
        world.time.run(1000)
        play(world, world.choose(world.match.view(world.match.waiting[0])))

    world = World("rendezvous", 2)
    give_a_clue()
    guesser = world.at(world.match.waiting[0])
    guesser.guest.point(world.table().legal[0])
    world.time.run(1000)
    assert guesser.standing.snapshot.pointers
    give_a_clue()
    assert not guesser.standing.snapshot.pointers
    world.time.run(HEARTBEAT + 1000)
    guesser.guest.emote("cheer")
    world.time.run(1000)
    assert not guesser.standing.snapshot.pointers


def test_letters_from_before_an_upgrade_alarm_nobody_when_they_are_sent_again():
    world = towers(SIEGE)
    traffic = list(world.network.sent)
    for device in (world.host, *world.guests):
        device.reload("ba9876543210")
    world.time.run(5000)
    mismatches = world.host.mismatches
    for _, sender, own, shared in traffic:
        for peer, text in own.items():
            world.network.listeners[peer].on_letter(sender, Letter(text, shared))
    assert [guest.guest.dismissal for guest in world.guests] == [None] * 4
    assert world.host.mismatches == mismatches


@pytest.mark.parametrize(
    "fields",
    [{"bet": Bet(1, 2, "guard")}, {"bet": Bet(0, 1, "guard")}, {"bet": Bet(1, 1, "g" * 200)}],
    ids=["another seat's", "another match's", "too long"],
)
def test_a_bet_counts_only_for_the_guests_own_seat_in_this_match(fields):
    world = towers()
    send_as(world, world.at(1), **fields)
    send_as(world, world.at(3), bet=Bet(1, 3, "siege"))
    assert world.host.bets == {3: "siege"}


@pytest.mark.parametrize(("kind", "target"), [("suspect", 4), ("suspect", -1), ("cheer", 1)])
def test_an_accusation_of_nobody_is_not_passed_on(kind, target):
    world = towers()
    world.at(0).guest.emote(kind, target)
    world.time.run(1000)
    assert world.at(1).standing.snapshot.emotes == ()
