"""Every refusal's code, as a sentence in the player's language that names the cause."""

from collections.abc import Mapping

from game import limits
from game.errors import HanpanError
from ui.i18n import _, later

SENTENCES: Mapping[str, str] = {
    # Any match
    "game_over": later("The game is over."),
    "game_not_over": later("The game is not over yet."),
    "not_your_turn": later("It is not this player’s move."),
    "stale_action": later("The game has moved on since that was chosen."),
    "unknown_action": later("This game has no such action."),
    "wrong_fields": later("The action lacks a field that it needs, or has one that it does not take."),
    "too_many_actions": later("A game can have at most {actions} actions."),
    "too_late_to_take_back": later("It is too late to take that back: something hidden has been shown."),
    "name_blank": later("A name cannot be blank."),
    "name_too_long": later("A name can have at most {limit} characters."),
    "name_taken": later("Two players are called {name}. Give them different names."),
    # Rendezvous
    "tile_due": later("The waiting tile must be placed first."),
    "clue_due": later("A clue must be given first."),
    "guess_due": later("The clue has been given. It is time to guess."),
    "count_too_low": later("The number must be 2 or more, unless only one agent is left."),
    "count_too_high": later("The number cannot be more than the agents left on this board."),
    "meant_not_agents": later("A clue can only be meant for agents that are still hidden."),
    "clue_blank": later("The clue is blank."),
    "clue_too_long": later("A clue can have at most {word_length} characters."),
    "clue_on_board": later("That word is on the board. Choose another."),
    "no_such_card": later("The board has no such card."),
    "card_covered": later("That card is already under a tile."),
    "card_missed": later("That card was already a miss."),
    "tile_on_agent": later("An agent or the black agent cannot be covered."),
    "guess_before_pass": later("Guess at least one card before you pass."),
    "no_pass_in_sudden_death": later("Once the double agent has appeared, there is no passing."),
    "bad_key": later("{where} must have 8 agents (A), 1 black agent (X) and 16 others (.)."),
    "bad_word": later("Each word must have 1 to {limit} characters."),
    "repeated_word": later("“{word}” is on the boards twice."),
    "too_few_words": later("A game needs {limit} different words, and there are only {count}."),
    # Word lists
    "list_too_large": later("A word list can be at most {megabytes} MB. Split it, or keep only the words."),
    "list_too_long": later("A word list can have at most {limit} words. Split it into several."),
    "list_inflates": later(
        "This workbook holds too much to open. Copy its words into a new one, or paste them."
    ),
    "list_damaged": later(
        "This file is damaged or cut short. Save it again, or copy its words and paste them."
    ),
    "list_is_spreadsheet": later(
        "This kind of spreadsheet is not read. Save it as .xlsx or CSV, or copy its cells and paste them."
    ),
    "list_is_document": later(
        "This is a formatted document, such as PDF, Word or HWP. Copy its words and paste them, or save it "
        "as plain text."
    ),
    "list_is_archive": later("This is a compressed archive. Unpack it, and open the text file inside."),
    "list_is_picture": later("This is a picture. Type its words, or copy them from it and paste them."),
    "list_encoding": later(
        "This is not text, or its encoding is damaged or unknown. Save it as UTF-8 text, or paste the words."
    ),
    "list_empty": later("There are no words in this. Put one on each line, or commas between them."),
    "list_not_separated": later(
        "Nothing here is short enough for a word. Put one on each line, or commas between them."
    ),
    "list_no_reader": later(
        "What reads it could not be downloaded. Check the connection, or paste the words."
    ),
    "no_such_list": later("That word list is not on this device. To bring one here, use its Share button."),
    "damaged_list": later("That word list is damaged. It has been kept, and Saved games can export it."),
    # Four Towers
    "card_not_held": later("That card is not in the hand."),
    "no_skipping": later("A turn cannot be skipped. Play a card."),
    "no_answer_to_attack": later("Cannot stop an attack"),
    "no_answer_to_siege": later("Cannot cancel a siege"),
    "only_target_reflects": later("Only the target can reflect"),
    "gear_in_answer": later("Gear can only be used in your own turn."),
    "gear_does_not_fit": later("That gear does not go with this card."),
    "gear_order": later("Gear must be listed once each, in alphabetical order."),
    "gear_not_held": later("The player does not have that gear."),
    "shirt_wasted": later("You already have all your lives."),
    "hat_wasted": later("No tower is standing."),
    "shoes_wasted": later("A neighbour is in reach without shoes."),
    "out_of_reach": later("Without shoes, only a neighbour can be attacked."),
    "no_such_target": later("An attack needs another living player as its target."),
    "wrong_roles": later("These are not the positions for {count} players."),
    "first_has_fallen": later("The first player must be alive."),
    "already_won": later("Somebody has already won in this set-up."),
    # Records, saves and links
    "not_json": later("This is neither a game’s record nor a link to one."),
    "not_a_record": later("This is not a game’s record."),
    "too_large": later("This is larger than the limit of {limit} bytes."),
    "too_deep": later("This is nested deeper than the limit of {limit} levels."),
    "newer_format": later("This was made by a newer Hanpan. Go online and reload the page to update."),
    "missing_field": later("{where} is missing."),
    "unknown_field": later("{where} is not a known field."),
    "unknown_value": later("{where} must be one of: {choices}."),
    "wrong_type": later("{where} must be of type {expected}."),
    "wrong_length": later("{where} must have {length} items."),
    "out_of_range": later("{where} must be from {low} to {high}."),
    "broken_text": later("{where} is not valid text."),
    "bad_token": later("{where} must be 1 to {limit} ASCII letters, digits, - or _."),
    "not_utf8": later("This is not UTF-8 text."),
    "no_bot": later("This game has no bot."),
    "no_link": later("There is no Hanpan link in this."),
    "link_cut": later("The link was cut short. Copy the whole message, or ask for it to be sent again."),
    "link_altered": later("The link was changed on its way here. Ask for it to be sent again."),
    "link_too_long": later("This is longer than a link can be ({limit} characters)."),
    "only_a_key": later("This link holds one key, and not a whole game."),
    "illegal_record": later("Action {number} of this game breaks the rules."),
    "not_a_backup": later("This is not a file that Hanpan exported, or it has been damaged."),
    "no_such_page": later("There is no page at that address."),
    "no_such_save": later(
        "That game is not saved on this device. To bring a game here, use its Share button."
    ),
    "damaged_save": later(
        "That saved game is damaged. It has been kept, and can be exported from Saved games."
    ),
    "tab_behind": later("This game went on in another tab. You now see its latest move."),
}


def explain_code(code: str, **details: str | int) -> str:
    return _(SENTENCES[code], actions=limits.ACTIONS, word_length=limits.WORD_LENGTH, **details)


def explain(error: HanpanError) -> str:
    return explain_code(error.code, **error.details)
