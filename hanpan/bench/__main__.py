"""Builds the site, measures it and prints the figures."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from hanpan.bench import startup
from hanpan.bench.hello import hello_world
from hanpan.bench.report import startup_table
from hanpan.site.build import assemble
from hanpan.site.commands import announce
from hanpan.site.errors import BuildError
from hanpan.site.server import serving


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="visits to each site (default: %(default)s)")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")

    with serving(assemble()) as url, serving(hello_world()) as hello_url, sync_playwright() as playwright:
        # The sites take turns, so that a busy spell on the machine slows both.
        ours, hello = [], []
        for number in range(rounds + 1):
            announce(f"Round {number} of {rounds}" if number else "Warming up the servers")
            ours.append(startup.measure(playwright, url))
            hello.append(startup.measure(playwright, hello_url))
        print(startup_table(ours[1:], hello[1:]))


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
