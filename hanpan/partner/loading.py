"""A bot's knowledge, read from assets/."""

from functools import cache

from game.protocol import AnyKnowledge, Sources, finish
from game.rendezvous.words import parse_word_list
from hanpan.resources import ASSETS, read_asset


def table_text(sources: Sources) -> str:
    paths = sorted((ASSETS / sources.table).glob("*.txt"))
    return "\n".join(path.read_text(encoding="utf-8-sig") for path in paths)


@cache
def load_knowledge(sources: Sources | None) -> AnyKnowledge:
    return sources and finish(sources.learn(read_asset(sources.pack), table_text(sources)))


@cache
def board_words(language: str) -> tuple[str, ...]:
    return parse_word_list(read_asset(f"words/{language}.txt").decode()).in_use
