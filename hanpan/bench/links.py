"""How long the links of finished matches are. Run `python -m hanpan.bench.links`."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from random import Random
from statistics import median

from game.built_in_words import WordList, parse_word_list
from game.link import MatchLink, format_link
from game.match import Match
from game.protocol import EVERYONE, Player
from game.record import FORMAT, Record
from game.rendezvous import deal as rendezvous_deal
from game.rendezvous import model as rendezvous
from game.rendezvous.words import WORDS_IN_A_DEAL, draw_order
from game.towers import deal as towers_deal
from game.towers import model as towers
from hanpan.resources import read_asset

MATCHES = 300
NAMES = {
    "ko": ("김민아", "이준호", "박하린", "최도윤", "정서연", "강태오", "조유나", "윤현우"),
    "en": ("Olivia", "James", "Charlotte", "Noah", "Amelia", "Benjamin", "Sophia", "Lucas"),
}
CLUES = {
    "ko": ("항해", "겨울잠", "놀이공원", "요리", "우주여행", "사파리", "휴전선", "운동회", "음악", "바닷가"),
    "en": ("voyage", "hibernate", "carnival", "cooking", "astronomy", "wildlife", "battle", "athletics"),
}
_RIGHT_GUESSES = 0.75
_LONG_RULES = towers.Rules(rounds=14, lives=3)

Play = Callable[[Random], Record]


@cache
def word_list(language: str) -> WordList:
    return parse_word_list(read_asset(f"words/{language}.txt").decode())


def _new_record(game: str, seats: int, language: str, rng: Random) -> Record:
    players = tuple(map(Player, rng.sample(NAMES[language], seats)))
    seed = urlsafe_b64encode(rng.randbytes(12)).decode()
    return Record(format=FORMAT, game=game, id=rng.randbytes(12).hex(), seed=seed, players=players)


def play_rendezvous(language: str, rng: Random) -> Record:
    """Two players who never pick the black agent, as that would make the match short."""
    record = _new_record("rendezvous", 2, language, rng)
    words = draw_order(word_list(language).in_use, record.seed)[:WORDS_IN_A_DEAL]
    setup = rendezvous_deal.new_setup(record.seed, words, language)
    match = Match.replay(replace(record, rules=rendezvous.Rules(), setup=setup))
    while not match.result:
        match = match.apply(_rendezvous_action(match, language, rng))
    return match.record


def _rendezvous_action(match: Match, language: str, rng: Random) -> rendezvous.Action:
    view = match.view(EVERYONE)
    position = view.position
    legal: tuple[rendezvous.Action, ...] = view.legal
    key, found = position.keys[position.giver], position.boards[position.giver].found
    if position.phase == "clue":
        clue = rng.choice(legal[:2])
        hidden = [card for card, role in enumerate(key) if role == rendezvous.AGENT and card not in found]
        meant = tuple(sorted(rng.sample(hidden, clue.count or 0)))
        return replace(clue, word=rng.choice(CLUES[language]), meant=meant)
    if position.phase == "place":
        return rng.choice(legal)
    turn = position.turns[-1]
    if len(turn.guesses) == turn.count:
        return rendezvous.Action(view.waiting[0], "pass")
    role = rendezvous.AGENT if rng.random() < _RIGHT_GUESSES else rendezvous.OTHER
    return rng.choice([guess for guess in legal if guess.card is not None and key[guess.card] == role])


def play_towers(seats: int, rules: towers.Rules, language: str, rng: Random) -> Record:
    """Random legal actions, with answers in the order in which they count."""
    record = _new_record("towers", seats, language, rng)
    rules = replace(rules, deck=rules.card_counts, gear_deck=rules.gear_counts)
    match = Match.replay(replace(record, rules=rules, setup=towers_deal.new_setup(rules, record.seed, seats)))
    while not match.result:
        match = match.apply(rng.choice(match.view(match.waiting[0]).legal))
    return match.record


def tables() -> Iterator[tuple[str, Play]]:
    for language in NAMES:
        yield f"Rendezvous, {language}", partial(play_rendezvous, language)
    for seats in towers.CAST:
        for language in NAMES:
            yield (
                f"Four Towers for {seats}, {language}",
                partial(play_towers, seats, towers.Rules(), language),
            )
    for seats in towers.CAST:
        yield f"Four Towers for {seats}, ko, 14 rounds", partial(play_towers, seats, _LONG_RULES, "ko")


def link_length(record: Record) -> int:
    return len(format_link(MatchLink("show", record), word_list))


def main() -> None:
    print("| Match | Median actions | Median link | Worst link |\n|---|--:|--:|--:|")
    for name, play in tables():
        records = [play(Random(index)) for index in range(MATCHES)]
        actions = median(len(record.actions) for record in records)
        lengths = [link_length(record) for record in records]
        print(f"| {name} | {actions:.0f} | {median(lengths):.0f} | {max(lengths)} |", flush=True)


if __name__ == "__main__":
    main()
