"""The names, pictures and short texts of positions, cards, gear and towers."""

from typing import NamedTuple

from game.towers.model import Card, Gear, Role, Rules
from ui.kit.i18n import N_, _


class Term(NamedTuple):
    symbol: str
    untranslated_name: str
    untranslated_text: str

    @property
    def name(self) -> str:
        return _(self.untranslated_name)

    def text(self, **values: int) -> str:
        return _(self.untranslated_text, **values)


ROLES: dict[Role, Term] = {
    "siege": Term("catapult", N_("Siege"), N_("Win when the fourth tower falls.")),
    "guard": Term("checked-shield", N_("Guard"), N_("Win if a tower still stands when round {rounds} ends.")),
    "assassin": Term("cloak-dagger", N_("Assassin"), N_("Win by holding all four kinds of gear at once.")),
    "sniper": Term("dead-eye", N_("Sniper"), N_("Win by killing the Assassin.")),
    "executioner": Term("executioner-hood", N_("Executioner"), N_("Win by killing the Sniper.")),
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
    "attack": Term("broadsword", N_("Attack"), N_("1 damage to a neighbour")),
    "defend": Term("checked-shield", N_("Defend"), N_("Stops an attack on you or a neighbour")),
    "reflect": Term("shield-reflect", N_("Reflect"), N_("Sends an attack back at your attacker")),
    "siege": Term("catapult", N_("Siege"), N_("Fells a tower, or cancels a siege")),
    "equip": Term("open-chest", N_("Equip"), N_("Take a gear card")),
    "rest": Term("campfire", N_("Rest"), N_("Nothing happens")),
}
_BLUFF = N_("a bluff, which shares in any plotted Equip")
PLOTS: dict[Card, str] = {
    "siege": N_("the next siege strikes one more tower"),
    "defend": N_("the next siege strikes one tower fewer"),
    "reflect": N_("the next besieger loses a life"),
    "equip": N_("at the next siege, every plotter takes gear"),
    "attack": _BLUFF,
    "rest": _BLUFF,
}
GEAR: dict[Gear, Term] = {
    "gloves": Term("gauntlet", N_("Gloves"), N_("With an attack: 1 more damage")),
    "shoes": Term("leather-boot", N_("Shoes"), N_("With an attack: reach any player")),
    "hat": Term("top-hat", N_("Hat"), N_("With a siege: it takes two cards to cancel")),
    "shirt": Term("shirt", N_("Shirt"), N_("With a rest, defend or reflect in your turn: regain 1 life")),
}
_STRONG_GEAR: dict[Gear, str] = {
    "shoes": N_("With an attack: reach any player, and the first answer misses"),
    "hat": N_("With a siege: strike two towers. Each siege card in answer saves one"),
    "shirt": N_("With a rest, defend or reflect in your turn: regain up to 2 lives"),
}
TOWERS = (
    Term("white-tower", N_("Gear for all"), N_("Everyone alive takes a gear card, while the gear lasts.")),
    Term("white-tower", N_("All lose a life"), N_("Everyone with more than 1 life loses one.")),
    Term("white-tower", N_("Siege shown"), N_("The Siege players are shown.")),
    Term("white-tower", N_("Siege wins"), N_("Siege wins, if one of them is alive.")),
)
IDLE_TOWER = Term("white-tower", N_("No effect"), N_("With 1 life each, nobody loses one."))
WINNING_TOWER = Term("white-tower", N_("Siege wins"), N_("Siege wins the game."))
UNCLAIMED_TOWER = Term("white-tower", N_("Overtime"), N_("No Siege player is alive, so play goes on."))
_FORECASTS = {
    TOWERS[0]: N_("Would give gear"),
    TOWERS[1]: N_("Would cost lives"),
    TOWERS[2]: N_("Would show Siege"),
    TOWERS[3]: N_("Siege would win"),
    WINNING_TOWER: N_("Siege would win"),
    UNCLAIMED_TOWER: N_("Nobody would win"),
    IDLE_TOWER: N_("No effect"),
}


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


def plot_text(card: Card) -> str:
    return _("Plot: {effect}", effect=_(PLOTS[card]))


def gear_in_force(rules: Rules) -> dict[Gear, Term]:
    """Give what each kind of gear does under these rules."""
    texts = _STRONG_GEAR if rules.strong_gear else {}
    return {
        kind: term._replace(untranslated_text=texts.get(kind, term.untranslated_text))
        for kind, term in GEAR.items()
    }


def bot_levels() -> dict[str, str]:
    return {"casual": _("Casual"), "sharp": _("Sharp")}
