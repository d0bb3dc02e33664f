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
_SUFFIXES = """
    스럽다 거리다 투성이 쟁이 꾸러기 하다 되다 롭다 답다 대다 이다 나다 색깔 모양 소리 냄새 놀이
    하기 타기 질 색 빛 맛 향 꾼 님 이 함 날 철 용 류 감 거리
    방 집 장 실 점 소 관 원 가 사 자 기 통 형 식 물 품 복 판 들
""".split()
_PREFIXES = "새 시 샛 싯 연 진 왕 맨 첫 한 햇 생 찐 군 초 대".split()
_COLOURS = """
    빨강 빨갛다 빨간 붉다 붉은 적색 홍색 레드 뻘겋다 새빨갛다 시뻘겋다 불그스름 발그레 다홍,
    파랑 파랗다 파란 푸르다 푸른 청색 블루 퍼렇다 새파랗다 시퍼렇다 남색,
    노랑 노랗다 노란 누렇다 누런 황색 옐로 옐로우 샛노랗다 노르스름,
    하양 하얗다 하얀 희다 흰 백색 화이트 허옇다 새하얗다 순백,
    검정 까맣다 까만 검다 검은 까망 깜장 흑색 블랙 새까맣다 시커멓다 꺼멓다,
    초록 녹색 그린 연두 풀색, 분홍 핑크, 보라 퍼플 자주색, 주황 오렌지색,
    갈색 브라운 밤색 고동색, 회색 그레이 잿빛
"""
_COLOUR_OF = {word: words for family in _COLOURS.split(",") if (words := family.split()) for word in words}
_LETTER_NAMES = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyz0123456789",
        """에이 비 시 디 이 에프 지 에이치 아이 제이 케이 엘 엠 엔 오 피 큐 알 에스 티 유 브이 더블유 엑스
        와이 제트 공 일 이 삼 사 오 육 칠 팔 구""".split(),
        strict=True,
    )
)
_NUMBERS = dict(
    zip(
        map(str, (*range(1, 11), 100)),
        "하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉 열 백".split(),
        strict=True,
    )
)
_LOOSE_SPELLINGS = (
    ("씨", "시"),
    ("시", "씨"),
    ("브이", "비"),
    ("쥬", "주"),
    ("쵸", "초"),
    ("져", "저"),
    ("렛", "릿"),
)

_N, _L, _M, _B, _D, _S, _SS, _H = "\u11ab\u11af\u11b7\u11b8\u11ae\u11ba\u11bb\u11c2"  # final ㄴㄹㅁㅂㄷㅅㅆㅎ


def jamo(text: str) -> str:
    return normalize("NFD", text)


def _vowel(syllable: str) -> str:
    return jamo(syllable)[1]


# A mimetic word keeps its sense with darker vowels or harder consonants: 반짝 and 번쩍.
_SHADES = [
    str.maketrans(jamo(one), jamo(other))
    for pair in (("아오", "어우"), ("가다바사자", "까따빠싸짜"), ("가다바자", "카타파차"))
    for one, other in (pair, pair[::-1])
]
_PLAIN_ENDINGS = [
    *map(jamo, "습니다 는다 세요 는데 지만 면서 는것 는 고 게 기 지 죠 다 면 니 네 자 던".split()),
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
    """Guess what `word` is a form of, likeliest first. Look it up itself first: 고양이 is not 고양."""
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


def other_spellings(word: str) -> Iterator[str]:
    """Respell Latin letters and digits by their names, and undo the common slips in a loanword."""
    yield _NUMBERS.get(word, word)
    yield (spoken := "".join(_LETTER_NAMES.get(char, char) for char in word))
    if len(spoken) > 1:
        yield from (spoken.replace(one, other) for one, other in _LOOSE_SPELLINGS)


def same_colour(word: str) -> list[str]:
    """List the other names of the colour that `word` names, if it names one."""
    stem = re.sub("(색깔|빛깔|색|빛)$", "", word)
    names = (word,) if stem == word else (word, stem, without_linking_s(word)[:-1])  # 보랏빛
    return next((_COLOUR_OF[name] for name in names if name in _COLOUR_OF), [])


def origins(word: str) -> Iterator[str]:
    """Guess what `word` may be made from, likeliest first."""
    stems = [word.removesuffix(end) for end in _SUFFIXES if word.endswith(end) and word != end]
    yield from (stem for stem in stems if len(stem) > 1)
    for stem in (word, *stems):
        yield from _mimetic_kin(stem)
    yield from _dictionary_forms(word)
    yield from (verb for verb in sorted(roots(word)) if verb.endswith("다"))
    if word.endswith("다"):
        yield from _nouns_from(word[:-1])
    yield from (word.removeprefix(start) for start in _PREFIXES if word.startswith(start) and len(word) > 2)
    yield from (stem for stem in stems if len(stem) == 1)


def _nouns_from(stem: str) -> Iterator[str]:
    return (normalize("NFC", stem + ending) for ending in ("기", "음", _M, "이"))


def _mimetic_kin(word: str) -> Iterator[str]:
    """Vary a mimetic word: 반짝, 반짝반짝, 반짝이다 and 번쩍번쩍 are one, as are 쿵쿵 and 쿵쿵쿵."""
    unit = doubled[1] if (doubled := re.fullmatch(r"(.+?)\1+", word)) else word
    if doubled or len(unit) == 2:
        shades = [
            normalize("NFC", jamo(unit[:end]).translate(shade)) + unit[end:]
            for shade in _SHADES
            for end in (len(unit), 1)
        ]
        yield unit * 2
        root = unit * 2 if len(unit) == 1 else unit
        yield from (root + ending for ending in ("", "하다", "거리다", "이다", "대다"))
        yield from (shade * 2 for shade in shades)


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
    """Find a word's roots. Two words that share one are too alike to be a clue for each other."""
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
    """Drop the ㅅ that links a compound: 바닷가 holds 바다, and 촛불 holds 초."""
    return normalize("NFC", jamo(word[:-1]).replace(_S, "")) + word[-1:]
