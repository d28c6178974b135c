"""These tales are met in the Village, where nothing springs an ambush."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("soup", "landing",
        "Somebody's grandmother says you look thin, and watches until the bowl is empty.",
        (Fate("heal", 25),)),
    Tale("goose", "landing", "You have come through the wilds alive, and are bitten by a goose.",
        (Fate("wound", 3),)),
    Tale("parcel", "leaving",
        "The baker's boy runs after you with a parcel. “Mum says bring the bottle back.”",
        (Fate("find"),)),
    Tale("roof", "leaving",
        "The priest is at the gate, collecting for a fireproof roof. He is a wide man.",
        (Fate("toll", 15),)),
    Tale("wrestling", "landing",
        "The smith's daughter puts her elbow on a barrel, and asks if you are the hero.", choices=(
        Choice("Arm-wrestle", "You win, narrowly. She says that it was her bad arm.",
            (Fate("gold", 80),),
            risk=Risk(50, "It is soon over, and you stand the whole inn a drink.",
                (Fate("toll", 30),))),
        DECLINE,
    )),
)
# fmt: on
