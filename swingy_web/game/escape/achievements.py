"""These achievements are earned in an Escape."""

from swingy_web.game.battle.threats import size_up
from swingy_web.game.content.foes.hunter import HUNTER
from swingy_web.game.core.achievement import Achievement, Moment
from swingy_web.game.escape.belts import belt_count
from swingy_web.game.escape.events import Dared
from swingy_web.game.escape.view_types import EscapeView


def _against_the_odds(moment: Moment) -> bool:
    if isinstance(moment.view, EscapeView) and moment.view.outlook:
        return any(isinstance(it, Dared) and it.win_chance < 0.333 for it in moment.events)
    hero = moment.before.members[moment.seat]
    foes = (each.villain for each in moment.beaten)
    threats = (size_up(foe, hero.stats_now, hero.level, hero.build) for foe in foes)
    return any(threat.win_chance < 0.333 for threat in threats)


def _light_feet(moment: Moment) -> bool:
    belts = belt_count(moment.view.map.width) if moment.view.map and moment.won else 0
    return belts >= 4 and moment.view.tally.beaten <= belts


def _bare_hands(moment: Moment) -> bool:
    hero = moment.view.party[moment.seat]
    return moment.won and hero.level >= 10 and not hero.worn and not hero.pack


def _every_vault(moment: Moment) -> bool:
    outlook = moment.view.outlook if isinstance(moment.view, EscapeView) else None
    belts = belt_count(moment.view.map.width) if moment.view.map and moment.won else 0
    return belts >= 3 and outlook is not None and outlook.vaults == belts


def _beat_the_hunter(moment: Moment) -> bool:
    return any(each.villain.kind == HUNTER.id for each in moment.beaten)


def _left_him_behind(moment: Moment) -> bool:
    outlook = moment.view.outlook if isinstance(moment.view, EscapeView) else None
    return moment.won and outlook is not None and outlook.hunter_in == 0 and outlook.vaults > 0


# fmt: off
ACHIEVEMENTS = (
    Achievement("long-odds", "Long odds", "Win an Escape's fight that you had under one chance "
        "in three to win.", "skull", _against_the_odds, place=1),
    Achievement("light-feet", "Light feet", "Escape through four belts or more with only one "
        "fight at each.", "speed", _light_feet, place=2),
    Achievement("bare-hands", "Bare hands", "Win an Escape at level 10 or above, carrying out "
        "no gear and an empty pack.", "heart", _bare_hands, place=3),
    Achievement("glutton", "Glutton", "Beat 30 villains in one Escape, and get out alive.",
        "demon", lambda m: m.won and m.view.tally.beaten >= 30, place=4),
    Achievement("clean-sweep", "Clean sweep", "Open every vault of an Escape with three belts or "
        "more, and get out alive.", "vault", _every_vault, place=4),
    Achievement("turned-tables", "Turned tables", "Beat the Hunter.",
        "hunter", _beat_the_hunter, place=4),
    Achievement("closing-time", "Closing time", "Carry a vault's treasure over the border with "
        "the Hunter on your trail.", "run", _left_him_behind, place=4),
    Achievement("early-bird", "Early bird", "Win the daily at your first try.",
        "flag", lambda m: m.won and m.mode == "daily", place=11),
)
# fmt: on
