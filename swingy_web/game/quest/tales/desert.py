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
    Tale("stars", "landing",
        "Night falls all at once, with more stars than there is any need for. You lie and fill up.",
        (Fate("mana", 45),)),
    Tale("sunburn", "landing", "You had thought of your neck as being in the shade.",
        (Fate("status", 2, "burn"),)),
    Tale("vultures", "leaving",
        "The vultures that have followed you all day go off to follow somebody else. It shakes him "
        "badly.", (Fate("hex", 2, "weakened"),)),
    Tale("pocket", "leaving",
        "Sand has worn a hole in your pocket. The desert has been taking it in instalments.",
        (Fate("toll", 25),)),
    Tale("genie", "landing",
        "The genie of this lamp is down to one wish, and asks you to keep it modest.", choices=(
        Choice("Wish for wealth", "It goes through its own pockets.", (Fate("gold", 60),)),
        Choice("Wish it free", "It bursts into tears, which hiss, and takes your address.",
            (Fate("sequel", what="freed-genie"),)),
        Choice("Wish for health", "It tells you to eat more fruit, and produces some.",
            (Fate("heal", 30),)),
    )),
    Tale("sphinx", "landing",
        "A sphinx has forgotten the answer to its own riddle, and will let nobody by until it "
        "comes back.", choices=(
        Choice("Make something up",
            "“That was it,” it says, doubtfully, and tells you a secret in exchange.",
            (Fate("secret"),),
            risk=Risk(55, "“No,” it says. “But I remember what I do next.”", (Fate("wound", 22),))),
        Choice("Work it out",
            "It is “a ladle”. The sphinx is mortified, and pays you not to spread it about.",
            (Fate("gold", 100),), cost=Fate("drain", 40),
            needs=("wizard", "alchemist", "dry-inkwell")),
        Choice("Wait until it sleeps", "It goes through the alphabet, aloud, in the full sun.",
            (Fate("wound", 6), Fate("drain", 15))),
    )),
    Tale("water-seller", "landing",
        "A man sits by the only well for miles. The water is free, he says. He hires out the rope.",
        choices=(
        Choice("Hire the rope",
            "It is the best thing that you have ever drunk, and it washes out all the others.",
            (Fate("heal", 30), Fate("thirst")), cost=Fate("toll", 35)),
        Choice("Climb down without",
            "You drink, and come up with all that other people have wished on.",
            (Fate("heal", 15), Fate("gold", 50)),
            risk=Risk(60, "The way down is very quick.", (Fate("wound", 28),))),
        Choice("Suck a pebble", "He points out that it is his pebble, but lets it go.",
            (Fate("drain", 15),)),
    )),
    Tale("camel", "landing",
        "A camel kneels in front of you, saddled and loaded. There is no sign of an owner, and it "
        "looks well fed.", choices=(
        Choice("Mount", "It goes like a wardrobe falling downstairs, but it goes.",
            (Fate("shortcut", 8),),
            risk=Risk(75, "It takes you to meet its friend.", (Fate("ambush"),))),
        Choice("Go through the bags", "The camel watches, and memorises your face.",
            (Fate("find"), Fate("sequel", what="camel-again"))),
        Choice("Rest in its shade", "It smells like a burnt carpet, but it keeps still.",
            (Fate("heal", 12),)),
    )),
    Tale("colossus", "landing",
        "Two stone legs stand in the sand. The head, some way off, asks if its works are still "
        "being looked upon.", choices=(
        Choice("Say that they are",
            "It is so happy that it tells you where the wages were buried, and will be sending "
            "people to see.", (Fate("gold", 80), Fate("sequel", what="sightseers"))),
        Choice("Talk shop", "It has some bitter advice about delegating, all of it good.",
            (Fate("learn", 50), Fate("status", 2, "inspired")), needs=("king", "knight")),
        Choice("Tell it the truth",
            "It is quiet for a while. Then it says that you may as well climb a leg, for the view.",
            (Fate("reveal", 8),)),
    )),
    Tale("glass", "landing",
        "Lightning has turned a dune to glass. Something is shut inside it, like a fly in a sweet.",
        choices=(
        Choice("Smash it", "It comes out whole, which is more than your knuckles do.",
            (Fate("find"), Fate("status", 2, "bleed")), cost=Fate("wound", 8)),
        Choice("Melt your way in", "The glass runs like honey, and leaves the thing quite cool.",
            (Fate("relic"),), cost=Fate("drain", 90), needs=("alchemist", "hot-coal")),
        Choice("Pocket a shard", "It will flash nicely in somebody's eyes.",
            (Fate("hex", 2, "marked"),)),
    )),
)
# fmt: on
