"""WordNet's database files."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True)
class Synset:
    lemmas: tuple[str, ...]
    definition: str
    links: tuple[str, ...]  # the ids of related synsets


@dataclass(frozen=True)
class WordNet:
    synsets: dict[str, Synset]
    senses: dict[str, list[tuple[str, int]]]  # for a lemma, its synsets and their uses, commonest first


def read_wordnet(folder: Path) -> WordNet:
    synsets = {
        part + line[:8]: _synset(line)
        for part, name in _PARTS.items()
        for line in (folder / f"data.{name}").read_text(encoding="utf-8").splitlines()
        if not line.startswith(" ")
    }
    ranked = defaultdict(list)
    for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
        key, offset, number, uses = line.split()
        lemma, _, kind = key.partition("%")
        ranked[lemma].append((-int(uses), int(number), kind[0], _PART_OF_SENSE_KEY[kind[0]] + offset))
    senses = {lemma: [(row[3], -row[0]) for row in sorted(rows)] for lemma, rows in ranked.items()}
    return WordNet(synsets, senses)


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[end + 1 + 4 * i : end + 5 + 4 * i] for i in range(int(fields[end]))]
    return Synset(
        lemmas=tuple(lemma.partition("(")[0].replace("_", " ").lower() for lemma in fields[4:end:2]),
        definition=gloss.partition('"')[0].strip("; "),
        links=tuple(part.replace("s", "a") + offset for _, offset, part, _ in pointers),
    )
