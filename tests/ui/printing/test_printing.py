"""The sets, counted as they are drawn on the sheets."""

import re
from collections import Counter
from html import unescape

import pytest

from game.faces import FACES
from game.link import ListLink
from game.towers.model import CAST, TOWERS
from game.towers.presets import PRESET_NAMES, preset
from hanpan.resources import read_asset
from tests.scenes import scenes
from tests.ui.device import Device
from ui.kit.built_in_words import built_in_words
from ui.sharing.opening import read_link, write_link

TOWERS_SET, RENDEZVOUS_SET = "#/print/towers", "#/print/rendezvous"


def sides(device, which):
    """Give each "recto" or "verso" as rows of the HTML in each place."""
    found = re.findall(rf'class="leaf \w+ {which}">(.*?)<p class="imprint">', device.html)
    rows = (side.partition('<div class="cuts')[0].split('<div class="strip">')[1:] for side in found)
    return [[row.split('<div class="piece">')[1:] for row in side] for side in rows]


def is_empty(place):
    return place.startswith("</div>")


def fronts(device):
    return [face for side in sides(device, "recto") for row in side for face in row if not is_empty(face)]


def cut_out(device):
    """Give the front and back of each piece, after turning the paper over its long edge."""
    pairs = [
        pair
        for front, back in zip(sides(device, "recto"), sides(device, "verso"), strict=True)
        for front_row, back_row in zip(front, back, strict=True)
        for pair in zip(front_row, reversed(back_row), strict=True)
    ]
    assert all(is_empty(front) == is_empty(back) for front, back in pairs)
    return [pair for pair in pairs if not is_empty(pair[0])]


def kind_of(face):
    if "printed-card" in face or "printed-back" in face:
        return re.search(r"art-([\w-]+)", face)[1]
    return re.search(r'class="printed-([^"]+)"', face)[1]


def words_on(faces):
    return [
        unescape(re.search("<strong>(.*?)</strong>", face)[1]) for face in faces if "printed-word" in face
    ]


def all_words(device):
    return words_on(face for pair in cut_out(device) for face in pair)


def with_own_list(words):
    link = write_link(ListLink("Ours", tuple(words)), read_asset)
    device = Device(link).tap("keep").go(RENDEZVOUS_SET).tap("lists", "tick:en")
    return device.tap("tick").send("close")


@pytest.mark.parametrize("seats", CAST)
@pytest.mark.parametrize("name", PRESET_NAMES)
def test_four_towers_has_the_presets_cards_each_with_its_own_back(name, seats):
    rules = preset(name, seats).rules
    device = Device(TOWERS_SET).tap(f"preset:{name}", f"seats:{seats}")
    assert Counter((kind_of(front), kind_of(back)) for front, back in cut_out(device)) == Counter(
        {
            **{(f"position-{role}", "back-position"): CAST[seats].count(role) for role in CAST[seats]},
            **{(f"card-{card}", "back-action"): count for card, count in rules.card_counts.items()},
            **{(f"gear-{gear}", "back-gear"): count for gear, count in rules.gear_counts.items()},
            **{(f"tower-{number}", f"ruin-{number}"): 1 for number in range(1, TOWERS + 1)},
            ("reference", "reference"): seats,
            ("chit life", "chit life"): seats * rules.lives,
            ("chit upcoming", "chit bygone"): rules.rounds,
            **{(f"chit wound {mask}",) * 2: seats - 1 for mask in FACES[:seats] if "sniper" in CAST[seats]},
        }
    )
    guard = next(face for face in fronts(device) if kind_of(face) == "position-guard")
    assert f"round {rules.rounds} ends" in guard


def test_house_rules_reach_the_cards_and_the_printed_rules():
    device = Device(TOWERS_SET).tap("options", "rule:deck.rest=9", "rule:lives=7", "close")
    kinds = Counter(map(kind_of, fronts(device)))
    assert (kinds["card-rest"], kinds["chit life"]) == (9, 6 * 7)
    assert "Everyone starts with 7 lives." in device.text


def test_the_cards_say_what_the_rulings_in_force_do():
    device = Device(TOWERS_SET)
    rulings = ("strike two towers", "Starts with: Defend", "Pay 1 life", "Supplies", "chit wound")
    assert [text for text in rulings if text not in "".join(fronts(device))] == []
    switches = ("strong_gear", "starting_cards", "forcing", "wounds_count")
    device.tap("options", *(f"rule_switch:{name}" for name in switches), "rule:supply_rounds=0", "close")
    assert [text for text in rulings if text in "".join(fronts(device))] == []


def test_a_deck_too_small_for_the_players_is_not_printed():
    device = Device(TOWERS_SET).tap("seats:4", "options", "rule:deck.attack=22")
    device.tap(*(f"rule:deck.{card}=0" for card in ("defend", "equip", "reflect", "rest", "siege")))
    assert device.tap("close").offers("print")
    assert "the deck needs" in device.tap("seats:8").why_not("print")


def test_rendezvous_has_its_tiles_and_sound_keys():
    pieces = cut_out(Device(RENDEZVOUS_SET))
    tiles = [pair for pair in pieces if "printed-emblem" in pair[0]]
    assert Counter((kind_of(front), kind_of(back)) for front, back in tiles) == {
        ("emblem red", "emblem red"): 8,
        ("emblem blue", "emblem blue"): 8,
        ("emblem neutral", "emblem neutral"): 7,
        ("emblem red masked", "emblem blue masked"): 1,
        ("emblem sinister", "emblem sinister"): 1,
    }
    keys = [pair for pair in pieces if "printed-key" in pair[0]]
    assert Counter((kind_of(front), kind_of(back)) for front, back in keys) == {
        ("key red", "emblem red"): 12,
        ("key blue", "emblem blue"): 12,
    }
    layouts = {tuple(re.findall(r'<span(?: class="(\w+)")?>', front)) for front, _back in keys}
    assert len(layouts) == 24
    assert all(Counter(layout) == {"contact": 8, "sinister": 1, "": 16} for layout in layouts)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_packs_printed_on_different_days_hold_each_word_once(language):
    wanted, printed = built_in_words(language, read_asset).in_use, []
    for pack in range(-(-len(wanted) // 216)):
        printed += all_words(Device(RENDEZVOUS_SET, language=language).tap(*["pack:1"] * pack))
    assert sorted(printed) == sorted(wanted)


@pytest.mark.parametrize(("length", "cards"), [(3, 3), (99, 99), (100, 50), (101, 51)])
def test_an_own_list_shares_cards_only_while_fifty_are_left(length, cards):
    words = ["<b>bold</b> & co", *(f"word{number}" for number in range(1, length))]
    device = with_own_list(words)
    assert sorted(all_words(device)) == sorted(words)
    assert len(words_on(fronts(device))) == cards
    assert ("add these to others" in device.text) == (cards < 50)


def test_a_list_made_on_the_way_is_the_one_printed():
    device = Device(RENDEZVOUS_SET).tap(
        "lists", "to_lists:new", "list_name=Ours", "list_text=kiwi, mango, plum"
    )
    assert sorted(all_words(device.tap("save"))) == ["kiwi", "mango", "plum"]


def test_fronts_only_loses_no_face_that_is_played_with():
    device = Device(RENDEZVOUS_SET)
    words = all_words(device)
    device.tap("sides:fronts")
    assert not sides(device, "verso")
    assert sorted(words_on(fronts(device))) == sorted(words)
    assert {"emblem red masked", "emblem blue masked"} <= set(map(kind_of, fronts(device)))
    assert Counter(map(kind_of, fronts(device.go(TOWERS_SET))))["reference"] == 2 * 6


@pytest.mark.parametrize(("address", "designer"), [(TOWERS_SET, "screat100"), (RENDEZVOUS_SET, "honeybee")])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_side_credits_the_designer(address, designer, language):
    device = Device(address, language=language)
    imprints = re.findall('<p class="imprint">(.*?)</p>', device.html)
    assert len(imprints) == 2 * len(sides(device, "recto")) > 0
    assert all(designer in imprint for imprint in imprints)


@pytest.mark.parametrize(("language", "paper"), [("en-US", "letter"), ("en-GB", "a4"), ("ko", "a4")])
def test_the_paper_starts_as_the_regions(language, paper):
    assert f'class="proofs {paper}"' in Device(RENDEZVOUS_SET, language=language).html


def test_print_needs_something_ticked():
    device = Device(RENDEZVOUS_SET).tap("part:words", "part:tiles", "part:keys", "print")
    assert (device.sharing.printings, fronts(device)) == (1, [])
    assert device.tap("part:rules").why_not("print") == "Tick something to print."


def test_the_rules_stay_open_while_the_print_dialog_takes_the_focus():
    device = Device.at(scenes("en")["rendezvous-clue"]).tap("rules", "print").away()
    assert device.sharing.printings == 1
    assert "rulebook" in device.frame.sheet


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_phone_gets_its_own_key_and_the_dealer_sees_neither(language):
    dealer = Device("#/keys", language=language).tap("colour:1")
    red, blue = (read_link(url, read_asset) for url in dealer.sharing.qr_codes)
    assert (red.seat, blue.seat) == (0, 1)
    assert red.key != blue.key
    assert "agent" not in {name for one in dealer.elements for name in one.get("class", "").split()}
    assert read_link(dealer.tap("send_key", "copy_link").sharing.sent[0], read_asset) == blue
    phone = Device().go(dealer.sharing.qr_codes[0]).tap("turn")
    agents = [int(card["data-arg"]) for card in phone.controls("card")]
    assert agents == [card for card, mark in enumerate(red.key) if mark == "A"]
    assert read_link(dealer.go("#/keys").sharing.qr_codes[-1], read_asset).key != red.key


def test_the_list_of_the_last_game_is_the_one_offered():
    words = [f"word{number}x" for number in range(60)]
    device = Device("#/new/rendezvous").tap("words:own", "to_lists:new", f"list_text={', '.join(words)}")
    device.tap("save", "start").reload()
    assert sorted(all_words(device.go(RENDEZVOUS_SET))) == sorted(words)


def test_the_first_list_ticked_replaces_the_built_in_one_and_later_ones_are_mixed():
    link = write_link(ListLink("Ours", ("kiwi", "mango")), read_asset)
    device = Device(link).tap("keep").go(RENDEZVOUS_SET).tap("lists", "tick")
    assert sorted(all_words(device)) == ["kiwi", "mango"]
    assert len(all_words(device.tap("tick:en"))) == 216


@pytest.mark.parametrize("address", [TOWERS_SET, RENDEZVOUS_SET])
def test_the_printed_rules_do_not_speak_of_the_app(address):
    rules = Device(address).frame.regions["proofs"].partition('class="rulebook"')[2]
    assert "House rules" in rules
    assert not re.findall(r"(?i)\b(?:more options|warning|tap|screen|tablet|button)\b", rules)
