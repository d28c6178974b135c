"""Answers to the commands that cost no turn, and a turn's summary for those who cannot see it."""

from swingy_web.game.commands import Aside
from swingy_web.game.content.terrain import MIST, TERRAIN
from swingy_web.game.grid import Cell, Direction, distance
from swingy_web.game.views import SHRINE, Encounter, MapView, Threat, View
from swingy_web.telling.words import bearing, counted, percent, villain_title

_MOST_TOLD = 6

HELP = (
    "Move with north, east, south or west (n, e, s, w), or travel X Y to walk to a cell. "
    "Facing a villain: fight or run. abandon gives the mission up. "
    "look, map, inventory, help and exit cost no turn."
)


def answer(aside: Aside, view: View) -> str:
    match aside:
        case Aside.LOOK:
            return look(view)
        case Aside.MAP:
            return "This is all that you know of the land."
        case Aside.INVENTORY:
            return "Your pack is empty."
        case Aside.HELP:
            return HELP
        case Aside.EXIT:
            return "The mission will wait for you."


def look(view: View) -> str:
    """What lies around, nearest first, with direction and distance."""
    land, hero = view.map, view.party[0]
    sentences = [f"You have {hero.hit_points} of {hero.max_hit_points} hit points."]
    if view.encounter:
        sentences.append(odds(view.encounter))
    if land:
        sentences.append(f"You stand at {land.hero[0]} {land.hero[1]}. {way_out(land)}")
        sentences += _sights(land) or ["Nothing stirs nearby."]
    return "\n".join(sentences)


def odds(encounter: Encounter) -> str:
    return (
        f"Fight: {percent(encounter.win_chance)} to win, about "
        f"{counted(encounter.wounds, 'hit point')} lost, {encounter.experience:,} experience. "
        f"Run: {percent(encounter.run_chance)} to get away."
    )


def way_out(land: MapView) -> str:
    x, y = land.hero
    steps = dict(zip(Direction, (y, land.width - 1 - x, land.height - 1 - y, x), strict=True))
    way = min(steps, key=steps.__getitem__)
    return f"The nearest border is {steps[way]} {way}." if steps[way] else "This is the border."


def next_steps(land: MapView) -> dict[Direction, str]:
    """What a step each way would meet, where it would meet anything."""
    found = {cell: "mist" for cell in _mist(land) if distance(cell, land.hero) == 1}
    found |= {(thing.x, thing.y): "a shrine" for thing in land.things if thing.kind == SHRINE}
    for thing, threat in land.villains():
        if distance((thing.x, thing.y), land.hero) == 1:
            found[thing.x, thing.y] = _villain(threat)
    return {way: found[way.step(land.hero)] for way in Direction if way.step(land.hero) in found}


def _sights(land: MapView) -> list[str]:
    def nearest(cells: list[Cell]) -> list[Cell]:
        return sorted(cells, key=lambda cell: distance(cell, land.hero))

    villains = {(thing.x, thing.y): threat for thing, threat in land.villains()}
    shrines = [(thing.x, thing.y) for thing in land.things if thing.kind == SHRINE]
    sights = [(cell, _villain(villains[cell])) for cell in nearest(list(villains))[:_MOST_TOLD]]
    sights += [(cell, "a shrine") for cell in nearest(shrines)[:2]]
    sights += [(cell, TERRAIN[MIST]) for cell in nearest(_mist(land))[:1]]
    told = [f"{bearing(land.hero, cell).capitalize()}: {what}." for cell, what in sights]
    if len(villains) > _MOST_TOLD:
        told.append(f"Further off: {counted(len(villains) - _MOST_TOLD, 'more villain')}.")
    return told


def _villain(threat: Threat) -> str:
    title = villain_title(threat.kind, threat.rank)
    return f"a {title}, {threat.rating}, {percent(threat.win_chance)} to win"


def _mist(land: MapView) -> list[Cell]:
    return [
        (x, y)
        for y, row in enumerate(land.rows, land.origin[1])
        if MIST in row
        for x, letter in enumerate(row, land.origin[0])
        if letter == MIST
    ]
