"""The party steps, travels, flees and hunts by these rules."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Mourned, Opened, Walked
from swingy_web.game.core.grid import Cell, Direction, distance, ways
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.sight import SIGHT, WINDOW, in_sight
from swingy_web.game.quest import bands, fortune, monsters, sites
from swingy_web.game.quest.descriptions import DESCRIPTIONS
from swingy_web.game.quest.events import Barred, Confronted, Described, Scattered, Searched
from swingy_web.game.quest.regions import REGIONS
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales.shapes import Fate

HUNT_PERCENT = 75
_MOST_STEPS = WINDOW // 2
_CHEST = Fate("gold", 60), Fate("find")


def is_shut(realm: Realm, quest: Quest, cell: Cell) -> bool:
    return cell == realm.zelba and bool(quest.missing)


def open_ways(realm: Realm, quest: Quest) -> list[Direction]:
    cells, area = {way: way.step(quest.position) for way in Direction}, realm.area
    return [w for w, cell in cells.items() if area.holds(cell) and not is_shut(realm, quest, cell)]


def travel(realm: Realm, quest: Quest, seat: int, goal: Cell, dice: Dice) -> Outcome[Quest]:
    """The party walks towards a cell, round the villains in sight, until something happens."""
    if not realm.area.holds(goal):
        raise BadInput("The land ends there, and Zelba is not beyond it.")
    if goal == quest.position:
        raise BadInput("You are already there.")
    if is_shut(realm, quest, goal) and distance(quest.position, goal) == 1:
        raise BadInput(f"The gate stays shut. You hold {len(quest.keys)} of its three keys.")
    path = [quest.position]
    while True:
        cell = _next_step(realm, quest, goal)
        left = fortune.happen(realm, quest, seat, "leaving", dice)
        landed = _land(realm, left.state, seat, cell, dice)
        quest = landed.state
        path.append(cell)
        if is_shut(realm, quest, goal) and distance(cell, goal) == 1:
            landed.events.insert(0, Barred(len(quest.missing)))
        if left.events or landed.events or cell == goal or len(path) > _MOST_STEPS:
            told = describe(realm, quest, dice).preceded_by(*left.events, Walked(tuple(path)))
            return Outcome(told.state, told.events + landed.events)


def scatter(realm: Realm, quest: Quest, dice: Dice) -> Outcome[Quest]:
    """Fleeing goes in a random direction: to a free cell, if there is one."""
    start, ways_out = quest.position, open_ways(realm, quest)
    taken = {*quest.guardians(realm), *(monster.cell for monster in quest.monsters)}
    free = [way for way in ways_out if way.step(start) not in taken]
    way = dice.of("flight", quest.clashes).pick(free or ways_out)
    outcome = describe(realm, _onto(realm, quest, way.step(start)), dice)
    outcome += _what_stands_here(realm, outcome.state, dice)
    outcome += monsters.roam(realm, outcome.state, dice, spares_party=bool(free))
    return outcome.preceded_by(Scattered(way), Walked((start, way.step(start))))


def why_no_hunt(realm: Realm, quest: Quest) -> str:
    if realm.terrain_at(quest.position) == "village":
        return "There is nothing to hunt in the Village, and the geese are spoken for."
    if not quest.lurking:
        return "Nothing is left in hiding. The monsters that remain are on the map."
    return "You have hunted this cell out. Try another." if quest.position in quest.hunted else ""


def hunt(realm: Realm, quest: Quest, dice: Dice) -> Outcome[Quest]:
    if reason := why_no_hunt(realm, quest):
        raise BadInput(reason)
    luck, outcome = dice.of("hunt", quest.moves), Outcome(quest, [Searched()])
    if luck.chance(HUNT_PERCENT):
        quest = replace(quest, hunted=quest.hunted.with_cell(quest.position))
        outcome = monsters.flush(realm, quest, "hunted", luck)
    return outcome + monsters.roam(realm, outcome.state, dice)


def describe(realm: Realm, quest: Quest, dice: Dice) -> Outcome[Quest]:
    """A terrain's descriptions are dealt like cards, so none returns before all are used."""
    terrain = realm.terrain_at(quest.position)
    deck = dice.of(f"prose {terrain}").shuffled(range(len(DESCRIPTIONS[terrain])))
    dealt = quest.described.get(terrain, 0)
    number = deck[dealt % len(deck)]
    quest = replace(quest, described=quest.described | {terrain: dealt + 1}, description=number)
    return Outcome(quest, [Described(terrain, number)])


def _next_step(realm: Realm, quest: Quest, goal: Cell) -> Cell:
    """The party goes by what it sees. Hemmed in, it passes a villain, but never the gate."""
    start, area = quest.position, realm.area
    villains = [*quest.guardians(realm), *(monster.cell for monster in quest.monsters)]
    avoided = {cell for cell in villains if in_sight(start, cell) and cell != goal}

    def cost(cell: Cell) -> int | None:
        if not area.holds(cell) or cell == realm.zelba != goal:
            return None
        return WINDOW if cell in avoided else 1

    found = ways(start, cost, lambda cell: distance(cell, goal))
    return next(w for w in found if w.end == goal or not in_sight(start, w.end)).steps()[0]


def _land(realm: Realm, quest: Quest, seat: int, cell: Cell, dice: Dice) -> Outcome[Quest]:
    """One thing happens at most: what stands there, an ambush, a monster's arrival or a tale."""
    is_safe = cell in quest.trodden or quest.gifts("ponies")
    percent = 0 if is_safe else REGIONS[realm.terrain_at(cell)].ambush_percent
    outcome = _what_stands_here(realm, _onto(realm, quest, cell), dice)
    luck = dice.of("ambush", quest.moves)
    if not outcome.events and quest.lurking and percent and luck.chance(percent):
        outcome = monsters.flush(realm, outcome.state, "ambush", luck)
    outcome += monsters.roam(realm, outcome.state, dice)
    if outcome.events:
        return outcome
    return fortune.happen(realm, outcome.state, seat, "landing", dice)


def _onto(realm: Realm, quest: Quest, cell: Cell) -> Quest:
    seen, trodden = quest.seen.with_disc(cell, SIGHT, realm.area), quest.trodden.with_cell(cell)
    quest = replace(quest, position=cell, previous=quest.position, seen=seen, trodden=trodden)
    return replace(quest, heading=None) if cell == quest.heading else quest


def _what_stands_here(realm: Realm, quest: Quest, dice: Dice) -> Outcome[Quest]:
    cell = quest.position
    if guardian := quest.guardians(realm).get(cell):
        return Outcome(quest, [Confronted(bands.facing(realm, quest)[0].foe, guardian)])
    outcome = Outcome(quest, [])
    if cell in realm.chests and cell not in quest.storied:
        outcome = Outcome(replace(quest, storied=quest.storied.with_cell(cell)), [Opened()])
        luck = dice.of("chest", realm.chests.index(cell))
        for fate in _CHEST:
            outcome += fortune.befall(realm, outcome.state, 0, fate, luck)
    outcome += sites.reach(realm, outcome.state)
    outcome += monsters.meet(realm, outcome.state, "found")
    if grave := quest.grave_here(realm):
        outcome.events.append(Mourned(grave.id))
    return outcome
