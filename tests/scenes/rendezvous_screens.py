from tests.scenes.props import ALIKE_NAMES, CLUES, LONG_NAMES, LONG_WORDS, Scene, cards_of, rendezvous

LONGEST_WORDS = {
    "ko": "조선왕조실록과 승정원일기와 훈민정음 해례본 그리고 의궤",
    "en": "Worcestershire marmalade woman",
}
WIDE_CLUES = {"ko": "동해물과백두산", "en": "photosynthesis"}

PHRASES = {
    "ko": ["가을, 떨어지다", "주의를 기울이다", "사진을 찍다", "자전거를 타고 가다"],
    "en": ["fall in love with", "take a picture", "look forward to", "washing machine"],
}


def scenes(language):
    fresh, placing = rendezvous(language), rendezvous(language, "2AAp 2A.")
    guessing = rendezvous(language, "2A. 3AAAp 2Ap 2AA. 3AA")
    crowded = rendezvous(language, "2AAp 2A. 2AA", LONG_NAMES[language], 11, LONG_WORDS[language])
    first, second = cards_of(fresh, 0, "A")[:2]
    word = fresh.state.boards[0].words[0]
    late = rendezvous(language, "3AAAp 2Ap 3AAAp 2Ap")
    long_clue = ["look", f"card:{cards_of(late, 0, '.')[0]}", "place", f"word={LONG_WORDS[language][0]}"]
    alike = rendezvous(language, "2AAp 2A. 2A", ALIKE_NAMES[language])
    longest = rendezvous(language, "2A. 2AAp", words=[LONGEST_WORDS[language]])
    tile = f"card:{cards_of(placing, 0, '.')[0]}"
    return {
        "rendezvous-alike-names": Scene([], alike),
        "rendezvous-longest-word": Scene(["look", "card:0"], longest),
        "rendezvous-wide-clue": Scene(
            ["look", tile, "place", f"word={WIDE_CLUES[language]}", "clue"], placing
        ),
        "rendezvous-setup": Scene(address="#/new/rendezvous"),
        "rendezvous-rules": Scene(["rules:rendezvous"], fresh),
        "rendezvous-cover": Scene([], fresh),
        "rendezvous-first-clue": Scene(["look"], rendezvous(language, words=PHRASES[language])),
        "rendezvous-clue": Scene(
            ["look", f"card:{first}", f"card:{second}", f"word={CLUES[language][0]}"], fresh
        ),
        "rendezvous-warning": Scene(["look", f"word={word}{CLUES[language][0]}"], fresh),
        "rendezvous-tile": Scene(["look", f"card:{cards_of(placing, 0, '.')[3]}"], placing),
        "rendezvous-between": Scene(["hide"], placing),
        "rendezvous-guess": Scene([f"card:{cards_of(guessing, 0, '.')[8]}"], guessing),
        "rendezvous-house-rules": Scene(["rules"], crowded),
        "rendezvous-crowded": Scene(["card:0"] if 0 not in crowded.state.boards[0].found else [], crowded),
        "rendezvous-sudden-death": Scene([], rendezvous(language, "2A. 2AAp 2Ap 2AA 2A", civilians=2)),
        "rendezvous-two-left": Scene(long_clue, late),
        "rendezvous-long-clue": Scene([*long_clue, "clue"], late),
        "rendezvous-cleared": Scene(["hide"], rendezvous(language, "4AAAAp 2Ap 4AAAA")),
        "rendezvous-won": Scene([], rendezvous(language, "3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA")),
        "rendezvous-lost": Scene([], rendezvous(language, "2AAp 2A. 3AX")),
    }
