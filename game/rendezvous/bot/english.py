"""English word forms. These are guesses from spelling: the caller keeps those that are words."""

import re
from collections.abc import Iterator

_INFLECTIONS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"),
    ("ied", "y"), ("ying", "ie"), ("ier", "y"), ("iest", "y"), ("ily", "y"), ("ly", ""),
)  # fmt: skip
_VOWEL_ENDINGS = ("ed", "ing", "est", "er")
_DERIVATIONS = (*_VOWEL_ENDINGS, "or", "y", "ery", "ry", "ist", "istry", "al", "ic", "en", "ion", "ish")
_SUFFIXES = (
    *_DERIVATIONS, "ey", "ie", "ness", "ful", "less", "like", "ous", "ious", "ive", "able", "ment", "ation",
    "ity", "ian", "an", "ese", "ism", "ical", "ial", "ar", "ary", "hood", "ship", "some", "let", "ette",
    "ess", "ize", "ise", "ify", "age", "ance", "ence", "ward", "shaped", "colored", "coloured",
)  # fmt: skip
_PREFIXES = ("un", "re", "non", "anti", "mini", "mega", "super", "over", "under", "pre")
_BRITISH = (("our", "or"), ("tre", "ter"), ("ise", "ize"), ("ising", "izing"), ("ence", "ense"), ("ll", "l"))
_NUMBERS = dict(
    zip(
        map(str, (*range(21), *range(30, 101, 10), 1000, 1000000, "1st", "2nd", "3rd")),
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
        thousand million first second third""".split(),  # noqa: SIM905
        strict=True,
    )
)
_DIGITS = {name: digits for digits, name in _NUMBERS.items()}
_VOWELS = "aeiou"
_SHORTEST_BASE = 3
_LONG_SHARED_START = 5

_FAMILIES = """
    mouse mice, foot feet, tooth teeth dental dentist, goose geese, cactus cacti, die dice, person people,
    child children, ox oxen, louse lice, fly flew flown flight, sing sang sung song, swing swung,
    ring rang rung, light lit, bear bore borne, see saw seen, rise rose risen, wind wound, bite bit bitten,
    freeze froze frozen frost, speak spoke speech, break broke broken, write wrote written, draw drew drawn,
    steal stole stolen, thief theft, teach taught teacher, think thought, run ran, swim swam, eat ate,
    drink drank drunk, sink sank sunk, slide slid, spring sprang sprung, shoot shot, sell sold sale,
    blood bleed, food feed, hot heat, long length, strong strength, wide width, deep depth, high height,
    grandma grandmother granny gran, bicycle bike cycle cyclist, fridge refrigerator, christmas xmas,
    television tv, pirate piracy, giant gigantic, circle circular, bride bridal, elf elves elven
"""
_FAMILY_OF = {
    word: words[0] for family in _FAMILIES.split(",") if (words := family.split()) for word in words
}


def base_forms(word: str) -> Iterator[str]:
    """Guess what `word` may be an inflection of, likeliest first."""
    for ending, replacement in _INFLECTIONS:
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) >= _SHORTEST_BASE and not word.endswith("ss"):
            yield base
    yield from _without(word, _VOWEL_ENDINGS)


def other_spellings(word: str) -> Iterator[str]:
    """Respell a number in words or digits, a drawn-out sound, or a British word as the American one."""
    yield _NUMBERS.get(word) or _DIGITS.get(word, word)
    yield from (re.sub(r"([a-z])\1{2,}", r"\1" * length, word) for length in (3, 2, 1))
    yield from (word.replace(british, american) for british, american in _BRITISH if british in word[3:])


def origins(word: str) -> Iterator[str]:
    """Guess what `word` may be made from, likeliest first."""
    yield from base_forms(word)
    if word in _FAMILY_OF:
        yield _FAMILY_OF[word]
    for base in _without(word, _SUFFIXES):
        yield base
        if base.endswith("i"):  # spikiness
            yield base[:-1] + "y"
    yield from (word.removeprefix(start) for start in _PREFIXES if word.startswith(start))


def _without(word: str, endings: tuple[str, ...]) -> Iterator[str]:
    """Take an ending off, undoing the spelling rules: hoping is from hope, and hopping from hop."""
    for ending in endings:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= _SHORTEST_BASE - 1:
            is_short_syllable = stem[-2] in _VOWELS and stem[-1] not in _VOWELS + "wxy"
            bases = [stem + "e", stem] if is_short_syllable else [stem, stem + "e"]
            if stem[-1] == stem[-2]:
                bases.append(stem[:-1])
            yield from (base for base in bases if len(base) >= _SHORTEST_BASE)


def roots(word: str) -> set[str]:
    """Find a word's roots. Two words that share one are too alike to be a clue for each other."""
    forms = {word, *base_forms(word)}
    forms |= {base for form in forms for base in _without(form, _DERIVATIONS)}
    return forms | {_FAMILY_OF.get(form, form) for form in forms} | {word[:_LONG_SHARED_START]}
