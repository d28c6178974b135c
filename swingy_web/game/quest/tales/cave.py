"""These tales are met in the caves."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("crystals", "landing",
        "A seam of crystal sings one note as you pass, and your head rings clear.",
        (Fate("mana", 60),)),
    Tale("lintel", "landing", "The roof gets lower. You learn this all at once.",
        (Fate("wound", 7),)),
    Tale("nugget", "leaving",
        "The stone that has been in your boot since the second bend turns out to be gold.",
        (Fate("gold", 70),)),
    Tale("bats", "leaving", "Nine thousand bats decide to leave at the same moment as you.",
        (Fate("wound", 5),)),
    Tale("chasm", "landing",
        "A miner's pack lies across a chasm. The bridge is one rope, and it is not a new one.",
        choices=(
        Choice("Cross", "The rope holds, there and back, and then quietly falls apart.",
            (Fate("find"),),
            risk=Risk(60, "The chasm turns out to have a bottom.", (Fate("wound", 60),))),
        DECLINE,
    )),
)
# fmt: on
