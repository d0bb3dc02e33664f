"""The settings that a match's menu offers."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import cast

from htpy import Node

from ui.context import Context
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.messages import AppTap, Handler, Msg, on
from ui.kit.widgets import setting
from ui.store.settings import Speed


class Tap(StrEnum):
    SOUND = auto()
    SPEED = auto()
    BANTER = auto()


def preference_handler(context: Context) -> Handler:
    def update(msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.SOUND:
                context.settings = replace(context.settings, sound=msg.arg == "on")
                context.overlay.cues.append("good")
            case Tap.SPEED:
                context.settings = replace(context.settings, speed=cast("Speed", msg.arg))
            case Tap.BANTER:
                context.settings = replace(context.settings, banter=msg.arg == "on")

    return on(Tap, update)


def view_preferences(context: Context, *, has_bots: bool = False) -> Node:
    switch = {"on": _("On"), "off": _("Off")}
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    return [
        setting(_("Language"), AppTap.LANGUAGE, LANGUAGES, current_language()),
        setting(_("Sound and vibration"), Tap.SOUND, switch, "on" if context.settings.sound else "off"),
        has_bots and setting(_("Speed of the bots"), Tap.SPEED, speeds, context.settings.speed),
    ]


def view_banter_switch(context: Context) -> Node:
    switch = {"on": _("Chatty"), "off": _("Silent")}
    return setting(_("Bots’ table talk"), Tap.BANTER, switch, "on" if context.settings.banter else "off")
