"""The guided first game of Rendezvous: four turns, from a first guess to a win."""

from dataclasses import replace

from game.chance import shuffled
from game.protocol import Player
from game.record import Start, new_record
from game.rendezvous.model import AGENT, AGENTS, BLACK_AGENT, OTHER, Action, BoardSetup, Rules, Setup
from ui.kit.i18n import _, current_language
from ui.kit.messages import AnyMsg, Msg
from ui.rendezvous.taps import BoardTap, GiveTap, GuessTap, TurnTap
from ui.table.contract import LEARNER, Lesson, LessonStep

_PARTNER = 1
# Each board's agents come first, then its black agent, and then the two cards that will mislead.
_WORDS = {
    "en": (
        (
            "dog cat rabbit piano guitar drum flute violin rocket turtle bell river bread island hat "
            "umbrella clock window police map soap bus salt pillow tent"
        ),
        (
            "apple banana grape rain snow wind cloud fog needle carrot scarf hammer pencil ticket ladder "
            "sock robot castle bridge mirror chair doctor key train magnet"
        ),
    ),
    "ko": (
        (
            "강아지 고양이 토끼 피아노 기타 북 나팔 피리 로켓 거북 종 강 빵 섬 모자 우산 "
            "시계 창문 경찰 지도 비누 버스 소금 베개 텐트"
        ),
        (
            "사과 바나나 포도 비 눈 바람 구름 안개 바늘 감자 목도리 망치 연필 여권 사다리 양말 "
            "로봇 궁궐 신호등 거울 의자 의사 열쇠 기차 자석"
        ),
    ),
}
_FIRST_GROUP, _SECOND_GROUP = range(3), range(3, AGENTS)
_LEFT_OVER, _MISSED, _MISLEADING = 2, 9, 10
_SEED = "lesson"


class _Board:
    """A lesson's board. Its cards go by their place in the lists above, wherever they were shuffled to."""

    def __init__(self, seat: int) -> None:
        self.words = _WORDS[current_language()][seat].split()
        self._order = shuffled(range(len(self.words)), _SEED, f"board{seat}")
        roles = (AGENT * AGENTS + BLACK_AGENT).ljust(len(self.words), OTHER)
        self.setup = BoardSetup(
            tuple(self.words[word] for word in self._order), "".join(roles[word] for word in self._order)
        )

    def card(self, word: int) -> int:
        return self._order.index(word)

    def taps(self, words: range, *confirm: AnyMsg) -> tuple[tuple[AnyMsg, ...], ...]:
        return tuple((Msg(BoardTap.CARD, str(self.card(word))), *confirm) for word in words)

    def guesses(self, *words: int) -> tuple[Action, ...]:
        return tuple(Action(_PARTNER, "guess", card=self.card(word)) for word in words)


def lesson() -> Lesson:
    own, partners = _Board(LEARNER), _Board(_PARTNER)
    setup = Setup((own.setup, partners.setup), _PARTNER, current_language())
    record = new_record(
        "rendezvous", _SEED, [Player(_("Rookie")), Player(_("Mina"))], Start(_SEED, Rules(), setup)
    )
    return Lesson(
        replace(record, actions=(Action(_PARTNER, "clue", _("fruit"), len(_FIRST_GROUP)),)),
        (*_first_round(own, partners), *_second_round(own, partners)),
        _("That is the whole game. The fewer civilian tiles you use, the higher your rank."),
    )


def _first_round(own: _Board, partners: _Board) -> tuple[LessonStep, ...]:
    weather = Action(_PARTNER, "clue", _("weather"), len(_SECOND_GROUP))
    return (
        LessonStep(
            _("You and Mina win together. 8 agents hide among these words, and only Mina knows which."),
            about="#board > .grid",
        ),
        LessonStep(
            _("Her clue is “fruit 3”: three agents have to do with fruit. Tap one, then confirm it."),
            partners.taps(_FIRST_GROUP, Msg(GuessTap.GUESS)),
        ),
        LessonStep(_("All three! You could try one more, but end your turn here."), ((Msg(GuessTap.PASS),),)),
        LessonStep(
            _(
                "Each turn costs a civilian, so long clues pay. After the last civilian comes the double "
                "agent, and then one miss loses."
            ),
            about="#stack > *",
        ),
        LessonStep(
            _("Now swap roles. You have a board of your own, with a secret key."), ((Msg(TurnTap.NEXT),),)
        ),
        LessonStep(
            _("Red cards are your agents. If Mina ever picks the black agent, you both lose at once."),
            about=".black-agent",
        ),
        LessonStep(
            _("Three of your agents could be pets. Tap them."),
            own.taps(_FIRST_GROUP),
            then=Msg(GiveTap.WORD, text=_("pet")),
        ),
        LessonStep(
            _("A clue is one word and a number, and never a word on the board. Give this one."),
            ((Msg(GiveTap.CLUE),),),
            own.guesses(0, 1, _MISSED),
        ),
        LessonStep(
            _("Two found, and then a miss. A miss ends the turn, but the game goes on."),
            replies=(Action(_PARTNER, "place", card=partners.card(_MISLEADING)), weather),
        ),
    )


def _second_round(own: _Board, partners: _Board) -> tuple[LessonStep, ...]:
    return (
        LessonStep(
            _("Mina has covered a misleading card with the lost civilian. Now find five on your own."),
            partners.taps(_SECOND_GROUP, Msg(GuessTap.GUESS)),
            riddle=_("Not that one. Which words are kinds of weather?"),
        ),
        LessonStep(
            _("Her board is clear, and clearing a board costs nothing. Back to yours."),
            ((Msg(TurnTap.NEXT),),),
        ),
        LessonStep(
            _("Your next clue is “instrument”. Cover the card that might mislead Mina."),
            own.taps(range(_MISLEADING, _MISLEADING + 1), Msg(GiveTap.PLACE)),
        ),
        LessonStep(
            _("Tap your five instruments."),
            own.taps(_SECOND_GROUP),
            then=Msg(GiveTap.WORD, text=_("instrument")),
        ),
        LessonStep(
            _("A guesser may always try one more than the number. Will Mina remember the third pet?"),
            ((Msg(GiveTap.CLUE),),),
            own.guesses(*_SECOND_GROUP, _LEFT_OVER),
        ),
    )
