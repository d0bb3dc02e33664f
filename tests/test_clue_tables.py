"""The tables in assets/clues/, which anyone may edit."""

import re
from collections import Counter

import pytest

from game.built_in_words import parse_word_list
from game.rendezvous.bot import LANGUAGES, sources_in
from game.rendezvous.bot.table import read_table, said_clues
from hanpan.partner.loading import board_words, table_text
from hanpan.resources import ASSETS, find, read_asset

LETTERS = {"en": "a-z", "ko": "가-힣"}
pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def lines_of(language):
    return list(read_table(table_text(sources_in(language))))


def test_every_line_is_one_clue_and_its_words(language):
    word = f"[{LETTERS[language]}]+"
    clue = f"[{LETTERS[language]}a-z0-9][{LETTERS[language]}a-z0-9 .-]*"
    shape = re.compile(rf"|#.*|@heard|@said|{clue}:(?=.)( {word})*( \|( {word})+)?( +#.*)?")
    assert [line for line in table_text(sources_in(language)).splitlines() if not shape.fullmatch(line)] == []


def test_the_partner_says_only_plain_words(language):
    said = said_clues(table_text(sources_in(language)))
    assert [clue for clue in said if not re.fullmatch(f"[{LETTERS[language]}]+", clue)] == []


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
    said = set(said_clues(table_text(sources_in(language))))
    clues = Counter(word for clue, links in lines_of(language) if clue in said for word in links)
    assert [word for word in board_words(language) if clues[word] < 20] == []


def test_three_themed_lists_can_each_fill_two_games_with_words_of_the_table(language):
    themes = [path.read_text(encoding="utf-8").split() for path in find(ASSETS, f"themes/{language}/*.txt")]
    assert len(themes) == 3
    for words in themes:
        assert len(set(words)) == len(words) >= 100
        assert set(words) <= set(board_words(language))
