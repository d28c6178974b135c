"""A Siege's field is drawn as SVG here. A template would be too slow at eight steps a second.

All that moves has a lasting id, and `data-moved` for the scripts that carry its motion on.
"""

from functools import lru_cache
from math import atan2, degrees

from markupsafe import Markup, escape

from swingy_web.game.siege.content import ABSURD, PRIZES, Mark
from swingy_web.game.siege.view_types import (
    Drop,
    Figure,
    Flash,
    ShotView,
    SiegeMissionView,
    SiegeView,
    ZoneView,
)
from swingy_web.missions.screens import Screen
from swingy_web.server import pictures

_HEALTH_WIDTH, _WALL_HEIGHT = 84, 62
_MOST_FLASHES = 16
_MINOR_FLASHES = "shot", "hit", "dust"
_LAST_STEPS_OF_A_DROP = 16
_SHOWN_BY_MOTION = "jumped", "winding", "lunging"


def facts(siege: SiegeView) -> Markup:
    """The scripts need these to play ahead of the server."""
    return Markup(
        f'data-step="{siege.step}" data-wave="{siege.wave}" data-rate="{siege.rate}" '
        f'data-pace="{siege.pace}" data-margin="{siege.margin}" data-look="{siege.shot_look}" '
        f'data-speed="{siege.shot_speed}" data-reach="{siege.reach}"'
    )


def wall(siege: SiegeView) -> Markup:
    stone = siege.side // siege.most_stones
    strip = f'y="{siege.side - _WALL_HEIGHT}" height="{_WALL_HEIGHT}"'
    first = (siege.most_stones - siege.stones) // 2  # It crumbles from both ends.
    return Markup(
        f'<rect {strip} width="100%" fill="url(#p-rubble)"/><rect id="wall" {strip} '
        f'x="{first * stone}" width="{siege.stones * stone}" fill="url(#p-stone)"/>'
    )


def ground(siege: SiegeView) -> Markup:
    return Markup("".join([*map(_zone, siege.zones), *map(_drop, siege.drops)]))


def figures(siege: SiegeView) -> Markup:
    boss = siege.boss and siege.boss.id
    drawn = [
        _figure(each, "raider boss" if each.id == boss else "raider") for each in siege.villains
    ]
    drawn += [_figure(each, "ally") for each in siege.army[:0:-1]]
    drawn += [_figure(each, f"leader {siege.aura or ''}") for each in siege.army[:1]]
    return Markup("".join(drawn))


def shots(siege: SiegeView) -> Markup:
    return Markup("".join(map(_shot, siege.shots)))


def flashes(screen: Screen) -> Markup:
    """Every step of a batch has its own. Where they are too many, the minor ones give way."""
    views = [each for each in (*screen.passed, screen.view) if isinstance(each, SiegeMissionView)]
    flashed = [flash for view in views for flash in view.siege.flashes]
    flashed.sort(key=lambda flash: flash.look not in _MINOR_FLASHES)
    return Markup("".join(map(_flash, flashed[-_MOST_FLASHES:])))


def _placed(thing: Figure | ShotView | Drop | ZoneView) -> str:
    return f'id="f{thing.id}" transform="translate({thing.x} {thing.y})"'


def _moving(thing: Figure | ShotView) -> str:
    return f'{_placed(thing)} data-moved="{thing.dx} {thing.dy}"'


def _classed(name: str, due_in: int) -> str:
    """A thing is only a warning for `due_in` more steps."""
    return f'class="{name} due" data-due="{due_in}"' if due_in else f'class="{name}"'


def _zone(zone: ZoneView) -> str:
    classed = _classed(f"zone {zone.look}", zone.due_in)
    # The scripts need to know for how long a web will slow the hero.
    ends = f' data-ends="{zone.due_in + zone.steps_left}"' * (zone.look == "web")
    return f'<circle {_placed(zone)} {classed}{ends} r="{zone.radius}"/>'


def _drop(drop: Drop) -> str:
    fading = " fading" * (drop.steps_left <= _LAST_STEPS_OF_A_DROP)
    picture = pictures.address(PRIZES[drop.look].icon)
    return (
        f'<g {_placed(drop)} class="drop {drop.look}{fading}"><path d="M0-50L50 0 0 50-50 0z"/>'
        f'<use href="{picture}" x="-25" y="-25" width="50" height="50"/></g>'
    )


def _figure(figure: Figure, side: str) -> str:
    picture = pictures.address(figure.kind)
    token = _token(picture, figure.letter, figure.marks, figure.states, figure.name, side)
    health = -(-_HEALTH_WIDTH * figure.hit_points // figure.max_hit_points)
    return f'<g {_moving(figure)}{token}<path class="life" d="M-42-62h{health}"/></g>'


@lru_cache(maxsize=512)
def _token(
    picture: str,
    letter: str,
    marks: tuple[Mark, ...],
    states: tuple[str, ...],
    name: str | None,
    side: str,
) -> str:
    absurd = [mark for mark in marks if mark in ABSURD]
    shapes = [mark for mark in marks if mark not in ABSURD] + ["absurd"] * bool(absurd)
    shapes.sort(key="blue".__eq__)  # Its square covers the others.
    shapes += [] if "blue" in marks else [side.split()[0]]
    words = " ".join([*absurd, *(each for each in states if each not in _SHOWN_BY_MOTION)])
    return "".join(
        [
            f' class="{" ".join([side, *["blue"] * ("blue" in marks), *states])}">',
            '<circle class="aura"/>' * (side.startswith("leader") or bool(states)),
            *(f'<use href="#m-{shape}"/>' for shape in shapes),
            f'<use href="{picture}" x="-33" y="-33" width="66" height="66"/>',
            f'<use href="#m-badge"/><text x="36" y="36">{letter}</text>' * (side == "raider"),
            f'<text class="name" y="-92">{escape(name)}</text>' if name else "",
            f'<text class="name state" y="92">{words}</text>' if words else "",
            '<use href="#m-life"/>',
        ]
    )


def _shot(shot: ShotView) -> str:
    look, classed = shot.look, ""
    if shot.hostile:
        look, classed = "hostile", " " + _classed("hostile", shot.arming)
    turned = f"rotate({_angle(shot.dx, shot.dy)})"
    return f'<g {_moving(shot)}{classed}><use href="#s-{look}" transform="{turned}"/></g>'


def _flash(flash: Flash) -> str:
    if flash.look in ("hit", "hurt", "heal"):
        shape = f'<circle r="50"/><text>{"+" * (flash.look == "heal")}{flash.amount}</text>'
    elif flash.look == "convert":
        shape = '<circle r="50"/><use href="#m-blue"/><text>Joins you</text>'
    elif flash.look == "zap":
        shape = f'<path d="M0 0l{flash.dx // 2 + 24} {flash.dy // 2 - 24}L{flash.dx} {flash.dy}"/>'
    elif flash.dx or flash.dy:
        turned = f"rotate({_angle(flash.dx, flash.dy)}) scale({flash.amount / 100})"
        shape = f'<use href="#s-swing" transform="{turned}"/>'
    else:  # A breach's amount counts stones, and any other's is a radius.
        shape = f'<circle r="{max(50, flash.amount)}"/>'
    whose = "" if flash.id is None else f' data-of="{flash.id}"'
    return f'<g class="{flash.look}" transform="translate({flash.x} {flash.y})"{whose}>{shape}</g>'


def _angle(dx: int, dy: int) -> int:
    return round(degrees(atan2(dy, dx)))
