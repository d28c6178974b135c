"""This draws a Siege. A cell is a row high and three columns wide. The axes count in hundreds."""

from itertools import product
from math import dist

from rich.console import Group, RenderableType
from rich.text import Text

from swingy_web.console.drawing import frames
from swingy_web.console.text import title
from swingy_web.game.siege.view_types import Figure
from swingy_web.schemas.missions import Mission
from swingy_web.schemas.siege import Siege

LEGEND = "[V] blue  ~ dodges  & relentless  | approaches  ^ melee  ! absurd"
KEY = (
    "In a Siege, H is you, @ an ally, * a villain's shot and ' yours. + is a drop, and x "
    "is ground to keep off. The arrows move and shoot, Enter alone shoots, j is shoot and k is "
    "secondary. The axes count in hundreds.\n"
    f"{LEGEND}."
)

_CELL, _COLUMNS = 100, 3
_SIGNS = {"blue": "", "dodging": "~", "relentless": "&", "approaching": "|", "melee": "^"}
_MOST_LISTED = 7


def stage(mission: Mission, target: int | None) -> RenderableType:
    assert mission.siege
    cells = mission.siege.side // _CELL
    both = frames.stacked(
        frames.part(draw(mission.siege), size=cells * _COLUMNS + 4),
        frames.part(_panel(mission.siege, mission)),
        splitter="row",
    )
    return frames.Tall(both, cells + 1)


def in_words(mission: Mission) -> str:
    assert mission.siege
    return mission.siege.text


def draw(siege: Siege) -> Text:
    cells = siege.side // _CELL
    width = cells * _COLUMNS
    grid = [[(" · "[x % _COLUMNS], "dim") for x in range(width)] for _ in range(cells)]

    def put(x: int, y: int, signs: str, style: str) -> None:
        left = max(0, min(width - len(signs), x * _COLUMNS // _CELL - len(signs) // 2))
        row = grid[max(0, min(cells - 1, y // _CELL))]
        row[left : left + len(signs)] = [(sign, style) for sign in signs]

    for zone in siege.zones:
        for x, y in product(range(_CELL // 2, siege.side, _CELL), repeat=2):
            if dist((x, y), (zone.x, zone.y)) <= zone.radius:
                put(x, y, "x", "magenta" if zone.due_in else "bold red")
    for drop in siege.drops:
        put(drop.x, drop.y, "+", "bold green")
    for shot in sorted(siege.shots, key=lambda each: each.hostile):
        put(shot.x, shot.y, *(("*", "bold red") if shot.hostile else ("'", "yellow")))
    for villain in siege.villains:
        put(villain.x, villain.y, *_token(villain))
    for ally in siege.army[1:]:
        put(ally.x, ally.y, "@", "bold cyan")
    for leader in siege.army[:1]:
        put(leader.x, leader.y, "H", "bold reverse yellow")
    axis = Text("  " + "".join(f"{x:<{_COLUMNS}}" for x in range(cells)), "dim")
    rows = (Text.assemble((f"{y:>2}", "dim"), *row) for y, row in enumerate(grid))
    return Text("\n", no_wrap=True).join([axis, *rows])


def _token(villain: Figure) -> tuple[str, str]:
    signs = "".join(dict.fromkeys(_SIGNS.get(mark, "!") for mark in villain.marks))
    if "blue" in villain.marks:
        return f"[{villain.letter}]{signs}", "bold blue"
    return villain.letter + signs, "bold red"


def _panel(siege: Siege, mission: Mission) -> RenderableType:
    secondary, tally = siege.secondary, mission.tally
    state = "ready" if secondary.ready else f"{secondary.charge}%"
    allies = " ".join(f"@{each.hit_points}" for each in siege.army[1:])
    left = siege.coming + len(siege.villains)
    return Group(
        frames.line(f"Wave {siege.wave}{', Frenzy' * siege.frenzy}: {left} left", "bold yellow"),
        *(frames.health(each.hit_points, each.max_hit_points, 12) for each in siege.army[:1]),
        Text.assemble(
            f"{secondary.name} ", frames.bar(secondary.charge, 100, 8, "blue"), f" {state}"
        ),
        frames.line(f"Allies: {allies or 'none'}"),
        frames.line(f"{tally.beaten} beaten, {tally.experience:,} XP, {tally.gold:,} gold"),
        frames.line(f"Wall: {siege.stones} of {siege.most_stones} stones"),
        frames.line(_news(siege), "bold green" if siege.drops else "bold red"),
        *map(_listed, siege.villains[:_MOST_LISTED]),
    )


def _news(siege: Siege) -> str:
    if siege.drops:
        return " ".join(f"+{each.look} {each.steps_left}" for each in siege.drops)
    boss = siege.boss
    return f"The {boss.name} comes in {boss.due_in}" if boss and boss.due_in else ""


def _listed(villain: Figure) -> Text:
    token, style = _token(villain)
    name = villain.name or title(villain.kind)
    words = " ".join(each for each in villain.states + villain.marks if each != "jumped")
    return frames.line(f"{token} {name} {villain.hit_points} {words}", style)
