"""A link among whatever a chat app or a mail program puts round it."""

from textwrap import wrap
from urllib.parse import quote

import pytest

from game.link import parse_link, parse_links
from hanpan.bench.links import word_list
from tests.game.test_link_samples import SAMPLES, opened, refusal

NAME = "a turn of Rendezvous in Korean"
LINK = SAMPLES[NAME]["link"]
URL = f"https://example.org/hanpan/#{LINK}"
MESSAGES = {
    "bare": LINK,
    "fragment": f"#{LINK}",
    "bare among words": f"your turn: {LINK} :)",
    "punctuation": f"Your turn ({URL}).",
    "Hangul right after": f"준호 차례{URL}에서 열어요",
    "letters right after": f"{URL}lol",
    "query before": f"https://example.org/?fbclid=Qz0a1#{LINK}",
    "query after": f"{URL}?utm_source=chat&x=1",
    "escaped": f"kakaotalk://web/openExternal?url={quote(URL, safe='')}",
    "escaped twice": f"https://example.com/away?to={quote(quote(URL))}&sa=D",
    "other addresses and hashtags": f"#hanpan #Qzone https://example.com/a#top {URL} #한판 #2026",
    "shortened for display": f"[{URL[:50]}…]({URL})",
    "wrapped": "Your turn\r\n" + "\r\n".join(wrap(URL, 72)) + "\r\nSee you",
    "wrapped and quoted": "".join(f"> > {line}\n" for line in wrap(URL, 60)),
    "wrapped, then pasted into one line": " ".join(wrap(URL, 72)),
    "quoted-printable": "=\r\n".join(wrap(URL, 75)),
    "zero-width spaces": "\u200b".join(wrap(URL, 30)),
    "the first of two": f"{URL} #{SAMPLES['a key']['link']}",
}
REFUSED = {
    "nothing": ("", "no_link"),
    "a word": ("hello", "no_link"),
    "the home page": ("https://example.org/hanpan/#", "no_link"),
    "a route": ("https://example.org/hanpan/#/saves", "no_link"),
    "hashtags": ("#hanpan #Qzone #Quiz #2026 #한판", "no_link"),
    "cut, among hashtags": (f"#hanpan {URL[:-9]}… #fun", "link_cut"),
    "cut, then enough words to fill it": (f"{URL[:-9]}\nsee you tomorrow then", "link_cut"),
    "altered, after a stray mark": (f"#Q {URL[:-1]}{'b' if URL.endswith('a') else 'a'}", "link_altered"),
    "in lower case": (URL.lower(), "link_altered"),
    "a character put in": (f"{URL[:60]}x{URL[60:]}", "link_altered"),
    "too long a run": ("#" + "A" * 20_001, "link_too_long"),
    "too long a message": (URL + " " * 100_000, "link_too_long"),
}


@pytest.mark.parametrize("name", MESSAGES)
def test_the_link_is_found(name):
    assert parse_link(MESSAGES[name], word_list) == opened(NAME)


def test_each_of_several_links_is_found_once():
    text = f"{MESSAGES['the first of two']} {URL}"
    assert list(parse_links(text, word_list)) == [opened(NAME), opened("a key")]


@pytest.mark.parametrize("name", REFUSED)
def test_the_cause_is_named(name):
    text, code = REFUSED[name]
    assert refusal(text) == code
