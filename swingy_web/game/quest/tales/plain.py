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
)
# fmt: on
