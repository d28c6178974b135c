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
    Tale("children", "landing",
        "The children are playing at being you. The one who has to be you is crying, but does the "
        "walk well.", (Fate("status", 2, "inspired"),)),
    Tale("bard", "landing",
        "The bard has made a song about your journey so far, and you have to hear it.",
        (Fate("drain", 20),)),
    Tale("horseshoe", "leaving",
        "The smith throws a horseshoe after you, for luck. He has an excellent arm.",
        (Fate("wound", 4),)),
    Tale("washerwoman", "leaving",
        "The washerwoman whispers that she does the monsters' laundry too, and has been putting "
        "nettles in it.", (Fate("hex", 2, "weakened"),)),
    Tale("bookmaker", "landing",
        "The innkeeper is taking bets on your Quest. You are at nine to one, behind the weather.",
        choices=(
        Choice("Back yourself",
            "He gives you a slip, and says that his boy will find you if the odds shorten.",
            (Fate("sequel", what="odds-shorten"),), cost=Fate("toll", 40)),
        Choice("Limp about for a fee",
            "The odds go out to twenty, and you get a cut. It is a hard limp to get rid of.",
            (Fate("gold", 70), Fate("status", 3, "weakened"))),
        Choice("Read the form book", "It lists what killed the others, with the going.",
            (Fate("learn", 20),)),
    )),
    Tale("jam-judge", "landing",
        "You are asked to judge the jam. The entrants are the reeve's wife, the witch, and a child "
        "of six.", choices=(
        Choice("The reeve's wife", "It is the usual result, and there is the usual envelope.",
            (Fate("gold", 50),)),
        Choice("The witch", "It was the best, and it is still moving. She lets you finish the jar.",
            (Fate("heal", 20), Fate("mana", 40))),
        Choice("The child", "It is mostly wasp. She looks at you as if you had hung the moon.",
            (Fate("wound", 4), Fate("sequel", what="small-parcel"))),
    )),
    Tale("apprentice", "landing",
        "The cooper's apprentice wants to run away with you. The cooper is standing behind, with "
        "the indentures.", choices=(
        Choice("Buy the indentures", "The cooper bites every coin, and then, unexpectedly, weeps.",
            (Fate("hireling"),), cost=Fate("toll", 130)),
        Choice("Tell them what it is like",
            "You show the scars. The cooper is so grateful that he lines your coat with staves.",
            (Fate("status", 3, "shielded"),), needs=("warrior", "knight", "ranger")),
        Choice("Say “next year”",
            "The apprentice has already packed sandwiches, and you may as well have them.",
            (Fate("heal", 15),)),
    )),
    Tale("well-cat", "landing",
        "The priest's cat is down the well. Half the Village is looking at it, and the other half "
        "at you.", choices=(
        Choice("Go down on the rope",
            "It climbs you, and leaves. The priest says a few words over the scratches, and they "
            "are good ones.", (Fate("status", 4, "regenerating"),), cost=Fate("wound", 6)),
        Choice("Fetch it up by art",
            "It rises, revolving slowly, with a look that you will not forget. A hat goes round.",
            (Fate("gold", 60),), cost=Fate("drain", 30),
            needs=("wizard", "alchemist", "black-cat")),
        Choice("Wait for dinner time",
            "It comes up by itself, by the stairs. Nobody had known that there were stairs.",
            (Fate("mana", 20),)),
    )),
)
# fmt: on
