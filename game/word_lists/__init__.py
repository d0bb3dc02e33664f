"""Reading a player's own word list, however it was typed or saved. docs/word-lists.md describes it."""

from game.word_lists.decoding import decode
from game.word_lists.reading import Dropped, Reading, Reason, check_words, format_words, read_words

__all__ = ["Dropped", "Reading", "Reason", "check_words", "decode", "format_words", "read_words"]
