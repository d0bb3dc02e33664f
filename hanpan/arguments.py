"""What the command lines share."""

import argparse

USAGE_ERROR = 2
_LARGEST_COUNT = 1_000_000


def positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _LARGEST_COUNT:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {_LARGEST_COUNT}, not {text!r}")
    return int(text)
