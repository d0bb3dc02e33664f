"""The English vocabulary, and what each source makes of it."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log, sqrt
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab
from wordfreq import top_n_list

from game.rendezvous.bot.english import base_forms
from hanpan.packs.blend import Ingredients
from hanpan.packs.encoder import encode
from hanpan.packs.matrices import Matrix, centred, unit
from hanpan.packs.wordnet import WordNet, read_wordnet

_WORDS = 50_000
_ANY_WORD_UP_TO = 25_000  # rarer ones are mostly surnames and slips, unless a dictionary has them
_SENSES = 4
_MOST_LINKS = 12  # a synset with more is a broad class, whose members say little about it


def gather(required: Sequence[str], spacy: Path, wordnet: Path, cache: Path) -> Ingredients:
    vocab, dictionary = Vocab().from_disk(spacy / "vocab"), read_wordnet(wordnet)
    words = _vocabulary(required, vocab, dictionary)
    sources = [
        (1.3, _spacy_vectors(words, vocab)),
        (1.1, encode("all-mpnet-base-v2", words, cache)),
        (0.5, encode("all-MiniLM-L6-v2", words, cache)),
        (0.8, _gloss_bags(words, vocab, dictionary)),
        (0.7, _definitions(words, dictionary, cache)),
    ]
    return Ingredients(words, sources, table_weight=0.3)


def _vocabulary(required: Sequence[str], vocab: Vocab, dictionary: WordNet) -> list[str]:
    """List the required words, then the commonest. Regular inflections are left to the bot."""
    frequent = [word for word in top_n_list("en", 120_000) if re.fullmatch("[a-z]{2,20}", word)]
    words = dict.fromkeys(required)
    for rank, word in enumerate(frequent):
        is_inflection = any(base in words or base in dictionary.senses for base in base_forms(word))
        parts = {synset[0] for synset, _ in dictionary.senses.get(word, ())}
        is_lemma = bool(parts - {"r"} if is_inflection else parts)  # "early" stays, and "slowly" goes
        if (is_lemma or (rank < _ANY_WORD_UP_TO and not is_inflection)) and vocab.has_vector(word):
            words[word] = None
    return list(words)[:_WORDS]


def _spacy_vectors(words: Sequence[str], vocab: Vocab) -> Matrix:
    return np.array([vocab.get_vector(word) for word in words])


def _senses(word: str, dictionary: WordNet) -> list[tuple[str, float]]:
    lemma = next((form for form in (word, *base_forms(word)) if form in dictionary.senses), word)
    senses = dictionary.senses.get(lemma, [])[:_SENSES]
    return [
        (synset, sqrt(1 + log(1 + uses)) / sqrt(1 + place)) for place, (synset, uses) in enumerate(senses)
    ]


def _gloss_bags(words: Sequence[str], vocab: Vocab, dictionary: WordNet) -> Matrix:
    """Sum the spaCy vectors of each word's synonyms, definitions and relatives, weighted by TF-IDF."""
    bags = [_bag(word, dictionary) for word in words]
    spread = Counter(term for bag in bags for term in bag)
    vectors = dict(zip(spread, centred(_spacy_vectors(list(spread), vocab)), strict=True))
    rows = np.zeros((len(words), vocab.vectors_length), np.float32)
    for row, bag in zip(rows, bags, strict=True):
        for term, weight in bag.items():
            row[:] += sqrt(weight) * log(len(words) / spread[term]) * vectors[term]
    return rows


def _bag(word: str, dictionary: WordNet) -> dict[str, float]:
    bag: dict[str, float] = {}
    for name, weight in _senses(word, dictionary):
        synset = dictionary.synsets[name]
        relatives = [dictionary.synsets[link].lemmas[0] for link in synset.links[:_MOST_LINKS]]
        for term in re.findall("[a-z]+", " ".join([*synset.lemmas, synset.definition, *relatives]).lower()):
            bag[term] = bag.get(term, 0) + weight
    return bag


def _definitions(words: Sequence[str], dictionary: WordNet, cache: Path) -> Matrix:
    senses = [(row, *sense) for row, word in enumerate(words) for sense in _senses(word, dictionary)]
    synsets = [dictionary.synsets[name] for _, name, _ in senses]
    texts = [f"{', '.join(synset.lemmas[:2])}: {synset.definition}" for synset in synsets]
    vectors = unit(encode("all-MiniLM-L6-v2", texts, cache))
    rows = np.zeros((len(words), vectors.shape[1]), np.float32)
    for (row, _, weight), vector in zip(senses, vectors, strict=True):
        rows[row] += weight * vector
    return rows
