"""From a set-up to the first state. What a set-up leaves out comes from the seed; that is frozen."""

from collections.abc import Sequence

from game.chance import first_seat, shuffled
from game.errors import MalformedError, require_between, require_length
from game.rendezvous.model import (
    AGENT,
    AGENTS,
    BLACK_AGENT,
    CARDS,
    MAX_CIVILIANS,
    OTHER,
    Board,
    BoardSetup,
    Rules,
    Setup,
    State,
)
from game.text import check_word, compose, fold

_UNSHUFFLED_KEY = (AGENT * AGENTS + BLACK_AGENT).ljust(CARDS, OTHER)


def derive_key(seed: str, board: int) -> str:
    return "".join(shuffled(_UNSHUFFLED_KEY, seed, f"key{board}"))


def new_setup(seed: str, words: Sequence[str], language: str, first: int | None = None) -> Setup:
    """Deal these 50 words afresh, with everything spelled out in full."""
    boards = tuple(
        BoardSetup(tuple(words[board * CARDS : (board + 1) * CARDS]), derive_key(seed, board))
        for board in range(2)
    )
    return Setup(boards, first_seat(2, seed) if first is None else first, language)


def deal(rules: Rules, setup: Setup, seed: str, seats: int) -> State:
    require_between("rules.civilians", rules.civilians, 0, MAX_CIVILIANS)
    givers = 1 if setup.one_board else seats
    require_length("setup.boards", setup.boards, givers)
    first = first_seat(givers, seed) if setup.first is None else setup.first
    require_between("setup.first", first, 0, givers - 1)
    keys = tuple(
        derive_key(seed, i) if board.key is None else board.key for i, board in enumerate(setup.boards)
    )
    for index, (board, key) in enumerate(zip(setup.boards, keys, strict=True)):
        require_length(f"setup.boards[{index}].words", board.words, CARDS)
        if sorted(key) != sorted(_UNSHUFFLED_KEY):
            raise MalformedError("bad_key", where=f"setup.boards[{index}].key")
    boards = tuple(Board(tuple(map(compose, board.words)), (), (), (), None) for board in setup.boards)
    _check_words([word for board in boards for word in board.words])
    return State(rules, boards, keys, setup.language, giver=first)


def _check_words(words: list[str]) -> None:
    seen = set()
    for word in words:
        check_word(word)
        if (folded := fold(word)) in seen:
            raise MalformedError("repeated_word", word=word)
        seen.add(folded)
