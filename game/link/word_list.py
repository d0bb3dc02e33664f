"""The code of a list link. Links in the wild freeze it."""

from game.link.codes import Data, converted, fields, many, number
from game.link.spelling import TEXT
from game.text import parse_name
from game.word_lists import check_words


def _checked(data: Data) -> Data:
    check_words(data["words"])
    return {**data, "name": parse_name(data["name"])}


WORD_LIST = converted(fields(name=TEXT, words=many(number(6), TEXT)), _checked, _checked)
