"""Korean word forms. These are guesses from spelling: the caller keeps those that are words.

Conjugation is undone on decomposed text, where 빨간 ends in a ㄴ of its own.
"""

# ruff: noqa: SIM905 - endings read better without quotes

import re
from collections.abc import Iterator
from unicodedata import normalize

_HANGUL = re.compile("[가-힣]")
_PARTICLES = """
    에서는 으로는 이라는 입니다 이에요 에서 에게 한테 으로 이랑 처럼 보다 부터 까지 마다 하고 이나
    이다 예요 이야 은 는 이 가 을 를 의 에 와 과 도 만 로 랑 야 들 님 적
""".split()
_NOUN_TO_VERB = ("하다", "되다", "스럽다", "롭다", "답다", "거리다", "대다", "이다")

_N, _L, _M, _B, _D, _S, _SS, _H = "\u11ab\u11af\u11b7\u11b8\u11ae\u11ba\u11bb\u11c2"  # final ㄴㄹㅁㅂㄷㅅㅆㅎ


def jamo(text: str) -> str:
    return normalize("NFD", text)


def _vowel(syllable: str) -> str:
    return jamo(syllable)[1]


_PLAIN_ENDINGS = [
    *map(jamo, "습니다 는다 세요 는 고 게 기 지 다 면 니 네 자 던".split()),
    *(final + jamo(rest) for final, rest in ((_B, "니다"), (_N, "다"), (_N, ""), (_L, ""), (_M, ""))),
]
_AFTER_PAST = "|".join(map(jamo, "다 어요 어 습니다 던 고 지 는데".split()))
_AFTER_INFINITIVE = re.compile(f"({_SS}({_AFTER_PAST})|{jamo('요')}|{jamo('서')})$")
_INFINITIVES = [
    (jamo("해"), jamo("하")),
    (jamo("워"), _B), (jamo("와"), _B),  # 추워, 도와
    (_L + jamo("라"), jamo("르")), (_L + jamo("러"), jamo("르")),  # 빨라, 불러
    (jamo("아"), ""), (jamo("어"), ""),
    (_L + jamo("어"), _D), (_L + jamo("아"), _D),  # 들어
    (jamo("어"), _S), (jamo("아"), _S),  # 지어
    (_vowel("아"), _vowel("아")), (_vowel("어"), _vowel("어")), (_vowel("애"), _vowel("애")),
    (_vowel("여"), _vowel("이")), (_vowel("여"), _vowel("여")),  # 달려, 켜
    (_vowel("와"), _vowel("오")), (_vowel("워"), _vowel("우")), (_vowel("왜"), _vowel("외")),
    (_vowel("아"), _vowel("으")), (_vowel("어"), _vowel("으")),  # 아파, 예뻐
    (_vowel("애"), _vowel("아") + _H), (_vowel("얘"), _vowel("야") + _H),  # 빨개, 하얘
]  # fmt: skip
_BEFORE_ENDINGS = [
    ("", ""),
    (jamo("으"), ""),  # 작은
    (jamo("우"), _B),  # 차가운
    ("", _L), ("", _H),  # 둥근, 빨간
    (_L + jamo("으"), _D), (jamo("으"), _S),  # 들은, 지은
]  # fmt: skip


def is_korean(text: str) -> bool:
    return _HANGUL.search(text) is not None


def base_forms(word: str) -> Iterator[str]:
    """What `word` may be a form of, likeliest first. Look the word itself up first: 고양이 is not 고양."""
    nouns = list(_without_particle(word))
    verbs = [word, *_dictionary_forms(word)]
    # One syllable before a particle is often a stem instead: 작은 and 먹는.
    yield from (noun for noun in nouns if len(noun) > 1 or word[-1] not in "은는")
    yield from verbs[1:]
    yield from nouns
    yield from (word + ending for ending in ("하다", "거리다", "이다"))  # 달콤, 반짝
    for verb in verbs:
        yield from (verb.removesuffix(end) for end in _NOUN_TO_VERB if verb.endswith(end) and verb != end)
    yield from (bare for noun in nouns for bare in _without_particle(noun))  # 친구들과


def _without_particle(word: str) -> Iterator[str]:
    return (word.removesuffix(end) for end in _PARTICLES if word.endswith(end) and word != end)


def _dictionary_forms(word: str) -> Iterator[str]:
    letters = jamo(word)
    bare = [letters.removesuffix(ending) for ending in _PLAIN_ENDINGS if letters.endswith(ending)]
    infinitive = _AFTER_INFINITIVE.sub("", letters)
    for text, changes in [*((stem, _BEFORE_ENDINGS) for stem in bare), (infinitive, _INFINITIVES)]:
        for end, original in changes:
            if text.endswith(end) and text != end:
                yield normalize("NFC", text.removesuffix(end) + original) + "다"


def roots(word: str) -> set[str]:
    """Two words that share one of these are too alike to be a clue for each other."""
    is_verb = word.endswith("다") and len(word) > 1
    # The endings that many words share say nothing about their kinship.
    stem = re.sub("(?<=.)(하|거리|스럽)?다$", "", word) if is_verb else word
    found = {word, *(stem[start : start + 2] for start in range(len(stem) - 1))}  # 소방관 and 소방차
    if is_verb:
        return found | {stem + "다"}
    letters = jamo(word)
    for ending in (jamo("음"), _M, jamo("기"), jamo("개"), jamo("이"), jamo("시")):  # 얼음, 춤, 날개, 낚시
        if letters.endswith(ending) and letters != ending:
            found.add(normalize("NFC", letters.removesuffix(ending)) + "다")
    return found


def without_linking_s(word: str) -> str:
    """바닷가 holds 바다, and 촛불 holds 초."""
    return normalize("NFC", jamo(word[:-1]).replace(_S, "")) + word[-1:]
