"""A refusal in full. `pytest.raises(match=…)` would accept a longer code, and any details."""

import pytest

from game.errors import MalformedError


def malformed(call, *args, **kwargs):
    with pytest.raises(MalformedError) as refused:
        call(*args, **kwargs)
    return refused.value.code, refused.value.details


def out_of_range(where, low, high):
    return "out_of_range", {"where": where, "low": low, "high": high}


def wrong_length(where, length):
    return "wrong_length", {"where": where, "length": length}
