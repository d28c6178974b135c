"""Each guardian has a second way past, which gives its key but none of its spoils."""

from typing import NamedTuple

from swingy_web.game.content.guardians import KEEPERS, STAND_INS
from swingy_web.game.content.landmarks import Price


class SecondWay(NamedTuple):
    """`secret` is told when it is learnt, and `done` when the `deed` has won the key."""

    deed: str
    price: Price
    secret: str
    done: str


# fmt: off
_WAYS = {
    "goblin-queen": SecondWay("Promise her the Castle", Price("promise", 10),
        "The Goblin Queen has always wanted a castle, and would give her key for the promise of "
        "one. She cannot keep a secret.",
        "She hands over the Forest key, and sends a child to measure the Dragon's windows."),
    "old-tusker": SecondWay("Offer the truffle", Price("truffle"),
        "The Old Tusker would put down anything for one truffle, which he has smelt for years and "
        "cannot dig up.",
        "He eats it with his eyes shut. You unscrew the Forest key, and he does not notice."),
    "nettle-granny": SecondWay("Bring a bottle", Price("flasks", 2),
        "The Nettle Granny never cooks a guest who brings a bottle. She is firmer about it if they "
        "bring two.",
        "By the second she is calling you her sister's boy, and wants you to have the Forest key."),
    "count": SecondWay("Stay for dinner", Price("health", 30),
        "The Count Below is a gentleman, and never lets a dinner guest leave without a present.",
        "He dabs his lips, asks after your family, and presses the Cave key into your cold hand."),
    "great-pudding": SecondWay("Eat your way in", Price("hunger"),
        "The Great Pudding could be eaten as far as the key, by somebody who had not been near "
        "the inn's dumplings.",
        "Some hours later you bite on the Cave key. You would rather not talk about it."),
    "cave-echo": SecondWay("Have the last word", Price("mana", 90),
        "The Cave Echo must repeat whatever it hears, even “Take it, I insist”. It takes some "
        "saying.",
        "“I INSIST,” says the Echo, with hatred. You thank it, and pick up the Cave key."),
    "last-sentry": SecondWay("Pull rank", Price("trophies", 4),
        "The Last Sentry will stand down for an officer. In his day, that was anyone who had "
        "felled four villains.",
        "He counts your dents, salutes, and hands over the Mountain key. Then he sits down."),
    "snow-abbot": SecondWay("Come as a pilgrim", Price("pilgrimage", 2),
        "The Snow Abbot can refuse nothing to a pilgrim, and is vague about which places are "
        "holy. Any two will do.",
        "He hears where you have been, weeps icicles, and hangs the Mountain key round your neck."),
    "toll-giant": SecondWay("Ask for a receipt", Price("gold", 250),
        "The Toll Giant cannot write. Pay him and ask for a receipt, and he will give you "
        "anything instead.",
        "He pats his pockets, goes red, and asks whether the Mountain key would do."),
}
# fmt: on

SECOND_WAYS = _WAYS | {kind: _WAYS[KEEPERS[key][0]] for key, kind in STAND_INS.items()}
"""By the villain's kind. A stand-in has that of the guardian whom it plays."""
