"""What in a game of Rendezvous counts towards tonight's awards."""

from collections import Counter
from collections.abc import Iterator

from game.rendezvous.view import RendezvousView
from ui.kit.i18n import N_
from ui.rendezvous.sides import member_giving
from ui.table.contract import Award, Feat

_BEST_CLUE = Award(N_("The Best Clue"), "round-star", N_("{count} agents from one clue"), adds_up=False)
_MIND_READER = Award(N_("The Mind Reader"), "eye", N_("Solved {count} clues in full"), least=3)


def feats(view: RendezvousView) -> Iterator[Feat]:
    position = view.position
    given: Counter[int] = Counter()
    for turn in position.turns:
        # An extra guess may answer an earlier clue, so it is not this one's doing.
        found = sum(card in position.boards[turn.giver].found for card in turn.guesses[: turn.count])
        member = member_giving(view.players[turn.giver], given[turn.giver])
        given[turn.giver] += 1
        yield Feat(_BEST_CLUE, turn.giver, found, turn.word or "", member)
        if found == turn.count:
            yield Feat(_MIND_READER, 1 - turn.giver)
