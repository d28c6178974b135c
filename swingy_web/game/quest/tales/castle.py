"""These tales are met in the Castle's wards."""

from swingy_web.game.quest.tales.shapes import DECLINE, Choice, Fate, Risk, Tale

# fmt: off
TALES = (
    Tale("dart", "landing",
        "A paper dart lands at your feet. “It sweeps, it winds up, it is slow. Guard when it "
        "breathes in. Do hurry. Z.”", (Fate("learn", 40),)),
    Tale("cinders", "landing",
        "Somewhere inside, the Dragon sneezes. It rains cinders for a while.", (Fate("wound", 6),)),
    Tale("basket", "leaving",
        "A basket comes down on a string, with half of the Princess's dinner in it.",
        (Fate("heal", 25),)),
    Tale("gargoyle", "leaving",
        "A gargoyle tells you, as you go by, exactly what became of the last one.",
        (Fate("drain", 15),)),
    Tale("armory", "landing",
        "The armory door is wedged ajar, under a portcullis that hangs by one link.", choices=(
        Choice("Slip under", "You are in and out before the link has made up its mind.",
            (Fate("find"),),
            risk=Risk(70, "The link has been waiting years for this.", (Fate("wound", 50),))),
        DECLINE,
    )),
    Tale("laundry", "landing",
        "The Dragon's servants have struck, and hung their grievances on the gate. One is about "
        "its soft spot.", (Fate("hex", 2, "exposed"),)),
    Tale("moat", "landing",
        "The moat has been dry for years, but the thing that lives in it has not been told.",
        (Fate("wound", 8),)),
    Tale("scale", "leaving",
        "You trip on a scale as big as a tray. A collector in the ditch makes you an offer.",
        (Fate("gold", 50),)),
    Tale("last-hero", "leaving",
        "You pass the outline of the last hero, on a wall. He seems to have been about your size.",
        (Fate("status", 2, "weakened"),)),
    Tale("cook", "landing",
        "The Dragon's cook is having a smoke by the bins. She has not been paid since spring.",
        choices=(
        Choice("Pay her wages",
            "She says that everybody's dinner will be on the heavy side tonight.",
            (Fate("hex", 4, "weakened"),), cost=Fate("toll", 60)),
        Choice("Suggest a seasoning",
            "She reads the label, and asks if you have it in a larger size.",
            (Fate("hex", 5, "poison"),), needs=("alchemist", "assassin", "bitter-pill")),
        Choice("Ask for scraps", "It is all rather well done.", (Fate("heal", 15),)),
    )),
    Tale("sheet-rope", "landing",
        "A rope of knotted sheets hangs from a high window. A note on the end says “Too short. "
        "Send up anything useful. Z.”", choices=(
        Choice("Send up a flask",
            "There is a crash, and a roar. The sheet comes down with her favour tied to it.",
            (Fate("boon"),), cost=Fate("flask", 1)),
        Choice("Climb it",
            "You get as far as a windowsill, where the Dragon keeps its small change.",
            (Fate("gold", 110),),
            risk=Risk(55, "The Princess was never taught knots.", (Fate("wound", 35),))),
        Choice("Send up a kind word", "The answer says “Thank you. I said useful.” It is bracing.",
            (Fate("status", 1, "inspired"),)),
    )),
    Tale("armour-hall", "landing",
        "An empty suit of armor bars the postern, and asks for the password. It does not sound "
        "sure that there is one.", choices=(
        Choice("Try “password”",
            "It sags with relief, and falls to pieces. Some of them are your size.",
            (Fate("find", what="armor"),),
            risk=Risk(60, "That was last week's.", (Fate("ambush"),))),
        Choice("Relieve it of its post", "It salutes, and asks to be worn into one more battle.",
            (Fate("status", 4, "shielded"),), needs=("knight", "king", "warrior")),
        Choice("Say that you will come back",
            "It makes you sign the book, and there is a charge for the ink.", (Fate("toll", 10),)),
    )),
    Tale("insurer", "landing",
        "A man under a slate umbrella is selling fire insurance. He has never had a claim, he "
        "says, or not in person.", choices=(
        Choice("Take the full cover", "It turns out to be a wet blanket, but a very good one.",
            (Fate("status", 5, "shielded"),), cost=Fate("toll", 70)),
        Choice("Sell him your remains", "He pays in advance, and chalks a number on your back.",
            (Fate("gold", 100), Fate("status", 3, "marked"))),
        Choice("Read the small print",
            "Under “Exclusions” there is a full list of what the Dragon can do.",
            (Fate("learn", 30), Fate("drain", 20))),
    )),
)
# fmt: on
