"""The words of a new game: which lists they come from, drawing them, and swapping one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.errors import MalformedError
from game.record import Start
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules
from game.rendezvous.words import WORDS_IN_A_DEAL, language_of
from game.word_lists.mixing import mixed_order
from ui.context import Context, new_seed
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.lists.sources import read_source
from ui.rendezvous.setup.form import Form, Recent
from ui.table.explain import explain

_RECENT_WORDS = 6 * WORDS_IN_A_DEAL


@dataclass(frozen=True)
class Deal:
    lists: tuple[str, ...]
    inherited: tuple[str, ...]  # the words of the match before that no list here has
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

    def start(self, rules: Rules, first: int | None = None) -> Start:
        return Start(self.seed, rules, new_setup(self.seed, self.on_boards, self.language, first))


def draw(form: Form, lists: Sequence[str], inherited: tuple[str, ...], context: Context) -> Deal:
    """Draw from those of the lists that are still here, or else from the form's built-in one."""
    here = [source for source in lists if read_source(source, inherited, context)]
    language = form.language if form.language in LANGUAGES else current_language()
    return draw_exactly(here or [language], inherited, form.recent, context)


def draw_exactly(lists: Sequence[str], inherited: tuple[str, ...], recent: Recent, context: Context) -> Deal:
    """Draw from these lists alone, even if that leaves no words."""
    sources = {source: own.words for source in lists if (own := read_source(source, inherited, context))}
    seed = new_seed(context.ports.random_bytes)
    seen = [word for words in recent.values() for word in words]
    words = mixed_order(list(sources.values()), seed, seen, WORDS_IN_A_DEAL)
    return Deal(tuple(sources), inherited, seed, _language(tuple(sources), words), words)


def _language(lists: Sequence[str], words: Sequence[str]) -> str:
    built_in = [source for source in lists if source in LANGUAGES]
    return built_in[0] if len(built_in) == 1 else language_of(words[:WORDS_IN_A_DEAL])


def with_boards(deal: Deal, on_boards: Sequence[str]) -> Deal:
    """Lay these words out again, if the deal still has them all."""
    laid = dict.fromkeys(on_boards)
    if not laid.keys() <= set(deal.words):
        return deal
    words = (*laid, *(word for word in deal.words if word not in laid))
    return replace(deal, language=_language(deal.lists, words), words=words)


def swapped(deal: Deal, index: int) -> Deal:
    words = [*deal.words, deal.words[index]]
    words[index] = words.pop(WORDS_IN_A_DEAL)
    return replace(deal, words=tuple(words))


def remembering(recent: Recent, language: str, words: Sequence[str]) -> Recent:
    earlier = [word for word in recent.get(language, ()) if word not in words]
    return {**recent, language: (*earlier, *words)[-_RECENT_WORDS:]}
