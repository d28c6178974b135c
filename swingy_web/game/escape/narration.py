"""An Escape is put into words here: the odds, the way out and what lies around."""

from collections.abc import Sequence

from swingy_web.game.content.foes.hunter import HUNTER
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.content.terrain import MIST, TERRAIN
from swingy_web.game.core.grid import Cell, Direction, distance
from swingy_web.game.core.views.land import SHRINE, Encounter, MapView, Threat
from swingy_web.game.escape.sentences import price
from swingy_web.game.escape.themes import THEMES
from swingy_web.game.escape.view_types import EscapeView, GuardView, SiteView
from swingy_web.game.narration.hints import is_badly_hurt, is_learning
from swingy_web.game.narration.narrator import Narrator
from swingy_web.game.narration.words import bearing, counted, percent, villain_title

_MOST_TOLD = 6
_HUNTER_IS_NEAR = 10  # From here on, a screen reader hears the count with each step.


class EscapeNarrator(Narrator[EscapeView]):
    help = (
        "Move with north, east, south or west (n, e, s, w), or travel X Y to walk to a cell.\n"
        "Facing a villain: fight or run. A warden is fought by orders, or with auto.\n"
        "From level 3: power, power north or power X Y. On or beside a road: road."
    )

    def progress(self, view: EscapeView) -> str:
        assert view.map
        theme = f"{THEMES[view.outlook.theme].name}. " if view.outlook else ""
        return theme + way_out(view.map, briefly=bool(theme))

    def question(self, view: EscapeView, names: Sequence[str]) -> list[str]:
        if view.guard:
            return [
                f"{_guard(view.guard)}. Fight by orders, auto, or run, which works half the time."
            ]
        if altar := view.altar:
            return [f"Any one boon costs {price(altar.price or 'gold', altar.amount)}."]
        if not view.encounter:
            return []
        prize = view.outlook and view.outlook.prize
        return [odds(view.encounter), *[f"A win drops {prize}."] * bool(prize)]

    def surroundings(self, view: EscapeView) -> list[str]:
        land = view.map
        assert land
        place = f"You stand at {land.hero[0]} {land.hero[1]}. {way_out(land)}"
        return [place, *_means(view), *(_sights(view, land) or ["Nothing stirs nearby."])]

    def next_steps(self, view: EscapeView, *, fought: bool) -> list[str]:
        assert view.map
        if "north" not in view.commands:
            return []
        told = [f"{view.party[0].hit_points} hit points left."] if fought else []
        told += [f"To the {way}, {what}." for way, what in _beside(view, view.map).items()]
        if "road" in view.commands:
            told.append("A road leads on.")
        hunter_in = view.outlook.hunter_in if view.outlook else None
        if hunter_in is not None and hunter_in <= _HUNTER_IS_NEAR:
            told.append(f"{hunt(hunter_in)}.")
        return [*told, way_out(view.map)]

    def hint(self, view: EscapeView, turn: int) -> str:
        if view.battle or not is_learning(view):
            return ""
        if view.encounter:
            first = not view.party[0].experience
            return "Wounds last until the mission ends. Can you afford this one?" if first else ""
        return _on_a_map(view, turn)


def _on_a_map(view: EscapeView, turn: int) -> str:
    assert view.map
    hero = view.party[0]
    if is_badly_hurt(hero) and any(thing.kind == SHRINE for thing in view.map.things):
        return "The shrine heals you fully, once. So does a new level."
    if hero.experience > view.tally.experience:
        return ""
    if view.tally.beaten:
        return "You could leave now. Or stay: three Demons bring a level."
    if turn:
        return "No way out is free of a fight. Step on a Demon (V): the others can kill you."
    return "Reach any golden border. Walk with the arrows, or pick a cell."


def odds(encounter: Encounter) -> str:
    return (
        f"Fight: {percent(encounter.win_chance)} to win, about "
        f"{counted(encounter.wounds, 'hit point')} lost, {encounter.experience:,} experience. "
        f"Run: {percent(encounter.run_chance)} to get away."
    )


def title(threat: Threat) -> str:
    return "The Hunter" if threat.kind == HUNTER.id else villain_title(threat.kind, threat.rank)


def hunt(steps: int) -> str:
    return f"Hunter wakes in {counted(steps, 'step')}" if steps else "The Hunter is awake"


def site_words(site: SiteView) -> str:
    if site.price:
        return f"an altar: a boon for {price(site.price, site.amount)}"
    if site.kind == GRAVE.id:
        return "a grave: beat its guard to avenge it"
    return f"a {site.kind}, shut while its guard stands" if site.shut else f"an open {site.kind}"


def power_note(view: EscapeView) -> str:
    """These few words give the power's price, or the reason why it cannot be used."""
    assert view.outlook and view.outlook.power
    power = view.outlook.power
    if view.party[0].mana < power.mana:
        return f"needs {power.mana} mana"
    if power.targets:
        belts = counted(power.belts_left, "belt") if power.belts_left else "no belts"
        return f"{power.mana} mana, {belts}"
    return "none in reach" if power.belts_left else "no more belts"


def _means(view: EscapeView) -> list[str]:
    """These tell of the Hunter, the road and the power."""
    if not (outlook := view.outlook):
        return []
    told = [] if outlook.hunter_in is None else [f"{hunt(outlook.hunter_in)}."]
    told += ["A road leads on from here."] * ("road" in view.commands)
    if power := outlook.power:
        left = counted(power.belts_left, "more belt")
        told.append(
            f"Your power, {power.name}, takes {power.mana} mana and works on {left}: {power.text}"
        )
    return told


def way_out(land: MapView, *, briefly: bool = False) -> str:
    x, y = land.hero
    steps = dict(zip(Direction, (y, land.width - 1 - x, land.height - 1 - y, x), strict=True))
    way = min(steps, key=steps.__getitem__)
    if not steps[way]:
        return "This is the border."
    return f"{'Border:' if briefly else 'The nearest border is'} {steps[way]} {way}."


def _beside(view: EscapeView, land: MapView) -> dict[Direction, str]:
    """This says what a step each way would meet, where it would meet anything."""
    found = {cell: "mist" for cell in _mist(land) if distance(cell, land.hero) == 1}
    found |= _places(view, land)
    for thing, threat in land.villains():
        if distance((thing.x, thing.y), land.hero) == 1:
            found[thing.x, thing.y] = _villain(threat)
    return {way: found[way.step(land.hero)] for way in Direction if way.step(land.hero) in found}


def _sights(view: EscapeView, land: MapView) -> list[str]:
    def nearest(cells: list[Cell]) -> list[Cell]:
        return sorted(cells, key=lambda cell: distance(cell, land.hero))

    villains = {(thing.x, thing.y): threat for thing, threat in land.villains()}
    places = _places(view, land)
    sights = [(cell, _villain(villains[cell])) for cell in nearest(list(villains))[:_MOST_TOLD]]
    sights += [(cell, places[cell]) for cell in nearest(list(places))[:5]]
    sights += [(cell, TERRAIN[MIST]) for cell in nearest(_mist(land))[:1]]
    told = [f"{bearing(land.hero, cell).capitalize()}: {what}." for cell, what in sights]
    if len(villains) > _MOST_TOLD:
        told.append(f"Further off: {counted(len(villains) - _MOST_TOLD, 'more villain')}.")
    return told


def _places(view: EscapeView, land: MapView) -> dict[Cell, str]:
    places = {(thing.x, thing.y): f"a {thing.kind}" for thing in land.things if not thing.rank}
    if view.outlook:
        places |= {each.cell: site_words(each) for each in view.outlook.sites}
        places |= {each.cell: _guard(each) for each in view.outlook.guards}
    return places


def _guard(guard: GuardView) -> str:
    return f"{guard.title}, {guard.rating}"


def _villain(threat: Threat) -> str:
    name = "the Hunter" if threat.kind == HUNTER.id else f"a {title(threat)}"
    return f"{name}, {threat.rating}, {percent(threat.win_chance)} to win"


def _mist(land: MapView) -> list[Cell]:
    return [
        (x, y)
        for y, row in enumerate(land.rows, land.origin[1])
        if MIST in row
        for x, letter in enumerate(row, land.origin[0])
        if letter == MIST
    ]
