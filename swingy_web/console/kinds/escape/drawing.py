"""Beside an Escape's map stand the villains in sight, or the forecast of a fight."""

from msgspec import convert
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from swingy_web.console.drawing import frames, land
from swingy_web.console.text import percent, title
from swingy_web.game.escape.view_types import GuardView, Outlook
from swingy_web.schemas.missions import Mission

_MOST_IN_SIGHT = 5


def in_sight(mission: Mission) -> RenderableType:
    """This lists the nearest kinds of villain, with the easiest first."""
    known = mission.map
    assert known
    x, y = known.hero
    things = sorted(known.things, key=lambda thing: abs(thing.x - x) + abs(thing.y - y))
    kinds = {
        (each.kind, each.rank): (each, t) for each in things if (t := land.threat_of(known, each))
    }
    nearest = sorted(list(kinds.values())[:_MOST_IN_SIGHT], key=lambda each: -each[1].win_chance)
    table = Table("In sight", box=None, pad_edge=False, collapse_padding=True, expand=True)
    for heading in ("Win", "HP", "XP"):
        table.add_column(heading, justify="right")
    for thing, threat in nearest:
        table.add_row(
            Text.assemble(land.token(known, thing), " ", title(thing.kind)),
            percent(threat.win_chance), f"-{threat.wounds}", f"+{threat.experience}",
        )  # fmt: skip
    means = (Text(line, "cyan") for line in _means(mission))
    return Group(*means, table if nearest else Text("Nothing stirs.", "dim"))


def walking_in_words(mission: Mission) -> str:
    return " ".join([land.in_words(mission), *(f"{line}." for line in _means(mission))])


def _outlook(mission: Mission) -> Outlook | None:
    return convert(mission.part, Outlook) if mission.part else None


def _means(mission: Mission) -> list[str]:
    """These lines tell of the Hunter, and of the commands that are more than a step."""
    if not (outlook := _outlook(mission)):
        return []
    assert mission.map
    lines = []
    if outlook.hunter_in is not None:
        steps = outlook.hunter_in
        lines.append(f"Hunter wakes in {steps}" if steps else "The Hunter is awake")
    if (power := outlook.power) and power.targets:
        x, y = power.targets[0]
        lines.append(f"power {x} {y}: {power.name}, {power.mana} mana")
    if "road" in mission.commands:
        lines.append("road: follow it to its end")
    for site in outlook.sites if mission.offer else ():
        if site.cell == mission.map.hero:
            what = "hit points" if site.price == "blood" else site.price
            lines.append(f"A boon costs {site.amount:,} {what}")
    return lines


def _guard(mission: Mission) -> GuardView:
    outlook = _outlook(mission)
    assert outlook and mission.map
    return next(each for each in outlook.guards if each.cell == mission.map.hero)


def _prize(mission: Mission) -> list[str]:
    outlook = _outlook(mission)
    return [f"A win drops {outlook.prize}."] if outlook and outlook.prize else []


def warden(mission: Mission) -> RenderableType:
    it = _guard(mission)
    return Group(
        land.rated(it.title, it.rating),
        Text(f"Attack {it.attack} Defense {it.defense} HP {it.hit_points}"),
        Text(f"Fight by orders, +{it.experience:,} XP"),
    )


def warden_in_words(mission: Mission) -> str:
    it = _guard(mission)
    return (
        f"{it.title}, {it.rating}: attack {it.attack}, defense {it.defense}, {it.hit_points} hit "
        "points.\nFight by orders, auto, or run, which works half the time."
    )


def forecast(mission: Mission) -> RenderableType:
    encounter = mission.encounter
    assert encounter and encounter.win_chance is not None
    lines = []
    for each in encounter.villains:
        lines += [
            land.rated(title(each.kind, each.rank), each.rating),
            Text(f"Attack {each.attack} Defense {each.defense} HP {each.hit_points}"),
        ]
    chance = frames.bar(int(encounter.win_chance * 100), 100, 14, "green")
    return Group(
        *lines,
        Text.assemble("Fight ", chance, f" {percent(encounter.win_chance)} to win"),
        Text(f"      about -{encounter.wounds} HP, +{encounter.experience:,} XP"),
        Text(f"Run   {percent(encounter.run_chance)} to get away"),
        *(Text(line, "yellow") for line in _prize(mission)),
    )


def forecast_in_words(mission: Mission) -> str:
    encounter = mission.encounter
    assert encounter and encounter.win_chance is not None
    villains = " ".join(
        f"{title(each.kind, each.rank)}, {each.rating}: attack {each.attack}, "
        f"defense {each.defense}, {each.hit_points} hit points."
        for each in encounter.villains
    )
    odds = (
        f"{villains}\nFight: {percent(encounter.win_chance)} to win, about {encounter.wounds} "
        f"hit points lost, {encounter.experience:,} experience. "
        f"Run: {percent(encounter.run_chance)} to get away."
    )
    return " ".join([odds, *_prize(mission)])
