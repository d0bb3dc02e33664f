"""By link, no look goes untold, no ending arrives unasked, and nothing is called what it is not."""

import re
from dataclasses import replace

import pytest

from game.towers.model import Action as Play
from tests.players import rendezvous_guesses, rendezvous_turn
from tests.scenes.props import NAMES, Scene, everyone_met, rendezvous, towers
from tests.ui.by_link.test_links import link_to, send
from tests.ui.device import Device
from tests.ui.room import Room

LATER = "2099-01-01T00:00:00+00:00"
TOLD = "A device took Mina’s seat, and showed its secrets."


def invite(*names):
    device = Device("#/new/rendezvous").tap(*names, "first:0", "mode:link", "start")
    rendezvous_turn(device, "2", "voyage")
    return device


def reply(device):
    if device.shows("end_recap"):
        device.tap("end_recap")
    rendezvous_guesses(device, "2Ap")
    rendezvous_turn(device.tap("next"), "2", "reply")
    return send(device)


def finish(mina, jun):
    mina.go(send(jun.tap("menu", "ask_to_end", "confirm")))


@pytest.fixture
def mina():
    return invite("name:0=Mina", "name:1=Jun")


@pytest.fixture
def invitation(mina):
    return send(mina)


@pytest.fixture
def jun(invitation):
    return Device().go(invitation).tap("yes")


def test_a_look_from_the_wrong_seat_reaches_the_partner_once(mina, jun):
    jun.tap("menu", "ask_for_seat:0")
    assert "next link" in jun.text
    jun.tap("confirm", "menu", "ask_for_seat:1", "confirm")
    message = reply(jun.reload())
    assert TOLD in mina.go(message).frame.notices
    assert TOLD in mina.tap("log").text
    assert TOLD not in jun.go(reply(mina.tap("close"))).frame.notices


def test_a_watcher_who_takes_both_seats_is_told_on(mina, invitation):
    watcher = Device().go(invitation).tap("go_on", "menu", "ask_for_seat:0", "confirm")
    assert TOLD in mina.go(reply(watcher.tap("menu", "ask_for_seat:1", "confirm"))).text


def test_a_look_by_way_of_a_move_link_is_told_too(mina, jun, invitation):
    jun.go(link_to(jun.record)).go(invitation).tap("yes")
    assert TOLD in mina.go(reply(jun)).text


def test_a_look_is_told_with_the_result(mina, jun):
    finish(mina, jun.tap("menu", "ask_for_seat:0", "confirm", "menu", "ask_for_seat:1", "confirm"))
    assert TOLD in mina.text


def test_an_honest_game_tells_of_no_look(mina, jun):
    assert "secret" not in mina.go(reply(jun)).tap("log").frame.sheet


@pytest.mark.parametrize("ending", ["called off", "black agent"])
def test_an_ending_from_an_earlier_point_is_a_fork(mina, jun, invitation, ending, monkeypatch):
    jun.go(reply(mina.go(reply(jun))))
    other = Device().go(invitation).tap("yes")
    if ending == "called off":
        other.tap("menu", "ask_to_end", "confirm")
    else:
        rendezvous_guesses(other, "2X")
    live = mina.record
    mina.go(send(other))
    assert "ending" not in mina.screen
    assert "shows every secret" in mina.text
    assert mina.tap("keep_saved").record == live
    latest = reply(jun)
    assert mina.go(latest).record == jun.record

    monkeypatch.setattr("tests.ui.device.NOW", LATER)
    assert other.go(reply(mina)).tap("go_on").record == mina.record
    assert "every secret was shown" in mina.go(reply(other)).text


def test_sharing_an_old_game_again_keeps_its_date(mina, jun, monkeypatch):
    finish(mina, jun)
    played = jun.save.header.saved
    monkeypatch.setattr("tests.ui.device.NOW", LATER)
    jun.tap("share", "copy_link", "sent_by_hand")
    assert jun.save.header.saved == played


def test_a_game_with_another_friend_of_the_same_name_is_no_rematch():
    host = invite()
    send(host)
    other_game = host.slot
    host.go("#/new/rendezvous").tap("first:1", "start")
    finish(host, Device().go(send(host)).tap("yes"))
    assert host.shows("rematch")
    assert other_game not in host.html
    assert "invites you to a game" in send(host.go("#/new/rendezvous").tap("first:1", "start"))


def test_a_stranger_s_invitation_with_the_same_names_is_no_rematch(mina, jun):
    finish(mina, jun)
    assert "Rematch" not in jun.go(send(invite("name:0=Mina", "name:1=Jun"))).text


def test_two_crossing_rematches_settle_on_one(mina, jun, monkeypatch):
    finish(mina, jun)
    from_mina, from_jun = (send(one.tap("rematch", "first:1", "start")) for one in (mina, jun))
    monkeypatch.setattr("tests.ui.device.NOW", LATER)
    for device, link in ((mina, from_jun), (jun, from_mina)):
        if device.go(link).shows("yes"):
            device.tap("yes")
    assert mina.record == jun.record
    names = [mina.record.players[device.save.header.seat].name for device in (mina, jun)]
    assert names == ["Mina", "Jun"]
    for device in (mina, jun):
        assert len(re.findall('href="#/play/', device.go("#/").html)) == 1


def test_a_result_in_another_browser_asks_who_is_there(mina, jun):
    finish(mina, jun)
    other = Device().go(jun.sharing.sent[-1])
    assert "Who are you?" in other.text
    assert other.tap("i_am:0").save.header.seat == 0
    assert not other.shows("send")
    assert Device().go(jun.sharing.sent[-1]).tap("go_on").save.header.seat is None


def test_the_share_sheet_s_answer_does_not_mean_sent(mina):
    mina.sharing.has_web_share = True
    assert "Have you sent the link?" in mina.tap("send").text
    assert "Not sent yet" in mina.tap("close").text
    assert "Send again" in mina.tap("send", "mark_sent").text


def test_a_clipboard_that_gives_nothing_is_not_called_empty():
    device = Device()
    device.sharing.clipboard = ""
    assert "You have not copied" not in device.tap("ask_for_link", "paste_link").text
    assert "into the box" in device.text


def test_my_other_device_knows_that_the_turn_was_sent(mina, invitation):
    mina.tap("menu", "share_seat", "copy_link")
    assert "Send again" in Device().go(mina.sharing.sent[-1]).tap("yes").text


def alone_with_bots():
    match = towers(NAMES["en"][:4], range(1, 4), [Play(0, "double_siege")])
    return Device.at(Scene([], match, header=everyone_met(1)))


def test_a_move_takes_suspicions_and_looks_along():
    device = alone_with_bots().tap("deeds:2", "mark:siege", "share", "share_move", "copy_link")
    assert "Siege?" in Device().go(device.sharing.sent[-1]).text
    table = Device.at(Scene(["seat:2", "look", "hide"], towers(NAMES["en"][:4]), header=everyone_met(4)))
    table.tap("share", "share_move", "copy_link")
    assert "Harin took a private look" in Device().go(table.sharing.sent[-1]).tap("log").text


def test_a_game_that_was_moved_stands_still_until_it_is_taken_up_again():
    device = alone_with_bots().tap("share", "share_move", "copy_link", "close")
    before = device.record
    assert device.wait(10_000).reload().wait(10_000).record == before
    assert device.tap("play_here").wait(10_000).record != before


def test_a_match_that_phones_are_playing_cannot_be_moved_from_under_them():
    room = Room(Scene([], towers(NAMES["en"][:4]), header=everyone_met(4)), 0)
    assert room.tablet.shows("menu")
    assert not room.tablet.shows("share")


def test_a_game_that_is_moved_back_goes_on():
    device = alone_with_bots().tap("share", "share_move", "copy_link")
    other = Device().go(device.sharing.sent[-1]).tap("share", "share_move", "copy_link")
    assert not device.go(other.sharing.sent[-1]).shows("play_here")


def test_a_take_back_outlasts_a_reload_but_not_a_look():
    call = Scene(["let_it_happen"], towers(NAMES["en"][:4], actions=[Play(0, "attack", 1)]))
    assert Device.at(call).reload().tap("take_back").record == call.match.record
    assert not Device.at(call).tap("seat:2", "look").reload().shows("take_back")


def test_a_tile_can_be_moved_after_a_reload_unless_the_table_has_seen_it():
    match = rendezvous("en", "2Ap 2Ap")
    card = match.state.keys[0].rindex(".")
    placed = Scene(["look", f"card:{card}", "place"], match)
    assert Device.at(placed).reload().tap("look", "take_back").record == match.record
    assert not Device.at(placed).reload().tap("hide", "next", "look").shows("take_back")


def test_a_seat_is_handed_to_a_bot_of_the_chosen_level():
    match = towers(NAMES["en"][:4], [3])
    players = (*match.record.players[:3], replace(match.record.players[3], bot="casual"))
    match = replace(match, record=replace(match.record, players=players))
    asking = Scene(["menu", "ask_to_hand_over:1"], match, header=everyone_met(3))
    assert Device.at(asking).tap("confirm").record.players[1].bot == "casual"
    assert Device.at(asking).tap("confirm:1").record.players[1].bot == "sharp"


def test_a_hit_can_be_taken_back_although_a_bot_plays_next():
    match = towers(NAMES["en"][:4], [1], [Play(0, "attack", 3)])
    device = Device.at(Scene(["let_it_happen"], match)).wait(1500)
    assert device.shows("hurry")
    assert device.tap("take_back").record == match.record


def giving_by_link(device):
    device.go("#/new/rendezvous").tap("first:0", "mode:link", "start")
    rendezvous_turn(device, "2", "voyage")
    return device.slot


def test_copying_one_turn_does_not_make_the_app_forget_another():
    device = Device()
    first = giving_by_link(device)
    device.tap("send", "close")
    giving_by_link(device)
    assert "Have you sent the link?" in device.tap("send").go(f"#/play/{first}").text


def test_a_turn_whose_code_was_shown_is_taken_back_with_a_warning_even_after_a_reload():
    device = Device()
    giving_by_link(device)
    assert "tell your partner" in device.tap("share", "show_qr").reload().tap("take_back").text
