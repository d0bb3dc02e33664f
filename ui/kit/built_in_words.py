"""The built-in word lists, read on first use."""

from functools import cache

from game.built_in_words import WordList, parse_word_list
from ui.kit.ports import ReadAsset


@cache
def built_in_words(language: str, read_asset: ReadAsset) -> WordList:
    return parse_word_list(read_asset(f"words/{language}.txt").decode())


@cache
def themed_words(language: str, theme: str, read_asset: ReadAsset) -> tuple[str, ...]:
    """Give the part of a built-in list that belongs to a theme."""
    return tuple(read_asset(f"themes/{language}/{theme}.txt").decode().split())
