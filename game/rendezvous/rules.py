"""What may be done, and what follows. docs/rules.md has the rules and our rulings."""

from collections.abc import Iterator
from dataclasses import replace

from game.protocol import Result, Step
from game.rendezvous.clues import word_objection
from game.rendezvous.model import (
    AGENT,
    AGENTS,
    BLACK_AGENT,
    CARDS,
    COLOURS,
    OTHER,
    Action,
    Board,
    DoubleAgent,
    Event,
    State,
    Tile,
    Turn,
)
from game.text import compose

_PHASE_OF = {"place": "place", "clue": "clue", "guess": "guess", "pass": "guess"}
_DUE = {"place": "tile_due", "clue": "clue_due", "guess": "guess_due"}


def waiting(state: State) -> tuple[int, ...]:
    return (1 - state.giver if state.guessing else state.giver,)


def candidates(state: State, seat: int) -> Iterator[Action]:
    if state.phase == "clue":
        yield from (Action(seat, "clue", count=count) for count in range(1, AGENTS + 1))
    else:
        yield from (Action(seat, state.phase, card=card) for card in range(CARDS))
    if state.guessing:
        yield Action(seat, "pass")


def objection(state: State, action: Action) -> str | None:
    if action.do not in _PHASE_OF:
        return "unknown_action"
    if _PHASE_OF[action.do] != state.phase:
        return _DUE[state.phase]
    has_clue_fields = action.word is not None or action.count is not None or bool(action.meant)
    if has_clue_fields != (action.do == "clue") or (action.card is None) != (action.do in ("clue", "pass")):
        return "wrong_fields"
    if action.card is not None:
        return _card_objection(state, action.card)
    return _clue_objection(state, action) if action.do == "clue" else _pass_objection(state)


def _clue_objection(state: State, clue: Action) -> str | None:
    board = state.board
    if clue.count is None:
        return "wrong_fields"
    if clue.count < min(2, board.agents_left):
        return "count_too_low"
    if clue.count > board.agents_left:
        return "count_too_high"
    hidden = {card for card, role in enumerate(state.keys[state.giver]) if role == AGENT} - set(board.found)
    if list(clue.meant) != sorted(hidden.intersection(clue.meant)):
        return "meant_not_agents"
    return None if clue.word is None else word_objection(board, clue.word)


def _card_objection(state: State, card: int) -> str | None:
    if card not in range(CARDS):
        return "no_such_card"
    if state.board.is_covered(card):
        return "card_covered"
    if state.guessing:
        return "card_missed" if card in state.board.missed else None
    return None if state.keys[state.giver][card] == OTHER else "tile_on_agent"


def _pass_objection(state: State) -> str | None:
    if state.double_agent:
        return "no_pass_in_sudden_death"
    return None if state.turns[-1].guesses else "guess_before_pass"


def apply(state: State, action: Action) -> Step[State, Event]:
    events: list[Event] = []
    match action:
        case Action(do="clue", count=int(count)):
            state = _give_clue(state, action, count, events)
        case Action(do="place", card=int(card)):
            state = _place_tile(state, card, events)
        case Action(do="guess", card=int(card)):
            state = _guess(state, card, events)
        case _:
            events.append(Event("pass", state.giver))
            state = _stop(state, events)
    return Step(state, tuple(events), reveals=action.do == "guess")


def _give_clue(state: State, clue: Action, count: int, events: list[Event]) -> State:
    word = None if clue.word is None else compose(clue.word)
    events.append(Event("clue", state.giver, word=word, count=count))
    turn = Turn(state.giver, word, count, guesses=(), cost=None)
    return replace(state, guessing=True, turns=(*state.turns, turn), meant=(*state.meant, clue.meant))


def _guess(state: State, card: int, events: list[Event]) -> State:
    turn = state.turns[-1]
    state = _with_turn(state, replace(turn, guesses=(*turn.guesses, card)))
    role = state.keys[state.giver][card]
    if role == BLACK_AGENT:
        events.append(Event("black_agent", state.giver, card))
        return replace(state, result=Result((), "black_agent"))
    return _find(state, card, events) if role == AGENT else _miss(state, card, events)


def _find(state: State, card: int, events: list[Event]) -> State:
    events.append(Event("found", state.giver, card))
    state = _with_board(state, replace(state.board, found=_adding(state.board.found, card)))
    if not any(board.agents_left for board in state.boards):
        return replace(state, result=Result((0, 1), "all_found"))
    if not state.board.agents_left:
        events.append(Event("cleared", state.giver))
        return _end_turn(state)
    turn = state.turns[-1]
    if state.double_agent and len(turn.guesses) == turn.count:
        return _end_turn(state)
    return _stop(state, events) if len(turn.guesses) > turn.count else state


def _miss(state: State, card: int, events: list[Event]) -> State:
    events.append(Event("missed", state.giver, card))
    state = _with_board(state, replace(state.board, missed=_adding(state.board.missed, card)))
    if state.double_agent:
        return replace(state, result=Result((), "last_mistake"))
    state = _take_tile(state, events)
    return _end_turn(_place_tile(state, card, events) if state.rules.tile_on_miss else state)


def _stop(state: State, events: list[Event]) -> State:
    """End a turn that had no miss."""
    turn = state.turns[-1]
    is_free = state.rules.full_clue_is_free and len(turn.guesses) >= turn.count
    return _end_turn(state if is_free else _take_tile(state, events))


def _take_tile(state: State, events: list[Event]) -> State:
    tile: Tile
    if state.civilians_lost < state.rules.civilians:
        tile = "civilian"
        state = replace(state, civilians_lost=state.civilians_lost + 1)
    else:
        tile = "double_agent"
        state = replace(state, double_agent=DoubleAgent(state.giver, None, COLOURS[1 - state.giver]))
    events.append(Event("taken", state.giver, tile=tile))
    state = _with_turn(state, replace(state.turns[-1], cost=tile))
    return _with_board(state, replace(state.board, waiting_tile=tile))


def _place_tile(state: State, card: int, events: list[Event]) -> State:
    board = state.board
    events.append(Event("placed", state.giver, card, tile=board.waiting_tile))
    if state.double_agent and board.waiting_tile == "double_agent":
        state = replace(state, double_agent=replace(state.double_agent, card=card))
    return _with_board(state, replace(board, tiled=_adding(board.tiled, card), waiting_tile=None))


def _end_turn(state: State) -> State:
    other = (state.giver + 1) % len(state.boards)
    return replace(state, guessing=False, giver=other if state.boards[other].agents_left else state.giver)


def _with_board(state: State, board: Board) -> State:
    return replace(state, boards=tuple(board if i == state.giver else b for i, b in enumerate(state.boards)))


def _with_turn(state: State, turn: Turn) -> State:
    return replace(state, turns=(*state.turns[:-1], turn))


def _adding(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    return tuple(sorted((*cards, card)))
