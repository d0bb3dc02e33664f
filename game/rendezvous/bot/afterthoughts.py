"""What the partner nearly chose, worked out after the game from what it knew at each turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rendezvous import rules
from game.rendezvous.bot.giver import rank_clues
from game.rendezvous.bot.guesser import weigh_cards
from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.temper import CAREFUL, TEMPERS, Temper
from game.rendezvous.model import Action, Board, Event, State
from game.rendezvous.view import Position, RendezvousView, position
from game.steps import Steps

_WORTH_TELLING = 0.15  # the chance of a card that it did not pick


@dataclass(frozen=True)
class NearChoice:
    """Another clue with the cards that it would have meant or, with no word, another guess."""

    word: str | None
    cards: tuple[int, ...]


def near_choices(view: RendezvousView, knowledge: Knowledge) -> Steps[dict[int, NearChoice]]:
    """Find what the partner nearly chose in a finished game, by the index of the turn."""
    found: dict[int, NearChoice] = {}
    said = {turn.word for turn in view.position.turns}
    for index, (state, action) in enumerate(_moves(view)):
        player, turn = view.players[action.seat], len(state.turns)
        if not player.bot or index < player.bot_from:
            continue
        seen = position(state, action.seat, False)
        if action.do == "clue":
            near = yield from _other_clue(seen, said, TEMPERS.get(player.bot, CAREFUL), knowledge)
        elif action.do == "pass" or (
            action.do == "guess" and action.card not in view.position.boards[state.giver].found
        ):
            near, turn = (yield from _other_card(seen, action, knowledge)), turn - 1
        else:
            continue
        if near:
            found[turn] = near
    return found


def _other_clue(
    seen: Position, said: set[str | None], temper: Temper, knowledge: Knowledge
) -> Steps[NearChoice | None]:
    options = yield from rank_clues(seen, temper, knowledge)
    whole = (option for option in options if len(option.meant) == option.count and option.word not in said)
    return next((NearChoice(option.word, tuple(sorted(option.meant))) for option in whole), None)


def _other_card(seen: Position, done: Action, knowledge: Knowledge) -> Steps[NearChoice | None]:
    chances = yield from weigh_cards(seen, knowledge)
    rivals = [card for card, chance in chances.items() if card != done.card and chance >= _WORTH_TELLING]
    return NearChoice(None, (max(rivals, key=chances.__getitem__),)) if rivals else None


def _moves(view: RendezvousView) -> Iterator[tuple[State, Action]]:
    """Play the game again from its events, and give each action with the state before it."""
    end = view.position
    boards = tuple(Board(board.words, (), (), (), None) for board in end.boards)
    keys = tuple(key for key in end.keys if key)
    state = State(end.rules, boards, keys, end.language, end.turns[0].giver if end.turns else 0)
    told = 0
    while told < len(view.events):
        action = _cause(view.events[told])
        yield state, action
        step = rules.apply(state, action)
        state, told = step.state, told + len(step.events)


def _cause(event: Event) -> Action:
    """Work out the action whose first event this is."""
    giver, guesser = event.board, 1 - event.board
    match event.kind:
        case "clue":
            return Action(giver, "clue", event.word, event.count)
        case "placed":
            return Action(giver, "place", card=event.card)
        case "pass":
            return Action(guesser, "pass")
        case _:
            return Action(guesser, "guess", card=event.card)
