"""A plot changes a Quest's opening, one of its rules, and its ending. Their ids are stored."""

from typing import NamedTuple

from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.core.dice import Dice


class Plot(NamedTuple):
    """In the `opening`, `{gold}` is the purse for the road."""

    id: str
    name: str
    rule: str
    opening: str
    ending: str


SLIMMING_PERCENT, JILTED_PERCENT = 10, 5
FOREWARNED_PERCENT, RIVAL_HOURS = 20, 25

# fmt: off
RESCUE = Plot("rescue", "The Rescue", "",
    "“The Dragon has Princess Zelba in the Castle,” says the reeve, “and the gate takes three "
    "keys. Ask around.” He counts out {gold} gold, and has you sign for it.",
    GUARDIANS["dragon"].defeat)
WEDDING = Plot("wedding", "The Wedding",
    f"Until the wedding the Dragon has {SLIMMING_PERCENT}% less attack, and afterwards "
    f"{JILTED_PERCENT}% more. A step or a deed takes an hour.",
    "The reeve has been invited to a wedding. “The Dragon and Princess Zelba. She has not been "
    "asked, and he is slimming for it. The gate takes three keys.” He gives you the {gold} gold "
    "that was collected for a toast rack.",
    "The Dragon goes down through all nine tiers of the cake. “If anyone knows of any just "
    "cause,” says Zelba, stepping over him, “I think that was it.” The Village eats marzipan "
    "until spring.")
RIVAL = Plot("rival", "The Rival",
    f"Sir Peregrine has marked every landmark and chased off its guard. He strips one every "
    f"{RIVAL_HOURS} hours, and a step or a deed takes an hour.",
    "“Zelba, the Dragon, three keys,” says the reeve, “but Sir Peregrine has already gone. He "
    "means to see the sights first, and has left his itinerary.” You are given {gold} gold, as "
    "the reserve.",
    "The Dragon has just stopped twitching when Sir Peregrine rides in, puts a foot on it, and "
    "calls for a painter. Zelba asks him to hold her bag. Then she takes his horse, and pulls "
    "you up behind.")
QUARANTINE = Plot("quarantine", "The Quarantine",
    "The inn is shut, but each key restores the party.",
    "“Dragon pox,” calls the reeve, through his shutters. “The inn's closed. Zelba went to ask "
    "the Dragon for the cure, and he kept her. Three keys, and they're said to be good for you.” "
    "He lowers {gold} gold in a bucket of vinegar.",
    "Zelba steps round the Dragon with a jar under her arm. “I had the cure by the second day,” "
    "she says. “It was the door that I couldn't do.” By Sunday the Village has stopped "
    "scratching, and the inn has put up its prices.")
BOUNTY = Plot("bounty", "The Price on Your Head",
    "Monsters track you from twice as far, and each carries the Dragon's advance in gold.",
    "The reeve looks from you to a poster, and back. “The Dragon has Zelba, behind three keys, "
    "and he has heard that you're coming. It's a good likeness.” He gives you {gold} gold to "
    "stand further from his house.",
    "Zelba finds the reward, in a sack with your name on it, and reads the terms. “For bringing "
    "you to the Castle,” she says. “Well, you did.” It pays for a very good dinner, at which the "
    "poster is hung over the fire.")
LETTERS = Plot("letters", "Zelba's Letters",
    "You know every key, landmark and second way. The guardians have read them too, and have "
    f"{FOREWARNED_PERCENT}% more attack.",
    "Zelba has written from the Castle: eleven pages, with a map, the three keys, and how to get "
    "each without a fuss. “It came open,” says the reeve, “with claw marks.” She encloses {gold} "
    "gold for expenses.",
    "Zelba looks at the Dragon, and then at page nine. “I had you coming in from the left,” she "
    "says, “but it will do.” On the way home she goes through your expenses, and tells you what "
    "she has planned for the kingdom.")
# fmt: on

PLOTS = {each.id: each for each in (RESCUE, WEDDING, RIVAL, QUARANTINE, BOUNTY, LETTERS)}


def draw(level: int, dice: Dice) -> Plot:
    """A new hero has enough to learn without a twist."""
    return RESCUE if level == 1 else dice.pick([it for it in PLOTS.values() if it is not RESCUE])
