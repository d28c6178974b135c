"""These bots play a Quest."""

from msgspec.structs import replace

from swingy_web.game.bots.battle import best_move
from swingy_web.game.bots.things import wears_loot
from swingy_web.game.content.items import ITEMS, Item
from swingy_web.game.core.commands import Travel
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import distance
from swingy_web.game.core.heroes import stats_of
from swingy_web.game.core.kit import bonus
from swingy_web.game.core.views.battle import BattleView, FighterView
from swingy_web.game.core.views.party import MemberView
from swingy_web.game.quest.dilemma_bots import best_answer
from swingy_web.game.quest.view_types import QuestMissionView, QuestView


def _onward(view: QuestMissionView, quest: QuestView) -> str:
    return "rumour" if "rumour" in view.commands else str(Travel(*quest.goal.cell))


class Rush:
    """It goes for the keys and then the Dragon, with light attacks only."""

    def __init__(self, dice: Dice) -> None:
        pass

    def choose(self, view: QuestMissionView) -> str:
        if view.battle:
            return "light"
        if wears_loot(view):
            return "wear"
        if view.quest.meeting:
            return "fight"
        if view.quest.dilemma:
            return view.quest.dilemma.answers[-1].command
        return _onward(view, view.quest)


class Careful:
    """It rests, shops, drinks when it must, and answers the villains' moves."""

    def __init__(self, dice: Dice) -> None:
        self.rest_price = 0
        self.homesick = False
        self.keys_when_home = 0

    def choose(self, view: QuestMissionView) -> str:
        quest, hero = view.quest, view.party[0]
        assert quest and view.map
        if view.battle:
            return _in_battle(view, view.battle)
        if wears_loot(view):
            return "wear"
        if gear := _upgrades(view, "wear"):
            return f"wear {gear[0].id}"
        if quest.meeting:
            risky = quest.meeting.rating in ("hard", "deadly")
            if risky and (flask := _flask(view)):
                return flask
            return "flee" if risky and not quest.meeting.guardian else "fight"
        if quest.dilemma:
            return best_answer(view)
        if quest.village:
            self.rest_price, self.homesick = quest.village.rest, False
            self.keys_when_home = len(quest.keys)
            return _errand(view, quest) or _onward(view, quest)
        goal_is_near = distance(view.map.hero, quest.goal.cell) <= 3
        is_worn = _health(hero) < (60 if goal_is_near else 45)
        self.homesick |= is_worn and hero.gold >= 2 * self.rest_price
        if self.homesick or len(quest.keys) > self.keys_when_home:
            return str(Travel(*quest.home))
        return _onward(view, quest)


def _health(hero: MemberView) -> int:
    return 100 * hero.hit_points // hero.max_hit_points


def _offered(view: QuestMissionView, word: str) -> list[Item]:
    named = (command.split() for command in view.commands if command.startswith(f"{word} "))
    return [ITEMS[words[1]] for words in named]


def _flask(view: QuestMissionView) -> str | None:
    """It takes the largest flask of which little would be wasted."""
    wounds = view.party[0].max_hit_points - view.party[0].hit_points
    flasks = [each for each in _offered(view, "use") if each.kind == "heal"]
    useful = [each for each in flasks if each.amount * 3 <= wounds * 4]
    return f"use {max(useful, key=lambda each: each.amount).id}" if useful else None


def _in_battle(view: QuestMissionView, battle: BattleView) -> str:
    """It drinks while the blow that it must take meanwhile is a light one."""
    villains = [each for each in battle.fighters if each.hit_points and not each.is_ally]
    incoming = sum(each.intent.high for each in villains if each.intent and not each.intent.wait)
    nearly_won = sum(each.hit_points for each in villains) <= battle.options[0].low
    if not nearly_won and _health(view.party[0]) < 55:
        flask = _flask(view)
        if flask and incoming < ITEMS[flask.split()[1]].amount:
            return flask
    if not any(each.is_winding_up or each.stance or _shows_a_move(each) for each in villains):
        # Guarding against light blows, to gather mana, only waits for the villains' rage.
        options = tuple(each for each in battle.options if each.tactic != "defend")
        battle = replace(battle, options=options)
    return best_move(battle)


def _shows_a_move(villain: FighterView) -> bool:
    return bool(villain.intent and villain.intent.technique)


def _upgrades(view: QuestMissionView, word: str) -> list[Item]:
    hero = view.party[0]
    bare = stats_of(hero.hero_class, hero.level)
    items = (ITEMS[each] for each in hero.worn)
    worn = {item.kind: bonus(item, bare) for item in items if item.is_gear}
    gear = (item for item in _offered(view, word) if item.is_gear)
    return [item for item in gear if bonus(item, bare) > worn.get(item.kind, 0)]


def _errand(view: QuestMissionView, quest: QuestView) -> str | None:
    """It rests first. Gold goes on bare slots, and before the Dragon all of it on flasks."""
    assert quest.village
    hero = view.party[0]
    if spare := [item for item in _offered(view, "sell") if item.is_gear]:
        return f"sell {spare[0].id}"
    if "rest" in view.commands and (_health(hero) < 85 or hero.mana * 2 < hero.max_mana):
        return "rest"
    last_call = quest.goal.task == "dragon"
    budget = hero.gold - (0 if last_call else 2 * quest.village.rest)
    flasks = [ITEMS[item] for item in quest.village.wares if ITEMS[item].kind == "heal"]
    wanted = [] if last_call and flasks[-1].price <= budget else _upgrades(view, "buy")[::-1]
    if last_call or flasks[-1].id not in hero.pack:
        wanted.insert(0, flasks[-1])
    buys = (f"buy {item.id}" for item in wanted if item.price <= budget)
    return next((command for command in buys if command in view.commands), None)
