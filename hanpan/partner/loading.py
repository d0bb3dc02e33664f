"""A bot's knowledge, read from assets/."""

from functools import cache

from game.built_in_words import parse_word_list
from game.protocol import AnyKnowledge, Sources, finish
from hanpan.resources import read_asset


def table_text(sources: Sources) -> str:
    return read_asset(sources.table).decode()


@cache
def load_knowledge(sources: Sources | None) -> AnyKnowledge:
    return sources and finish(sources.learn(read_asset(sources.pack), table_text(sources)))


@cache
def board_words(language: str) -> tuple[str, ...]:
    return parse_word_list(read_asset(f"words/{language}.txt").decode()).in_use
