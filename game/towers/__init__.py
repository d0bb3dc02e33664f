"""Four Towers (네 개의 탑), a hidden-role card game for four to eight, designed by screat100."""

from game.protocol import Game
from game.towers import deal, legality, model, rules, view

GAME = Game(
    name="towers",
    seats=range(min(model.CAST), max(model.CAST) + 1),
    rules_shape=model.Rules,
    setup_shape=model.Setup,
    action_shape=model.Action,
    view_shape=view.TowersView,
    open_actions=frozenset({"pass"}),
    declining="pass",
    deal=deal.deal,
    waiting=legality.waiting,
    candidates=legality.candidates,
    objection=legality.objection,
    apply=rules.apply,
    result=lambda state: state.result,
    position=view.position,
    progress=lambda position: (position.round, position.rules.rounds),
    summary=view.summary,
)
