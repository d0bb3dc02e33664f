"""All that Rendezvous gives the app, beyond what the home screen needs."""

from typing import TYPE_CHECKING

from ui.context import Context
from ui.kit.page import CONFIRM, ENABLED, Keys
from ui.kit.screen import Screen
from ui.rendezvous import (
    ending,
    lesson,
    narration,
    options,
    partner,
    play,
    records,
    refusals,
    replay,
    rules,
)
from ui.rendezvous.daily.calendar import Calendar
from ui.rendezvous.daily.opening import open_mission
from ui.rendezvous.setup import starting
from ui.rendezvous.setup.dealer import RendezvousDealer
from ui.rendezvous.setup.screen import SetupScreen
from ui.rendezvous.taps import GuessTap
from ui.table.contract import GameUI

if TYPE_CHECKING:
    from game.link import KeyLink

_KEYS = Keys(
    urgent=("input[type=text]", f"#actions > .main[data-msg={GuessTap.PASS}]"),
    usual=(f"button.card{ENABLED}",),
    prompts=(".banner :is(h2, .banner-text p, .advice)",),
    tab_from={".card[aria-pressed=true]": (CONFIRM,)},
)


def _open_key(link: "KeyLink") -> Screen:
    from ui.rendezvous.key_link import KeyScreen

    return KeyScreen(link)


def _open_two_keys(context: Context) -> Screen:
    from ui.rendezvous.two_keys import TwoKeys

    return TwoKeys(context)


UI = GameUI(
    setup=SetupScreen,
    play=play.Play,
    rules=rules.view,
    other_rules=rules.view_mission_rules,
    lesson=lesson.lesson,
    replay=replay.REPLAY,
    records=records.RECORDS,
    default_start=starting.default_start,
    start_alone=starting.start_alone,
    narrate=narration.narrate,
    verdict=ending.tell_result,
    refusals=refusals.REFUSALS,
    house_rules=options.HOUSE_RULES,
    keys=_KEYS,
    act_out=narration.act_out,
    news=narration.news,
    menu_items=play.menu_items,
    bot_levels=partner.tempers,
    objection_to_bot=partner.objection_to_joining,
    open_key=_open_key,
    routes={"daily": open_mission, "missions": Calendar, "keys": _open_two_keys},
    dealer=RendezvousDealer,
)
