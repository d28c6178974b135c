"""This draws heroes, on the roster and on a mission."""

from rich.console import Group, RenderableType
from rich.text import Text

from swingy_web.console import perils
from swingy_web.console.drawing import frames
from swingy_web.console.text import clock, counted, title
from swingy_web.game.core.views.stakes import Stakes
from swingy_web.schemas.heroes import Hero, HeroClass
from swingy_web.schemas.missions import Member, Mission
from swingy_web.schemas.things import Shop

_BAR = 14


def standing(hero: Hero | Member) -> str:
    return f"Level {hero.level} {title(hero.hero_class)}"


def stats(of: Hero | HeroClass) -> str:
    return (
        f"Attack {of.attack}, defense {of.defense}, {of.hit_points} hit points, "
        f"{of.mana} mana, speed {of.speed}"
    )


def sheet(shop: Shop, special: str) -> str:
    hero = shop.hero
    goal = f", next level at {hero.next_level_at:,}" if hero.next_level_at else ""
    gear = (it.name if it.kind == "relic" else f"{it.name} ({it.text})" for it in shop.worn)
    worn = ", ".join(gear) or "nothing"
    return (
        f"{standing(hero)}. {special}\n{stats(hero)}\nExperience {hero.experience:,}{goal}\n"
        f"{hero.gold:,} gold, {counted(len(hero.pack), 'thing')} in the pack\nWorn: {worn}"
    )


def awaited(mission: Mission) -> str:
    """In co-op this says whose order is awaited, and whether the viewer's hero acts alone."""
    if not mission.is_coop:
        return ""
    told = []
    if mission.waiting_for is not None:
        told.append(f"Waiting for {mission.party[mission.waiting_for].name}'s order.")
    elif mission.battle:
        told.append(f"Your order for {mission.battle.fighters[mission.battle.order[0]].name}.")
    if mission.own.away:
        told.append("Your hero acts alone: “resume” takes over.")
    return " ".join(told)


def at_stake(mission: Mission) -> str:
    stakes = mission.stakes
    peril = f"Peril {mission.peril}. " * bool(mission.peril)
    left = f"{clock(mission.seconds_left)} left. " if mission.seconds_left else ""
    return f"{left}{peril}{stakes.heading}: {figures(stakes) or stakes.text.removesuffix('.')}"


def stakes_in_full(mission: Mission) -> str:
    stakes = mission.stakes
    told = stakes.text if stakes.figures else "", f"If you abandon: {stakes.abandon}"
    return "\n\n".join(
        filter(None, [f"{at_stake(mission)}.", *told, perils.rules(mission.hazards)])
    )


def figures(stakes: Stakes) -> str:
    return ", ".join(f"{each.name} {each.amount:,}" for each in stakes.figures)


def panel(mission: Mission) -> RenderableType:
    """A lone hero is shown in full, and each hero of a party by a name and a bar."""
    lines = []
    for hero in mission.party:
        name = frames.line(hero.name, "bold cyan")
        if len(mission.party) > 1:
            name.truncate(_BAR, pad=True)
            lines.append(name + frames.health(hero.hit_points, hero.max_hit_points, 8, " "))
            continue
        start, goal = hero.level_began_at, hero.next_level_at or hero.experience
        experience = frames.bar(hero.experience - start, goal - start, _BAR, "blue")
        lines += [
            name,
            Text(f"{standing(hero)}, {hero.gold:,} gold"),
            frames.health(hero.hit_points, hero.max_hit_points, _BAR),
            Text.assemble("XP ", experience, f" {hero.experience}/{goal}"),
            Text(f"Attack {hero.attack}  Defense {hero.defense}"),
        ]
    if mission.is_coop:
        lines.append(frames.line(f"{mission.own.gold:,} gold · You are {mission.own.name}"))
    return Group(*lines, Text(at_stake(mission), "yellow"))


def in_words(mission: Mission) -> str:
    heroes = " ".join(
        f"{hero.name}: level {hero.level}, {hero.hit_points}/{hero.max_hit_points} hit points, "
        f"{hero.experience:,} experience, {hero.gold:,} gold."
        for hero in mission.party
    )
    is_news = mission.tally.score or mission.mode or mission.peril or not mission.tally.ranked
    return f"{heroes} {at_stake(mission)}." if is_news else heroes
