"""Quests whose end is known beforehand, for the tests that play one through."""

from functools import cache
from unittest.mock import patch

from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import parse
from swingy_web.game.quest import rules, view
from swingy_web.game.quest.bots import Careful

VALLEY = "FFF..MMM\nFF...MCM\nF.T...MM\n....DD..\nWW..DDD.\nWWW..D.K\n"


@cache
def winning(level=1, gold=0, map_text=""):
    """The first seed on which the careful bot wears a find and frees Zelba, and its commands.

    Nobody joins the hero, since a stored hero's hirelings do not come from the mission's seed.
    """
    hero = Member("wizard", experience_to_reach(level), kit=Kit(gold))
    for seed in map(str, range(40)):
        dice, commands = Dice(seed), []
        bot, (realm, outcome) = Careful(dice), rules.start([hero], dice, Options(map_text=map_text))
        while (shown := view.view(realm, outcome.state, 0)).status == "playing":
            commands.append(bot.choose(shown))
            outcome = rules.play(realm, outcome.state, 0, parse(commands[-1]), dice)
            if len(outcome.state.party.members) > 1:
                break
        if shown.status == "won" and "wear" in commands:
            return seed, commands
    raise AssertionError("The bot never wins")


def seeded(seed):
    """Missions that this process starts meanwhile have this seed."""
    return patch("swingy_web.seeds.fresh", return_value=seed)
