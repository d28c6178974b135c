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
)
# fmt: on
