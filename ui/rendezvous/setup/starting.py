"""Starting a game of Rendezvous: from a filled form, or with nothing asked."""

from dataclasses import replace

from game.record import Start
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules
from game.rendezvous.words import draw_order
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
from ui.table.setup import SetupRequest


def start(form: Form, deal: Deal, people: People, request: SetupRequest) -> None:
    """Go to the new match, and remember its form and its words."""
    context, lineup = request.context, lineup_of(form)
    request.start(lineup.players(people), deal.start(lineup.chosen_rules.rules, form.first), lineup.link_seat)
    lists = () if deal.is_plain else tuple(source for source in deal.lists if source != LAST_GAME)
    settings = context.settings.with_setup(request.form_name, replace(form, lists=lists, recent={}))
    recent = remembering(form.recent, deal.language, deal.on_boards)
    context.settings = settings.with_setup(GAME, replace(settings.setup_of(GAME, Form), recent=recent))


def start_alone(request: SetupRequest) -> None:
    """Deal as the last game alone was dealt, but from no list whose words the partner may not know."""
    people = known_people(request.context.storage)
    form = for_the_way(stored_form(request), request, people)
    lists = [source for source in form.lists if source in LANGUAGES or source in THEMES]
    start(form, draw(form, lists, (), request.context), people, request)


def default_start(
    seed: str, _seats: int, language: str, read_asset: ReadAsset
) -> tuple[tuple[str, ...], Start]:
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    return default_names(), Start(seed, Rules(), new_setup(seed, words, language))
