"""These tales are met in the desert."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("oasis", "landing",
        "You walk scornfully through another mirage, and are wet to the waist.",
        (Fate("heal", 30),)),
    Tale("scorpion", "landing", "You stop to empty a boot. Something had moved in, and objects.",
        (Fate("wound", 9),)),
    Tale("caravan", "leaving", "The wind lifts a dune off a lost caravan, just long enough.",
        (Fate("gold", 60),)),
    Tale("sandstorm", "leaving",
        "A brown wall of wind follows you out, and scours every thought from your head.",
        (Fate("drain", 25),)),
    Tale("tomb", "landing",
        "Steps lead down to a tomb. The curse over the door has a spelling mistake.", choices=(
        Choice("Go down", "The curse falls on somebody with a very similar name.", (Fate("find"),),
            risk=Risk(65, "The falling slab is spelt correctly.", (Fate("wound", 45),))),
        DECLINE,
    )),
)
# fmt: on
