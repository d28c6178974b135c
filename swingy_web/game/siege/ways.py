"""This table says how each kind of villain behaves in a Siege, after its move in a battle."""

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.siege.content import BOSSES
from swingy_web.game.siege.moves import (
    Bristle,
    Cast,
    Chop,
    Curtain,
    Fan,
    GiveBack,
    Lob,
    Mend,
    Move,
    Ring,
    Summon,
    Ways,
)

# fmt: off
NEWCOMERS = {
    "wolf": Ways("crouches, and then lunges", ("melee",),
        pattern=((22, Cast("lunging", 5, windup=6)),)),
    "cutpurse": Ways("runs for your drops, and leaves a purse when it falls", ("dodging",),
        gait="thief"),
    "hedge-witch": Ways("heals the villain who is worst hurt",
        pattern=((16, Mend(35, "worst hurt", windup=4)),)),
    "puffball": Ways("bursts into a ring of shots when it falls", when_it_falls=(Ring(8),)),
    "porcupine": Ways("answers a hit with two quills", when_hit=(Fan(2, apart=16),)),
    "doorman": Ways("has a door against hits from the south, until it winds up", ("approaching",),
        guard="door", pattern=((26, Fan(3, windup=8)),)),
    "goose": Ways("grows faster and stronger as you hit it", ("melee",), when_hit=(Bristle(),)),
    "drummer": Ways("hurries all the others along",
        pattern=((20, Cast("hasted", 12, "others", windup=4)),)),
    "jelly": Ways("splits in two at half its health", at_half=(Summon("jelly", 1, 45, ()),)),
    "sapper": Ways("runs for the wall, and costs it three stones", gait="runner", stones=3),
    "bailiff": Ways("takes your secondary's charge with each hit", ("relentless",), touch="levy"),
    "necromancer": Ways("raises skeletons until it falls",
        pattern=((30, Summon("skeleton", 1, 30, windup=6)),)),
    "spider": Ways("throws webs, which halve your pace", ("dodging", "melee"),
        pattern=((28, Lob("web", 190, windup=4)),)),
    "scorpion": Ways("poisons with each hit", touch="poisoned"),
    "firebug": Ways("sets the ground on fire, and cannot burn", fireproof=True,
        pattern=((26, Lob("fire", 150, 60, windup=4)),)),
    "gargoyle": Ways("is stone until it winds up to drop on you", ("relentless", "approaching"),
        guard="stone", pattern=((34, Lob("blast", 160, 180, leaps=True, windup=14)),)),
    "mimic": Ways("gives back a shot for each tenth of its health that you take",
        pattern=((20, GiveBack(windup=6)),)),
    "looking-glass": Ways("throws a hit back, and then needs a moment", ("dodging", "approaching"),
        guard="mirror"),
    "banshee": Ways("shrieks a fan of shots when another villain falls",
        when_another_falls=(Fan(4, apart=30),)),
    "headsman": Ways("swings its axe all round, for three times its attack",
        ("relentless", "melee"), pattern=((20, Chop(290, 300, windup=3)),)),
    "zealot": Ways("heals and hurries all the others when it falls",
        when_it_falls=(Mend(40, "others"), Cast("hasted", 20, "others"))),
    "treant": Ways("takes root and heals, unless it burns",
        pattern=((30, Mend(50, "itself", windup=12)),)),
    "wisp": Ways("turns the others to mist, which no hit touches", ("dodging", "relentless"),
        pattern=((32, Cast("misty", 10, "others", windup=4)),)),
    "rust-moth": Ways("eats your ward and leaves you exposed to half as much again",
        touch="exposed"),
    "reaper": Ways("mows a third of the field when its hourglass runs out",
        ("dodging", "relentless", "approaching"),
        pattern=((48, Lob("blast", 330, 250, windup=16)),)),
}
"""These kinds join once the hero has reached their level, and always have their `marks`."""


def _in_a_row(pause: int, *moves: Move) -> tuple[tuple[int, Move], ...]:
    return tuple((pause, move) for move in moves)


_BOSSES = {
    "goblin-queen": Ways("fans her shots, and whistles for the children", pattern=(
        (12, Fan(5, windup=4)), (8, Fan(4)), (8, Fan(5)), (16, Summon("goblin", 2, 3, windup=6)))),
    "old-tusker": Ways("leaps to the marked ground, and scatters shots where he lands", pattern=(
        (16, Lob("blast", 190, 180, leaps=True, windup=6)), (11, Ring(10)), (14, Fan(3)))),
    "nettle-granny": Ways("ladles stew on the ground, so keep some of it clear", pattern=(
        (16, Lob("fire", 160, 60, more=2, windup=6)), *_in_a_row(8, Fan(2), Fan(3), Fan(2)))),
    "count": Ways("looses bats in a spiral, and turns to mist at half health",
        at_half=(Cast("misty", 24),), pattern=(
        (16, Ring(5, windup=6)), *_in_a_row(3, *(Ring(5, turn) for turn in (20, 42, 68, 100))),
        (10, Fan(1, speed=130)))),
    "great-pudding": Ways("wobbles out rings, with a gap between every two shots",
        at_half=(Summon("jelly", 3, 4),), pattern=(
        (16, Ring(14, windup=6)), (9, Ring(14, 23)), (9, Fan(1)))),
    "last-sentry": Ways("sends ranks of shots from the north, each with one gap", pattern=(
        (18, Curtain(windup=6)), *_in_a_row(6, Fan(1), Fan(1), Fan(1)))),
    "dragon": Ways("sweeps its breath across the field, and sets the ground on fire", pattern=(
        (18, Fan(2, 14, -70, windup=8)),
        *_in_a_row(2, *(Fan(2, 14, aside) for aside in (-35, 0, 35, 70))),
        (14, Lob("fire", 170, 60, more=1, windup=4)), (12, Ring(12)))),
}
# fmt: on

WAYS_OF = dict.fromkeys(VILLAINS, Ways()) | NEWCOMERS | {"superbat": Ways(fan=Fan(2, apart=28))}
WAYS_OF |= {kind: _BOSSES[kind]._replace(gait="boss") for kind in BOSSES}


def habit(kind: str) -> str:
    return f"The {VILLAINS[kind].name} {WAYS_OF[kind].text}."
