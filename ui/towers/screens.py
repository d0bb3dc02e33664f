"""All that Four Towers gives the app, beyond what the home screen needs."""

from ui.kit.page import CONFIRM, ENABLED, Keys
from ui.table.contract import GameUI
from ui.towers import (
    bubbles,
    dealer,
    house_rules,
    lesson,
    moments,
    narration,
    passing,
    play,
    records,
    refusals,
    replay,
    rules,
    setup,
    setup_form,
    terms,
)
from ui.towers.taps import CardTap, PlayTap

_TARGET = f"[data-msg={CardTap.TARGET}]{ENABLED}"
_DECLINE = f"[data-msg={PlayTap.DECLINE}]"
_GEAR = f".gear-option{ENABLED}"
_KEYS = Keys(
    # A seat that may answer comes before the button that passes for everyone.
    usual=(f"button.action-card{ENABLED}", _DECLINE, ".public button.seat:has(.invites)"),
    prompts=(".stage-text > :not(button, .news)", "#prompt", ".meeting .character"),
    groups=(_TARGET, ".fan > button"),
    tab_from={
        ".action-card[aria-pressed=true]": (f"main:has({CONFIRM}[aria-disabled]) {_TARGET}", _GEAR, CONFIRM),
        ".seat[aria-pressed=true]": (_GEAR, CONFIRM),
        ".gear-option:last-child": (CONFIRM,),
        ".action-card": (_DECLINE,),
    },
)


UI = GameUI(
    setup=setup.SetupScreen,
    play=play.Play,
    rules=rules.view,
    lesson=lesson.lesson,
    replay=replay.REPLAY,
    records=records.RECORDS,
    default_start=setup_form.default_start,
    start_alone=setup_form.start_alone,
    narrate=narration.narrate,
    verdict=narration.verdict,
    refusals=refusals.REFUSALS,
    house_rules=house_rules.HOUSE_RULES,
    keys=_KEYS,
    act_out=moments.act_out,
    menu_items=bubbles.view_switch,
    bot_levels=terms.bot_levels,
    dealer=dealer.TowersDealer,
    calls=passing.CALLS,
)
