"""A mission's screen, chosen by what the mission holds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from swingy_web.console.drawing import (
    arena,
    battle,
    choices,
    fight,
    frames,
    land,
    party,
    quest,
    siege,
)
from swingy_web.console.drawing.choices import Choice
from swingy_web.console.replies.mission import Event, Mission
from swingy_web.console.text import title

_MAP_WIDTH, _MAP_HEIGHT = 45, 14

Stage = Callable[[Mission, int | None], RenderableType]


class Scene(NamedTuple):
    """`stage` tops the screen, with `caption` under it, and `words` is the same for pipes.

    `stage` and `options` are also told the fighter aimed at. With no options, the arrows walk.
    `staged` are the types of event that the stage tells, and the story need not.
    """

    stage: Stage
    caption: Callable[[Mission], str]
    words: Callable[[Mission], str]
    options: Callable[[Mission, int | None], list[Choice]] = choices.plain
    staged: tuple[str, ...] = ()


def _on_map(
    side: Callable[[Mission], RenderableType],
    words: Callable[[Mission], str],
    options: Callable[[Mission, int | None], list[Choice]],
) -> Scene:
    def stage(mission: Mission, target: int | None) -> RenderableType:
        both = frames.stacked(
            frames.part(land.window(mission), size=_MAP_WIDTH),
            frames.part(Group(party.panel(mission), "", side(mission))),
            splitter="row",
        )
        return frames.Tall(both, _MAP_HEIGHT)

    return Scene(
        stage, lambda _: land.LEGEND, lambda each: f"{party.in_words(each)}\n{words(each)}", options
    )


# By field of the mission. The first that it holds is drawn.
SCENES = {
    "battle": Scene(battle.stage, battle.caption, battle.in_words, battle.options),
    "arena": Scene(arena.stage, arena.caption, arena.in_words, arena.options, ("announced",)),
    "quest": _on_map(quest.side, quest.in_words, quest.options)._replace(caption=quest.caption),
    "siege": Scene(siege.stage, lambda _: siege.LEGEND, siege.in_words, siege.options),
    "encounter": _on_map(fight.forecast, fight.forecast_in_words, choices.plain),
    "map": _on_map(land.in_sight, land.in_words, choices.unless_walking),
}
_BARE = Scene(lambda mission, _: party.panel(mission), lambda _: "", party.in_words)


def heading(mission: Mission) -> str:
    return f"{mission.title or f'The {title(mission.kind)}'}, turn {mission.turn}"


def options(mission: Mission, aim: int | None = None) -> list[Choice]:
    return choices.for_a_find(mission) if mission.loot else _scene(mission).options(mission, aim)


def picture(
    mission: Mission,
    chronicle: Sequence[Event],
    offered: Sequence[Choice],
    chosen: int,
    notice: str,
) -> RenderableType:
    scene = _scene(mission)
    top = Group(
        scene.stage(mission, offered[chosen].target if offered else None),
        Rule(Text(scene.caption(mission)), style="dim"),
    )
    foot: list[RenderableType] = [Text(choices.find(mission), "bold green")] if mission.loot else []
    foot += [frames.line(awaited, "bold yellow")] if (awaited := party.awaited(mission)) else []
    foot += [choices.draw(offered, chosen)] if offered else []
    story = frames.told([each for each in chronicle if each.get("type") not in scene.staged])
    body = frames.Sandwich(top, frames.Scroll(story, frames.END), Group(*foot))
    keys = "Arrows and Enter choose" if offered else "Arrows walk"
    if mission.siege:
        keys = "Arrows move and shoot · Enter shoots · k secondary"
    elif any(each.targets for each in offered):
        keys = "Up, Down choose · Left, Right aim · Enter acts"
    else:
        keys += f", or type a command · pack{' · map' * bool(mission.map)}"
    if mission.is_shared:
        keys = keys.replace(", or type a command", "") + " · signal"
    keys += " · help · Esc menu" + " · exit" * (not mission.is_shared)
    return frames.framed(heading(mission), body, keys, notice)


def in_words(mission: Mission) -> str:
    aimed = {each.command for each in mission.battle.options} if mission.battle else set()
    commands = [each for each in choices.commands(mission) if " " not in each or each not in aimed]
    if mission.siege:  # Any move goes with any shot, so the pairs would only be noise.
        commands = [each for each in commands if " " not in each]
    lines = [f"Turn {mission.turn}. {_scene(mission).words(mission)}", choices.find(mission)]
    commands += ["signal", "wait"] * mission.is_shared
    lines.append(party.awaited(mission))
    return "\n".join(filter(None, [*lines, f"Commands: {', '.join(commands)}."]))


def _scene(mission: Mission) -> Scene:
    return next((scene for held, scene in SCENES.items() if getattr(mission, held)), _BARE)
