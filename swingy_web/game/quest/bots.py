"""These bots play a Quest."""

from itertools import pairwise, starmap
from math import inf

from msgspec.structs import replace

from swingy_web.game.bots.battle import best_move
from swingy_web.game.bots.boons import best_boon
from swingy_web.game.bots.plain import Fighting
from swingy_web.game.bots.things import wears_loot
from swingy_web.game.content.items import ITEMS, Item
from swingy_web.game.content.landmarks import LANDMARKS
from swingy_web.game.core.commands import Travel
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell, distance
from swingy_web.game.core.heroes import stats_of
from swingy_web.game.core.kit import bonus
from swingy_web.game.core.views.battle import BattleView, FighterView
from swingy_web.game.core.views.party import MemberView
from swingy_web.game.quest.dilemma_bots import best_answer
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.view_types import (
    Meeting,
    Place,
    QuestMissionView,
    QuestView,
    VillageView,
)

_LONGEST_DETOUR = 10
_HOURS_LOST = 2  # On each leg of a route, to shopping and to going round monsters.


def _onward(view: QuestMissionView, quest: QuestView) -> str:
    return "rumour" if "rumour" in view.commands else str(Travel(*quest.goal.cell))


class Rush:
    """It goes for the keys and then the Dragon, with light attacks only."""

    def __init__(self, dice: Dice) -> None:
        pass

    def choose(self, view: QuestMissionView) -> str:
        if view.battle:
            return "light"
        if view.offer:
            return "take 1"
        if wears_loot(view):
            return "wear"
        if view.quest.meeting:
            return "fight"
        if view.quest.dilemma:
            return view.quest.dilemma.answers[-1].command
        return _onward(view, view.quest)


class Careful:
    """It rests, shops, visits landmarks, takes second ways, and drinks when it must.

    `fighting` gives its other orders in a battle.
    """

    def __init__(self, dice: Dice, fighting: Fighting | None = None) -> None:
        self.fighting = fighting or _thoughtfully
        self.inn: VillageView | None = None
        self.homesick = False
        self.keys_when_home = 0

    def choose(self, view: QuestMissionView) -> str:
        quest = view.quest
        if view.battle:
            return _drink_in_battle(view, view.battle) or self.fighting(view.battle)
        if boon := best_boon(view):
            return boon
        if wears_loot(view):
            return "wear"
        if gear := _upgrades(view, "wear"):
            return f"wear {gear[0].id}"
        if quest.meeting:
            return _facing(view, quest.meeting)
        if quest.dilemma:
            return best_answer(view)
        if quest.village:
            self.inn, self.homesick = quest.village, False
            self.keys_when_home = len(quest.keys)
            if errand := _errand(view, quest):
                return errand
        return self._onward(view)

    def _onward(self, view: QuestMissionView) -> str:
        """It makes for the nearest key or for home, by way of any landmark that is worth it."""
        quest, hero = view.quest, view.party[0]
        assert view.map
        here = view.map.hero
        ends = [place.cell for place in quest.places if place.task != "landmark"]
        if "rumour" in view.commands or not ends:
            return _onward(view, quest)
        end = min(ends, key=lambda cell: distance(cell, here))
        is_last = len(quest.keys) == len(KEYS)
        has_bed = self.inn and self.inn.nights != 0 and hero.gold >= 2 * self.inn.rest
        has_new_key = len(quest.keys) > self.keys_when_home
        least = 85 if has_new_key else 65 if is_last else 60 if distance(here, end) <= 3 else 45
        spare = _hours_to_spare(view, here, ends)
        if has_bed and self.inn and not quest.village:
            if spare < distance(here, quest.home) and not is_last:
                least = 45
            self.homesick |= _health(hero) < least and _may_sleep(view, self.inn)
        self.homesick |= has_new_key and is_last
        end = quest.home if self.homesick else end

        def detour(place: Place) -> int:
            return distance(here, place.cell) + distance(place.cell, end) - distance(here, end)

        worthy = [it for it in quest.places if _is_worth_it(it, view, self.homesick)]
        if worthy and detour(nearest := min(worthy, key=detour)) <= min(
            _LONGEST_DETOUR, max(0, spare)
        ):
            end = nearest.cell
        return "visit" if end == here else str(Travel(*end))


def _hours_to_spare(view: QuestMissionView, here: Cell, ends: list[Cell]) -> float:
    """It counts the keys, the shop and the Castle. Once sure to be late, it takes its time."""
    quest = view.quest
    if not quest.hours:
        return inf
    route, left = [here], [cell for cell in ends if cell != quest.zelba]
    while left:
        route.append(min(left, key=lambda cell: distance(cell, route[-1])))
        left.remove(route[-1])
    is_past_home = not route[1:] and distance(here, quest.zelba) <= distance(
        quest.home, quest.zelba
    )
    route += [quest.zelba] if is_past_home else [quest.home, quest.zelba]
    spare = quest.hours - sum(starmap(distance, pairwise(route))) - _HOURS_LOST * len(route)
    return spare if spare > -_HOURS_LOST * len(route) else inf


def _is_worth_it(place: Place, view: QuestMissionView, homeward: bool) -> bool:
    """What hurts is left for the way home, or for when no key is left to fight for."""
    if place.task != "landmark" or not (place.terms and place.terms.met):
        return False
    health, is_last = _health(view.party[0]), len(view.quest.keys) == len(KEYS)
    if LANDMARKS[place.id].gift.kind == "rest":
        return health < (90 if is_last and not homeward else 60)
    if place.guard or place.terms.kind in ("health", "mana"):
        return health >= 50 if homeward else health >= 80 and is_last
    return True


def _may_sleep(view: QuestMissionView, inn: VillageView) -> bool:
    """The inn's last night is kept for the eve of the Dragon."""
    return inn.nights != 1 or len(view.quest.keys) == len(KEYS)


def _facing(view: QuestMissionView, meeting: Meeting) -> str:
    risky = meeting.rating in ("hard", "deadly")
    if risky and "parley" in view.commands:
        return "parley"
    if risky and (flask := _flask(view)):
        return flask
    assert view.map
    must_win = meeting.guardian or (view.quest.place_at(view.map.hero) and meeting.rating == "hard")
    return "flee" if risky and not must_win else "fight"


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


def _drink_in_battle(view: QuestMissionView, battle: BattleView) -> str | None:
    """It drinks while the blow that it must take meanwhile is a light one."""
    villains = [each for each in battle.fighters if each.hit_points and not each.is_ally]
    incoming = sum(each.intent.high for each in villains if each.intent and not each.intent.wait)
    nearly_won = sum(each.hit_points for each in villains) <= battle.options[0].low
    flask = None if nearly_won or _health(view.party[0]) >= 55 else _flask(view)
    return flask if flask and incoming < ITEMS[flask.split()[1]].amount else None


def _thoughtfully(battle: BattleView) -> str:
    villains = [each for each in battle.fighters if each.hit_points and not each.is_ally]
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
    # What lies in another hero's pack would be put on by that hero.
    own = (item for item in _offered(view, word) if word == "buy" or item.id in hero.pack)
    gear = (item for item in own if item.is_gear)
    return [item for item in gear if bonus(item, bare) > worn.get(item.kind, 0)]


def _errand(view: QuestMissionView, quest: QuestView) -> str | None:
    """It rests first. Gold goes on bare slots, and before the Dragon all of it on flasks."""
    assert quest.village
    hero = view.party[0]
    if spare := [item for item in _offered(view, "sell") if item.is_gear]:
        return f"sell {spare[0].id}"
    is_weary = _health(hero) < 85 or hero.mana * 2 < hero.max_mana
    if "rest" in view.commands and is_weary and _may_sleep(view, quest.village):
        return "rest"
    last_call = len(quest.keys) == len(KEYS)
    budget = hero.gold - (0 if last_call else 2 * quest.village.rest)
    flasks = [ITEMS[item] for item in quest.village.wares if ITEMS[item].kind == "heal"]
    wanted = [] if last_call and flasks[-1].price <= budget else _upgrades(view, "buy")[::-1]
    if last_call or flasks[-1].id not in hero.pack:
        wanted.insert(0, flasks[-1])
    buys = (f"buy {item.id}" for item in wanted if item.price <= budget)
    return next((command for command in buys if command in view.commands), None)
