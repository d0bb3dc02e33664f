"""English word forms. These are guesses from spelling: the caller keeps those that are words."""

from collections.abc import Iterator

_INFLECTIONS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"),
    ("ied", "y"), ("ying", "ie"), ("ier", "y"), ("iest", "y"), ("ily", "y"), ("ly", ""),
)  # fmt: skip
_VOWEL_ENDINGS = ("ed", "ing", "est", "er")
_DERIVATIONS = (*_VOWEL_ENDINGS, "or", "y", "ery", "ry", "ist", "istry", "al", "ic", "en", "ion", "ish")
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
    """What `word` may be an inflection of, likeliest first."""
    for ending, replacement in _INFLECTIONS:
        base = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(base) >= _SHORTEST_BASE and not word.endswith("ss"):
            yield base
    yield from _without(word, _VOWEL_ENDINGS)


def _without(word: str, endings: tuple[str, ...]) -> Iterator[str]:
    """Undoes the spelling rules: hoping is from hope, and hopping from hop."""
    for ending in endings:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= _SHORTEST_BASE - 1:
            is_short_syllable = stem[-2] in _VOWELS and stem[-1] not in _VOWELS + "wxy"
            bases = [stem + "e", stem] if is_short_syllable else [stem, stem + "e"]
            if stem[-1] == stem[-2]:
                bases.append(stem[:-1])
            yield from (base for base in bases if len(base) >= _SHORTEST_BASE)


def roots(word: str) -> set[str]:
    """Two words that share one of these are too alike to be a clue for each other."""
    forms = {word, *base_forms(word)}
    forms |= {base for form in forms for base in _without(form, _DERIVATIONS)}
    return forms | {_FAMILY_OF.get(form, form) for form in forms} | {word[:_LONG_SHARED_START]}
