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
    Tale("mud-bath", "landing",
        "You fall in up to the neck. It dries into a sort of armor, and nobody will want to touch "
        "it.", (Fate("status", 2, "shielded"),)),
    Tale("midges", "landing",
        "The midges have not eaten since the last hero, and have invited family.",
        (Fate("wound", 4), Fate("drain", 10))),
    Tale("heron", "leaving",
        "You watch a heron do nothing for an hour, and then one thing. You make a note of it.",
        (Fate("learn", 25),)),
    Tale("damp", "leaving", "The marsh lets you go, but the damp is coming with you.",
        (Fate("status", 3, "chilled"),)),
    Tale("frog", "landing",
        "A frog says that it is a prince. A second frog says that it is not, and that this keeps "
        "happening.", choices=(
        Choice("Kiss the first",
            "He is only a sort of sergeant, but he is grateful, and free on weekdays.",
            (Fate("hireling"),),
            risk=Risk(45, "It is a frog, and one of the bright ones.",
                (Fate("status", 3, "poison"),))),
        Choice("Kiss the second",
            "She was a witch, and prefers being a frog. But it was nicely meant, and she does your "
            "wounds.", (Fate("heal", 35),), cost=Fate("drain", 30)),
        Choice("Let them argue", "A good deal comes out about the neighbours.",
            (Fate("reveal", 7),)),
    )),
    Tale("bog-body", "landing",
        "A man who has been in the peat for two thousand years asks if he could borrow something "
        "for a drink.", choices=(
        Choice("Lend it", "He swears by a god that you have never heard of, and sinks.",
            (Fate("sequel", what="bog-repays"),), cost=Fate("toll", 45)),
        Choice("Lay him to rest",
            "You find the right words. He says that he had been wondering what he was waiting for, "
            "and blesses you.", (Fate("boon"),), cost=Fate("drain", 60),
            needs=("knight", "sextons-spade")),
        Choice("Take his neck-ring", "It comes off easily, and so does the head. Both look at you.",
            (Fate("gold", 80), Fate("status", 3, "weakened"))),
    )),
    Tale("leech-doctor", "landing",
        "A doctor on stilts offers you a course of treatment. Her colleagues are in the jar.",
        choices=(
        Choice("Be bled", "You feel lighter, quicker, and a little transparent.",
            (Fate("status", 3, "hasted"), Fate("thirst")), cost=Fate("wound", 14)),
        Choice("Give a second opinion",
            "You disagree about everything, and part as friends, exchanging samples.",
            (Fate("find", what="heal"),), needs=("alchemist", "pet-leech")),
        Choice("Take the tonic",
            "It is what the leeches leave. It works, and it is best not to think.",
            (Fate("heal", 25), Fate("drain", 30))),
    )),
    Tale("causeway", "landing",
        "The causeway forks. One sign says “Quick”, and one says “Safe”. Somebody has been at them "
        "with a spanner.", choices=(
        Choice("Follow “Quick”", "It is. Whoever it was must have swapped them twice.",
            (Fate("shortcut", 9),),
            risk=Risk(70, "It is a quick way to the person with the spanner.", (Fate("ambush"),))),
        Choice("Put the signs right",
            "It takes hours, waist deep. A passing eel-wife sees you do it.",
            (Fate("sequel", what="eel-pie"),), cost=Fate("wound", 18)),
        Choice("Follow “Safe”", "It is perfectly safe, and goes round every pool twice.",
            (Fate("drain", 15),)),
    )),
    Tale("lady-lake", "landing",
        "An arm rises from the mere, holding a weapon. It has been there some time, and is "
        "beginning to shake.", choices=(
        Choice("Wade out for it",
            "She lets go with a groan of relief. The water was colder than it looked.",
            (Fate("find", what="weapon"), Fate("status", 4, "chilled")), cost=Fate("wound", 6)),
        Choice("Kneel, as is proper",
            "At last, somebody who knows how it is done. She throws in a blessing.",
            (Fate("find", what="weapon"), Fate("status", 3, "regenerating")),
            needs=("knight", "king")),
        Choice("Hand her a forked stick",
            "She props her elbow on it, and makes a sign with her thumb.", (Fate("mana", 30),)),
    )),
    Tale("marsh-gas", "landing",
        "The pool ahead is bubbling, and smells of eggs. Beyond it, something is waiting for you "
        "in the reeds.", choices=(
        Choice("Throw in a light",
            "The reeds go up with a thud. Something runs off ahead of you, smoking.",
            (Fate("hex", 4, "burn"),),
            risk=Risk(70, "The wind was the other way. So are your eyebrows.",
                (Fate("wound", 16),))),
        Choice("Bottle some", "It goes into the bottle like a cat into a basket.",
            (Fate("find", what="smoke"),), needs=("alchemist", "assassin")),
        Choice("Creep up on the reeds", "It is still watching the path when you cough.",
            (Fate("hex", 2, "marked"), Fate("ambush"))),
    )),
)
# fmt: on
