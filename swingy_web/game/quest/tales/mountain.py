"""These tales are met in the mountains."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("lookout", "landing",
        "The cloud tears open, and the whole country lies below you like a dropped map.",
        (Fate("reveal", 8),)),
    Tale("rockfall", "landing", "The mountain shrugs. Most of it misses you.",
        (Fate("wound", 10),)),
    Tale("hermit", "leaving",
        "A hermit breaks thirty years of silence to say that you hold your weapon wrong.",
        (Fate("learn", 35),)),
    Tale("scree", "leaving",
        "You find a quick way down. It is not the one that you were looking for.",
        (Fate("wound", 6),)),
    Tale("eyrie", "landing",
        "Gold glints in an eagle's nest, at the end of a ledge as wide as a loaf.", choices=(
        Choice("Edge along", "You do not look down, and come back with your shirt full.",
            (Fate("gold", 200),),
            risk=Risk(65, "You look down. Then you go there.", (Fate("wound", 55),))),
        DECLINE,
    )),
)
# fmt: on
