"""A sequel follows an earlier answer of the same Quest, anywhere outside the Village."""

from swingy_web.game.quest.tales.shapes import Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("repayment", "sequel",
        "The moneylender is sitting at his desk, in the middle of your path. He has brought an "
        "associate.", choices=(
        Choice("Pay, with interest",
            "He says that it has been a pleasure, and enters that in the book too.",
            cost=Fate("toll", 190)),
        Choice("Pay in kind", "He has a small clean knife for the purpose, and scales.",
            cost=Fate("wound", 35)),
        Choice("Meet the associate",
            "The moneylender moves his desk back a little, and rings a bell.",
            (Fate("status", 3, "exposed"), Fate("ambush"))),
    )),
    Tale("dividend", "sequel",
        "The moneylender catches you up, grey in the face. He has not slept since he began owing, "
        "and begs you to take it.", (Fate("gold", 130),)),
    Tale("brother", "sequel",
        "A very large man is standing in the way. “You walked round my brother's bridge,” he says.",
        choices=(
        Choice("Make it up to him", "It will go towards a bridge with some water under it.",
            cost=Fate("toll", 25)),
        Choice("Walk round him too",
            "It takes a while. It is the family's one weakness, and he tells you so with respect.",
            (Fate("learn", 40),),
            risk=Risk(60, "He has been thinking about that.", (Fate("wound", 18),))),
        Choice("Stand and take it", "It is one slap, with a glove. His hand is still in it.",
            (Fate("wound", 9),)),
    )),
    Tale("regiment", "sequel",
        "Nine old men fall in beside you, on the word of one with a mended leg. They teach you all "
        "that kept them alive.", (Fate("boon"), Fate("heal", 20))),
    Tale("she-wolf", "sequel",
        "A she-wolf crosses your path, with a limping cub. Her mouth is red. She has been to see "
        "whoever is waiting for you.", (Fate("hex", 4, "bleed"), Fate("hex", 2, "weakened"))),
    Tale("hamper", "sequel",
        "A broom comes by with nobody on it, and drops a hamper. The label says “For the gutter. "
        "Do not eat the basket.”", (Fate("heal", 25), Fate("mana", 30))),
    Tale("griffin", "sequel",
        "A griffin lands in front of you, with a chick that has your walk. She seems to be asking "
        "where you would like to go.", choices=(
        Choice("Onward", "She carries you by the belt. You see very little but your own boots.",
            (Fate("shortcut", 12),)),
        Choice("Home", "She sets you down in the square, and takes a goose for her trouble.",
            (Fate("homeward"),)),
        Choice("Straight up", "So that is where everything is.", (Fate("reveal", 14),)),
    )),
    Tale("bereaved", "sequel",
        "A shadow falls on you, with a beak. It has been matching a piece of eggshell to everybody "
        "that it meets.", (Fate("wound", 22),)),
    Tale("freed-genie", "sequel",
        "The genie turns up in a new hat. It has gone into business, and you are to have the first "
        "one free.", choices=(
        Choice("Something clever",
            "It is a wish of its own design, and nearly all the faults are out.", (Fate("boon"),)),
        Choice("Something shiny",
            "It says that people always do, and tries not to look disappointed.",
            (Fate("gold", 100),)),
        Choice("A sit-down", "There is a sofa. Afterwards there has never been a sofa.",
            (Fate("heal", 45), Fate("mana", 45))),
    )),
    Tale("camel-again", "sequel",
        "There is a camel behind this rock. It has come a very long way, and has been saving up "
        "the whole time.", (Fate("status", 3, "weakened"),)),
    Tale("sightseers", "sequel",
        "A party of pilgrims has been to see the mighty works, on your word. They would like to "
        "discuss it.", choices=(
        Choice("Refund them", "They count it, and ask if there is anything else to see round here.",
            cost=Fate("toll", 60)),
        Choice("Say that it is a metaphor",
            "There is a long silence. Then one of them nods, and they all tip you.",
            (Fate("gold", 30),),
            risk=Risk(50, "They have brought staves, which are not.", (Fate("wound", 20),))),
        Choice("Run",
            "They have been walking for weeks, and are very fit. You lose them in the end.",
            (Fate("drain", 40),)),
    )),
    Tale("bog-repays", "sequel",
        "A brown hand comes up out of the ground with your loan. The coins are very old, and worth "
        "far more than he knows.", (Fate("gold", 110),)),
    Tale("eel-pie", "sequel",
        "An eel-wife has walked all this way with a pie. Her husband came home last night, for the "
        "first time since the signs were changed.", (Fate("heal", 35), Fate("thirst"))),
    Tale("knocked", "sequel",
        "Three knocks come from under your feet. You step back, and the ground politely hands "
        "something up.", (Fate("find"), Fate("gold", 20))),
    Tale("reflection", "sequel",
        "Your reflection is sitting on a stone, wet through. It has not found anybody else that it "
        "fits.", choices=(
        Choice("Spar with it", "It is left-handed, and has all your bad habits. You had no idea.",
            (Fate("learn", 60),),
            risk=Risk(60, "It knew that you were going to do that.", (Fate("wound", 16),))),
        Choice("Send it on ahead", "Whoever is waiting for you wears themselves out on it.",
            (Fate("hex", 3, "weakened"),), cost=Fate("drain", 25)),
        Choice("Take it back", "It is good to have something to shave by.", (Fate("mana", 20),)),
    )),
    Tale("odds-shorten", "sequel",
        "The innkeeper's boy finds you. You are down to three to one, and his master would like to "
        "buy back the slip.", choices=(
        Choice("Toss him for double", "The boy has not yet been told about the other coin.",
            (Fate("gold", 170),),
            risk=Risk(50, "It comes down on its edge, and he says that that is the house's.")),
        Choice("Tear it up, grandly",
            "You are not doing this for money. It is a surprise to you too.",
            (Fate("status", 4, "inspired"),)),
        Choice("Sell", "He has the exact sum ready, in a sock.", (Fate("gold", 75),)),
    )),
    Tale("small-parcel", "sequel",
        "A carrier hands you a parcel addressed to THE JUJ. Inside are a drawing of you, and the "
        "best thing that she owns.", (Fate("find"), Fate("status", 2, "inspired"))),
)
# fmt: on
