"""Tells the people at the host's device what happens in the room."""

from game.protocol import AnyView
from ui.context import Context
from ui.kit.i18n import _
from ui.rooms import talk
from ui.rooms.protocol.lobby import Lobby
from ui.rooms.protocol.room import Room


class Announcer:
    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._context, self._lobby = context, lobby
        self.bubbles = talk.Bubbles(context.ports.clock, context.overlay)
        self.bubbles.follow((), lobby, None)
        self._has_warned_of_release = False

    def follow(self, room: Room, table: AnyView | None) -> None:
        before, self._lobby = self._lobby, room.lobby
        self.bubbles.follow(room.chatter.emotes, room.lobby, table)
        for person in room.lobby.people:
            if not (person.is_host or before.person(person.id)):
                self._greet(person.name)

    def _greet(self, name: str) -> None:
        overlay = self._context.overlay
        overlay.cues.append("good")
        if self._lobby.is_playing:
            overlay.notify(
                _("{name} has come to watch. You can give them a seat under Menu → Room.", name=name)
            )
        else:
            overlay.announcements.append(_("{name} has joined.", name=name))

    def warn_of_other_release(self) -> None:
        if not self._has_warned_of_release:
            self._has_warned_of_release = True
            self._context.notify(
                _("Somebody has another version of Hanpan. Reload: the room and its game are kept.")
            )
