"""A Siege offers these boons, one of three after each wave. Their ids are stored."""

from dataclasses import dataclass
from functools import cached_property

from swingy_web.game.effects import Boon
from swingy_web.game.siege import actions as do
from swingy_web.game.siege import parts as fx
from swingy_web.game.siege.content import LASTING, WEAPONS
from swingy_web.game.siege.parts import Need, On, Part
from swingy_web.game.siege.state import Siege


@dataclass(frozen=True, eq=False, kw_only=True)
class SiegeBoon(Boon):
    parts: Part | tuple[Part, ...]

    @cached_property
    def all_parts(self) -> tuple[Part, ...]:
        return self.parts if isinstance(self.parts, tuple) else (self.parts,)

    @cached_property
    def rule(self) -> str:
        return fx.sentences(self.all_parts)

    @cached_property
    def text(self) -> str:
        return f"{self.rule} Works in the Siege."

    @cached_property
    def worth(self) -> float:
        return sum(part.worth for part in self.all_parts)


def usable(siege: Siege) -> list[SiegeBoon]:
    """A boon is of use only if the army has all that its parts need."""
    arms = siege.arms
    has: set[Need] = {"", "shots" if arms.weapon.speed else "sweep"}
    if arms.weapon.converts or arms.secondary in _CONVERTING:
        has.add("converts")
    if len(siege.army) > 1:
        has.add("allies")
    if arms.secondary in LASTING:
        has.add("aura")
    for held in siege.party.boons:
        has.update(*(part.gives for part in BOONS[held].all_parts))
    return [it for it in BOONS.values() if all(part.needs <= has for part in it.all_parts)]


_CONVERTING = {"cloud", "vanish", *(name for name, it in WEAPONS.items() if it.converts)}

# fmt: off
_ALL = (
    SiegeBoon("bodkins", "Bodkins", family="shots", icon="pierced-body",
        parts=(fx.Pierces(3), fx.Force(15)), flavour="They will queue for it."),
    SiegeBoon("forked-shot", "Forked shot", family="shots", icon="split-arrows",
        parts=fx.Splits(40), flavour="One of them is bound to be right."),
    SiegeBoon("ricochet", "Ricochet", family="shots", icon="striking-arrows",
        parts=fx.Bounces(1), flavour="You meant to do that."),
    SiegeBoon("homing-instinct", "Homing instinct", family="shots", icon="convergence-target",
        parts=fx.Seeks(), flavour="Aiming was never the part that you enjoyed."),
    SiegeBoon("long-view", "Long view", family="shots", icon="arrow-scope",
        parts=fx.Force(50, fx.FAR), flavour="They look better from here."),

    SiegeBoon("long-arm", "Long arm", family="blade", icon="wide-arrow-dunk",
        parts=fx.Reach(35), flavour="The tailor will have questions."),
    SiegeBoon("whirligig", "Whirligig", family="blade", icon="spinning-sword",
        parts=fx.Whirls(), flavour="Nobody is behind you for long."),
    SiegeBoon("thrown-edge", "Thrown edge", family="blade", icon="quick-slash",
        parts=fx.Throws(45), flavour="The sword stays. The sharpness goes on ahead."),
    SiegeBoon("fly-swatter", "Fly swatter", family="blade", icon="shield-bounces",
        parts=fx.Parries(1), flavour="Return to sender."),

    SiegeBoon("hot-pitch", "Hot pitch", family="fire", icon="burning-dot",
        parts=On(fx.HIT, do.Ignite(), chance=20), flavour="It was meant for the roof."),
    SiegeBoon("bonfire-night", "Bonfire night", family="fire", icon="fire-zone",
        parts=On(fx.KILL, do.Ignite(400), if_=fx.BURNING), flavour="Everyone is invited."),
    SiegeBoon("going-off", "Going off", family="fire", icon="spiky-explosion",
        parts=On(fx.KILL, do.Blast(200, 300)), flavour="They leave nothing to be tidied."),

    SiegeBoon("cold-iron", "Cold iron", family="weather", icon="frozen-arrow",
        parts=On(fx.HIT, do.Chill(), chance=15), flavour="Do not lick it."),
    SiegeBoon("hairline-cracks", "Hairline cracks", family="weather", icon="cracked-glass",
        parts=fx.Force(50, fx.CHILLED), flavour="This side up."),
    SiegeBoon("weathercock", "Weathercock", family="weather", icon="chain-lightning",
        parts=On(fx.HIT, do.Lightning(100, 3), chance=12), flavour="Unsettled, with fatalities."),

    SiegeBoon("quick-match", "Quick match", family="secondary", icon="stopwatch",
        parts=fx.Charges(50), flavour="Light it, and do not finish your sentence."),
    SiegeBoon("long-goodbye", "Long goodbye", family="secondary", icon="sands-of-time",
        parts=fx.Lasts(35), flavour="And another thing."),
    SiegeBoon("dinner-gong", "Dinner gong", family="secondary", icon="gong",
        parts=On(fx.SECONDARY, (do.ClearShots(), do.Chill(do.EVERYWHERE))),
        flavour="Everything stops for it."),
    SiegeBoon("catherine-wheel", "Catherine wheel", family="secondary", icon="star-swirl",
        parts=On(fx.SECONDARY, do.Ring(12, 200)), flavour="Stand well back, if you can."),
    SiegeBoon("breather", "Breather", family="secondary", icon="heart-drop",
        parts=On(fx.SECONDARY, do.Heal(5)), flavour="In through the nose."),

    SiegeBoon("another-post", "Another post", family="army", icon="three-friends",
        parts=(fx.Posts(2), On(fx.CLEARED, do.Enlist())), flavour="No experience is needed."),
    SiegeBoon("musket-drill", "Musket drill", family="army", icon="musket",
        parts=fx.Drills(), flavour="The pointed end goes towards them."),
    SiegeBoon("pamphlets", "Pamphlets", family="army", icon="megaphone",
        parts=fx.Blues(18), flavour="They mention a pension."),
    SiegeBoon("last-post", "Last post", family="army", icon="bugle-call",
        parts=On(fx.ALLY_FALLS, (do.Fury(24), do.ClearShots())),
        flavour="You never did learn its name."),

    SiegeBoon("light-boots", "Light boots", family="footwork", icon="walking-boot",
        parts=fx.Pace(20), flavour="Their last owner nearly got away."),
    SiegeBoon("planted-feet", "Planted feet", family="footwork", icon="guarded-tower",
        parts=fx.Force(90, fx.STILL), flavour="You were here first."),
    SiegeBoon("close-quarters", "Close quarters", family="footwork", icon="punch-blast",
        parts=fx.Force(45, fx.NEAR), flavour="Near enough to be rude."),
    SiegeBoon("soap-bubble", "Soap bubble", family="footwork", icon="bubble-field",
        parts=On(fx.every(96), do.Ward()), flavour="It is stronger than it looks, once."),
    SiegeBoon("short-temper", "Short temper", family="footwork", icon="explosion-rays",
        parts=On(fx.HURT, (do.ClearShots(), do.Ring(8, 300))), flavour="They started it."),

    SiegeBoon("lodestone", "Lodestone", family="stores", icon="magnet",
        parts=(fx.Grasp(200), fx.Luck(60)), flavour="Keep it away from the cutlery."),
    SiegeBoon("finders-fee", "Finder's fee", family="stores", icon="meat",
        parts=On(fx.PICK_UP, (do.Heal(5), do.Fury(24))), flavour="It was hardly on the ground."),
    SiegeBoon("field-kitchen", "Field kitchen", family="stores", icon="camp-cooking-pot",
        parts=On(fx.CLEARED, do.Heal(25)), flavour="Do not ask what the stew was."),

    SiegeBoon("masons-guild", "Masons' guild", family="wall", icon="trowel",
        parts=(On(fx.CLEARED, do.Mend(3)), fx.Force(25, fx.SOUND_WALL)),
        flavour="They can start on Tuesday."),
    SiegeBoon("trebuchet", "Trebuchet", family="wall", icon="trebuchet",
        parts=On(fx.every(32), do.Boulder(600)), flavour="Somebody has found the instructions."),
    SiegeBoon("trophy-hunter", "Trophy hunter", family="wall", icon="trophy",
        parts=fx.Force(90, fx.BOSS), flavour="There is a space over the gate."),
)
# fmt: on
BOONS = {boon.id: boon for boon in _ALL}
