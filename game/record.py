"""The record: a match as its start plus its actions. docs/formats.md specifies it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from game import limits
from game.errors import MalformedError, require_between
from game.protocol import Move, Player
from game.registry import load_game
from game.shapes import format_json, from_data, parse_json, to_data
from game.text import parse_name

FORMAT = 1
_TOKEN = re.compile(rf"[A-Za-z0-9_-]{{1,{limits.TOKEN_LENGTH}}}")
_ID_HEX_DIGITS = 24


@dataclass(frozen=True, kw_only=True)
class Record:
    """A match's set-up and actions. `rules`, `setup` and `actions` take the shapes that their game names."""

    format: int
    game: str
    id: str | None = None
    seed: str
    players: tuple[Player, ...]
    rules: Any = field(default_factory=dict)
    setup: Any = field(default_factory=dict)
    actions: tuple[Any, ...] = ()
    ended_early: bool = False

    @property
    def match_id(self) -> str:
        """The id, or for a record that has none a hash of its start, which later actions do not change."""
        if self.id is not None:
            return self.id
        names = [player.name for player in self.players]
        data = [self.game, self.seed, names, to_data((self.rules, self.setup))]
        start = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)  # frozen
        return sha256(start.encode()).hexdigest()[:_ID_HEX_DIGITS]


class Start(NamedTuple):
    """All that decides a deal."""

    seed: str
    rules: Any
    setup: Any


def new_record(game: str, match_id: str | None, players: Sequence[Player], start: Start) -> Record:
    return Record(format=FORMAT, game=game, id=match_id, players=tuple(players), **start._asdict())


def parse_record(text: str) -> Record:
    return record_from_data(parse_json(text))


def record_from_data(data: object) -> Record:
    """Check a record's shape and limits. Whether it can be played is for `Match.replay` to say."""
    _check_outline(data)
    raw = from_data(Record, data)
    game = load_game(raw.game)
    require_between("players", len(raw.players), game.seats[0], game.seats[-1])
    for index, player in enumerate(raw.players):
        check_token(f"players[{index}].bot", player.bot)
        require_between(f"players[{index}].bot_from", player.bot_from, 0, len(raw.actions))
        require_between(f"players[{index}].members", len(player.members), 0, limits.MEMBERS)
    check_token("id", raw.id)
    check_token("seed", raw.seed)
    return replace(
        raw,
        players=tuple(map(_with_names_parsed, raw.players)),
        rules=from_data(game.rules_shape, raw.rules, "rules"),
        setup=from_data(game.setup_shape, raw.setup, "setup"),
        actions=tuple(
            from_data(game.action_shape, action, f"actions[{index}]")
            for index, action in enumerate(raw.actions)
        ),
    )


def _with_names_parsed(player: Player) -> Player:
    return replace(player, name=parse_name(player.name), members=tuple(map(parse_name, player.members)))


def _check_outline(data: object) -> None:
    """Check the format and the length first: a newer one may have any shape, and a long one is not read."""
    if not isinstance(data, dict):
        raise MalformedError("not_a_record")
    version, actions = data.get("format"), data.get("actions")
    if type(version) is int:
        if version > FORMAT:
            raise MalformedError("newer_format")
        require_between("format", version, 1, FORMAT)
    if isinstance(actions, list) and len(actions) > limits.ACTIONS:
        raise MalformedError("too_many_actions")


def check_token(where: str, token: str | None) -> None:
    if token is not None and not _TOKEN.fullmatch(token):
        raise MalformedError("bad_token", where=where, limit=limits.TOKEN_LENGTH)


def format_record(record: Record) -> str:
    start = format_json(to_data(replace(record, actions=())))
    return f'{start[:-1]},"actions":[{",".join(map(_format_action, record.actions))}]}}'


@lru_cache(maxsize=limits.ACTIONS)  # a save writes every action again at every move
def _format_action(action: Move) -> str:
    return format_json(to_data(action))


def record_to_data(record: Record) -> dict[str, Any]:
    return {"actions": [], **to_data(record)}
