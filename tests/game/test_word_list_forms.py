"""The kinds of list that people have, each with the words that it must give by default."""

import json
from datetime import date

import pytest

from game.protocol import finish
from game.word_lists.files import file_tables
from game.word_lists.reading import read_table
from tests.workbooks import workbook

EN, KO = ["badger", "kettle", "ice cream", "compass"], ["오소리", "주전자", "아이스크림", "나침반"]
MEANS = ["a stout, striped digger", "it boils water; it whistles", "a cold, sweet treat", "it points north"]
PULI = [
    "굴을 파고 사는 짐승",
    "물을 끓이는 그릇, 또는 따르는 그릇",
    "얼려서 만든 과자",
    "방향을 알려 주는 도구",
]
TAGS = ["nature", "home", "home", "nature"]
MANY = "가방 나비 도끼 라면 마늘 바위 사탕 아기 자석 치마 카드 타조 파도 하늘 감자".split()  # noqa: SIM905


def table(line, top="", end="\n"):
    """`line` once for each of the four words."""
    rows = zip(EN, KO, MEANS, PULI, TAGS, strict=True)
    return top + "".join(
        line.format(n=n, en=en, ko=ko, means=means, puli=puli, tag=tag) + end
        for n, (en, ko, means, puli, tag) in enumerate(rows, 1)
    )


def rows(line, top=""):
    return [
        [int(cell) if cell.isdigit() else cell for cell in row.split("|")]
        for row in table(line, top).split("\n")
    ]


FORMS = {
    "a tag between spaces": ("ice <br> cream\nbadger\notter\n", ["ice cream", "badger", "otter"]),
    # A header names the column.
    "definitions": (table('{en},"{means}"', "Word,Definition\n"), EN),
    "definitions without quotes": (table("{en},{means}", "Word,Definition\n"), EN),
    "definitions with spaces": (table('{en}, "{means}"', "Word, Definition\n"), EN),
    "the word comes last": (table('{tag};"{means}";{en}', "Topic;Clue;Vocabulary\n"), EN),
    "영단어": (table("{n},{ko},{en}", "번호,뜻,영단어\n"), EN),
    "English": (table("{ko},{en}", "뜻,English\n"), EN),
    "two languages": (table("{ko}\t{en}", "한국어\t영어\n"), KO),
    "a label with a remark": (table("{tag},{en},{ko}", "Unit,Vocabulary Word (English),단어 뜻\n"), EN),
    "side by side": ("단어,뜻,단어,뜻\nbadger,오소리,kettle,주전자\nice cream,빙과,compass,나침반", EN),
    "a teacher's sheet": (
        table("{n},{en},{ko},", "3학년 2학기,,,\n이름:,,날짜:,\n,,,\n번호,단어,뜻,확인\n"),
        EN,
    ),
    "two titles": (table('{en},"{means}"', "Room 12\nMs Park, autumn\n\nTerm,Meaning\n"), EN),
    "sections": (
        "Word,뜻\nDay 1,\nbadger,오소리\nkettle,솥\n\nDay 2,\nWord,뜻\nice cream,빙과\ncompass,침",
        EN,
    ),
    "only a header": ("Word,Definition", []),
    "one row": ("Word,Definition\nbadger,a stout digger", ["badger"]),
    "Markdown": (
        table("| {n} | **{en}** | {means} |", "## Nouns\n\n| # | Word | Meaning |\n|-|:--|--|\n"),
        EN,
    ),
    "one column": (table("{en}", "Vocabulary\n"), EN),
    "one column of English": (table("{en}", "English\n"), EN),
    "languages are words": ("English\nFrench\nThai", ["English", "French", "Thai"]),
    "subjects are words": ("영어\n수학\n과학", ["영어", "수학", "과학"]),
    # No header names it.
    "an unknown header": (table('{en},"{means}"', "Thing,Description\n"), EN),
    "a header in another script": (table("{en},{ko}", "사물,우리말\n"), EN),
    "a header over numbers": (table("{ko},{n}0", "물건,가격\n"), KO),
    "Quizlet": (table("{en}\t{means}"), EN),
    "Quizlet in Korean": (table("{ko}\t{puli}"), KO),
    "Quizlet with semicolons": (table("{en},{ko}", end=";"), EN),
    "the meaning comes first": (table("{means}\t{en}"), EN),
    "semicolons": (table("{en};{puli}"), EN),
    "translations": (table("{ko},{en}"), KO),
    "translations with commas": (table("{en},{ko}, {puli}"), EN),
    "translations side by side": ("badger,오소리,kettle,솥\nice cream,빙과,compass,나침반", EN),
    "phrases": (
        "give up\t포기하다\ntake care of\t돌보다\nrun out\t떨어지다",
        ["give up", "take care of", "run out"],
    ),
    "tags": (table("{tag},{en}"), EN),
    "ids": (table("W00{n},{en}"), EN),
    "counts": (table("{en}\t{n}234"), EN),
    "a title": (table("{n}.\t{en}\t{ko}", "Autumn test\n"), EN),
    "parts of speech": ("run,v.\nred,adj.\nrat,n.", ["run", "red", "rat"]),
    "a label further down": (table("{en}\t{ko}") + "meaning\t의미\nrat\t쥐", [*EN, "meaning", "rat"]),
    # Typed by hand.
    "dashes": (table("{n}. {en} - {means}"), EN),
    "colons": (table("- {ko}: {puli}"), KO),
    "equals signs": (table("{en} = {ko}", "Unit 4\n"), EN),
    "a space before the meaning": (table("{n} {en} {ko}"), EN),
    "a space before the English": (table("{ko} {en}"), KO),
    "lined up": (table("{en:<14}{means}"), EN),
    "groups": ("Wild: badger, kettle\nTame: ice cream, compass", EN),
    "Korean groups": ("동물: 오소리, 주전자\n물건: 아이스크림, 나침반", KO),
    "a grid": ("badger,kettle\nice cream,compass", EN),
    "a grid in two languages": (
        "badger,오소리\n주전자,kettle\ncat,dog",
        ["badger", *KO[:2], "kettle", "cat", "dog"],
    ),
    "stray spaces": ("badger  ,kettle\nice cream  ,compass", EN),
    "a numbered grid": ("1,badger,2,kettle\n3,ice cream,4,compass", EN),
    "ragged lines": ("badger\nkettle, ice cream, compass", EN),
    "any separator": ("badger, kettle; ice cream\ncompass | cat、dog\trat", [*EN, "cat", "dog", "rat"]),
    "spaces": (" ".join(MANY[:12]) + "\n" + " ".join(MANY[12:]), MANY),
    "a board with spaces": ("\n".join(" ".join(MANY[n : n + 5]) for n in (0, 5, 10)), MANY),
    "a title over spaces": ("# 우리 반\n" + " ".join(MANY), MANY),
    "films": ("The Sound of Rain\nA Day at Sea\nUp", ["The Sound of Rain", "A Day at Sea", "Up"]),
    "proverbs": ("티끌 모아 태산\n등잔 밑이 어둡다", ["티끌 모아 태산", "등잔 밑이 어둡다"]),
    # Anki
    "Anki": (table("{ko}\t{en}\t{tag}", "#separator:tab\n#html:false\n#tags column:3\n"), KO),
    "Anki with its own columns": (
        table(
            "q{n}Z!x\tBasic\tDeck {n}\t<b>{en}</b>&nbsp;[sound:{n}.mp3]\t{means}<br>\t",
            "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n",
        ),
        EN,
    ),
    "Anki in one script": ("#separator:Semicolon\nHund;dog\nKatze;cat", ["Hund", "Katze"]),
    # The National Institute of Korean Language
    "by rank": (
        "순위\t단어\t품사\t풀이\t등급\n912\t배01\t명\t과일\tA\n77\t배02\t명\t\tA\n5\t가다01\t동\t\tA\n40\t구름\t명\t\tB",
        ["배", "가다", "구름"],
    ),
    "by level": (
        (
            "전체 번호,등급별 번호,등급,어휘,품사,길잡이말\n1,1,1급,가게,명사,가게에 가다\n"
            "2,2,1급,가격02,명사,가격이 싸다\n3,3,1급,가구04,명사,\n4,4,1급,오늘01/오늘02,명사/부사,"
        ),
        ["가게", "가격", "가구", "오늘"],
    ),
    "homonyms alone": ("눈01\n밤02\n구름\n말(03)", ["눈", "밤", "구름", "말"]),
    "numbers that belong": ("아폴로11\n시즌2\n구름", ["아폴로11", "시즌2", "구름"]),
    "numbered players": ("선수01\n선수02\n선수03", ["선수01", "선수02", "선수03"]),
    # JSON
    "a list": (json.dumps(KO), KO),
    "a named list": (json.dumps({"name": "Things", "version": 2, "words": EN, "tags": TAGS}), EN),
    "an object of lists": (json.dumps({"wild": EN[:2], "tame": EN[2:]}), EN),
    "lists in two languages": (json.dumps({"en": EN, "ko": KO}), EN),
    "a nested object": (json.dumps({"data": {"nouns": EN}}), EN),
    "records": (json.dumps({"items": [{"id": 7, "word": word, "tags": ["a"]} for word in EN]}), EN),
    "records without a label": (json.dumps([{"q": q, "a": a} for q, a in zip(MEANS, EN, strict=True)]), EN),
    "a dictionary": (json.dumps(dict(zip(EN, MEANS, strict=True))), EN),
    "rows": (json.dumps(list(zip(KO, EN, strict=True))), KO),
    "in a chat": (f"```json\n{json.dumps({'words': EN}, indent=1)}\n```\n", EN),
    "a Python list": (repr(EN), EN),
    # Excel
    "a workbook": (workbook(words=rows("|{n}|{en}|{ko}", "|5과\n\n|No.|영단어|뜻\n")), EN),
    "a cover sheet": (workbook(about=[["Made for the autumn term"]], empty=[], nouns=rows("{ko}")), KO),
    "a hidden sheet": (workbook(hidden=rows("{ko}", "단어\n"), shown=rows("{en}")), EN),
    "numbers and dates": (
        workbook(a=[[word, date(2026, 3, n), n / 3] for n, word in enumerate([*EN, 1984], 1)]),
        [*EN, "1984"],
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_the_default_is_right(name):
    source, words = FORMS[name]
    tables = finish(file_tables(source if isinstance(source, bytes) else source.encode()))
    assert list(finish(read_table(tables[0])).words) == words
