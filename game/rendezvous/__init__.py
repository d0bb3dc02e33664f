"""Rendezvous (접선), a cooperative word game for two, designed by honeybee."""

from game.protocol import Game
from game.rendezvous import deal, model, rules, view

GAME = Game(
    name="rendezvous",
    seats=range(2, 3),
    rules_shape=model.Rules,
    setup_shape=model.Setup,
    action_shape=model.Action,
    view_shape=view.RendezvousView,
    open_actions=frozenset({"guess", "pass"}),
    deal=deal.deal,
    waiting=rules.waiting,
    candidates=rules.candidates,
    objection=rules.objection,
    apply=rules.apply,
    result=lambda state: state.result,
    position=view.position,
    progress=lambda position: (position.agents_found, position.agents_in_all),
    summary=view.summary,
)
