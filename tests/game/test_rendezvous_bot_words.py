"""What the partner knows about words."""

import json
from pathlib import Path
from random import Random
from unicodedata import normalize

import pytest

from game.protocol import finish
from game.rendezvous.bot import LANGUAGES, learn, rank, sources_in
from game.rendezvous.bot.forms import Fouls, base_forms, spellings
from game.rendezvous.bot.pack import ZERO, read_pack, write_pack
from game.rendezvous.bot.table import merge_lines
from game.rendezvous.bot.vectors import Vector, lay_lanes, vector_at
from game.rendezvous.words import language_of
from hanpan.partner.loading import board_words, load_knowledge
from hanpan.resources import read_asset

TINY = {"cat": (10, 0, 0), "dog": (8, 6, 0), "tax": (0, 0, -10), "pet": (6, 8, 0)}
TINY_PACK = write_pack(
    list(TINY),
    bytes([10] * 4),
    [bytes(value + ZERO for value in axis) for axis in zip(*TINY.values(), strict=True)],
)


def knowledge_for(word):
    return load_knowledge(sources_in(language_of([word])))


def pairs(text):
    return [tuple(pair.split(":")) for pair in text.split()]


def test_lanes_give_the_same_cosines_as_a_loop():
    pack = finish(read_pack(TINY_PACK))
    lanes = finish(lay_lanes(pack, [2, 0, 3], [Vector([-3, 0, 4], 5)]))
    dog = vector_at(pack, pack.rows["dog"])
    assert lanes.cosines(dog) == pytest.approx([0, 0.8, 0.96, -0.48])
    assert dog.cosine(vector_at(pack, 3)) == pytest.approx(0.96)


@pytest.mark.parametrize("pack", [b"", b"<html>", TINY_PACK[:20], TINY_PACK[:-3], TINY_PACK[:-16]])
def test_a_damaged_pack_is_refused(pack):
    with pytest.raises(ValueError, match="pack"):
        finish(learn(pack, "pet: cat"))


def test_progress_rises_to_one():
    steps = list(learn(TINY_PACK, "pet: cat dog\nkitten: cat"))
    assert (steps, steps[-1]) == (sorted(steps), 1)


def test_repeated_lines_merge_and_keep_the_stronger_link():
    table = finish(merge_lines("# pets\nPet: cat | dog fish # wet\r\n\npet: dog\nno colon"))
    assert list(table) == ["pet"]
    assert table["pet"]["cat"] == table["pet"]["dog"] > table["pet"]["fish"] > 0


def test_a_clue_added_to_the_table_needs_no_new_pack():
    knowledge = finish(learn(TINY_PACK, "levy: tax\nkitten: cat"))
    assert knowledge.knows("kittens")
    assert rank(["tax", "dog", "cat"], "kittens", knowledge) == ["cat", "dog", "tax"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pack_is_small_and_knows_every_built_in_word(language):
    sources = sources_in(language)
    assert len(read_asset(sources.pack)) <= 3_000_000
    assert all(map(load_knowledge(sources).knows, board_words(language)))


@pytest.mark.parametrize(
    ("typed", "lemma"),
    pairs("""
        Cats:cat berries:berry wolves:wolf hopping:hop baked:bake happiest:happy king's:king
        café:cafe Wi-Fi:wifi 학교에서:학교 친구들과:친구 빨간:빨갛다 차가운:차갑다
        달콤:달콤하다 달콤한:달콤하다 먹었다:먹다 추워요:춥다 예뻐:예쁘다 둥근:둥글다
        빨라:빠르다 걸어요:걷다 공부했어요:공부 달려:달리다 하얘:하얗다 갑니다:가다 작은:작다
    """),
)
def test_word_forms_lead_to_their_lemma(typed, lemma):
    forms = spellings(typed, language_of([typed]))
    assert lemma in [*forms, *(base for form in forms for base in base_forms(form))]
    assert knowledge_for(typed).knows(typed)


@pytest.mark.parametrize(
    ("clue", "word", "others"),
    [
        (" VOLCANOES ", "lava", "spoon violin"),
        ("polar bear", "arctic", "desert pencil"),
        ("villian", "hero", "spoon river"),
        ("outerspace", "galaxy", "spoon river"),
        (normalize("NFD", "고양이를"), "생선", "연필 은행"),
        ("달리는", "마라톤", "차이 반대"),
        ("매운", "고추", "구름 의자"),
        ("크리스마스트리", "산타", "여름 숙제"),
    ],
)
def test_a_clue_is_understood_however_it_is_typed(clue, word, others):
    assert rank([*others.split(), word], clue, knowledge_for(word))[0] == word


@pytest.mark.parametrize(
    ("language", "clue", "word"),
    [
        *(("ko", *pair) for pair in pairs("""
            빨간색:떡볶이 흰색:눈 걸레질:걸레 양치질:칫솔 피시방:컴퓨터 PC방:컴퓨터 TV:텔레비전 119:소방관
            x-ray:뼈 T-rex:공룡 36.5:온도계 꿀꿀꿀:돼지 뽀로로:펭귄 아메카:커피 USB충전:컴퓨터
        """)),
        *(("en", *pair) for pair in pairs("""
            spiky:needle x-ray:bone T-rex:dinosaur 007:spy TV:television 3.14:circle moooo:cow
            reddish:cherry Einstein:scientist colourful:rainbow
        """)),
    ],
)  # fmt: skip
def test_everyday_clues_find_their_word_among_25(language, clue, word):
    knowledge = load_knowledge(sources_in(language))
    boards = [[*Random(seed).sample(board_words(language), 24), word] for seed in range(9)]
    assert knowledge.knows(clue)
    assert sum(rank(board, clue, knowledge)[0] == word for board in boards) >= 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_nine_in_ten_everyday_clues_of_every_kind_are_understood(language):
    """The clues are model-written, and the tables were mended by them: this guards, and does not measure."""
    knowledge, rng = load_knowledge(sources_in(language)), Random(language)
    lines = (
        (Path(__file__).parent / "everyday" / f"{language}.jsonl").read_text(encoding="utf-8").splitlines()
    )
    right = sum(
        rank([*rng.sample(board_words(language), 24), row["word"]], row["clue"], knowledge)[0] == row["word"]
        for row in map(json.loads, lines)
    )
    assert right >= 0.9 * len(lines)


def test_a_heard_clue_is_understood_but_never_said():
    knowledge = finish(learn(TINY_PACK, "pet: dog\n@heard\ngarfield: cat\n@said\nlevy: tax"))
    assert rank(["dog", "cat"], "Garfield", knowledge)[0] == "cat"
    assert knowledge.clues == ("pet", "levy")


@pytest.mark.parametrize(
    ("typed", "meant"), pairs("elefant:elephant pengiun:penguin 코끼라:코끼리 떡복이:떡볶이")
)
def test_a_slip_is_unknown_and_gets_near_spellings(typed, meant):
    knowledge = knowledge_for(typed)
    assert not knowledge.knows(typed)
    assert meant in knowledge.near_spellings(typed)[:2]


@pytest.mark.parametrize("typed", ["", " ", "?!", "🙂", "ㅋㅋㅋ", "qx" * 15])
def test_what_is_no_word_is_unknown(typed):
    for language in LANGUAGES:
        knowledge = load_knowledge(sources_in(language))
        assert (knowledge.knows(typed), knowledge.near_spellings(typed)) == (False, ())


@pytest.mark.parametrize(("typed", "unfit"), pairs("fuckk:fuck nazzi:nazi 자쌀:자살"))
def test_near_spellings_offer_nothing_unfit(typed, unfit):
    offered = knowledge_for(typed).near_spellings(typed)
    assert unfit not in offered
    assert len(offered) <= 4


@pytest.mark.parametrize(
    ("clue", "word"),
    pairs("""
        glasses:glass rain:rainbow mice:mouse baking:bakery icy:ice flies:fly leaves:leaf
        acting:actor sang:song grandpa:grandma
        전화기:전화 소방차:소방관 바닷가:바다 촛불:초 달리다:달리기 얼다:얼음 추다:춤 낚다:낚시
    """),
)
def test_a_part_or_form_of_a_board_word_is_a_foul(clue, word):
    assert Fouls([word], []).forbids(clue)
    assert not Fouls(["table", "구름"], []).forbids(clue)


def test_a_form_of_an_earlier_clue_is_a_foul():
    assert Fouls(["table"], ["Animals"]).forbids("animal")
