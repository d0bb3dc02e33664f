"""Who a bot is behind each mask: its name, its temperament and its lines. The engine's banter says when."""

from collections.abc import Mapping
from typing import NamedTuple

from game.protocol import Face
from game.towers.story.banter import Mood
from ui.kit.i18n import N_


class Voice(NamedTuple):
    name: str
    temperament: str
    lines: Mapping[Mood, tuple[str, ...]]


VOICES: Mapping[Face, Voice] = {
    "noble": Voice(
        N_("Lord Heo"),
        N_("Pompous"),
        {
            "greet": (N_("Ahem. You may all be seated."),),
            "accuse": (
                N_("{name}, I know {role} work when I see it."),
                N_("{name}, you reek of {role}. Most vulgar."),
            ),
            "plead": (N_("Unhand me! Do you know who I am?"), N_("My estate to whoever stops that!")),
            "thank": (N_("You shall be mentioned in my will."), N_("Adequate. Most adequate.")),
            "gloat": (
                N_("Breeding tells, you see."),
                N_("Ho ho! Know your place."),
                N_("I did not even put down my fan."),
            ),
            "grumble": (N_("My hat! Mind my hat!"), N_("The magistrate shall hear of this.")),
            "gasp": (N_("I paid taxes for that tower!"),),
            "farewell": (N_("A noble never falls. He reclines."),),
        },
    ),
    "bride": Voice(
        N_("Yeonji"),
        N_("Sweet, and keeps a list"),
        {
            "greet": (N_("Do go easy on me, everyone."),),
            "accuse": (
                N_("{name}, dear, is that {role} showing?"),
                N_("{name}, I have you down as {role}. In ink."),
            ),
            "plead": (N_("You wouldn’t. Not on my big day."), N_("Will nobody be gallant?")),
            "thank": (N_("You may come to the wedding."), N_("How sweet. I’ll strike you off my list.")),
            "gloat": (N_("Oops. Was that me?"), N_("I did ask nicely."), N_("Smile, it suits you.")),
            "grumble": (N_("That’s fine. I never forget a face."), N_("You smudged my rouge.")),
            "gasp": (N_("And I had booked it for the feast."),),
            "farewell": (N_("See you all in your dreams."),),
        },
    ),
    "goblin": Voice(
        N_("Kebi"),
        N_("Hot-headed"),
        {
            "greet": (N_("Who wants to wrestle first?"),),
            "accuse": (N_("{name}! {role}! I can smell it!"), N_("{name}, own up: {role}, right?")),
            "plead": (N_("Wait, wait! Best of three!"), N_("Block it and you get my gold!")),
            "thank": (N_("Ha! I like you!"), N_("I owe you a bowl of jelly!")),
            "gloat": (N_("Bonk!"), N_("Bwahaha! Again!"), N_("That’s what the club is for!")),
            "grumble": (N_("Grr! Now I’m angry!"), N_("You’re next! You hear me?")),
            "gasp": (N_("Hey! I wanted to smash that!"),),
            "farewell": (N_("Back to being a broom…"),),
        },
    ),
    "granny": Voice(
        N_("Granny Mal"),
        N_("Has seen it all"),
        {
            "greet": (N_("Have you all eaten?"),),
            "accuse": (
                N_("{name}, I wasn’t born yesterday. {role}."),
                N_("{name}, you have {role} written all over you."),
            ),
            "plead": (N_("You’d hit an old woman?"), N_("Don’t just sit there, help!")),
            "thank": (N_("There’s a good child. Have a sweet."), N_("Somebody raised you right.")),
            "gloat": (
                N_("Still got it."),
                N_("That’s for your manners."),
                N_("Eighty years of practice, dear."),
            ),
            "grumble": (N_("Oh, my back!"), N_("I’ll tell your mother.")),
            "gasp": (N_("They built them better in my day."),),
            "farewell": (N_("Time for my nap anyway."),),
        },
    ),
    "tiger": Voice(
        N_("Stripes"),
        N_("All roar"),
        {
            "greet": (N_("The king of the mountain is here!"),),
            "accuse": (N_("{name}, those are {role} tracks."), N_("{name}, my whiskers say {role}.")),
            "plead": (N_("I’m only a big cat, really!"), N_("Save me, and I won’t eat you!")),
            "thank": (N_("I had that. But thanks."), N_("I shall eat you last.")),
            "gloat": (
                N_("Roar! Did everyone see that?"),
                N_("And that was only one paw."),
                N_("Mind the stripes."),
            ),
            "grumble": (N_("Didn’t hurt. Something in my eye."), N_("Who trod on my tail?")),
            "gasp": (N_("I wasn’t scared. Were you?"),),
            "farewell": (N_("Make me a handsome rug."),),
        },
    ),
    "jester": Voice(
        N_("Chorong"),
        N_("Never stops talking"),
        {
            "greet": (N_("Roll up! Everyone here is a liar!"),),
            "accuse": (N_("{name}, nice mask! Very {role}."), N_("{name}… {role}! Oops, was that a secret?")),
            "plead": (N_("It was a joke! A joke!"), N_("Who will make you laugh then?")),
            "thank": (N_("My hero! Mwah!"), N_("Applause for my assistant!")),
            "gloat": (N_("Ta-da!"), N_("Ooh, your face just now!"), N_("I’m here all night.")),
            "grumble": (N_("Tough crowd."), N_("Ow! That’s my funny bone!")),
            "gasp": (N_("Now that brought the house down!"),),
            "farewell": (N_("And… curtain."),),
        },
    ),
    "monk": Voice(
        N_("Musim"),
        N_("Says little"),
        {
            "greet": (N_("All towers fall in the end."),),
            "accuse": (N_("{name}, your shadow says {role}."), N_("{name}. {role}. So it seems.")),
            "plead": (N_("A good deed is available."), N_("I am not quite ready for nirvana.")),
            "thank": (N_("This will come back to you."), N_("We must have met in a past life.")),
            "gloat": (N_("Karma."), N_("The bell rings when it is struck."), N_("Consider it a lesson.")),
            "grumble": (N_("Pain is an illusion. Ow."), N_("I forgive you. Slowly.")),
            "gasp": (N_("Dust, as foretold."),),
            "farewell": (N_("Until the next life."),),
        },
    ),
    "rabbit": Voice(
        N_("Hop"),
        N_("Scared of everything"),
        {
            "greet": (N_("Is it too late to go home?"),),
            "accuse": (N_("{name}, um… {role}? Don’t be cross."), N_("{name}, my ears say {role}.")),
            "plead": (N_("Eek! Somebody! Anybody!"), N_("I left my last life at home!")),
            "thank": (N_("I’m alive? I’m alive!"), N_("All my carrots are yours.")),
            "gloat": (
                N_("I had my eyes shut. Did it work?"),
                N_("Sorry! Sorry! Not sorry."),
                N_("Rabbits bite, you know."),
            ),
            "grumble": (N_("Why is it always me?"), N_("Not the ears!")),
            "gasp": (N_("The sky is falling!"),),
            "farewell": (N_("I knew I should have stayed in."),),
        },
    ),
}
