"""These tales are met in the forest."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("brambles", "landing", "Blackberries, fat and unguarded. You go on with purple fingers.",
        (Fate("heal", 15),)),
    Tale("snare", "landing", "A goblin snare shows you the forest upside down, and then breaks.",
        (Fate("wound", 8),)),
    Tale("hollow", "leaving",
        "As you go, you put an arm into a hollow oak. For once, this is a good idea.",
        (Fate("find"),)),
    Tale("circles", "leaving",
        "You pass the same birch three times. The third time, it looks sorry for you.",
        (Fate("drain", 20),)),
    Tale("honey", "landing", "Honey runs down a lime tree, from a crack that is humming.", choices=(
        Choice("Climb for it", "The bees are out. You eat until your wounds feel silly.",
            (Fate("heal", 50),),
            risk=Risk(70, "The bees are in.", (Fate("wound", 20),))),
        DECLINE,
    )),
    Tale("owl", "landing",
        "An owl offers you a riddle, and mentions that it is a bad loser and a worse winner.",
        choices=(
        Choice("Hear the riddle", "The answer is “a mouse”. With owls it usually is.",
            (Fate("learn", 60),),
            risk=Risk(60, "You are wrong, and it explains why until dusk.", (Fate("drain", 40),))),
        DECLINE,
    )),
)
# fmt: on
