"""These tales are met in the marsh."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("eelwife", "landing",
        "An eel-wife hands you a bowl of something grey. Your ears pop, and sparks come out.",
        (Fate("mana", 50),)),
    Tale("leeches", "landing", "You wade a channel, and come out with eleven close friends.",
        (Fate("wound", 7),)),
    Tale("boot", "leaving",
        "You haul your leg out of the last of the mud, and something else comes up with it.",
        (Fate("find"),)),
    Tale("ferry", "leaving",
        "A ferryman takes you over, for a fee. Behind you he gets out and walks home.",
        (Fate("toll", 30),)),
    Tale("wisp", "landing", "A wisp bobs over one black pool, like a dog that has found something.",
        choices=(
        Choice("Dive", "It is a tax collector's strongbox. He has no more use for it.",
            (Fate("gold", 150),),
            risk=Risk(60, "It has found something, and the something has hands.",
                (Fate("wound", 45),))),
        DECLINE,
    )),
)
# fmt: on
