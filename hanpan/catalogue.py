"""`python -m hanpan.catalogue` brings the catalogues in assets/locale/ in step with the messages in ui/.

A language has one part for each folder of ui/, and `app.po` for the modules beside them.
"""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePath

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from hanpan.resources import ASSETS, ROOT, find, subfolders

MessageId = str | tuple[str, ...]

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
_FIRST_PART = "app"


def read_parts(folder: Path) -> dict[str, Catalog]:
    return {path.stem: read_po(BytesIO(path.read_bytes())) for path in find(folder, "*.po")}


def messages_of(part: Catalog) -> Iterator[Message]:
    return (message for message in part if message.id)


def joined(folder: Path) -> Catalog:
    """Join all the parts of a language into one catalogue."""
    parts = read_parts(folder)
    whole = parts.pop(_FIRST_PART)
    for part in parts.values():
        for message in messages_of(part):
            whole[message.id] = message
    return whole


def _parts_using() -> dict[MessageId, list[str]]:
    users: dict[MessageId, list[str]] = defaultdict(list)
    sources = [(path.relative_to(ROOT / "ui").as_posix(), "python") for path in find(ROOT / "ui", "**/*.py")]
    for path, _line, message, *_ in extract_from_dir(ROOT / "ui", sources, keywords=_KEYWORDS):
        folder, *rest = PurePath(path).parts
        if message:
            users[message].append(folder if rest else _FIRST_PART)
    return users


def _renew(folder: Path) -> None:
    """Renew a language's catalogues. A message that several parts use stays put, to be translated once."""
    old = read_parts(folder)
    known = {
        message.id: (name, message.string) for name, part in old.items() for message in messages_of(part)
    }
    header = old[_FIRST_PART]
    parts: dict[str, Catalog] = defaultdict(
        lambda: Catalog(header.locale, header_comment=header.header_comment, fuzzy=False)
    )
    for message, users in _parts_using().items():
        home, translation = known.get(message, ("", ""))
        parts[home if home in users else users[0]].add(message, translation)
    for name in old.keys() - parts.keys():
        (folder / f"{name}.po").unlink()
    for name, part in parts.items():
        part.mime_headers = header.mime_headers  # with its date, which would change the site's hash
        with (folder / f"{name}.po").open("wb") as file:
            write_po(file, part, width=0)
        if missing := sum(not (one.string and all(one.string)) for one in messages_of(part)):
            print(f"{folder.name}/{name}.po: {missing} to translate")


if __name__ == "__main__":
    for language in subfolders(ASSETS / "locale"):
        _renew(language)
