"""Refusals as sentences that name the cause. Each game words those of its own rules."""

from collections.abc import Mapping

from game import limits
from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui.kit.i18n import N_, _
from ui.table.contract import load_ui

SENTENCES: Mapping[str, str] = {
    # Any match
    "game_over": N_("The game is over."),
    "game_not_over": N_("The game is not over yet."),
    "not_your_turn": N_("It is not this player’s move."),
    "stale_action": N_("The game has moved on since that was chosen."),
    "unknown_action": N_("This game has no such action."),
    "wrong_fields": N_("The action lacks a field that it needs, or has one that it does not take."),
    "too_many_actions": N_("A game can have at most {actions} actions."),
    "too_late_to_take_back": N_("It is too late to take that back: something hidden has been shown."),
    "name_blank": N_("A name cannot be blank."),
    "name_too_long": N_("A name can have at most {limit} characters."),
    "name_taken": N_("Two players are called {name}. Give them different names."),
    # Word lists
    "bad_word": N_("Each word must have 1 to {limit} characters."),
    "list_too_large": N_("A word list can be at most {megabytes} MB. Split it, or keep only the words."),
    "list_too_long": N_("A word list can have at most {limit} words. Split it into several."),
    "list_inflates": N_(
        "This workbook holds too much to open. Copy its words into a new one, or paste them."
    ),
    "list_damaged": N_("This file is damaged or cut short. Save it again, or copy its words and paste them."),
    "list_is_spreadsheet": N_(
        "This kind of spreadsheet is not read. Save it as .xlsx or CSV, or copy its cells and paste them."
    ),
    "list_is_document": N_(
        "This is a formatted document, such as PDF, Word or HWP. Copy its words and paste them, or save it "
        "as plain text."
    ),
    "list_is_archive": N_("This is a compressed archive. Unpack it, and open the text file inside."),
    "list_is_picture": N_("This is a picture. Type its words, or copy them from it and paste them."),
    "list_encoding": N_(
        "This is not text, or its encoding is damaged or unknown. Save it as UTF-8 text, or paste the words."
    ),
    "list_empty": N_("There are no words in this. Put one on each line, or commas between them."),
    "list_not_separated": N_(
        "Nothing here is short enough for a word. Put one on each line, or commas between them."
    ),
    "list_no_reader": N_("What reads it could not be downloaded. Check the connection, or paste the words."),
    "no_such_list": N_("That word list is not on this device. To bring one here, use its Share button."),
    "damaged_list": N_("That word list is damaged. It has been kept, and Saved games can export it."),
    # Records, saves and links
    "not_json": N_("This is neither a game’s record nor a link to one."),
    "not_a_record": N_("This is not a game’s record."),
    "too_large": N_("This is larger than the limit of {limit} bytes."),
    "too_deep": N_("This is nested deeper than the limit of {limit} levels."),
    "newer_format": N_("This was made by a newer Hanpan. Go online and reload the page to update."),
    "missing_field": N_("{where} is missing."),
    "unknown_field": N_("{where} is not a known field."),
    "unknown_value": N_("{where} must be one of: {choices}."),
    "wrong_type": N_("{where} must be of type {expected}."),
    "wrong_length": N_("{where} must have {length} items."),
    "out_of_range": N_("{where} must be from {low} to {high}."),
    "broken_text": N_("{where} is not valid text."),
    "bad_token": N_("{where} must be 1 to {limit} ASCII letters, digits, - or _."),
    "not_utf8": N_("This is not UTF-8 text."),
    "no_bot": N_("This game has no bot."),
    "no_link": N_("There is no Hanpan link in this."),
    "link_cut": N_("The link was cut short. Copy the whole message, or ask for it to be sent again."),
    "link_altered": N_("The link was changed on its way here. Ask for it to be sent again."),
    "link_too_long": N_("This is longer than a link can be ({limit} characters)."),
    "only_a_key": N_("This link holds one key, and not a whole game."),
    "illegal_record": N_("Action {number} of this game breaks the rules."),
    "not_a_backup": N_("This is not a file that Hanpan exported, or it has been damaged."),
    "no_such_page": N_("There is no page at that address."),
    "no_such_save": N_("That game is not saved on this device. To bring a game here, use its Share button."),
    "damaged_save": N_("That saved game is damaged. It has been kept, and can be exported from Saved games."),
    "tab_behind": N_("This game went on in another tab. You now see its latest move."),
}


def explain_code(code: str, **details: str | int) -> str:
    """Word a refusal. Raises KeyError for a code that neither the app nor any game has."""
    games = (load_ui(game).refusals for game in GAME_NAMES)
    sentences = SENTENCES if code in SENTENCES else next((one for one in games if code in one), {})
    return _(sentences[code], actions=limits.ACTIONS, word_length=limits.WORD_LENGTH, **details)


def explain(error: HanpanError) -> str:
    return explain_code(error.code, **error.details)
