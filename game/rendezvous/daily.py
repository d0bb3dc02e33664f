"""The daily mission: one board, built round two or three clues, from the date alone.

It reads only assets/daily/, and neither the word lists nor the clue tables, so those may grow.
Both that folder and this way of dealing are frozen: a date must mean the same board for ever.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.chance import shuffled
from game.missions import Level, MissionId
from game.rendezvous.model import AGENT, AGENTS, BLACK_AGENT, CARDS, OTHER, Action, BoardSetup, Rules, Setup

RULES = Rules(civilians=4)
GIVER = 0


@dataclass(frozen=True)
class _Recipe:
    sizes: tuple[tuple[int, ...], ...]  # of the opening clue and those in store; any other agent is a stray
    decoys: int  # for each clue
    is_black_a_decoy: bool


_RECIPES: Mapping[Level, _Recipe] = {
    "easy": _Recipe(((3, 3, 2), (3, 2, 3), (3, 3, 2), (4, 2, 2)), decoys=2, is_black_a_decoy=False),
    "tricky": _Recipe(((4, 2, 2), (2, 4, 2), (2, 3, 3), (3, 3, 2)), decoys=4, is_black_a_decoy=True),
    "hard": _Recipe(((4, 2), (3, 3), (2, 4)), decoys=4, is_black_a_decoy=True),
}


@dataclass(frozen=True)
class Group:
    clue: str
    words: tuple[str, ...]  # that it may mean
    decoys: tuple[str, ...]  # that it calls to mind far more faintly
    near: tuple[str, ...]  # that it might be taken to mean, so that they stay off its board


@dataclass(frozen=True)
class Mission:
    seed: str
    setup: Setup
    opening: Action


def parse_groups(text: str) -> tuple[Group, ...]:
    """Read lines of `clue: word word word | decoy decoy | near near`."""
    groups = []
    for line in text.splitlines():
        if line and not line.startswith("#"):
            clue, _, rest = line.partition(":")
            words, decoys, near = (tuple(part.split()) for part in rest.split("|"))
            groups.append(Group(clue, words, decoys, near))
    return tuple(groups)


def deal_mission(mission: MissionId, groups: Sequence[Group]) -> Mission:
    """Deal a day's board. No opening clue comes again until every one has had its day."""
    seed, language, recipe = mission.seed, mission.language, _RECIPES[mission.level]
    lap, place = divmod(mission.number - 1, len(groups))
    opener = shuffled(groups, f"daily-{language}", f"lap{lap}")[place]
    sizes = next(sizes for sizes in shuffled(recipe.sizes, seed, "sizes") if sizes[0] <= len(opener.words))
    chosen = dict(_choose([opener, *shuffled(groups, seed, "groups")], sizes, seed))
    agents = [word for words in chosen.values() for word in words]
    taken = {word for group in chosen for word in (*group.words, *group.near)}
    decoys = [word for group in chosen for word in shuffled(group.decoys, seed, "decoys")[: recipe.decoys]]
    faint = {word for group in chosen for word in group.decoys}
    spare = shuffled(
        sorted({word for group in groups for word in group.words} - taken - faint), seed, "others"
    )
    decoys = [word for word in decoys if word not in taken]
    # Not one of the opening clue's, as the partner can steer only its later clues clear of it.
    black = decoys[-1] if recipe.is_black_a_decoy else spare[0]
    agents += spare[1 : 1 + AGENTS - len(agents)]
    cards = dict.fromkeys([*agents, *decoys, *spare])
    words = shuffled(list(cards)[:CARDS], seed, "words")
    key = "".join(AGENT if word in agents else BLACK_AGENT if word == black else OTHER for word in words)
    meant = tuple(sorted(map(words.index, chosen[opener])))
    setup = Setup((BoardSetup(words, key),), GIVER, language, one_board=True)
    return Mission(seed, setup, Action(GIVER, "clue", opener.clue, len(meant), meant))


def _choose(
    groups: Sequence[Group], sizes: Sequence[int], seed: str
) -> Iterator[tuple[Group, tuple[str, ...]]]:
    """Take the first groups whose clues do not point to each other's words, and give each its words."""
    dealt: set[str] = set()
    taken: set[str] = set()
    rest = iter(groups)
    for size in sizes:
        for group in rest:
            words = [word for word in shuffled(group.words, seed, "agents") if word not in taken][:size]
            if len(words) == size and dealt.isdisjoint((*group.words, *group.near)):
                dealt.update(words)
                taken.update(group.words, group.near)
                yield group, tuple(words)
                break
