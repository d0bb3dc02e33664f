"""What Four Towers gives the shared play screen."""

from ui.registry import GameUI
from ui.towers import narration, play, rules, setup, terms

UI = GameUI(
    setup=setup.SCREEN,
    play=play.SCREEN,
    rules=rules.view,
    default_start=setup.default_start,
    narrate=narration.narrate,
    verdict=narration.verdict,
    act_out=narration.act_out,
    progress=lambda view: (view.position.round, view.position.rules.rounds),
    bot_levels=terms.bot_levels,
)
