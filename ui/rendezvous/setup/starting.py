"""Starting a game of Rendezvous: from a filled form, or with nothing asked."""

from dataclasses import replace

from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules, Setup
from game.rendezvous.words import draw_order
from ui.context import Context
from ui.kit.built_in_words import built_in_words
from ui.kit.i18n import LANGUAGES
from ui.kit.ports import ReadAsset
from ui.lists.sources import LAST_GAME, THEMES
from ui.match.players import known_people
from ui.rendezvous.setup.dealing import Deal, draw, remembering
from ui.rendezvous.setup.form import GAME, Form
from ui.rendezvous.setup.lineups import default_names, lineup_of
from ui.rendezvous.setup.opening import for_the_way, stored_form
from ui.store.people import People
from ui.table.setup import form_name, start_match


def start(form: Form, deal: Deal, people: People, context: Context) -> None:
    """Go to the new match, and remember its form and its words."""
    lineup = lineup_of(form)
    rules_and_setup = lineup.chosen_rules.rules, deal.setup(form.first)
    start_match(context, deal.seed, lineup.players(people), rules_and_setup, lineup.link_seat)
    lists = () if deal.is_plain else tuple(source for source in deal.lists if source != LAST_GAME)
    settings = context.settings.with_setup(form_name(context), replace(form, lists=lists, recent={}))
    recent = remembering(form.recent, deal.language, deal.on_boards)
    context.settings = settings.with_setup(GAME, replace(settings.setup_of(GAME, Form), recent=recent))


def start_alone(context: Context) -> None:
    """Deal as the last game alone was dealt, but from no list whose words the partner may not know."""
    people = known_people(context.storage)
    form = for_the_way(stored_form(context), context, people)
    lists = [source for source in form.lists if source in LANGUAGES or source in THEMES]
    start(form, draw(form, lists, (), context), people, context)


def default_start(
    seed: str, _seats: int, language: str, read_asset: ReadAsset
) -> tuple[tuple[str, ...], Rules, Setup]:
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    return default_names(), Rules(), new_setup(seed, words, language)
