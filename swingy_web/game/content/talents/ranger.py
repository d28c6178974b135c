"""The Ranger has four talents for a marksman, four for a skirmisher and four for a hunter."""

from swingy_web.game import effects as fx
from swingy_web.game.content.statuses import (
    BLEED,
    CHILLED,
    ILLS,
    MARKED,
    REGENERATING,
    STUN,
)
from swingy_web.game.effects import ME, On, Order, Talent

# fmt: off
TALENTS = (
    Talent("called-shot", "Called shot", "ranger", icon="william-tell",
           flavour="Left buckle, second hole.",
           effect=Order(mana=5, cooldown=2, line="{who} names the spot, and then hits it.",
                        then=(fx.Strike(130, through=True), fx.Dispel(),
                              fx.Inflict(STUN, 1, if_=fx.WindingUp())))),
    Talent("long-range", "Long range", "ranger", icon="lob-arrow",
           flavour="Introductions can wait.",
           effect=On(fx.BattleBegins(), then=fx.Strike(80, to=fx.STRONGEST_FOE))),
    Talent("steady-hand", "Steady hand", "ranger", icon="bow-string",
           flavour="All you ask is not to be jogged.",
           effect=(On(fx.TurnEnds(), then=fx.Charge(most=3)), fx.Deals(+12, per=fx.Charges()),
                   On(fx.IsHit(), unless=fx.Guarding(who=ME), then=fx.Discharge()))),
    Talent("eye-in", "Eye in", "ranger", icon="bullseye", flavour="Now do it again.",
           effect=On(fx.Hit(), if_=fx.Critical(), then=(fx.Mana(3), fx.Refresh()))),

    Talent("snare", "Snare", "ranger", icon="wolf-trap",
           flavour="You put it there this morning, just in case.",
           effect=Order(cooldown=3, line="{who} tugs a string that nobody had noticed.",
                        then=(fx.Strike(110), fx.Inflict(BLEED, 3), fx.Inflict(CHILLED, 3)))),
    Talent("fourth-arrow", "Fourth arrow", "ranger", icon="arrow-cluster",
           flavour="This one has a name on it.",
           effect=On(fx.Uses(by="special"), then=fx.Strike(100, to=fx.WEAKEST_FOE))),
    Talent("covering-fire", "Covering fire", "ranger", icon="arrows-shield",
           flavour="It is hard to aim while ducking.",
           effect=On(fx.Uses(by="special"), then=fx.Guard(to=fx.ALLIES))),
    Talent("waste-not", "Waste not", "ranger", icon="quiver", needs=ILLS,
           flavour="You will be wanting that arrow back.",
           effect=On(fx.FoeFalls(), then=fx.Mana(5), if_=fx.HasAny())),

    Talent("falconry", "Falconry", "ranger", icon="bat", flavour="They were out of falcons.",
           effect=Order(mana=6, cooldown=5, aim=None, line="{who} holds up a glove, and winces.",
                        then=fx.Summon("superbat", attack=70, health=30))),
    Talent("overwatch", "Overwatch", "ranger", icon="watchtower", flavour="You saw that.",
           effect=On(fx.AllyIsHit(), then=fx.Strike(60, to=fx.ATTACKER))),
    Talent("spotter", "Spotter", "ranger", icon="spyglass", flavour="The big one. No, your left.",
           effect=On(fx.TurnStarts(), if_=fx.EveryRounds(2),
                     then=fx.Inflict(MARKED, 2, to=fx.STRONGEST_FOE))),
    Talent("fresh-game", "Fresh game", "ranger", icon="roast-chicken",
           flavour="Most things are edible with enough thyme.",
           effect=On(fx.FoeFalls(), then=fx.Grant(REGENERATING, 3, to=fx.WEAKEST_ALLY))),
)
# fmt: on
