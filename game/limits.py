"""The stated limits on input. They are part of the record's format."""

RECORD_BYTES = 1_000_000
ACTIONS = 5_000
NESTING = 16
NAME_LENGTH = 20
WORD_LENGTH = 30
TOKEN_LENGTH = 64
LIST_BYTES = 2_000_000
LIST_WORDS = 20_000
MEMBERS = 4  # of a side that shares one seat
