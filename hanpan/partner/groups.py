"""Drafts the groups from which daily missions are dealt."""

from collections.abc import Iterator

from game.chance import shuffled
from game.rendezvous.bot import sources_in
from game.rendezvous.bot.forms import Fouls
from game.rendezvous.bot.table import WEAK, read_table
from game.rendezvous.daily import Group
from hanpan.partner.loading import board_words, load_knowledge, table_text

_WORDS = range(3, 5)
_CLEAR_PULL = 8.0
_MARGIN = 2.5  # by which a decoy pulls less than any word that is meant
_DECOYS = 4
_MOST_NEAR = 24


def draft_groups(language: str) -> Iterator[Group]:
    """Group the clues that have three or more clear words, and few that could be taken for them."""
    sources = sources_in(language)
    knowledge, words = load_knowledge(sources), board_words(language)
    table = dict(read_table(table_text(sources)))
    columns = {word: knowledge.pulls_on(word) for word in words}
    fouls = {word: Fouls([word], []) for word in words}
    for place, clue in shuffled(enumerate(knowledge.clues), "groups", language):
        links, pulls = table[clue], {word: column[place] for word, column in columns.items()}
        clear = [word for word in links if links[word] > WEAK and pulls.get(word, 0) >= _CLEAR_PULL]
        meant = [word for word in clear if not fouls[word].forbids(clue)][: _WORDS[-1]]
        if len(meant) not in _WORDS:
            continue
        bar = min(map(pulls.__getitem__, meant)) - _MARGIN
        rest = sorted(pulls.keys() - set(meant), key=lambda word: (-pulls[word], word))
        near = [word for word in rest if pulls[word] > bar or word in links or fouls[word].forbids(clue)]
        if len(near) <= _MOST_NEAR:
            decoys = [word for word in rest if word not in near][:_DECOYS]
            yield Group(clue, tuple(meant), tuple(decoys), tuple(near))


def format_group(group: Group) -> str:
    return f"{group.clue}: " + " | ".join(map(" ".join, (group.words, group.decoys, group.near))).rstrip()
