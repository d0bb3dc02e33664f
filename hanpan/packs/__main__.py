"""`python -m hanpan.packs LANGUAGE …` writes assets/packs/LANGUAGE.pack."""

import argparse
from pathlib import Path

from game.protocol import finish
from game.rendezvous.bot import LANGUAGES, sources_in
from game.rendezvous.bot.table import merge_lines, said_clues
from hanpan.packs import english, korean
from hanpan.packs.blend import blend
from hanpan.packs.squeeze import squeeze
from hanpan.partner.loading import board_words, table_text
from hanpan.resources import ASSETS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m hanpan.packs", description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument(
        "--spacy", type=Path, required=True, metavar="DIR", help="the model, with vocab/ in it"
    )
    parser.add_argument("--wordnet", type=Path, metavar="DIR", help="for English: the folder with data.noun")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="for English: where slow results are kept")
    args = parser.parse_args()
    if args.language == "en" and not (args.wordnet and args.cache):
        parser.error("English needs --wordnet and --cache")

    sources = sources_in(args.language)
    text = table_text(sources)
    lines = finish(merge_lines(text))
    table = {clue: lines[clue] for clue in said_clues(text)}  # the sources know little of names and numbers
    linked = (word for links in table.values() for word in links)
    required = sorted({*board_words(args.language), *table, *linked})
    if args.language == "en":
        ingredients = english.gather(required, args.spacy, args.wordnet, args.cache)
    else:
        ingredients = korean.gather(required, args.spacy)
    pack = squeeze(ingredients.words, blend(ingredients, table, len(required)), len(required))
    (ASSETS / sources.pack).write_bytes(pack)
    print(f"Wrote {len(pack):,} bytes to {ASSETS / sources.pack}")


if __name__ == "__main__":
    main()
