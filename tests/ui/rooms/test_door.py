"""Who gets in by a room's link, and what the link tells them."""

from tests.ui.room import Room

REPLACED = "The host has changed the link"


def names(room):
    return [person["name"] for person in room.lobby["people"]]


def knock(room, link, name):
    phone = room.arrive(link).tap(f"my_name={name}", "join")
    room.wait(1500)
    return phone


def test_removing_a_guest_changes_the_link_and_those_who_are_in_stay_in():
    room = Room.open("towers", "Mina", "Jun", "Troll")
    old, jun = room.link, room.devices[1]
    room.tablet.tap(f"about_person:{room.id_of('Troll')}", "remove_person")
    room.wait(1500).tablet.reload()
    jun.reload()
    assert REPLACED in knock(room, old, "Troll again").text
    assert "You are in" in jun.text
    assert names(room) == ["Mina", "Jun"]


def test_a_friend_who_came_by_a_changed_link_gets_in_by_the_new_one():
    room = Room.open("towers", "Mina")
    old = room.link
    room.tablet.tap("ask_for_new_link", "confirm")
    friend = knock(room.wait(), old, "Jun")
    assert REPLACED in friend.text
    friend.go(room.link)
    assert names(room.wait(1500)) == ["Mina", "Jun"]


def test_a_device_that_a_friend_has_given_up_can_be_removed_and_the_link_kept():
    room = Room.open("towers", "Mina", "Jun")
    link = room.link
    room.tablet.tap(f"about_person:{room.id_of('Jun')}", "remove_device")
    assert "You are in" in knock(room.wait(600), link, "Jun").text


def test_the_form_names_the_host_and_the_game_before_any_relay_is_used():
    room = Room.open("rendezvous", "Mina")
    phone = room.arrive(room.link)
    assert "Mina invites you to play Rendezvous" in phone.text
    assert phone.network.loads == 0
    phone.tap("my_name=Jun", "join")
    assert "Mina’s room" in room.wait(600).devices[1].text
    table = Room.open("towers")
    assert "Come and play Four Towers!" in table.arrive(table.link).text
