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
    Tale("moss", "landing",
        "You sit on the moss for a moment. When you wake, some of it has taken, and is doing you "
        "good.", (Fate("status", 3, "regenerating"),)),
    Tale("twig", "landing", "In all this forest there is one dry twig, and you find it.",
        (Fate("ambush"),)),
    Tale("squirrel", "leaving",
        "A squirrel has been burying coins by mistake all autumn, and is glad to see them go.",
        (Fate("gold", 40),)),
    Tale("ivy", "leaving",
        "Leaves of three, let it be. You remember the rhyme on the way out, scratching.",
        (Fate("status", 2, "poison"),)),
    Tale("fairy-ring", "landing",
        "Small people are dancing in a ring of toadstools. They are one short, and have all "
        "stopped to look at you.", choices=(
        Choice("Dance",
            "You keep up until dawn. They give you something that has no weight, and tell you not "
            "to thank them.", (Fate("boon"),),
            risk=Risk(55, "You tread on the Duke.", (Fate("wound", 24),))),
        Choice("Play for them",
            "They have never heard anything like it, and pay you to let it stay that way.",
            (Fate("gold", 110),), needs=("king", "bagpipes", "jesters-bell")),
        Choice("Mind the coats",
            "There are ninety coats, each the size of a leaf. Somebody has left a cordial in one.",
            (Fate("mana", 30),)),
    )),
    Tale("wolf-cub", "landing",
        "A wolf cub has its paw in a trap. Something large is breathing in the bracken, and "
        "waiting to see what you do.", choices=(
        Choice("Force the trap open", "The cub bites you, and goes. The breathing goes with it.",
            (Fate("sequel", what="she-wolf"),), cost=Fate("wound", 12)),
        Choice("Slip the catch",
            "It takes one finger. You keep the spring, and the bracken takes note.",
            (Fate("sequel", what="she-wolf"), Fate("gold", 20)), needs=("ranger", "assassin")),
        Choice("Fetch the trapper",
            "He pays for the news, and is over the hill before you wonder why he is hurrying.",
            (Fate("gold", 70), Fate("ambush"))),
    )),
    Tale("gingerbread", "landing",
        "The cottage is made of gingerbread. A card in the window says “Back at four”. It is about "
        "five to.", choices=(
        Choice("Eat the porch", "It was load-bearing, but you are well away by then.",
            (Fate("heal", 45),),
            risk=Risk(65, "She is early, and remarks that you are filling out nicely.",
                (Fate("heal", 15), Fate("ambush")))),
        Choice("Read her recipes", "Most begin “Take one woodcutter”, but the cordial is sound.",
            (Fate("find", what="heal"),), needs=("alchemist", "watched-pot")),
        Choice("Mend the gutter",
            "You patch it with toffee. A voice from the oven says that it will be mentioned.",
            (Fate("sequel", what="hamper"), Fate("drain", 20))),
    )),
    Tale("outlaws", "landing",
        "Outlaws in green drop from the trees. They rob the rich and give to the poor, and ask "
        "which you are.", choices=(
        Choice("Rich",
            "They are so pleased to meet one that they carry you through the wood, singing.",
            (Fate("shortcut", 7), Fate("heal", 15)), cost=Fate("toll", 50)),
        Choice("Poor", "They look at your boots, and have a whip-round.", (Fate("gold", 70),),
            risk=Risk(55, "You clink.", (Fate("toll", 70),))),
        Choice("Ask about the band",
            "You are shown the quarterstaff, on a log, over a river. You are shown the river.",
            (Fate("learn", 35), Fate("wound", 10))),
    )),
    Tale("woodcutter", "landing",
        "A woodcutter is about to fell an oak. The oak, quietly, asks if it could have a word with "
        "you first.", choices=(
        Choice("Buy the oak its life",
            "The woodcutter goes off to ruin a beech. The oak lends you some of its bark.",
            (Fate("status", 4, "shielded"),), cost=Fate("toll", 35)),
        Choice("Take the other handle",
            "It comes down with a remark. There was something grown into the trunk, a long time "
            "ago.", (Fate("find", what="weapon"),), cost=Fate("drain", 50)),
        Choice("Hear its last words",
            "It has been composing them for three hundred years. They are mostly about who lives "
            "where.", (Fate("reveal", 8),)),
    )),
    Tale("mushrooms", "landing",
        "There are three kinds of mushroom here. You once knew a verse about them, which ended in "
        "“dead”.", choices=(
        Choice("The red ones", "Your arms feel like somebody else's, and he is enormous.",
            (Fate("status", 4, "inspired"),),
            risk=Risk(65, "That was the line.", (Fate("status", 3, "poison"),))),
        Choice("Boil down the white ones",
            "You paint the result on your weapons, and wash your hands twice.",
            (Fate("hex", 4, "poison"),), needs=("alchemist", "assassin", "doctors-beak")),
        Choice("The brown ones", "They taste of mushroom.", (Fate("heal", 12),)),
    )),
    Tale("sleeper", "landing",
        "A prince lies asleep in a glass case. The notice asks for a kiss or, failing that, a "
        "donation.", choices=(
        Choice("Shake him",
            "He asks what year it is, says a short word, and offers to work for his keep.",
            (Fate("hireling"),),
            risk=Risk(50, "He is not a morning person.", (Fate("wound", 18),))),
        Choice("Make a donation",
            "A slot whirrs, and prints what he has been muttering. He used to know a guardian "
            "socially.", (Fate("secret"),), cost=Fate("toll", 45)),
        Choice("Lie down beside the case",
            "Whatever he has is catching. You wake mended, and yawning.",
            (Fate("heal", 35), Fate("status", 2, "weakened"))),
    )),
)
# fmt: on
