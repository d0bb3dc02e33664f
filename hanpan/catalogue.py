"""`python -m hanpan.catalogue` brings each catalogue in assets/locale/ in step with the messages in ui/."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from hanpan.resources import ASSETS, ROOT

_KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2)}


def source_messages() -> Catalog:
    template = Catalog()
    for path, _line, message, _comments, _context in extract_from_dir(ROOT / "ui", keywords=_KEYWORDS):
        if message:
            template.add(message, locations=[(f"ui/{path}", 0)])
    return template


def main() -> None:
    for path in sorted(ASSETS.glob("locale/*.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        # The date is left alone, as it is compiled into the site and would change its hash.
        catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        missing = sum(not (message.string and all(message.string)) for message in catalogue if message.id)
        print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    main()
