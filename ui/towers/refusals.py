"""Why the rules of Four Towers refuse something, by code."""

from ui.kit.i18n import N_

REFUSALS = {
    "card_not_held": N_("That card is not in the hand."),
    "no_skipping": N_("A turn cannot be skipped. Play a card."),
    "no_answer_to_attack": N_("Cannot stop an attack"),
    "no_answer_to_siege": N_("Cannot cancel a siege"),
    "only_target_reflects": N_("Only the target can reflect"),
    "gear_in_answer": N_("Gear can only be used in your own turn."),
    "gear_does_not_fit": N_("That gear does not go with this card."),
    "gear_order": N_("Gear must be listed once each, in alphabetical order."),
    "gear_not_held": N_("The player does not have that gear."),
    "cannot_force": N_("Only an attack, equip or siege can be forced, in a game with that rule."),
    "forcing_needless": N_("You hold that card, so there is no need to force it."),
    "forcing_wasted": N_("Forcing that would cost a life and do nothing."),
    "forcing_last_life": N_("You cannot pay with your last life."),
    "cannot_plot": N_("A plot needs a card to lay and one to draw, in a game with that rule."),
    "one_plot_each": N_("You have laid a plot already."),
    "plot_wasted": N_("No tower is standing."),
    "cannot_snatch": N_("Only gear that the target holds can be snatched, in a game with that rule."),
    "shirt_wasted": N_("You already have all your lives."),
    "hat_wasted": N_("No tower is standing."),
    "shoes_wasted": N_("A neighbour is in reach without shoes."),
    "out_of_reach": N_("Without shoes, only a neighbour can be attacked."),
    "no_such_target": N_("An attack needs another living player as its target."),
    "wrong_roles": N_("These are not the positions for {count} players."),
    "first_has_fallen": N_("The first player must be alive."),
    "already_won": N_("Somebody has already won in this set-up."),
}
