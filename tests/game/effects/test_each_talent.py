"""Each talent changes one small battle, which is also played without it.

A Dragon has 30 attack, 9 defense and 240 hit points, bypasses defense, and acts after any hero.
"""

from typing import NamedTuple

import pytest

from swingy_web.errors import BadInput
from swingy_web.game.content.talents import TALENTS
from tests.game.scenes import NEVER, SURE, allies, dealt, fought, harmed, mana, played, statuses

ONE, TWO = "dragon", "dragon, dragon"


class Case(NamedTuple):
    """`{}` in the party is where the talent goes, and `seen` reads the battle after the orders."""

    party: str
    against: str
    orders: str
    seen: object
    expected: object
    dice: object = None


def mine(battle):
    return dealt(battle, by=0)


def its(battle):
    return dealt(battle, by=len(battle.party.members))


def given(battle):
    return ", ".join(f"{e.target} {e.status} {e.turns}" for e in battle.of_type("StatusBegan"))


def healed(battle):
    return [(each.target, each.amount) for each in battle.of_type("Healed")]


def noted(note):
    return lambda battle: [(e.fighter, e.amount) for e in battle.of_type("Noted") if e.note == note]


def guards(battle):
    return [each.fighter for each in battle.of_type("Braced")]


def struck(battle):
    return [(target, damage) for striker, target, damage in battle.blows if striker == 0]


def all_of(*probes):
    return lambda battle: tuple(probe(battle) for probe in probes)


def summoned(battle):
    return [(each.kind, each.attack) for each in battle.battle.fighters if each.summoned]


gained, again, broken = noted("mana"), noted("again"), noted("interrupted")

# fmt: off
CASES = {
    "flashover": Case("wizard{}", "dragon, dragon burning", "flashover 1", all_of(harmed, given),
                      ([(2, 13), (1, 4), (2, 7)], "1 burn 3")),
    "kindling": Case("wizard{}", TWO, "special", given, "1 burn 3, 2 burn 3"),
    "wildfire": Case("wizard{}", "dragon at 1% burning, dragon", "light 1", all_of(harmed, given),
                     ([(2, 6), (2, 4)], "2 burn 2")),
    "warm-hands": Case("wizard{} mana 9", "dragon burning", "light", all_of(gained, healed),
                       ([(0, 3)], [(0, 4)])),
    "frost": Case("wizard{}", ONE, "frost", all_of(its, given), ([], "1 stun 1, 1 wary 2")),
    "cold-shoulder": Case("wizard{}", ONE, "light", given, "1 chilled 2"),
    "cold-snap": Case("wizard{}", TWO, "defend", given, "1 chilled 3, 2 chilled 3"),
    "shatter": Case("wizard{}", "dragon chilled, dragon", "heavy 1",
                    all_of(harmed, lambda it: statuses(it, 1)), ([(1, 6), (2, 6)], {})),
    "brainstorm": Case("wizard{} mana 0", ONE, "brainstorm", all_of(gained, its, given),
                       ([(0, 12)], [15], "0 inspired 2")),
    "short-circuit": Case("wizard{}", "dragon will heavy", "special", its, []),
    "static": Case("wizard level 4{}", ONE, "light, special, heavy", mine, [17, 81 - 9, 35]),
    "strikes-twice": Case("wizard{}", "dragon at 1%, dragon", "special", struck,
                          [(1, 7), (2, 5), (2, 7)]),

    "headbutt": Case("warrior{}", ONE, "headbutt", all_of(mine, its, harmed), ([6], [], [(0, 11)])),
    "seeing-red": Case("warrior{} at 80% mana 0", ONE, "light", gained, [(0, 2)]),
    "red-thirst": Case("warrior{} at 40%", ONE, "special", healed, [(0, 34 * 25 // 100)]),
    "not-finished": Case("warrior{} at 1% mana 0", ONE, "light", all_of(healed, again),
                         ([(0, 11)], [(0, 0)])),
    "whirlwind": Case("warrior{}", TWO, "whirlwind", all_of(mine, given),
                      ([4, 4], "1 bleed 2, 2 bleed 2")),
    "first-blood": Case("warrior level 9{}", ONE, "light, light, light", given,
                        "1 bleed 3, 1 bleed 3"),
    "salt": Case("warrior{}", "dragon bleeding", "light", its, [21]),
    "bloodrush": Case("warrior{}", "dragon at 1%, dragon", "light", again, [(0, 0)]),
    "sunder": Case("warrior{}", ONE, "sunder, light", mine, [4, 18]),
    "tin-opener": Case("warrior{}", "dragon will heavy", "heavy, heavy", given, "1 exposed 3"),
    "barn-door": Case("warrior{}", "dragon exposed", "heavy", mine, [30], NEVER),
    "backswing": Case("warrior level 4{}", TWO, "heavy 1", struck, [(1, 9), (2, 9)], NEVER),

    "catalyst": Case("alchemist{}", "dragon poisoned", "catalyst",
                     all_of(harmed, lambda it: statuses(it, 1)), ([(1, 62)], {"wary": 2})),
    "side-effects": Case("alchemist{}", ONE, "light", given, "1 poison 2"),
    "contagion": Case("alchemist{}", "dragon at 1% weakened, dragon", "light 1", given,
                      "2 weakened 3"),
    "acquired-taste": Case("alchemist{}", "dragon poisoned", "light", its, [19]),
    "panacea": Case("alchemist{} at 50% burning", ONE, "panacea", all_of(healed, harmed),
                    ([(0, 18), (0, 5)], [])),
    "fair-exchange": Case("alchemist{} at 50%", ONE, "heal", given, "1 poison 3"),
    "tonic": Case("alchemist{} at 50%, king", ONE, "special", given, "0 inspired 2, 1 inspired 2"),
    "placebo": Case("alchemist{} at 70%", ONE, "light, annoy", given, "0 shielded 3"),
    "overdo-it": Case("alchemist{}, king", TWO, "overdo it", all_of(mine, given, harmed),
                      ([23, 23], "2 burn 2, 3 burn 2", [(0, 3), (1, 4)])),
    "spillage": Case("alchemist{}", ONE, "heavy", given, "1 burn 2", NEVER),
    "full-pockets": Case("alchemist{}", "dragon will heavy", "light", given,
                         "1 burn 2, 1 exposed 2"),
    "chain-reaction": Case("alchemist{}, king", "dragon burning, dragon", "light 1", harmed,
                           [(2, 5), (3, 5)]),

    "shield-bash": Case("knight{}", "dragon will heavy", "shield bash", all_of(harmed, its),
                        ([(1, 16)], [])),
    "reproach": Case("knight{}", ONE, "light, defend", given, "1 weakened 2"),
    "last-word": Case("knight{}", "dragon at 40%", "special", mine, [1, 2]),
    "dug-in": Case("knight{} mana 0", ONE, "defend", all_of(gained, healed), ([(0, 1)], [(0, 2)])),
    "aegis": Case("knight{}", ONE, "aegis", its, [9]),
    "after-me": Case("king at 40%, knight{}", ONE, "light, light", lambda it: it.blows[-1],
                     (2, 1, 30)),
    "hospitaller": Case("knight{} at 50%", ONE, "heal", all_of(mana, given),
                        (15 - 7 + 2, "0 shielded 2")),
    "name-taken": Case("king, knight{}", ONE, "defend, defend", given, "2 marked 3"),
    "satisfaction": Case("knight{}", ONE, "satisfaction, light", all_of(mine, its),
                         ([2, 13], [30])),
    "full-tilt": Case("knight{}", ONE, "heavy, heavy", mine, [14], NEVER),
    "dead-weight": Case("knight{}", ONE, "heavy", harmed, [(1, 12)]),
    "good-example": Case("knight{}", "dragon at 1%, dragon", "light", given, "0 inspired 2"),

    "contract": Case("assassin{} mana 6", ONE, "contract, special", all_of(mine, its),
                     ([70], [21, 21])),
    "paid-in-full": Case("assassin{} mana 12", "dragon at 1%, dragon", "special", gained,
                         [(0, 12)]),
    "loose-ends": Case("assassin{}", "superbat at 25%", "light", lambda it: it.battle.result,
                       "won"),
    "little-list": Case("assassin{}", "demon at 1%, demon, ghost, dragon at 1%", "light 4", given,
                        "3 marked 2"),
    "slip-away": Case("assassin{}", ONE, "slip away, light", all_of(mine, its), ([13, 4], [])),
    "no-witnesses": Case("assassin{}", "demon at 1%, dragon", "light", given, "0 mist 1"),
    "from-nowhere": Case("assassin{} misty", ONE, "light", mine, [35], NEVER),
    "over-here": Case("assassin{}", ONE, "annoy", mine, [10]),
    "paper-cuts": Case("assassin{}", ONE, "paper cuts", all_of(mine, given),
                       ([3] * 4, "1 bleed 2")),
    "nick": Case("assassin{}", ONE, "light, special", given, "1 bleed 3"),
    "dotted-line": Case("assassin{} at 50%", "dragon bleeding", "light", all_of(mine, healed),
                        ([22], [(0, 4)])),
    "early-start": Case("assassin{}", ONE, "light", mine, [13, 4]),

    "called-shot": Case("ranger{}", "dragon will heavy", "called shot", all_of(mine, its),
                        ([26], [])),
    "long-range": Case("ranger{}", "demon, dragon", "", struck, [(2, 7)]),
    "steady-hand": Case("ranger level 4{}", ONE, "annoy, defend, light, light", mine, [40, 31]),
    "eye-in": Case("ranger with snare{} mana 0", ONE, "snare", all_of(gained, noted("ready")),
                   ([(0, 3)], [(0, 0)]), SURE),
    "snare": Case("ranger{}", ONE, "snare", given, "1 bleed 3, 1 chilled 3"),
    "fourth-arrow": Case("ranger{}", "dragon, dragon at 50%", "special", struck,
                         [(1, 6), (1, 6), (1, 6), (2, 11)]),
    "covering-fire": Case("ranger{}, king", ONE, "special", guards, [0, 1]),
    "waste-not": Case("ranger{} mana 0", "demon at 1% chilled, dragon", "light", gained, [(0, 5)]),
    "falconry": Case("ranger{}", ONE, "falconry", summoned, [("superbat", 14)]),
    "overwatch": Case("king, ranger{}", "dragon will heavy", "defend, defend",
                      lambda it: dealt(it, by=1), [3]),
    "spotter": Case("ranger level 4{}", "demon, dragon", "defend", given, "2 marked 2"),
    "fresh-game": Case("ranger{}, king at 50%", "demon at 1%, dragon", "light", given,
                       "1 regenerating 3"),

    "levy": Case("king{}", ONE, "levy", summoned, [("skeleton", 9)]),
    "retinue": Case("king level 4{}, knight, knight", ONE, "light", mine, [33 - 9]),
    "food-taster": Case("king{} at 90%", ONE, "light, annoy", allies, ["king", "goblin"]),
    "state-funeral": Case("knight at 1%, king{} mana 0", ONE, "light, light", all_of(gained, given),
                          ([(1, 8)], "1 inspired 2")),
    "tax": Case("king{} mana 0", "dragon regenerating", "tax",
                all_of(gained, lambda it: statuses(it, 1)), ([(0, 7)], {"weakened": 1})),
    "hard-times": Case("king{}", "ghost chilled poisoned, dragon", "special 1", allies,
                       ["king", "ghost"]),
    "signing-bonus": Case("king{}", "demon at 20%, dragon", "special 1", all_of(healed, again),
                          ([(1, 20)], [(1, 0)])),
    "second-thoughts": Case("king{}", "ghost", "special", given, "1 weakened 2, 1 exposed 2"),
    "delegate": Case("ranger, king{}", ONE, "light, delegate 1, light", mine, [11, 17]),
    "displeasure": Case("king{}", ONE, "annoy, light", mine, [13]),
    "from-the-rear": Case("king{}, knight", ONE, "defend", given, "0 hasted 1, 1 hasted 1"),
    "take-the-credit": Case("ranger, king{} mana 0", "demon at 1%, dragon", "light", gained,
                            [(1, 4)]),

    "grudge": Case("king{}", ONE, "defend, light", harmed, [(1, 15)]),
    "second-wind": Case("king{} at 60%", ONE, "light", given, "0 regenerating 4"),
    "opportunist": Case("ranger{}", "dragon chilled weakened", "light", mine, [21]),
    "rub-it-in": Case("wizard with kindling{}", ONE, "special", given, "1 burn 4"),
    "keep-the-change": Case("ranger{}", "dragon at 1%, dragon", "light", harmed, [(2, 9)]),
    "sharp-tongue": Case("ranger{}", "dragon will heavy", "annoy, annoy", all_of(harmed, given),
                         ([(1, 6), (1, 6)], "1 weakened 2")),
    "good-timing": Case("king{} mana 0", "dragon will heavy", "heavy", all_of(gained, its),
                        ([(0, 3)], [30])),
    "field-dressing": Case("king{} at 50%", "dragon at 1%", "light", healed, [(0, 6)]),
    "bottled-courage": Case("king{} at 50% burning", ONE, "use healing flask",
                            all_of(harmed, given),
                            ([], "0 inspired 4")),
    "running-on-empty": Case("ranger{} mana 9", ONE, "light, light", mine, [11, 5, 11]),
    "all-in": Case("ranger{}", ONE, "light", all_of(mine, its), ([31], [31])),
    "old-hand": Case("ranger{}", ONE, "light", its, [26]),
}
# fmt: on


def outcome(case, talent=None):
    joint = "and" if " with " in case.party else "with"
    party = case.party.format(f" {joint} {talent}" if talent else "")
    battle = fought(party, against=case.against, pack=("healing-flask",))
    if case.orders:
        battle = played(battle, *case.orders.split(", "), dice=case.dice)
    return case.seen(battle)


@pytest.mark.parametrize("talent", TALENTS)
def test_a_talent_changes_its_battle(talent):
    case = CASES[talent]
    assert outcome(case, talent) == case.expected
    if TALENTS[talent].order:
        with pytest.raises(BadInput, match="has not learnt"):
            outcome(case)
    else:
        assert outcome(case) != case.expected
