"""Scores a sitting: each person's wins across all games, and awards for what really happened."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from game.match import Match
from game.protocol import EVERYONE
from ui.history.ledger import Seats
from ui.kit.i18n import _
from ui.store.people import Person
from ui.store.saves import Save
from ui.table.contract import Award, Feat, load_ui

_MOST_AWARDS = 4
_MOST_SHARERS = 2  # an award that more people tie for sets nobody apart


class Result(NamedTuple):
    """One match."""

    game: str
    seats: Seats
    winners: tuple[int, ...]
    feats: tuple[Feat, ...]


class Score(NamedTuple):
    place: int  # people with as many wins share one
    person: Person
    wins: tuple[str, ...]  # the game of each
    games: int


class Prize(NamedTuple):
    award: Award
    people: tuple[Person, ...]
    amount: int
    word: str

    @property
    def deed(self) -> str:
        deed = _(self.award.deed, count=self.amount)
        if len(self.people) > 1:
            deed = _("{deed} (each)", deed=deed)
        return f"“{self.word}”: {deed}" if self.word else deed


class Scoreboard(NamedTuple):
    games: Counter[str]
    scores: list[Score]
    prizes: list[Prize]


def read_result(save: Save, seats: Seats) -> Result:
    view = Match.replay(save.record).view(EVERYONE)
    feats = tuple(load_ui(view.game).records.feats(view))
    return Result(view.game, seats, view.result.winners if view.result else (), feats)


def score(results: Sequence[Result]) -> Scoreboard:
    """Score the matches that were played in company, or all of them if none was."""
    results = [one for one in results if sum(map(len, one.seats)) > 1] or results
    return Scoreboard(Counter(one.game for one in results), _scores(results), _prizes(results))


def _scores(results: Sequence[Result]) -> list[Score]:
    games: Counter[Person] = Counter()
    wins: dict[Person, list[str]] = defaultdict(list)
    for result in results:
        for seat, people in enumerate(result.seats):
            games.update(people)
            if seat in result.winners:
                for person in people:
                    wins[person].append(result.game)
    ranked = sorted(games, key=lambda person: (-len(wins[person]), games[person]))
    totals = [len(wins[person]) for person in ranked]
    return [Score(totals.index(len(wins[one])) + 1, one, tuple(wins[one]), games[one]) for one in ranked]


def _prizes(results: Sequence[Result]) -> list[Prize]:
    """Pick a few: each game's in turn, and first those for people who have none yet."""
    earned = {
        prize: game for game in dict.fromkeys(one.game for one in results) for prize in _earned(results, game)
    }
    picked: list[Prize] = []

    def staleness(prize: Prize) -> tuple[int, int, float]:
        of_its_game = sum(earned[other] == earned[prize] for other in picked)
        to_its_people = sum(not set(other.people).isdisjoint(prize.people) for other in picked)
        return of_its_game, to_its_people, -prize.amount / prize.award.least

    # Nobody takes more than an even share of the awards.
    company = {person for one in results for people in one.seats for person in people}
    most_each = ceil(_MOST_AWARDS / max(len(company), 1))
    while len(picked) < _MOST_AWARDS:
        left = [prize for prize in earned if prize not in picked and staleness(prize)[1] < most_each]
        if not left:
            break
        picked.append(min(left, key=staleness))
    return picked


def _earned(results: Sequence[Result], game: str) -> Iterator[Prize]:
    deeds: dict[Award, list[tuple[Person, Feat]]] = defaultdict(list)
    for result in (one for one in results if one.game == game):
        for feat in result.feats:
            people = result.seats[feat.seat]
            doers = people if feat.member is None else people[feat.member : feat.member + 1]
            deeds[feat.award] += [(person, feat) for person in doers]
    for award, done in deeds.items():
        prize = done and (_for_the_most(award, done) if award.adds_up else _for_the_best(award, done))
        if prize and prize.amount >= award.least and len(prize.people) <= _MOST_SHARERS:
            yield prize


def _for_the_most(award: Award, done: Sequence[tuple[Person, Feat]]) -> Prize:
    totals: Counter[Person] = Counter()
    for person, feat in done:
        totals[person] += feat.amount
    most = max(totals.values())
    return Prize(award, tuple(person for person, total in totals.items() if total == most), most, "")


def _for_the_best(award: Award, done: Sequence[tuple[Person, Feat]]) -> Prize:
    """Reward the best feat. Of equal ones, one that can be quoted comes first, and then the earliest."""
    person, feat = max(done, key=lambda deed: (deed[1].amount, bool(deed[1].word)))
    return Prize(award, (person,), feat.amount, feat.word)
