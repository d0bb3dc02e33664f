"""What Rendezvous gives the shared play screen."""

from game.rendezvous.model import AGENTS
from game.rendezvous.view import RendezvousView
from ui.registry import GameUI
from ui.rendezvous import ending, narration, partner, play, rules, setup


def _progress(view: RendezvousView) -> tuple[int, int]:
    return view.position.agents_found, 2 * AGENTS


UI = GameUI(
    setup=setup.SCREEN,
    play=play.SCREEN,
    rules=rules.view,
    default_start=setup.default_start,
    narrate=narration.narrate,
    verdict=ending.tell_result,
    act_out=narration.act_out,
    progress=_progress,
    news=narration.news,
    menu_items=play.menu_items,
    bot_levels=lambda: {partner.LEVEL: partner.default_name()},
    objection_to_bot=partner.objection_to_joining,
)
