"""The names, pictures and short texts of positions, cards, gear and towers."""

from typing import NamedTuple

from game.towers.model import Card, Gear, Role, Rules
from ui.i18n import _, later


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
    "siege": Term("catapult", later("Siege"), later("Win when the fourth tower falls.")),
    "guard": Term(
        "checked-shield", later("Guard"), later("Win if a tower still stands when round {rounds} ends.")
    ),
    "assassin": Term(
        "cloak-dagger", later("Assassin"), later("Win by holding all four kinds of gear at once.")
    ),
    "sniper": Term("dead-eye", later("Sniper"), later("Win by killing the Assassin.")),
    "executioner": Term("executioner-hood", later("Executioner"), later("Win by killing the Sniper.")),
}
_GOALS_IF_ANY_DEATH_COUNTS: dict[Role, str] = {
    "sniper": later("Win when anybody kills the Assassin."),
    "executioner": later("Win when anybody kills the Sniper."),
}
ADVICE: dict[Role, str] = {
    "siege": later("Everyone likes the gear that tower 1 gives. Start there, and look innocent."),
    "guard": later("Keep siege cards in your hand: they are how you cancel a siege."),
    "assassin": later("Gear lies face up, so the table will notice. Keep a defence ready."),
    "sniper": later("Watch who hoards gear, and save your blow for their last life."),
    "executioner": later("Whoever keeps hitting the gear collector is probably your prey."),
}
CARDS: dict[Card, Term] = {
    "attack": Term("broadsword", later("Attack"), later("1 damage to a neighbour")),
    "defend": Term("checked-shield", later("Defend"), later("Stops an attack on you or a neighbour")),
    "reflect": Term("shield-reflect", later("Reflect"), later("Sends an attack back at your attacker")),
    "siege": Term("catapult", later("Siege"), later("Fells a tower, or cancels a siege")),
    "equip": Term("open-chest", later("Equip"), later("Take a gear card")),
    "rest": Term("campfire", later("Rest"), later("Nothing happens")),
}
GEAR: dict[Gear, Term] = {
    "gloves": Term("gauntlet", later("Gloves"), later("With an attack: 1 more damage")),
    "shoes": Term("leather-boot", later("Shoes"), later("With an attack: reach any player")),
    "hat": Term("top-hat", later("Hat"), later("With a siege: it takes two cards to cancel")),
    "shirt": Term(
        "shirt", later("Shirt"), later("With a rest, defend or reflect in your turn: regain 1 life")
    ),
}
TOWERS = (
    Term(
        "white-tower", later("Gear for all"), later("Everyone alive takes a gear card, while the gear lasts.")
    ),
    Term("white-tower", later("All lose a life"), later("Everyone with more than 1 life loses one.")),
    Term("white-tower", later("Siege shown"), later("The Siege players are shown.")),
    Term("white-tower", later("Siege wins"), later("Siege wins, if one of them is alive.")),
)
IDLE_TOWER = Term("white-tower", later("No effect"), later("With 1 life each, nobody loses one."))
WINNING_TOWER = Term("white-tower", later("Siege wins"), later("Siege wins the game."))
UNCLAIMED_TOWER = Term("white-tower", later("Overtime"), later("No Siege player is alive, so play goes on."))


def goal(role: Role, rules: Rules) -> str:
    if rules.any_death_counts and role in _GOALS_IF_ANY_DEATH_COUNTS:
        return _(_GOALS_IF_ANY_DEATH_COUNTS[role])
    return ROLES[role].text(rounds=rules.rounds)


def bot_levels() -> dict[str, str]:
    return {"casual": _("Casual"), "sharp": _("Sharp")}
