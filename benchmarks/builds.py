"""This module holds three builds for each class, as a hero of level 20 could hold them, and the
Arena they play.
"""

from swingy_web.game.arena.bots import Careful
from swingy_web.game.bots.simulation import Run, Trial, play
from swingy_web.game.core.dice import Dice

LEVEL, BOUTS = 20, 7

# fmt: off
_BUILDS = {
    "wizard": {
        "fire": "flashover kindling wildfire warm-hands opportunist old-hand second-wind",
        "frost": "frost cold-shoulder cold-snap shatter grudge good-timing all-in",
        "storm": "brainstorm short-circuit static strikes-twice keep-the-change field-dressing "
                 "old-hand",
    },
    "warrior": {
        "berserker": "headbutt seeing-red red-thirst not-finished running-on-empty all-in "
                     "keep-the-change",
        "butcher": "whirlwind first-blood salt bloodrush second-wind opportunist old-hand",
        "breaker": "sunder tin-opener barn-door backswing opportunist all-in good-timing",
    },
    "alchemist": {
        "poisoner": "catalyst side-effects contagion acquired-taste opportunist field-dressing "
                    "second-wind",
        "physician": "panacea fair-exchange tonic placebo field-dressing old-hand good-timing",
        "bomber": "overdo-it spillage full-pockets chain-reaction all-in keep-the-change "
                  "second-wind",
    },
    "knight": {
        "bulwark": "shield-bash reproach last-word dug-in grudge opportunist second-wind",
        "protector": "aegis after-me hospitaller name-taken field-dressing sharp-tongue old-hand",
        "champion": "satisfaction full-tilt dead-weight good-example good-timing sharp-tongue "
                    "keep-the-change",
    },
    "assassin": {
        "contractor": "contract paid-in-full loose-ends little-list all-in "
                      "field-dressing old-hand",
        "shadow": "slip-away no-witnesses from-nowhere over-here sharp-tongue rub-it-in "
                  "second-wind",
        "knife": "paper-cuts nick dotted-line early-start all-in keep-the-change "
                 "running-on-empty",
    },
    "ranger": {
        "marksman": "called-shot long-range steady-hand eye-in all-in keep-the-change good-timing",
        "skirmisher": "snare fourth-arrow covering-fire waste-not opportunist old-hand "
                      "field-dressing",
        "hunter": "falconry overwatch spotter fresh-game field-dressing sharp-tongue old-hand",
    },
    "king": {
        "court": "levy retinue food-taster state-funeral second-wind old-hand grudge",
        "treasury": "tax hard-times signing-bonus second-thoughts opportunist rub-it-in old-hand",
        "general": "delegate displeasure from-the-rear take-the-credit all-in grudge "
                   "field-dressing",
    },
}
# fmt: on

BUILDS = {
    hero_class: {name: tuple(talents.split()) for name, talents in builds.items()}
    for hero_class, builds in _BUILDS.items()
}


def long_arena(hero_class: str, talents: tuple[str, ...], seed: str, number: int) -> Run:
    dice = Dice(seed).of("run", number)
    trial = Trial("arena", hero_class, LEVEL, "careful")
    return play(trial, talents, Careful(dice, BOUTS), dice)
