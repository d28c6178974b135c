"""Heroes: on the roster, and on a mission."""

from rich.console import Group, RenderableType
from rich.text import Text

from swingy_web.console.drawing import frames
from swingy_web.console.replies import Character, Hero, HeroClass, Mission
from swingy_web.console.text import title

_BAR = 14


def standing(hero: Character) -> str:
    return f"Level {hero.level} {title(hero.hero_class)}"


def stats(of: Character | HeroClass) -> str:
    return f"Attack {of.attack}, defense {of.defense}, {of.hit_points} hit points"


def sheet(hero: Hero) -> str:
    goal = f", next level at {hero.next_level_at:,}" if hero.next_level_at else ""
    return f"{standing(hero)}\n{stats(hero)}\nExperience {hero.experience:,}{goal}"


def panel(mission: Mission) -> RenderableType:
    """A lone hero in full. Each of a party gets a name and a bar."""
    lines = []
    for hero in mission.party:
        health = frames.health(hero.hit_points, hero.max_hit_points, _BAR)
        lines.append(frames.line(hero.name, "bold cyan"))
        if len(mission.party) > 1:
            lines.append(health)
            continue
        start, goal = hero.level_began_at, hero.next_level_at or hero.experience
        experience = frames.bar(hero.experience - start, goal - start, _BAR, "blue")
        lines += [
            Text(standing(hero)),
            health,
            Text.assemble("XP ", experience, f" {hero.experience}/{goal}"),
            Text(f"Attack {hero.attack}  Defense {hero.defense}"),
        ]
    tally = mission.tally
    return Group(*lines, frames.line(f"At stake: score {tally.score}, +{tally.bonus} XP", "yellow"))


def in_words(mission: Mission) -> str:
    return " ".join(
        f"{hero.name}: level {hero.level}, {hero.hit_points}/{hero.max_hit_points} hit points, "
        f"{hero.experience:,} experience."
        for hero in mission.party
    )
