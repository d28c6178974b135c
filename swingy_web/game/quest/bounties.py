"""These bounties are done on a Quest. Their ids are stored."""

from swingy_web.game.core.bounty import Bounty, from_level, from_peril
from swingy_web.game.quest.events import Befell, Claimed, Rescued, Rumoured, Sighted, Visited

# fmt: off
BOUNTIES = (
    Bounty("landmarks", "Do {n} landmarks' deeds on Quests", "reveal", 2, Visited),
    Bounty("rumours", "Hear {n} rumours on Quests", "village", 2, Rumoured),
    Bounty("hunting", "Hunt down {n} monsters on Quests", "ranger", 3, Sighted,
        lambda deed: deed.event.how == "hunted"),
    Bounty("tales", "Live through {n} tales on Quests", "hire", 5, Befell,
        lambda deed: not deed.event.ending),
    Bounty("mercy", "Take a key, sparing its guardian", "key", 1, Claimed,
        lambda deed: deed.event.spared, from_level(2)),
    Bounty("company", "Free Zelba with a party of three", "knight", 1, Rescued,
        lambda deed: len(deed.view.party) >= 3, from_level(2)),
    Bounty("quest-peril", "Free Zelba at Peril 1 or above", "quest", 1, Rescued,
        lambda deed: deed.view.peril >= 1, from_peril(1)),
)
# fmt: on
