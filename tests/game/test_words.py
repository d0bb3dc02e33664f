import re
from hashlib import sha256

import pytest

from game.built_in_words import parse_word_list
from game.errors import MalformedError
from game.rendezvous.words import draw_order
from game.text import compose, fold
from hanpan.resources import read_asset
from ui.kit.built_in_words import built_in_words

# Links name words by id, so these lines can never change. Add a pair when a release appends words.
RELEASED = {"ko": (500, "622a53c4bbd75ee0"), "en": (500, "6508fbd790dc9707")}
SPELLING = {"ko": "[가-힣]{1,5}", "en": "[a-z]{1,10}"}


@pytest.mark.parametrize("language", RELEASED)
def test_a_built_in_list_is_clean_and_keeps_its_ids(language):
    words = built_in_words(language, read_asset)
    count, digest = RELEASED[language]
    assert list(words.by_id) == list(range(1, len(words.by_id) + 1))
    assert len(set(map(fold, words.by_id.values()))) == len(words.by_id) >= len(words.in_use) >= 500
    assert all(re.fullmatch(SPELLING[language], word) and compose(word) == word for word in words.in_use)
    assert sha256(" ".join(list(words.by_id.values())[:count]).encode()).hexdigest()[:16] == digest


def test_a_retired_word_keeps_its_id_and_is_not_dealt():
    words = parse_word_list("# comment\n1\tsun\n2\tmoon\tretired\n")
    assert (words.by_id, words.in_use) == ({1: "sun", 2: "moon"}, ("sun",))


def test_equal_words_count_once():
    with pytest.raises(MalformedError) as caught:
        draw_order([*(f"w{number}" for number in range(49)), "W 0"], "1")
    assert (caught.value.code, caught.value.details["count"]) == ("too_few_words", 49)
