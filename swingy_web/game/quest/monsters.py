"""Some monsters roam the land, and others lurk in it."""

from typing import Literal

from msgspec.structs import replace

from swingy_web.game.content.landmarks import TRUFFLE_BED
from swingy_web.game.content.terrain import VILLAGE
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell, distance, neighbours
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Party
from swingy_web.game.quest import bands
from swingy_web.game.quest.events import Sighted
from swingy_web.game.quest.perils import SQUATTERS
from swingy_web.game.quest.plots import BOUNTY
from swingy_web.game.quest.regions import REGIONS
from swingy_web.game.quest.state import Monster, Quest, Realm, Site

LURKING = 10
_MOST_ROAMING, _CELLS_FOR_ONE = 18, 16
_SCENT, _CHASE_PERCENT = 3, 50

How = Literal["found", "came", "ambush", "hunted"]


def scatter(realm: Realm, party: Party, dice: Dice) -> tuple[Monster, ...]:
    taken = {realm.zelba, *realm.lairs.values(), *(site.cell for site in realm.sites)}
    wilds = [
        (x, y)
        for y, row in enumerate(realm.rows)
        for x, letter in enumerate(row)
        if letter != VILLAGE and (x, y) not in taken and distance((x, y), realm.home) > _SCENT
    ]
    cells = dice.shuffled(wilds)[: min(_MOST_ROAMING, len(wilds) // _CELLS_FOR_ONE)]
    roaming = (Monster(it, bands.native(realm.terrain_at(it), party.level, dice)) for it in cells)
    guards = {site.cell: _guard(realm, party, site) for site in realm.sites}
    return *roaming, *(Monster(cell, kind, posted=True) for cell, kind in guards.items() if kind)


def _guard(realm: Realm, party: Party, site: Site) -> str | None:
    if party.under(SQUATTERS) and site.landmark != TRUFFLE_BED.id:
        return site.guard or REGIONS[realm.terrain_at(site.cell)].villains[0]
    return None if realm.stripped_at(site) else site.guard


def roam(realm: Realm, quest: Quest, dice: Dice, *, spares_party: bool = False) -> Outcome[Quest]:
    """Each moves a cell, onto no other and never into the Village. One that is met stays."""
    dice, party, rows = dice.of("roam", quest.moves), quest.position, realm.rows
    width, height, was_facing = len(rows[0]), len(rows), quest.is_facing(realm)
    taken = {*quest.guardians(realm), *(monster.cell for monster in quest.monsters)}
    taken |= {party} if spares_party else set()
    scent = _SCENT * (2 if realm.plot == BOUNTY.id else 1)

    def moved(monster: Monster) -> Monster:
        cells: list[Cell] = [
            (x, y)
            for x, y in neighbours(monster.cell)
            if 0 <= x < width and 0 <= y < height and rows[y][x] != VILLAGE and (x, y) not in taken
        ]
        if not cells or monster.posted or monster.cell == party:
            return monster
        chases = distance(monster.cell, party) <= scent and dice.chance(_CHASE_PERCENT)
        cell = min(cells, key=lambda each: distance(each, party)) if chases else dice.pick(cells)
        taken.remove(monster.cell)
        taken.add(cell)
        return Monster(cell, monster.kind)

    quest = replace(quest, monsters=tuple(map(moved, quest.monsters)), moves=quest.moves + 1)
    return Outcome(quest, []) if was_facing else meet(realm, quest, "came")


def flush(realm: Realm, quest: Quest, how: How, dice: Dice) -> Outcome[Quest]:
    """A lurking monster comes out, on the party's cell."""
    kind = bands.native(realm.terrain_at(quest.position), quest.party.level, dice)
    monsters = (*quest.monsters, Monster(quest.position, kind))
    return meet(realm, replace(quest, monsters=monsters, lurking=quest.lurking - 1), how)


def meet(realm: Realm, quest: Quest, how: How) -> Outcome[Quest]:
    monster = quest.monster_at(quest.position)
    if monster is None:
        return Outcome(quest, [])
    foe = bands.ranked(monster.kind, quest.party.level)
    return Outcome(quest, [Sighted(foe, how, realm.terrain_at(quest.position))])
