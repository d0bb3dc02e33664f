import re
from dataclasses import replace
from random import Random
from urllib.parse import unquote

import pytest

from game.link import MatchLink
from game.match import Match
from game.rendezvous.model import Action
from game.towers.model import Action as Play
from hanpan.resources import read_asset
from tests.players import rendezvous_guesses, rendezvous_turn
from tests.records import replayed, towers_data
from tests.scenes.props import NAMES, Scene, rendezvous, towers
from tests.ui.device import Device
from ui.sharing.opening import write_link


def link_to(record, kind="move", seat=None):
    return write_link(MatchLink(kind, record, seat), read_asset)


def send(device):
    device.tap("send", "sent_by_hand")
    return device.sharing.sent[-1]


@pytest.fixture
def mina():
    """She has given the first clue, and not sent it yet."""
    device = Device("#/new/rendezvous").tap("name:0=Mina", "name:1=Jun", "first:0", "mode:link", "start")
    rendezvous_turn(device, "2", "voyage")
    return device


def test_a_turn_ends_on_a_message_that_names_the_turn_and_the_clue(mina):
    assert "Not sent yet" in mina.reload().text
    assert "Jun’s turn. Mina gave the clue “voyage” for 2.\nhttps://example.github.io/hanpan/#" in send(mina)
    assert "Send again" in mina.reload().text


def test_an_unsent_clue_can_be_taken_back_after_a_reload(mina):
    assert len(mina.reload().record.actions) == 1
    assert mina.tap("take_back").record.actions == ()


def test_a_reload_does_not_reopen_a_clue_given_on_another_device(mina):
    mina.tap("menu", "share_seat", "copy_link", "close")
    assert not Device().go(mina.sharing.sent[-1]).tap("yes").reload().shows("take_back")


def test_a_reload_does_not_reopen_a_sent_clue(mina):
    jun = Device().go(send(mina)).tap("yes")
    assert not mina.reload().shows("take_back")
    assert not jun.reload().shows("take_back")


def test_the_end_of_guessing_can_be_taken_back_after_a_reload(mina):
    jun = Device().go(send(mina)).tap("yes")
    rendezvous_guesses(jun, "2AA")
    before = jun.record
    assert not jun.reload().shows("take_back")
    assert jun.tap("pass").reload().tap("take_back").record == before


@pytest.mark.parametrize("look", ["share", "send"])
def test_a_link_that_is_only_seen_or_copied_is_not_sent(mina, look):
    assert mina.tap(look, "close").shows("take_back")
    assert "Not sent yet" in mina.text


@pytest.mark.parametrize("then", [(), ("close",)])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_player_who_copied_a_turn_is_asked_on_their_return_if_they_sent_it(mina, then, reloads):
    def come_back():
        mina.away().away()
        return mina.reload() if reloads else mina

    assert "Have you sent" not in come_back().text
    mina.tap("send", *then)
    assert "Have you sent the link?" in come_back().text
    assert "Not sent yet" in mina.tap("close").text
    assert mina.wait(500).shows("take_back")
    come_back().tap("mark_sent")
    assert "Paste Jun’s reply" in come_back().text
    assert not mina.frame.sheet
    assert len(mina.sharing.sent) == 1  # or a copied reply would be gone from the clipboard


def test_leaving_does_not_send_a_clue_that_replaced_the_copied_one(mina):
    rendezvous_turn(mina.tap("send", "close", "take_back"), "2", "journey")
    assert "Not sent yet" in mina.away().text
    assert not mina.frame.sheet


def test_the_menu_opens_a_reply_to_a_turn_that_was_sent_without_our_knowing(mina):
    jun = Device().go(mina.tap("send", "close").sharing.sent[-1]).tap("yes")
    rendezvous_guesses(jun, "2Ap")
    rendezvous_turn(jun.tap("next"), "2", "reply")
    mina.sharing.clipboard = send(jun)
    assert mina.reload().tap("close", "menu", "ask_for_link", "paste_link").record == jun.record


def test_a_notice_about_one_link_does_not_stay_over_the_next(mina):
    mina.sharing.clipboard = send(mina)
    assert "your own link" in mina.tap("ask_for_link").send("close").text
    jun = Device().go(mina.sharing.clipboard).tap("yes")
    rendezvous_guesses(jun, "2Ap")
    rendezvous_turn(jun.tap("next"), "2", "reply")
    mina.sharing.clipboard = send(jun)
    assert "your own link" not in mina.tap("ask_for_link").text


def test_a_rematch_asks_first_while_the_result_is_unsent():
    jun = Device.at(
        Scene(["ask_to_rematch"], rendezvous("en", "2X"), header={"mode": "link", "seat": 1, "sent": 1})
    )
    assert "Mina is still waiting" in jun.text
    jun.tap("send", "sent_by_hand", "rematch")
    assert "setup" in jun.screen


def test_a_result_leads_to_the_rematch_that_has_begun(mina):
    jun = Device().go(send(mina)).tap("yes", "menu", "ask_to_end", "confirm")
    result = send(jun)
    assert mina.go(result).shows("rematch")
    rematch = mina.go(send(jun.tap("rematch", "first:1", "start"))).tap("yes").slot
    assert not mina.go(result).shows("rematch")
    assert f'href="#/play/{rematch}"' in mina.html


def test_a_rematch_says_so_and_is_pasted_at_the_result(mina):
    invitation = send(mina)
    assert "invites you to a game" in mina.sharing.sent[-1]
    jun = Device().go(invitation)
    assert "New game" in jun.text
    jun.tap("yes", "menu", "ask_to_end", "confirm")
    assert not jun.shows("ask_for_link")  # the result comes first
    mina.go(send(jun))
    jun.sharing.clipboard = send(mina.tap("rematch", "first:1", "start"))
    assert "invites you to a rematch" in mina.sharing.sent[-1]
    assert "Rendezvous · Rematch" in jun.tap("ask_for_link:clipboard").text


def test_a_clue_changed_after_its_link_went_out_leaves_one_game_to_continue(mina, monkeypatch):
    withdrawn = mina.tap("send", "close").sharing.sent[-1]
    jun = Device().go(withdrawn).tap("yes")
    assert "tell your partner" in mina.tap("take_back").text
    rendezvous_turn(mina, "3", "harbour")
    monkeypatch.setattr("tests.ui.device.NOW", "2099-01-01T00:00:00+00:00")
    jun.go(send(mina)).tap("go_on")
    live = jun.slot
    assert re.findall(r'href="#/play/([^"]+)"', jun.go("#/").html) == [live]
    assert jun.go("#/games").html.count('href="#/play/') == 2
    assert jun.text.count("Replaced by another version") == 1
    assert f'href="#/play/{live}"' in jun.go(f"#/play/{live.partition('~')[0]}").frame.sheet
    result = send(jun.go(f"#/play/{live}").tap("menu", "ask_to_end", "confirm"))
    for device in (mina.go(result), jun):
        assert "a move that was replaced" in device.go(withdrawn).text
        assert "ending" in device.screen
        assert "#/play/" not in device.go("#/").html
    assert "See how the game ended" in jun.go(f"#/play/{live.partition('~')[0]}").frame.sheet


def test_a_withdrawn_link_opened_late_leaves_both_players_in_the_real_game(mina):
    withdrawn = mina.tap("send", "close").sharing.sent[-1]
    rendezvous_turn(mina.tap("take_back"), "2", "harbour")
    jun = Device().go(send(mina)).tap("yes")
    assert "a move that was replaced" in mina.go(withdrawn).text
    for sender, receiver in ((jun, mina), (mina, jun)):
        rendezvous_guesses(sender.tap(*["end_recap"] * sender.shows("end_recap")), "2Ap")
        rendezvous_turn(sender.tap("next"), "2", "reply")
        receiver.go(send(sender))
    for device in (mina, jun):
        real = device.record
        assert "a move that was replaced" in device.go(withdrawn).text
        assert device.record == real
        assert device.go("#/games").html.count('href="#/play/') == 1


def test_crossed_messages_offer_both_players_the_same_two_versions(mina):
    jun = Device().go(mina.tap("send", "close").sharing.sent[-1]).tap("yes")
    rendezvous_guesses(jun, "2Ap")
    rendezvous_turn(jun.tap("next"), "2", "reply")
    rendezvous_turn(mina.tap("take_back"), "2", "harbour")
    from_mina, from_jun = send(mina), send(jun)
    assert re.search("in this link.*“harbour”.*I had.*“voyage”", jun.go(from_mina).text)
    assert re.search("in this link.*“voyage”.*I had.*“harbour”", mina.go(from_jun).text)
    assert jun.tap("go_on").record == mina.tap("keep_saved").record
    assert jun.frame.sheet is mina.frame.sheet is None
    assert "Tell your partner" in mina.text


def test_the_chosen_version_stays_chosen_although_the_other_went_further(mina, monkeypatch):
    withdrawn = mina.tap("send", "close").sharing.sent[-1]
    jun = Device().go(withdrawn).tap("yes")
    rendezvous_guesses(jun, "2A")
    rendezvous_turn(mina.tap("take_back"), "2", "harbour")
    monkeypatch.setattr("tests.ui.device.NOW", "2099-01-01T00:00:00+00:00")
    jun.go(send(mina)).tap("go_on")
    assert jun.go(withdrawn).record == mina.record
    assert jun.go("#/").html.count('href="#/play/') == 1


def test_an_unsent_tile_can_be_moved_after_its_clue_is_taken_back():
    mina = Device.at(Scene(["next"], rendezvous("en", "2Ap 2Ap"), header={"mode": "link", "seat": 0}))
    before = mina.record
    rendezvous_turn(mina, "2", "harbour")
    assert mina.tap("take_back", "take_back").record == before


def test_the_first_banner_follows_the_invitation():
    mina = Device("#/new/rendezvous").tap("first:1", "mode:link", "start")
    assert "Send them the link" in mina.text
    send(mina)
    assert "Open their reply" in mina.text


def test_a_late_word_that_a_clue_was_sent_does_not_count_for_the_one_in_its_place(mina):
    mina.sharing.outcome, mina.sharing.has_web_share = "shared", True
    mina.tap("share").app.send("send_link")
    late = mina.sharing.answers.pop()
    rendezvous_turn(mina.tap("close", "take_back"), "3", "harbour")
    mina.app.run(late)
    assert "Not sent yet" in mina.wait(0).text


def test_the_lesson_leads_back_to_the_invitation_that_it_came_from(mina):
    link = "#" + send(mina).partition("#")[2]
    jun = Device().go(link).tap("rules").go("#/learn/rendezvous")
    assert [element["href"] for element in jun.elements if "href" in element] == [link]
    jun.go("#/").go("#/learn/rendezvous")
    assert [element["href"] for element in jun.elements if "href" in element] == ["#/new/rendezvous"]


def test_only_a_newcomer_is_greeted_as_one(mina):
    link = send(mina)
    assert "New to it?" in Device().go(link).text
    assert "New to it?" not in Device.at(Scene([], rendezvous("en", "2X"))).go(link).text


def test_by_link_the_clue_must_be_typed():
    device = Device("#/new/rendezvous").tap("first:0", "mode:link", "start")
    assert "Type your clue" in device.why_not("clue")


@pytest.mark.parametrize("outcome", ["cancelled", "failed"])
def test_it_says_sent_or_copied_only_when_it_was(mina, outcome):
    mina.sharing.outcome, mina.sharing.has_web_share = outcome, outcome == "cancelled"
    mina.tap("send")
    assert "Copied" not in mina.text
    assert ("Select the text" in mina.text) == (outcome == "failed")
    assert "https://" in mina.text
    assert "Not sent yet" in mina.tap("close").text


def test_an_unknown_device_is_asked_before_any_secret_and_no_shows_the_public_board(mina):
    link = send(mina)
    guest = Device().go(link)
    assert "It is Jun’s turn. Are you Jun?" in guest.text
    assert guest.storage == {}
    assert (
        "hidden agent" not in guest.tap("go_on").html + guest.tap("board:1").html + guest.tap("board:0").html
    )
    assert not guest.shows("guess")
    assert guest.go(link).tap("yes").shows("guess")


def test_my_own_link_opens_my_own_seat(mina):
    assert "your own link" in mina.go(send(mina)).text
    assert (mina.save.header.seat, mina.shows("guess")) == (0, False)


def test_a_wrong_yes_can_be_mended(mina):
    device = Device().go(send(mina)).tap("yes", "menu", "ask_for_seat:0", "confirm")
    assert "You are Mina" in device.text
    assert not device.shows("guess")


def test_share_gives_the_turn_and_only_the_menu_gives_my_own_seat(mina):
    assert "Jun’s turn" in mina.tap("share").text
    mina.tap("close", "menu", "share_seat", "copy_link")
    assert "For Mina’s eyes only" in mina.sharing.sent[-1]
    assert "Are you Mina?" in Device().go(mina.sharing.sent[-1]).text


def test_the_list_says_whose_turn_it_is(mina):
    slot = mina.slot
    assert "Not sent yet" in mina.go("#/").text
    link = send(mina.go(f"#/play/{slot}"))
    assert "Jun’s turn" in mina.go("#/").text
    assert "Your turn" in Device().go(link).tap("yes").go("#/").text


@pytest.mark.parametrize("ending", ["black agent", "called off"])
def test_home_keeps_a_result_until_it_is_sent(mina, ending):
    jun = Device().go(send(mina)).tap("yes")
    slot = jun.slot
    if ending == "black agent":
        rendezvous_guesses(jun, "2X")
    else:
        jun.tap("menu", "ask_to_end", "confirm")
    assert "Result not sent yet" in jun.go("#/").text
    mina.go(send(jun.go(f"#/play/{slot}")))
    assert "ending" in mina.screen
    assert "Continue" not in jun.go("#/").text + mina.go("#/").text


@pytest.mark.parametrize("order", [1, -1])
def test_of_several_pasted_messages_the_latest_turn_opens(order):
    turns = [rendezvous("en", moves).record for moves in ("2", "2A", "2AA")]
    chat = [link_to(record) for record in turns[::order]] + [link_to(towers(NAMES["en"]).record)]
    assert Device().tap("ask_for_link", f"pasted={' and '.join(chat)}", "open_pasted").record == turns[-1]


def test_a_whole_game_takes_one_message_a_turn_and_the_result_is_sent_too(mina):
    jun = Device().go(first := send(mina)).tap("yes")
    rendezvous_guesses(jun, "2AAp")
    rendezvous_turn(jun.tap("next"), "8", "everything")
    mina.go(send(jun))
    assert [effect.kind for effect in mina.effects] == ["turn-over", "turn-over", "rise"]
    assert "2 of 2 found!" in mina.text
    rendezvous_guesses(mina.tap("end_recap"), "8AAAAAAAA")
    rendezvous_turn(mina.tap("next"), "6", "rest")
    rendezvous_guesses(jun.go(send(mina)).tap("end_recap"), "6AAAAAA")
    assert "Contact made!" in mina.go(send(jun)).text
    assert not mina.shows("send")
    assert "already played on from that link" in jun.go(first).text
    assert "ending" in jun.screen
    assert "already past that link" in mina.go(first).text


def test_a_copied_reply_opens_with_one_tap(mina):
    jun = Device().go(send(mina)).tap("yes")
    rendezvous_guesses(jun, "2Ap")
    assert "You stopped at 1 of 2" in jun.text
    rendezvous_turn(jun.tap("next"), "2", "reply")
    mina.sharing.clipboard = send(jun)
    assert mina.tap("ask_for_link").record == jun.record
    assert "Jun stopped at 1 of 2" in mina.text


@pytest.mark.parametrize(
    ("clipboard", "advice"),
    [
        (None, "Paste into the box yourself"),
        ("", "Paste into the box yourself"),
        ("hunter2", "Copy the message"),
    ],
)
def test_a_clipboard_with_no_link_is_explained_and_never_shown(clipboard, advice):
    device = Device()
    device.sharing.clipboard = clipboard
    assert advice in device.tap("ask_for_link", "paste_link").text
    assert "hunter2" not in device.frame.sheet
    assert advice not in device.tap("pasted=h").text


def test_a_clipboard_that_answers_after_its_sheet_has_closed_opens_nothing(mina):
    device, answers = Device(), []
    device.sharing.paste = answers.append
    device.tap("ask_for_link", "paste_link", "close")
    answers[0](send(mina))
    assert device.address.current in ("", "#/")


def test_a_won_game_is_sent_with_its_rank():
    device = Device.at(Scene(["share", "copy_link"], rendezvous("en", "8AAAAAAAA 8AAAAAAAA")))
    assert "You both win. ★★★★★ Living legends\n" in device.sharing.sent[-1]


def test_histories_that_differ_are_both_kept():
    one, other = rendezvous("en", "2A"), rendezvous("en", "3A")
    device = Device().go(link_to(one.record)).go(link_to(other.record))
    assert "kept in Saved games" in device.text
    further = other.apply(Action(1, "pass"))
    assert (device.go(link_to(further.record)).slot, device.record) == ("scene~2", further.record)
    assert device.go("#/play/scene").record == one.record


def test_a_link_with_a_known_id_but_another_game_replaces_nothing():
    ours = rendezvous("en", "2A").record
    device = Device().go(link_to(ours)).go(link_to(towers(NAMES["en"]).record))
    assert device.go("#/play/scene").record == ours


def test_a_move_link_is_logged_and_seats_everyone_in_the_middle_of_a_call():
    device = Device.at(
        Scene(
            ["share", "share_move", "copy_link", "close"], towers(NAMES["en"], actions=[Play(0, "attack", 1)])
        )
    )
    assert "A link to this game was made" in device.tap("play_here").text
    other = Device().tap("ask_for_link", f"pasted=look! {device.sharing.sent[0]}, ok?", "open_pasted")
    assert other.record == device.record
    assert "cover" in other.tap("seat:1").screen


def test_a_private_screen_has_no_share_button():
    assert not Device.at(Scene(["look"], rendezvous("en"))).shows("share")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda link: link[:-5], "cut short"),
        (lambda link: link[:30] + ("A" if link[30] != "A" else "B") + link[31:], "changed on its way"),
        (lambda link: link + "x" * 200_000, "longer than a link can be"),
        (lambda _link: "#hello", "no Hanpan link"),
        (lambda _link: link_to(replace(rendezvous("en").record, actions=(Action(1, "pass"),))), "Action 1"),
    ],
)
def test_a_bad_link_names_the_cause_and_changes_nothing(damage, cause):
    device = Device.at(Scene([], rendezvous("en", "2")))
    before = dict(device.storage)
    assert cause in device.go(damage(link_to(rendezvous("en", "2A").record))).text
    assert device.storage == before


def test_a_key_goes_to_a_phone_alone_and_behind_a_tap():
    match = rendezvous("en")
    tablet = Device.at(Scene(["look", "key_to_phone"], match))
    phone = Device().go(tablet.sharing.qr_codes[0])
    assert "agent" not in phone.html
    assert phone.tap("turn").html.count("hidden agent") == 8
    assert match.state.boards[1].words[0] not in phone.text
    assert phone.tap("card").html.count("hidden agent") == 7
    assert "agent" not in phone.away().html
    assert phone.tap("turn", "card").html.count("hidden agent") == 8
    assert phone.storage == {}


def test_kakaotalk_is_offered_a_way_out_with_the_whole_link():
    device, link = Device(), link_to(rendezvous("en").record)
    device.sharing.in_kakaotalk = True
    (way_out,) = (e["href"] for e in device.go(link).elements if e.get("href", "").startswith("kakaotalk:"))
    assert "#" not in way_out
    assert unquote(way_out).endswith(f"openExternal?url=https://example.github.io/hanpan/{link}")
    assert "cover" in device.tap("go_on").screen


def test_a_game_too_long_for_a_link_travels_as_a_file():
    deck = Random(1).choices(["attack", "defend", "equip", "reflect", "rest", "siege"], k=60_000)
    match = replayed(
        towers_data(
            setup={"hands": [["rest"] * 3] * 4, "deck": deck, "first": 0}, actions=[{"seat": 0, "do": "rest"}]
        )
    )
    device = Device.at(Scene(["share", "share_move", "save_file"], match))
    other = Device("#/games")
    other.sharing.file = device.sharing.downloads[0].encode()
    assert Match.replay(other.tap("import").go("#/play/test").record) == match


def test_my_other_device_still_has_the_turn_to_send(mina):
    assert not mina.tap("menu", "share_seat", "copy_link", "close").shows("take_back")
    assert "Not sent yet" in Device().go(mina.sharing.sent[-1]).tap("yes").text


def test_only_a_current_move_link_seats_everyone_and_a_turn_link_then_asks_again(mina):
    record, turn = mina.record, send(mina)
    assert mina.go(link_to(replace(record, actions=()))).save.header.mode == "link"
    assert mina.go(link_to(record)).save.header.mode == "table"
    assert mina.go(turn).tap("go_on").save.header.mode == "table"
    assert mina.go(turn).tap("yes").save.header.seat == 1


def test_the_partners_rematch_avoids_the_words_just_played(mina):
    jun = (
        Device(language="ko")
        .go(send(mina))
        .tap("yes", "menu", "ask_to_end", "confirm", "ask_to_rematch", "rematch", "start")
    )
    words = [{word for board in device.record.setup.boards for word in board.words} for device in (mina, jun)]
    assert not words[0] & words[1]
    assert ([player.name for player in jun.record.players], jun.record.setup.language) == (
        ["Jun", "Mina"],
        "en",
    )
    assert jun.go("#/new/rendezvous").tap("start").record.setup.language == "ko"


def test_whoever_makes_a_link_is_told_that_play_is_on_trust():
    match = rendezvous("en", "2")
    assert "on trust" in Device.at(Scene(["share"], match)).text
    assert "on trust" in Device.at(Scene(["share"], match, header={"mode": "link", "seat": 0})).text


def test_an_export_in_kakaotalk_says_why_nothing_may_come_of_it():
    device = Device("#/games")
    assert "KakaoTalk" not in device.tap("export").text
    device.sharing.in_kakaotalk = True
    assert "KakaoTalk" in device.tap("export").text


def test_a_half_made_clue_outlasts_a_tap_on_the_link_but_is_not_shown_to_another_seat():
    link = link_to(rendezvous("en").record, "turn", 0)
    device = Device().go(link).tap("yes", "word=voyage", "count:3")
    assert "voyage 3" in device.go(link).text
    assert "voyage" not in device.tap("menu", "ask_for_seat:1", "confirm").html


@pytest.mark.parametrize(
    ("turns", "news"),
    [
        ("3AAAp 2", "Mina’s turn. Jun found 3 agents. Jun gave the clue “winter” for 2."),
        ("4AAAAp 2Ap 4AAAA 2", "Jun found 4 agents. From now on, Jun will give every clue. Jun gave"),
        ("4AAAAp 2Ap 4AAAA 2A.", "Jun’s turn. Mina found 1, then guessed “"),
        ("4AAAAp 2Ap 4AAAA 2A. 2", "Mina’s turn. Jun gave the clue “festival” for 2."),
    ],
)
def test_the_message_says_how_the_sender_s_guessing_went(turns, news):
    match = rendezvous("en", turns)
    device = Device.at(Scene([], match, header={"mode": "link", "seat": 1 - match.waiting[0], "sent": 1}))
    assert news in send(device)


@pytest.mark.parametrize(("host", "inviter"), [("Mina", "Mina"), ("", "A friend")])
def test_a_guest_whose_name_was_left_blank_is_invited_and_told_what_to_do(host, inviter):
    device = Device("#/apart/rendezvous").tap(f"name:0={host}", "first:0", "start")
    rendezvous_turn(device, "2", "voyage")
    assert "fit the clue" not in device.text
    guest = Device().go(send(device))
    assert f"{inviter} invites you to a game." in guest.text
    assert "Are you" not in guest.text
    assert guest.storage == {}
    assert "Find 2 words that fit the clue." in guest.tap("yes").text
    assert guest.save.header.seat == 1


@pytest.fixture
def to_nobody():
    """Mina has given the first clue, and left her partner's name blank."""
    device = Device("#/new/rendezvous").tap("name:0=Mina", "first:0", "mode:link", "start")
    rendezvous_turn(device, "2", "voyage")
    return device


@pytest.mark.parametrize("watches_first", [False, True])
def test_a_guest_who_was_not_named_names_themselves_on_both_devices(to_nobody, watches_first):
    invitation, guest = send(to_nobody), Device()
    if watches_first:
        guest.go(invitation).tap("go_on")
    assert "You play as Jun" in guest.go(invitation).tap("my_name= Jun ").text
    assert "You are Jun" in guest.tap("yes").text
    assert "You are Jun" in guest.go(invitation).text
    assert "played on" not in guest.text
    rendezvous_guesses(guest, "2AAp")
    rendezvous_turn(guest.tap("next"), "2", "harbour")
    slot = to_nobody.slot
    assert "two versions" not in to_nobody.go(send(guest)).text
    assert (to_nobody.slot, to_nobody.record) == (slot, guest.record)
    assert to_nobody.save.header.player_ids == ("0:mina", "0:jun")
    assert [player.name for player in to_nobody.go(invitation).record.players] == ["Mina", "Jun"]
    assert "You play as Jun" in guest.go(send(to_nobody.go("#/new/rendezvous").tap("first:1", "start"))).text


def test_an_invitation_says_how_it_works_and_names_no_stand_in(to_nobody):
    invitation = send(to_nobody)
    assert "Blue" not in to_nobody.sharing.sent[-1].partition("http")[0]
    assert "you send a link back" in Device().go(invitation).text
    assert "영어 단어로 해요" in Device(language="ko").go(invitation).text


@pytest.mark.parametrize(("name", "cause"), [("mina", "Two players are called"), ("x" * 99, "at most")])
def test_a_guest_s_name_that_cannot_be_used_is_refused_with_its_cause(to_nobody, name, cause):
    guest = Device().go(send(to_nobody)).tap(f"my_name={name}")
    assert cause in guest.why_not("yes")
    assert guest.send("yes").storage == {}


def test_a_link_that_renames_a_player_who_had_a_name_replaces_nothing(mina):
    jun = Device().go(send(mina)).tap("yes")
    rendezvous_guesses(jun, "2AAp")
    own, other = jun.record.players
    slot, before = mina.slot, mina.record
    mina.go(link_to(replace(jun.record, players=(own, replace(other, name="Eve"))), "turn", 0)).tap("yes")
    assert mina.slot != slot
    assert mina.go(f"#/play/{slot}").record == before
