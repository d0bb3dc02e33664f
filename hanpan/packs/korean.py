"""The Korean vocabulary, and what each source makes of it."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from kiwipiepy import Kiwi
from spacy.vocab import Vocab
from wordfreq import top_n_list

from hanpan.packs.blend import Ingredients
from hanpan.packs.matrices import Matrix, unit

_LANDMARK_POOL = 30_000
_ENDING_OF_TAG = {"NNG": "", "NNP": "", "NR": "", "MAG": "", "IC": "", "VV": "다", "VA": "다", "XR": "하다"}
_NAME_PENALTY = 3  # Kiwi learnt from news, which is full of names that nobody would give as a clue
_UNLISTED_RANK = 60_000
_KIWI_DIMENSIONS = 256
_LANDMARKS = 320
_SEED_MORPHEME = ("사랑", "NNG")
_AFTER_A_VOWEL = ("가", "를", "는", "와", "의", "에")
_AFTER_A_CONSONANT = ("이", "을", "은", "과", "의", "에")
_VERB_ENDINGS = ("고", "게", "지")


def gather(required: Sequence[str], spacy: Path) -> Ingredients:
    kiwi, vocab = Kiwi(num_workers=1), Vocab().from_disk(spacy / "vocab")
    morphemes, verbs = _morphemes(kiwi)
    words = list(dict.fromkeys([*required, *morphemes]))
    verbs |= {word for word in required if word not in morphemes and word.endswith("다")}
    sources = [(1.0, _spacy_vectors(words, verbs, vocab)), (0.8, _kiwi_vectors(words, morphemes, kiwi))]
    return Ingredients(words, sources, table_weight=0.8)


def _morphemes(kiwi: Kiwi) -> tuple[dict[str, list[int]], set[str]]:
    """List each dictionary form with its homographs' ids, commonest first, and say which are conjugated."""
    # Kiwi lists its morphemes only as the neighbours of one. Their ids run from common to rare.
    listed = kiwi.most_similar_morphemes(_SEED_MORPHEME, top_n=200_000)
    listed += [found for found in kiwi.most_similar_morphemes(listed[0].id, top_n=50) if found.form == "사랑"]
    frequency = {word: rank for rank, word in enumerate(top_n_list("ko", _UNLISTED_RANK), 1)}
    ids: dict[str, list[int]] = {}
    rarity: dict[str, int] = {}
    verbs = set()
    for rank, morpheme in enumerate(sorted(listed, key=lambda found: found.id), 1):
        tag = morpheme.tag.partition("-")[0]
        if tag in _ENDING_OF_TAG and re.fullmatch("[가-힣]{1,8}", morpheme.form):
            word = morpheme.form + _ENDING_OF_TAG[tag]
            if _ENDING_OF_TAG[tag] and word not in ids:
                verbs.add(word)
            ids.setdefault(word, []).append(morpheme.id)
            penalty = _NAME_PENALTY if tag == "NNP" else 1
            rarity.setdefault(word, penalty * rank * frequency.get(morpheme.form, _UNLISTED_RANK))
    return {word: ids[word] for word in sorted(ids, key=rarity.__getitem__)}, verbs


def _spacy_vectors(words: Sequence[str], verbs: set[str], vocab: Vocab) -> Matrix:
    """Average each word's vectors as it is written in spaced text, mostly with a particle or an ending."""
    forms = (_as_written(word, is_verb=word in verbs) for word in words)
    return np.array([unit(vocab.vectors.get_batch(written)).mean(axis=0) for written in forms])


def _as_written(word: str, *, is_verb: bool) -> list[str]:
    if is_verb:
        return [word, *(word[:-1] + ending for ending in _VERB_ENDINGS)]
    has_final = (ord(word[-1]) - ord("가")) % 28 != 0
    particles = _AFTER_A_CONSONANT if has_final else _AFTER_A_VOWEL
    return [word, word, *(word + particle for particle in particles)]


def _kiwi_vectors(words: Sequence[str], morphemes: dict[str, list[int]], kiwi: Kiwi) -> Matrix:
    """Recover vectors from Kiwi's cosines with a few landmarks (Nyström's method), as it gives no more."""
    landmarks = [ids[0] for ids in Random(0).sample(list(morphemes.values())[:_LANDMARK_POOL], _LANDMARKS)]

    def cosines(morpheme: int) -> Matrix:
        return np.nan_to_num([kiwi.morpheme_similarity(morpheme, landmark) for landmark in landmarks])

    values, axes = np.linalg.eigh(np.array([cosines(landmark) for landmark in landmarks]))
    rows = np.zeros((len(words), _LANDMARKS))
    for row, word in zip(rows, words, strict=True):
        if word in morphemes:
            row[:] = sum(cosines(homograph) / place for place, homograph in enumerate(morphemes[word][:3], 1))
        else:
            parts = [token for token in kiwi.tokenize(word) if token.tag.partition("-")[0] in _ENDING_OF_TAG]
            forms = [part.form + _ENDING_OF_TAG[part.tag.partition("-")[0]] for part in parts]
            row[:] = sum(cosines(morphemes[form][0]) for form in forms if form in morphemes)
    return (rows @ axes[:, -_KIWI_DIMENSIONS:] / np.sqrt(values[-_KIWI_DIMENSIONS:])).astype(np.float32)
