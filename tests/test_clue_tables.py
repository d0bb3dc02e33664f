"""The tables in assets/clues/, which anyone may edit."""

import re
from collections import Counter

import pytest

from game.built_in_words import parse_word_list
from game.rendezvous.bot import LANGUAGES, sources_in
from game.rendezvous.bot.table import read_table
from hanpan.partner.loading import board_words, table_text
from hanpan.resources import read_asset

LETTERS = {"en": "a-z", "ko": "가-힣"}
pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def lines_of(language):
    return list(read_table(table_text(sources_in(language))))


def test_every_line_is_one_clue_and_its_words(language):
    word = f"[{LETTERS[language]}]+"
    shape = re.compile(rf"|#.*|{word}:(?=.)( {word})*( \|( {word})+)?( +#.*)?")
    assert [line for line in table_text(sources_in(language)).splitlines() if not shape.fullmatch(line)] == []


def test_there_are_enough_clues_and_each_comes_once(language):
    clues = Counter(clue for clue, _ in lines_of(language))
    assert len(clues) >= 2500
    assert [clue for clue, times in clues.items() if times > 1] == []


def test_clues_call_only_other_words_of_the_list(language):
    listed = set(parse_word_list(read_asset(f"words/{language}.txt").decode()).by_id.values())
    strays = [
        (clue, word)
        for clue, links in lines_of(language)
        for word in links
        if word == clue or word not in listed
    ]
    assert strays == []


def test_every_board_word_has_twenty_clues(language):
    clues = Counter(word for _, links in lines_of(language) for word in links)
    assert [word for word in board_words(language) if clues[word] < 20] == []
