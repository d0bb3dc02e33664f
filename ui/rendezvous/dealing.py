"""The words of a new game: which lists they come from, drawing them, and swapping one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.errors import MalformedError
from game.rendezvous.words import WORDS_IN_A_DEAL, language_of
from game.word_lists.mixing import mixed_order
from ui.context import Context, new_seed
from ui.kit.i18n import LANGUAGES, _
from ui.lists.sources import read_source
from ui.table.explain import explain

Recent = Mapping[str, tuple[str, ...]]
"""The words that this device dealt last, by language, oldest first."""

_RECENT_WORDS = 6 * WORDS_IN_A_DEAL


@dataclass(frozen=True)
class Deal:
    lists: tuple[str, ...]
    seed: str
    language: str
    words: tuple[str, ...]  # the first 50 are on the boards, and the rest wait to be swapped in

    @property
    def on_boards(self) -> tuple[str, ...]:
        return self.words[:WORDS_IN_A_DEAL]

    @property
    def is_plain(self) -> bool:
        """Whether the words come from one built-in list alone."""
        return self.lists == (self.language,)

    @property
    def shortage(self) -> str | None:
        if len(self.words) >= WORDS_IN_A_DEAL:
            return None
        too_few = explain(MalformedError("too_few_words", count=len(self.words), limit=WORDS_IN_A_DEAL))
        return too_few + " " + _("Tick another list, or add words.")


def draw(lists: Sequence[str], inherited: tuple[str, ...], recent: Recent, context: Context) -> Deal:
    """From those of the lists that are still here."""
    sources = {source: own.words for source in lists if (own := read_source(source, inherited, context))}
    seed = new_seed(context.ports.random_bytes)
    seen = [word for words in recent.values() for word in words]
    words = mixed_order(list(sources.values()), seed, seen, WORDS_IN_A_DEAL)
    return _deal_of(tuple(sources), seed, words)


def _deal_of(lists: tuple[str, ...], seed: str, words: tuple[str, ...]) -> Deal:
    built_in = [source for source in lists if source in LANGUAGES]
    language = built_in[0] if len(built_in) == 1 else language_of(words[:WORDS_IN_A_DEAL])
    return Deal(lists, seed, language, words)


def with_boards(deal: Deal, on_boards: Sequence[str]) -> Deal:
    """Lay these words out again, if the deal still has them all."""
    laid = dict.fromkeys(on_boards)
    if not laid.keys() <= set(deal.words):
        return deal
    return _deal_of(deal.lists, deal.seed, (*laid, *(word for word in deal.words if word not in laid)))


def swapped(deal: Deal, index: int) -> Deal:
    words = [*deal.words, deal.words[index]]
    words[index] = words.pop(WORDS_IN_A_DEAL)
    return replace(deal, words=tuple(words))


def remembering(recent: Recent, language: str, words: Sequence[str]) -> Recent:
    earlier = [word for word in recent.get(language, ()) if word not in words]
    return {**recent, language: (*earlier, *words)[-_RECENT_WORDS:]}
