"""The names, pictures and short texts of positions, cards, gear and towers."""

from collections.abc import Collection
from functools import reduce
from typing import NamedTuple

from game.towers.model import Card, Gear, Role, Rules
from ui.kit.i18n import N_, _


class Term(NamedTuple):
    untranslated_name: str
    untranslated_text: str

    @property
    def name(self) -> str:
        return _(self.untranslated_name)

    def text(self, **values: int) -> str:
        return _(self.untranslated_text, **values)


ROLES: dict[Role, Term] = {
    "siege": Term(N_("Siege"), N_("Win when the fourth tower falls.")),
    "guard": Term(N_("Guard"), N_("Win if a tower still stands when round {rounds} ends.")),
    "assassin": Term(N_("Assassin"), N_("Win by holding all four kinds of gear at once.")),
    "sniper": Term(N_("Sniper"), N_("Win by killing the Assassin.")),
    "executioner": Term(N_("Executioner"), N_("Win by killing the Sniper.")),
}
_GOALS_IF_ANY_DEATH_COUNTS: dict[Role, str] = {
    "sniper": N_("Win when anybody kills the Assassin."),
    "executioner": N_("Win when anybody kills the Sniper."),
}
_GOALS_IF_WOUNDS_COUNT: dict[Role, str] = {
    "sniper": N_("Wound the Assassin, and win when they fall."),
    "executioner": N_("Wound the Sniper, and win when they fall."),
}
ADVICE: dict[Role, str] = {
    "siege": N_("An open siege shows your colours. Strike when the others are short of siege cards."),
    "guard": N_("Keep siege cards in your hand: they are how you cancel a siege."),
    "assassin": N_("Gear lies face up, so the table will notice. Keep a defence ready."),
    "sniper": N_("Watch who hoards gear, and save your blow for their last life."),
    "executioner": N_("Whoever keeps hitting the gear collector is probably your prey."),
}
CARDS: dict[Card, Term] = {
    "attack": Term(N_("Attack"), N_("1 damage to a neighbour")),
    "defend": Term(N_("Defend"), N_("Stops an attack on you or a neighbour")),
    "reflect": Term(N_("Reflect"), N_("Sends an attack back at your attacker")),
    "siege": Term(N_("Siege"), N_("Fells a tower, or cancels a siege")),
    "equip": Term(N_("Equip"), N_("Take a gear card")),
    "rest": Term(N_("Rest"), N_("Nothing happens")),
}
_BLUFF = N_("a bluff, and gear for you too if anyone plotted Equip")
PLOTS: dict[Card, str] = {
    "siege": N_("the next siege strikes one more tower"),
    "defend": N_("the next siege strikes one tower fewer"),
    "reflect": N_("the next siege costs its player a life"),
    "equip": N_("at the next siege, every plotter takes gear"),
    "attack": _BLUFF,
    "rest": _BLUFF,
}
_PLOTS_ON_ONE_TOWER: dict[Card, str] = {
    "siege": N_("the next siege takes one more card to cancel"),
    "defend": N_("the next siege takes one card fewer to cancel"),
}
GEAR: dict[Gear, Term] = {
    "gloves": Term(N_("Gloves"), N_("With an attack: 1 more damage")),
    "shoes": Term(N_("Shoes"), N_("With an attack: reach any player")),
    "hat": Term(N_("Hat"), N_("With a siege: it takes two cards to cancel")),
    "shirt": Term(N_("Shirt"), N_("With a rest, defend or reflect in your turn: regain 1 life")),
}
_STRONG_GEAR: dict[Gear, str] = {
    "shoes": N_("With an attack: reach any player, and the first answer misses"),
    "hat": N_("With a siege: strike two towers. Each siege card in answer saves one"),
    "shirt": N_("With a rest, defend or reflect in your turn: regain up to 2 lives"),
}
TOWERS = (
    Term(N_("Gear for all"), N_("Everyone alive takes a gear card, while the gear lasts.")),
    Term(N_("All lose a life"), N_("Everyone with more than 1 life loses one.")),
    Term(N_("Siege unmasked"), N_("The Siege players are shown.")),
    Term(N_("Siege wins"), N_("Siege wins, if one of them is alive.")),
)
IDLE_TOWER = Term(N_("No effect"), N_("With 1 life each, nobody loses one."))
WINNING_TOWER = Term(N_("Siege wins"), N_("Siege wins the game."))
UNCLAIMED_TOWER = Term(N_("Overtime"), N_("No Siege player is alive, so play goes on."))
_FORECASTS = {
    TOWERS[0]: N_("Would give gear"),
    TOWERS[1]: N_("Would cost lives"),
    TOWERS[2]: N_("Would show Siege"),
    TOWERS[3]: N_("Siege would win"),
    WINNING_TOWER: N_("Siege would win"),
    UNCLAIMED_TOWER: N_("Nobody would win"),
    IDLE_TOWER: N_("No effect"),
}


def gear_names(kinds: Collection[str]) -> str:
    """Name some gear for the middle of a sentence."""
    names = [term.name for kind, term in GEAR.items() if kind in kinds]
    return reduce(lambda first, second: _("{first} and {second}", first=first, second=second), names)


def tower_label(tower: Term, *, is_down: bool) -> str:
    """Say what a tower's fall did, or what it would do."""
    return tower.name if is_down else _(_FORECASTS[tower])


def goal(role: Role, rules: Rules) -> str:
    if rules.any_death_counts and role in _GOALS_IF_ANY_DEATH_COUNTS:
        return _(_GOALS_IF_ANY_DEATH_COUNTS[role])
    if rules.wounds_count and role in _GOALS_IF_WOUNDS_COUNT:
        return _(_GOALS_IF_WOUNDS_COUNT[role])
    return ROLES[role].text(rounds=rules.rounds)


def card_text(card: Card, rules: Rules) -> str:
    if card == "attack" and rules.snatching:
        return _("1 damage to a neighbour, or snatch their gear")
    return CARDS[card].text()


def plot_text(card: Card, rules: Rules) -> str:
    effects = PLOTS if rules.strong_gear else PLOTS | _PLOTS_ON_ONE_TOWER
    return _("Plot: {effect}", effect=_(effects[card]))


def gear_in_force(rules: Rules) -> dict[Gear, Term]:
    """Give what each kind of gear does under these rules."""
    texts = _STRONG_GEAR if rules.strong_gear else {}
    return {
        kind: term._replace(untranslated_text=texts.get(kind, term.untranslated_text))
        for kind, term in GEAR.items()
    }


def bot_levels() -> dict[str, str]:
    return {"casual": _("Casual"), "sharp": _("Sharp")}
