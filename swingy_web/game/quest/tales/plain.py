"""These tales are met on the plain."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("spring", "landing", "You find a spring under a flat stone, so cold that it rings.",
        (Fate("heal", 20),)),
    Tale("burrow", "landing", "A rabbit has dug a hole exactly the size of your foot.",
        (Fate("wound", 6),)),
    Tale("shepherd", "leaving",
        "A shepherd walks a way with you, and shows you what a crook can do to a knee.",
        (Fate("learn", 25),)),
    Tale("magpie", "leaving",
        "A magpie sees you off the field. Later you find out what it charged.",
        (Fate("toll", 20),)),
    Tale("bull", "landing", "A knight's saddlebag lies in the middle of a paddock. So does a bull.",
        choices=(
        Choice("Fetch the bag", "The bull opens one eye, and decides that it is too hot.",
            (Fate("find"),),
            risk=Risk(65, "You leave the paddock sooner, and higher, than planned.",
                (Fate("wound", 25),))),
        DECLINE,
    )),
    Tale("pedlar", "landing", "A pedlar sets out three cups and a pea on a tree stump, and smiles.",
        choices=(
        Choice("Pick a cup", "There is the pea. Nobody is more surprised than the pedlar.",
            (Fate("gold", 80),),
            risk=Risk(50, "You begin to doubt that there was ever a pea.", (Fate("toll", 40),))),
        DECLINE,
    )),
    Tale("milestone", "landing",
        "A milestone gives the distance to everywhere, and its opinion of each.",
        (Fate("reveal", 7),)),
    Tale("hay", "landing",
        "They are haymaking. You sneeze until your arms have no strength left in them.",
        (Fate("status", 2, "weakened"),)),
    Tale("larks", "leaving",
        "A lark goes up, singing. Against your better judgement, you feel that it may all turn out "
        "well.", (Fate("status", 2, "inspired"),)),
    Tale("stile", "leaving",
        "You vault the stile, because a milkmaid is watching. She sees all of it.",
        (Fate("wound", 7),)),
    Tale("moneylender", "landing",
        "A moneylender has set up his desk in a turnip field. “No security,” he says. “I always "
        "find people.”", choices=(
        Choice("Borrow", "He counts it out, and measures your legs.",
            (Fate("gold", 150), Fate("sequel", what="repayment"))),
        Choice("Lend to him instead",
            "Nobody has tried this before. He needs a moment, and then writes you a receipt.",
            (Fate("sequel", what="dividend"),), cost=Fate("toll", 60)),
        Choice("Take a turnip", "It is the only thing here that comes without terms.",
            (Fate("heal", 8),)),
    )),
    Tale("scarecrow", "landing",
        "A scarecrow in a rather good helm asks if you would mind the field for an hour. It has "
        "never seen the sea.", choices=(
        Choice("Stand in for it",
            "It is gone for nine hours, and the crows are professionals. It leaves you the helm.",
            (Fate("find", what="helm"),), cost=Fate("wound", 15)),
        Choice("Deal with the crows",
            "The crows hold a short meeting, and move to another county. The scarecrow pays you "
            "its pension.", (Fate("gold", 70),), needs=("ranger", "turnip-head")),
        Choice("Describe the sea",
            "You do the waves with your arms. It says that it will not bother, and you both feel "
            "rested.", (Fate("mana", 25),)),
    )),
    Tale("cart", "landing",
        "A carter is stuck to the axles, with a load of eggs and a poor vocabulary.", choices=(
        Choice("Put your back into it",
            "The cart comes out, and something in your back goes in. He gives you a lift.",
            (Fate("shortcut", 6),), cost=Fate("wound", 10)),
        Choice("Lift it out",
            "You set it on the road. He counts the eggs twice, and pays for every one.",
            (Fate("gold", 70),), needs=("warrior", "knight")),
        Choice("Eat what has broken", "It is a large omelette, with some gravel.",
            (Fate("heal", 15),)),
    )),
    Tale("duellist", "landing",
        "A young man has vowed to hold this footbridge against all comers. The stream dried up in "
        "June.", choices=(
        Choice("Give him his duel",
            "He has read a great deal about it, and you pick up some of the footnotes.",
            (Fate("learn", 70),),
            risk=Risk(65, "He has also, it turns out, practised.", (Fate("wound", 22),))),
        Choice("Release him from his vow",
            "You tap him on both shoulders. He asks where you are going, and is already packed.",
            (Fate("hireling"),), needs=("king", "knight")),
        Choice("Walk round the bridge",
            "He watches you cross the dry bed. “I shall tell my brother,” he says.",
            (Fate("sequel", what="brother"),)),
    )),
    Tale("tax-man", "landing",
        "An assessor stops you, to ask if the adventuring is for business or for pleasure.",
        choices=(
        Choice("Business",
            "He taxes your boots, but allows the monsters as an expense, and marks down the next "
            "one.", (Fate("hex", 3, "exposed"),), cost=Fate("toll", 30)),
        Choice("Point to the coinage",
            "He looks at the coin, and at your profile, and finds that you are due a refund.",
            (Fate("gold", 60),), needs=("king", "red-ledger")),
        Choice("Pleasure",
            "There is a form for that. It has forty pages, and asks you to describe the pleasure.",
            (Fate("drain", 35),)),
    )),
    Tale("thunderhead", "landing",
        "A storm is walking across the plain. The only shelter is one tall tree, with a burnt "
        "look.", choices=(
        Choice("Stand under the tree",
            "Lightning strikes everywhere else, on principle. You have a dry nap.",
            (Fate("heal", 25),),
            risk=Risk(70, "It does strike twice. The tree could have told you.",
                (Fate("wound", 25),))),
        Choice("Hold up something metal",
            "It goes in at the top and stays there. Your hair will not lie down for days.",
            (Fate("mana", 100), Fate("status", 2, "hasted")), needs=("wizard", "stout-umbrella")),
        Choice("Run before it", "You cover a lot of ground, and all of it is wet.",
            (Fate("shortcut", 4), Fate("status", 3, "chilled"))),
    )),
    Tale("old-soldier", "landing",
        "An old soldier sits by the road with a bad leg, and looks at your pack without asking for "
        "anything.", choices=(
        Choice("Give him a flask",
            "He drinks it, stands, and says that he does not forget things. Then he forgets his "
            "hat.", (Fate("sequel", what="regiment"),), cost=Fate("flask", 1)),
        Choice("Buy his memoirs", "Chapter nine is about somebody that you are going to meet.",
            (Fate("secret"),), cost=Fate("toll", 50)),
        Choice("Hear about the leg",
            "It takes until evening. You now know one thing never to do with a pike.",
            (Fate("learn", 20), Fate("drain", 15))),
    )),
)
# fmt: on
