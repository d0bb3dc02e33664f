"""The guided first game of Four Towers: four turns as Siege, from a cancelled siege to the last tower."""

from game.protocol import Player
from game.record import Start, new_record
from game.towers.model import Action, Setup
from game.towers.presets import RULINGS
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.table.contract import LEARNER, Lesson, LessonStep
from ui.table.taps import CoverTap
from ui.towers.choosing import PLOT
from ui.towers.taps import CardTap, PlayTap, PublicTap, SeatTap

_MINA, _JUN, _HANA = 1, 2, 3
_SETUP = Setup(
    roles=("siege", "guard", "assassin", "sniper"),
    first=LEARNER,
    hands=(
        ("siege", "reflect", "attack"),
        ("siege", "attack", "equip"),
        ("equip", "siege", "rest"),
        ("attack", "rest", "rest"),
    ),
    # The learner draws the first, fourth, seventh and tenth, and so has one more siege card only.
    deck=(
        *("rest", "equip", "attack", "defend", "rest", "equip", "siege", "attack", "attack", "equip"),
        *("defend", "attack", "rest") * 5,
    ),
    gear_deck=("shoes", *("shirt", "gloves", "shoes") * 4),  # no hat, which is all that Jun lacks
    lives=(3, 3, 3, 3),
    gear=(("gloves", "hat"), (), ("gloves", "shirt"), ()),
    fallen=2,
    round=3,
)
_FIRST_CARD, _PLAY = Msg(CardTap.PICK, "0"), Msg(CardTap.PLAY)


def _passes(*seats: int) -> tuple[Action, ...]:
    return tuple(Action(seat, "pass") for seat in seats)


def lesson() -> Lesson:
    players = [
        Player(_("Rookie"), face="rabbit"),
        Player(_("Mina"), face="bride"),
        Player(_("Jun"), face="jester"),
        Player(_("Hana"), face="tiger"),
    ]
    return Lesson(
        new_record("towers", "lesson", players, Start("lesson", RULINGS, _SETUP)),
        (*_first_round(), *_later_rounds()),
        _("You won! With friends, nobody tells you who is who. Watch what they do, and bluff."),
        free_taps=(PlayTap.ROLE, PlayTap.HOLD_ROLE, SeatTap.DEEDS),
    )


def _first_round() -> tuple[LessonStep, ...]:
    return (
        LessonStep(
            _("Everyone has a secret position, with its own goal. You are Siege: fell all four towers."),
            ((Msg(PlayTap.MET),),),
        ),
        LessonStep(
            _("Two towers are down already. But if one stands when round 6 ends, the Guard wins."),
            about=".middle .towers-row",
        ),
        LessonStep(
            _("A turn is one card, and you draw a new one. Play your Siege card."),
            ((_FIRST_CARD, _PLAY),),
            (Action(_MINA, "siege"),),
        ),
        LessonStep(
            _("Anyone can cancel a siege with a Siege card, and Mina did. Could she be the Guard?"),
            replies=(Action(_MINA, "attack", LEARNER),),
        ),
        LessonStep(
            _("She attacks you! With friends, the tablet lies in the middle. To answer, tap your own seat."),
            ((Msg(PublicTap.SEAT, str(LEARNER)),),),
            is_shared=True,
        ),
        LessonStep(
            _("Pick the tablet up, so that only you see your cards."),
            ((Msg(CoverTap.LOOK),),),
            is_shared=True,
        ),
        LessonStep(
            _("Defend would stop the attack, and Reflect sends it back. Reflect it."),
            ((_PLAY,),),
            is_shared=True,
        ),
        LessonStep(
            _("Now hide your hand. When you have no answer, just tap “Take the hit” on the table."),
            ((Msg(CoverTap.HIDE),),),
            _passes(_MINA, _JUN),
            is_shared=True,
        ),
        LessonStep(
            _("Mina has lost a life. Now watch the other two."),
            replies=(Action(_JUN, "equip"), Action(_HANA, "attack", _JUN), *_passes(_JUN, _MINA)),
        ),
        LessonStep(
            _(
                "Jun hoards gear: the Assassin wins with all four kinds. Hana attacks him: the Sniper wins "
                "by killing the Assassin."
            ),
            about=f"#seat-{_JUN}, #seat-{_HANA}",
        ),
    )


def _later_rounds() -> tuple[LessonStep, ...]:
    return (
        LessonStep(_("Round 4! Each of the last three rounds begins with a gear card for everyone.")),
        LessonStep(
            _("An attack wounds a neighbour, or snatches their gear. Choose Attack, Mina, then your gloves."),
            ((_FIRST_CARD, Msg(CardTap.TARGET, str(_MINA)), Msg(CardTap.OPTION, "gloves"), _PLAY),),
            _passes(_MINA, _JUN),
        ),
        LessonStep(
            _("With no lives left, she is out and shows her position: the Guard."),
            replies=(Action(_JUN, "rest"), Action(_HANA, "rest")),
            about=f"#seat-{_MINA}",
        ),
        LessonStep(
            _("Jun may cancel a lone siege. So plot: lay your Siege card face down, to add to the next one."),
            ((Msg(CardTap.PICK, "2"), Msg(CardTap.OPTION, PLOT), _PLAY),),
            (Action(_JUN, "plot", card="rest"), Action(_HANA, "rest")),
        ),
        LessonStep(_("Jun has laid a plot too. A Defend would weaken your siege, but he may be bluffing.")),
        LessonStep(
            _("You hold no Siege card, so force one for a life. Wear the hat, which strikes one more tower."),
            ((Msg(CardTap.FORCE, "siege"), Msg(CardTap.OPTION, "hat"), _PLAY),),
            (Action(_JUN, "siege"), *_passes(_JUN, _HANA)),
        ),
    )
