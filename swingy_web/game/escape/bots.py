"""Three bots play an Escape, each in its own way."""

from collections.abc import Callable
from itertools import takewhile
from math import dist

from swingy_web.game.bots.battle import best_move
from swingy_web.game.bots.boons import best_boon
from swingy_web.game.bots.memory import Memory
from swingy_web.game.bots.things import wears_loot
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.terrain import MIST, ROAD
from swingy_web.game.core.commands import Travel
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell, Direction, distance, neighbours, ways
from swingy_web.game.core.views.land import Encounter, MapView, Threat
from swingy_web.game.core.views.party import MemberView
from swingy_web.game.escape.commands import Wield
from swingy_web.game.escape.view_types import EscapeView, GuardView

_LEAPS = ("blink", "smash", "sneak")


def _reach(land: MapView, cell: Cell) -> float:
    """This says how far out a cell is, as the belts lie."""
    return dist((land.width // 2, land.height // 2), cell)


class Rush:
    """It walks straight out, and always fights."""

    def __init__(self, dice: Dice) -> None:
        self.heading = dice.pick(list(Direction))

    def choose(self, view: EscapeView) -> str:
        if "auto" in view.commands:
            return "auto"
        return "fight" if view.encounter else self.heading.value


class Careful:
    """It takes the roads and the cheapest way out that it knows, and heals at a nearby shrine.

    It spends its power on the first fights that would really hurt.
    """

    # Costs are in thousandths of the hero's full hit points.
    STEP, MIST, GUARD, DEATH = 30, 500, 3000, 20_000
    WORTH_A_POWER = 40
    SHRINE_DETOUR, ROAD_DETOUR = 14, 8  # These count steps.
    HEALS_BELOW_PERCENT = 70

    def __init__(self, dice: Dice) -> None:
        self.memory = Memory()
        self.aim: Cell | None = None
        self.guards: dict[Cell, GuardView] = {}
        self.furthest = 0.0
        self.travelled: set[Cell] = set()
        """It has stood on these cells, so it takes no road from them again."""

    def choose(self, view: EscapeView) -> str:
        assert view.map
        if view.battle:
            return best_move(view.battle)
        land, hero = view.map, view.party[0]
        self._note(view, land)
        if wears_loot(view):
            return "wear"
        if view.guard:
            return "fight" if land.hero == self.aim else "run"
        if view.encounter:
            return "fight" if self._stands(view.encounter, land) else "run"
        if power := self._fend_off(view):
            return power
        if not (steps := self._errand(land, view)):
            if "road" in view.commands and land.hero not in self.travelled:
                self.travelled.add(land.hero)
                return "road"
            steps = self._way_to_a_road(land) or self._way_out(land, hero)
            if power := self._power(view, land, steps):
                return power
        clear = list(
            takewhile(lambda cell: self._is_clear(cell) and land.window.holds(cell), steps)
        )
        if len(clear) > 1 and not self._is_stalked(view, land.hero):
            return str(Travel(*clear[-1]))
        self.aim = None if clear or self.memory.terrain.get(steps[0]) == MIST else steps[0]
        return Direction.between(land.hero, steps[0]).value

    def _note(self, view: EscapeView, land: MapView) -> None:
        self.memory.note(land)
        self.guards = {c: it for c, it in self.guards.items() if not land.window.holds(c)}
        self.guards |= {each.cell: each for each in view.outlook.guards} if view.outlook else {}
        self.travelled.update(cell for cell in land.trail if cell != land.hero)

    def _is_stalked(self, view: EscapeView, hero: Cell) -> bool:
        """It takes single steps while a villain that it cannot afford is on the move nearby."""
        roamers = view.outlook.roamers if view.outlook else ()
        near = (self.memory.threat_at(it.cell) for it in roamers if distance(it.cell, hero) <= 2)
        return any(threat and threat.win_chance < 0.99 for threat in near)

    def _stands(self, encounter: Encounter, land: MapView) -> bool:
        """It fights what it sought out, and runs from a surprise that could kill."""
        sought = land.hero == self.aim and land.hero not in self.travelled
        return sought or encounter.win_chance >= 0.99

    def _errand(self, land: MapView, view: EscapeView) -> list[Cell]:
        hero = view.party[0]
        if hero.hit_points * 100 >= hero.max_hit_points * self.HEALS_BELOW_PERCENT:
            return []
        return self._nearest(land, self.memory.shrines.__contains__, self.SHRINE_DETOUR)

    def _nearest(self, land: MapView, wanted: Callable[[Cell], bool], reach: int) -> list[Cell]:
        """This gives the steps to the nearest wanted cell, over land that is known to be clear."""
        area = land.area

        def cost(cell: Cell) -> int | None:
            return 1 if (self._is_clear(cell) or wanted(cell)) and area.margin(cell) > 0 else None

        near = takewhile(lambda way: way.cost <= reach, ways(land.hero, cost))
        return next((way.steps() for way in near if way.cost and wanted(way.end)), [])

    def _way_to_a_road(self, land: MapView) -> list[Cell]:
        """A road is worth joining only where it leads on from the belt just crossed."""
        if not any(ROAD in row for row in land.rows):
            return []
        self.furthest = max(self.furthest, _reach(land, land.hero))

        def leads_on(cell: Cell) -> bool:
            fresh = self.memory.terrain.get(cell) == ROAD and cell not in self.travelled
            return fresh and self._is_clear(cell) and _reach(land, cell) > self.furthest - 2

        return self._nearest(land, leads_on, self.ROAD_DETOUR)

    def _way_out(self, land: MapView, hero: MemberView) -> list[Cell]:
        margin = land.area.margin
        found = ways(
            land.hero,
            lambda cell: self.STEP + self._toll(cell, hero),
            lambda cell: margin(cell) * self.STEP,
        )
        return next(way for way in found if margin(way.end) == 0).steps()

    def _toll(self, cell: Cell, hero: MemberView) -> int:
        if threat := self.memory.threat_at(cell):
            wounds = threat.wounds * 1000 // hero.max_hit_points
            return wounds + int((1 - threat.win_chance) * self.DEATH)
        if cell in self.guards:
            return self.GUARD
        return self.MIST if self.memory.terrain.get(cell) == MIST else 0

    def _fend_off(self, view: EscapeView) -> str:
        """It also spends its power on a chaser that it could lose to."""
        if not (view.outlook and view.outlook.power):
            return ""
        for each in view.outlook.roamers:
            threat = self.memory.threat_at(each.cell)
            is_menace = each.habit == "chases" and threat and threat.win_chance < 0.99
            if is_menace and each.cell in view.outlook.power.targets:
                return str(Wield(each.cell))
        return ""

    def _power(self, view: EscapeView, land: MapView, steps: list[Cell]) -> str:
        power = view.outlook and view.outlook.power
        if not (power and self.memory.threat_at(steps[0])):
            return ""
        if self._toll(steps[0], view.party[0]) < self.WORTH_A_POWER:
            return ""
        if power.id in _LEAPS:
            aims = [cell for cell in steps[:4] if cell in power.targets and cell not in land.trail]
        else:
            aims = [cell for cell in steps[:1] if cell in power.targets]
        return str(Wield(aims[-1])) if aims else ""

    def _is_clear(self, cell: Cell) -> bool:
        known = self.memory.terrain.get(cell, MIST) != MIST
        return known and not self.memory.threat_at(cell) and cell not in self.guards


class Greedy(Careful):
    """It first takes what it can afford nearby, then leaves like the careful bot.

    It can afford a fight with one chance in three or better, if the experience that it
    promises outweighs the bonus that it puts at stake. It takes on any warden rated fair or easy,
    buys boons, and stops picking fights once the Hunter is awake.
    """

    SURE_FROM, LONGEST_ODDS = 0.95, 0.33  # These are chances to win.
    APPETITE = 7  # A point to gain is worth this much more to it than a point to lose.
    PREY_DETOUR, SITE_DETOUR, LAST_BELT_WITHIN = 5, 12, 10  # These count steps.
    RESERVE_PERCENT = 45  # It keeps this share of its hit points while belts lie ahead.

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.knelt: set[tuple[Cell, bool]] = set()

    def choose(self, view: EscapeView) -> str:
        """It drinks before a gamble, if it has a flask that would not be wasted."""
        if view.guard or (view.encounter and view.encounter.win_chance < self.SURE_FROM):
            hero = view.party[0]
            flasks = [ITEMS[item] for item in hero.pack if ITEMS[item].kind == "heal"]
            for flask in sorted(flasks, key=lambda flask: -flask.amount):
                wounds = hero.max_hit_points - hero.hit_points
                if flask.amount <= wounds and f"use {flask.id}" in view.commands:
                    return f"use {flask.id}"
        if (boon := best_boon(view)) in view.commands:
            return boon
        return super().choose(view)

    def _errand(self, land: MapView, view: EscapeView) -> list[Cell]:
        """Treasure comes first. Only by the last belt does it fight for the fight's own sake."""
        hero, outlook = view.party[0], view.outlook
        inland = land.width // 2 - _reach(land, land.hero) > self.LAST_BELT_WITHIN
        spare = hero.hit_points - inland * hero.max_hit_points * self.RESERVE_PERCENT // 100
        by_chests = {cell for chest in self.memory.chests for cell in neighbours(chest)}

        def is_sure(cell: Cell, threat: Threat) -> bool:
            return threat.win_chance >= self.SURE_FROM and threat.wounds < spare

        def bars_a_chest(cell: Cell, threat: Threat) -> bool:
            return cell in by_chests and is_sure(cell, threat)

        def pays(cell: Cell, threat: Threat) -> bool:
            gain, chance = threat.experience * self.APPETITE, threat.win_chance
            return chance >= self.LONGEST_ODDS and chance * gain > (1 - chance) * view.tally.bonus

        if steps := self._treasure(land, view):
            return steps
        if outlook and outlook.hunter_in == 0:
            return super()._errand(land, view)
        steps = self._warden(land) or (super()._errand(land, view) if self.guards else [])
        steps = steps or (self._prey(land, bars_a_chest, self.SITE_DETOUR) if by_chests else [])
        if steps or inland:
            return steps or super()._errand(land, view)
        return (
            self._prey(land, is_sure, self.PREY_DETOUR)
            or super()._errand(land, view)
            or self._prey(land, pays, self.PREY_DETOUR)
        )

    def _treasure(self, land: MapView, view: EscapeView) -> list[Cell]:
        """It tries each altar once, when it has won a fight."""
        self.knelt.add((land.hero, bool(view.tally.beaten)))
        wanted = set(self.memory.chests)
        for site in view.outlook.sites if view.outlook else ():
            untried = view.tally.beaten and (site.cell, True) not in self.knelt
            if untried if site.price else not site.shut:
                wanted.add(site.cell)
        return self._nearest(land, wanted.__contains__, self.SITE_DETOUR) if wanted else []

    def _warden(self, land: MapView) -> list[Cell]:
        fair = {cell for cell, it in self.guards.items() if it.rating in ("easy", "fair")}
        return self._nearest(land, fair.__contains__, self.SITE_DETOUR) if fair else []

    def _prey(
        self, land: MapView, tempts: Callable[[Cell, Threat], bool], reach: int
    ) -> list[Cell]:
        def is_prey(cell: Cell) -> bool:
            threat = self.memory.threat_at(cell)
            return threat is not None and tempts(cell, threat)

        return self._nearest(land, is_prey, reach)
