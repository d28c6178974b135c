"""These are the Arena's house rules, and its ten steps of Peril."""

from swingy_web.game import effects as fx
from swingy_web.game.content.hazards import Hazard, register
from swingy_web.game.content.statuses import BLEED, EXPOSED, INSPIRED, SHIELDED
from swingy_web.game.effects import ME, On


def _playing_up(id: str, name: str, lead: str, *, heavy: int, light: int, yours: int = 0) -> Hazard:
    """A champion has great moves of its own, so its plain blows are left as they were."""
    exposed = fx.Inflict(EXPOSED, 1, to=ME)
    return Hazard(
        id,
        name,
        f"{lead} If you Defend against it, or it misses, its owner is exposed."
        + (f" Your Light attacks gain {yours}% force." if yours else ""),
        heroes=(fx.Deals(yours, by="light"),) if yours else (),
        villains=(
            fx.Deals(heavy, by="heavy"),
            fx.Deals(light, by="light"),
            On(fx.Misses(by="heavy"), then=exposed),
            On(fx.Hit(by="heavy"), if_=fx.Guarding(), then=exposed),
        ),
        bosses=(fx.Deals(-heavy, by="heavy"), fx.Deals(-light, by="light")),
    )


# fmt: off
SHOWMANSHIP, GRANDSTANDING, TOP_BILLING = register(
    _playing_up("arena-showmanship", "Showmanship",
        "Villains save their strength for a heavy blow.", heavy=+60, light=-30),
    _playing_up("arena-grandstanding", "Grandstanding",
        "Villains toy with you, until one huge heavy blow.", heavy=+200, light=-50,
        yours=+30),
    _playing_up("arena-top-billing", "Top billing",
        "Villains stake everything on one monstrous heavy blow.", heavy=+230, light=-55,
        yours=+30))
HOUSE_RULES = {1: SHOWMANSHIP, 10: GRANDSTANDING, 25: TOP_BILLING}
"""Each holds from that level on."""

HEADLINERS = Hazard("arena-headliners", "Headliners",
    "Every band's leader has an extra trait, from the first bout.")
SMALL_PRINT = Hazard("arena-small-print", "Small print",
    "You cannot cash out before three bouts are won.")
THIN_FAVOUR = Hazard("arena-thin-favour", "Thin favour",
    "The crowd offers a boon only after every second bout.")

PERILS = register(
    HEADLINERS,
    Hazard("arena-rusty-blades", "Rusty blades",
        "A villain's blow leaves you bleeding, unless you are on guard.",
        villains=On(fx.Hit(), unless=fx.Guarding(), then=fx.Inflict(BLEED, 3))),
    SMALL_PRINT,
    Hazard("arena-grudge-match", "Grudge match",
        "When a villain falls, the rest are inspired for two turns.",
        villains=On(fx.AllyFalls(), then=fx.Grant(INSPIRED, 2))),
    Hazard("arena-comeback", "The comeback",
        "A champion rises once more, with a quarter of its health.",
        bosses=fx.Rises(25)),
    Hazard("arena-last-words", "Last words",
        "A villain strikes whoever fells it, as it falls.",
        villains=On(fx.Falls(), then=fx.Strike(100, to=fx.ATTACKER))),
    Hazard("arena-dry-bar", "Dry bar",
        "Heal and every special cost 4 more mana.",
        heroes=(fx.Costs(+4, by="heal"), fx.Costs(+4, by="special"))),
    THIN_FAVOUR,
    Hazard("arena-sponsors", "Sponsors",
        "Villains enter shielded for their first turn.",
        villains=On(fx.BattleBegins(), then=fx.Grant(SHIELDED, 1))),
    Hazard("arena-slow-clap", "Slow handclap",
        "After the third round, villains put 25% more force into every blow.",
        villains=fx.Deals(+25, unless=fx.UpToRound(3))),
)
# fmt: on


def house_rule(level: int) -> Hazard:
    """It moves the villains' force into the blows that can be answered."""
    return HOUSE_RULES[max(first for first in HOUSE_RULES if first <= level)]
