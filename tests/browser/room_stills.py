"""The screens of a room that need several devices, which a scene does not have."""

from tests.browser.stills import still_on
from tests.phone_players import finish_towers
from tests.scenes.props import ALIKE_NAMES, CLUES, LONG_NAMES, NAMES
from tests.ui.room import Room


def room_stills(language):
    stills = {}

    def keep(name, device):
        stills[f"room-{name}"] = still_on(device.send("language", language))
        device.send("language", "en")

    _visit_towers([*ALIKE_NAMES[language][:2], LONG_NAMES[language][2], *NAMES[language][3:5]], keep)
    _visit_rendezvous(NAMES[language][:4], CLUES[language][0], keep)
    return stills


def _leaves_a_phone_idle(match, phones):
    """Whether a call is open that waits for one phone and not for another."""
    return match.state.call and match.waiting[0] in phones and phones.keys() - set(match.waiting)


def _visit_towers(names, keep):
    room = Room.open("towers", None, *names, seed=1)
    host, guest, *_others = room.devices
    keep("host", host.tap("add_bot", "timer:40"))
    keep("new-link", host.tap("ask_for_new_link"))
    host.tap("close")
    keep("invited", room.arrive(room.link))
    keep("guest", room.wait(600).devices[1])
    watcher = room.start().join("Watcher")
    match = finish_towers(room, until=lambda match: _leaves_a_phone_idle(match, room.phones))
    keep("emotes", watcher.tap("say"))
    watcher.tap("accuse:2")
    room.wait(1500)
    keep("watching", watcher)
    keep("table", host)
    keep("answering", room.phones[match.waiting[0]])
    keep("waiting", next(phone for seat, phone in room.phones.items() if seat not in match.waiting))
    keep("people", host.tap("menu", "phones"))
    keep("person", host.tap(f"about_person:{room.id_of(names[3])}"))
    keep("hand-over", host.tap("to_bot").wait(500))
    idle = next(phone for seat, phone in room.phones.items() if seat not in match.waiting)
    for socket in idle.network.nostr.sockets:
        socket.drop()
    keep("reconnecting", idle.wait(0))
    host.tap("close", "menu", "ask_to_end", "confirm")
    room.wait(1500)
    keep("ending-host", host)
    keep("ending-guest", guest)


def _visit_rendezvous(names, clue, keep):
    room = Room.open("rendezvous", *names, seed=1)
    keep("teams", room.tablet)
    keep("words", room.tablet.tap("see_words"))
    room.tablet.tap("close")
    keep("guest-of-a-team", room.devices[1])
    keep("invited-by-name", room.arrive(room.link))
    room.start()
    giver = next(device for device in room.devices if device.shows("clue"))
    keep("giving", giver)
    keep("teammate", [device for device in room.devices if device.shows("clue")][-1])
    giver.tap(f"word={clue}", "clue")
    guesser = next(device for device in room.wait(1500).devices if device.offers("card"))
    guesser.tap("card:7")
    room.wait(1500)
    keep("guessing", guesser)
    keep("pointed", giver)
