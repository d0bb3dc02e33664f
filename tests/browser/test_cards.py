"""The size of a card's word is estimated from its letters. Here it is measured."""

from hanpan.resources import read_asset
from tests.browser import fit
from tests.browser.touch import stage
from tests.scenes.props import Scene, rendezvous
from ui.kit.built_in_words import built_in_words
from ui.kit.page import render
from ui.rendezvous.cards import view_card

# Deals the cards on to the first board, 25 at a time.
BROKEN_WORDS = """async cards => {
    const board = document.querySelector(".cards"), broken = [], range = new Range();
    board.innerHTML = cards.join("");
    board.offsetWidth;
    await document.fonts.ready;
    while (cards.length) {
        board.innerHTML = cards.splice(0, 25).join("");
        for (const card of board.children) {
            range.selectNodeContents(card.lastChild);
            if (range.getClientRects().length > 1) broken.push(`${card.textContent} (${card.className})`);
        }
    }
    return broken;
}"""


def test_no_built_in_word_breaks_on_a_card_in_play_or_at_the_end(open_page):
    words = [word for language in ("en", "ko") for word in built_in_words(language, read_asset).in_use]
    faces = ("word", "agent")  # without a border, and with the thickest
    cards = [render(view_card(word, face)) for face in faces for word in words]
    page = open_page(reduced_motion="reduce")
    broken = []
    for moves in ("2", "2AAp 2A. 3AX"):
        stage(page, Scene([], rendezvous("en", moves)))
        for window in (fit.TABLET, fit.UPRIGHT_TABLETS[1], fit.TINY_PHONE, fit.LARGE_TEXT[0]):
            fit.resize(page, window)
            broken += [(moves, window, word) for word in page.evaluate(BROKEN_WORDS, cards)]
    assert broken == []


def test_a_tablet_keeps_a_long_word_whole(open_page):
    page = open_page(reduced_motion="reduce")
    stage(page, Scene([], rendezvous("en", "2")))
    cards = [render(view_card(word, "agent")) for word in ("photosynthesis", "electromagnetism")]
    assert page.evaluate(BROKEN_WORDS, cards) == []
