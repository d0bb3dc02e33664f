"""Why the rules of Rendezvous refuse something, by code."""

from ui.kit.i18n import N_

REFUSALS = {
    "tile_due": N_("The waiting tile must be placed first."),
    "clue_due": N_("A clue must be given first."),
    "guess_due": N_("The clue has been given. It is time to guess."),
    "count_too_low": N_("The number must be 2 or more, unless only one agent is left."),
    "count_too_high": N_("The number cannot be more than the agents left on this board."),
    "meant_not_agents": N_("A clue can only be meant for agents that are still hidden."),
    "clue_blank": N_("The clue is blank."),
    "clue_too_long": N_("A clue can have at most {word_length} characters."),
    "clue_on_board": N_("That word is on the board. Choose another."),
    "no_such_card": N_("The board has no such card."),
    "card_covered": N_("That card is already under a tile."),
    "card_missed": N_("That card was already a miss."),
    "tile_on_agent": N_("An agent or the black agent cannot be covered."),
    "guess_before_pass": N_("Guess at least one card before you pass."),
    "no_pass_in_sudden_death": N_("Once the double agent has appeared, there is no passing."),
    "bad_key": N_("{where} must have 8 agents (A), 1 black agent (X) and 16 others (.)."),
    "repeated_word": N_("“{word}” is on the boards twice."),
    "too_few_words": N_("A game needs {limit} different words, and there are only {count}."),
}
