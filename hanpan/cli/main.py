"""The `hanpan` command. docs/command-line.md describes it."""

import argparse
import io
import os
import secrets
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from game.errors import HanpanError
from game.protocol import Player
from game.record import check_token, format_record, new_record
from game.registry import GAME_NAMES, load_game
from hanpan.arguments import USAGE_ERROR
from hanpan.cli import filters, simulate, words
from hanpan.resources import read_asset
from hanpan.site.errors import BuildError
from hanpan.site.relays import choose_relays
from ui.context import new_id, new_seed
from ui.kit.i18n import LANGUAGES, use_language
from ui.table.contract import load_ui
from ui.table.explain import explain

_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hanpan", description="Host Hanpan, and look into its games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    build = command("build", _build, "build the static site")
    build.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")
    _add_relay_arguments(build)

    serve = command("serve", _serve, "build the site and serve it")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="default: 8000")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="default: this machine only")
    serve.add_argument("--dev", action="store_true", help="skip compiling, and pick up edits on reload")
    _add_relay_arguments(serve)

    new = command("new", _new, "print a new record, as the app would deal it")
    new.add_argument("game", choices=GAME_NAMES, metavar="GAME", help=" or ".join(GAME_NAMES))
    new.add_argument("--players", type=int, metavar="N", help="default: the fewest that the game takes")
    new.add_argument("--lang", choices=LANGUAGES, default="en", help="of the words and names (default: en)")
    new.add_argument("--seed", metavar="S", help="default: a random one")

    each_line = "for each record or link on standard input, print "
    replay = command("replay", filters.replay, each_line + "its position")
    replay.add_argument("--seat", type=int, metavar="N", help="print this seat's view instead")

    command("link", filters.link, each_line + "the fragment of a move link")

    suggest = command("suggest", filters.suggest, each_line + "a bot's action")
    suggest.add_argument("--seat", type=int, required=True, metavar="N", help="the seat to play")
    suggest.add_argument("--level", metavar="L", help="sharp, or in towers casual (default: the best)")
    suggest.add_argument("--seed", default="1", metavar="S", help="of the bot's own chance (default: 1)")

    guess = command("guess", filters.guess, 'for each line {"board": […], "clue": "…"}, rank the words')
    guess.add_argument("--lang", choices=LANGUAGES, required=True, help="of the words")

    words.add_arguments(command("words", words.run, "print a word list as the app reads it"))

    simulate.add_arguments(
        command("simulate", simulate.run, "let bots play many games, and print win shares")
    )
    return parser


def _add_relay_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--relay",
        action="append",
        dest="relays",
        type=_relay,
        metavar="URL",
        help="send rooms through this relay, in place of the default ones; repeat it for more",
    )
    choice.add_argument(
        "--no-relay", action="store_const", dest="relays", const=[], help="leave rooms only direct pairing"
    )


def _relay(text: str) -> str:
    try:
        return choose_relays([text])[0]
    except BuildError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**16:
        raise argparse.ArgumentTypeError("expected a number from 0 to 65535")
    return int(text)


def _build(args: argparse.Namespace) -> int:
    from hanpan.site.build import build

    build(args.out, relays=args.relays)
    return 0


def _serve(args: argparse.Namespace) -> int:
    from hanpan.site.serve import serve

    serve(args.host, args.port, dev=args.dev, relays=args.relays)
    return 0


def _new(args: argparse.Namespace) -> int:
    seats = load_game(args.game).seats
    count = seats[0] if args.players is None else args.players
    if count not in seats:
        raise HanpanError("out_of_range", where="--players", low=seats[0], high=seats[-1])
    seed = new_seed(secrets.token_bytes) if args.seed is None else args.seed
    check_token("--seed", seed)
    use_language(args.lang, read_asset)
    names, start = load_ui(args.game).default_start(seed, count, args.lang, read_asset)
    # With a seed the output must repeat, so the id is left to follow from the start.
    match_id = new_id(secrets.token_bytes) if args.seed is None else None
    record = new_record(args.game, match_id, [Player(name) for name in names], start)
    print(format_record(replace(record, id=record.match_id)))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # records are UTF-8, whatever the console's code page
    try:
        status: int = args.run(args)
    except HanpanError as error:
        print(f"hanpan: {explain(error)}", file=sys.stderr)
        return USAGE_ERROR
    except BuildError as error:
        print(f"hanpan: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # or exiting would flush and fail again
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
