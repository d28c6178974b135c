"""A mission's screen is put together here, around the scene that its kind chooses."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from swingy_web.console.drawing import boons, choices, frames, party
from swingy_web.console.drawing.choices import Choice
from swingy_web.console.drawing.scene import Scene
from swingy_web.console.kinds import kind_of
from swingy_web.console.text import counted, title
from swingy_web.schemas.missions import Event, Mission


def heading(mission: Mission) -> str:
    held = f", {counted(len(mission.boons), 'boon')} (i)" if mission.boons else ""
    return f"{mission.title or f'The {title(mission.kind)}'}, turn {mission.turn}{held}"


def options(mission: Mission, aim: int | None = None) -> list[Choice]:
    if mission.loot:
        return choices.for_a_find(mission)
    if kind_of(mission.kind).offer_is_typed(mission):
        return []
    offered = _scene(mission).options(mission, aim)
    return boons.first(offered or choices.plain(mission)) if mission.offer else offered


def picture(
    mission: Mission,
    chronicle: Sequence[Event],
    offered: Sequence[Choice],
    chosen: int,
    notice: str,
) -> RenderableType:
    scene = _scene(mission)
    if mission.offer and not mission.loot:
        scene = scene._replace(
            stage=lambda *_: boons.stage(mission), caption=lambda _: boons.CAPTION
        )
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
    if kind_of(mission.kind).offer_is_typed(mission):
        keys = "Type 1, 2 or 3 for a boon, or wait for none"
    elif not offered and (own_keys := kind_of(mission.kind).walking_keys):
        keys = own_keys
    elif any(each.targets for each in offered):
        keys = "Up, Down choose · Left, Right aim · Enter acts"
    else:
        keys += f", or type a command · pack{' · map' * bool(mission.map)}"
    if mission.is_coop:
        keys = keys.replace(", or type a command", "") + " · signal · say"
    keys += " · help · Esc menu" + " · exit" * (not mission.is_coop)
    return frames.framed(heading(mission), body, keys, notice)


def in_words(mission: Mission) -> str:
    aimed = {each.command for each in mission.battle.options} if mission.battle else set()
    listed = kind_of(mission.kind).commands(mission)
    commands = [each for each in listed if " " not in each or each not in aimed]
    lines = [f"Turn {mission.turn}. {_scene(mission).words(mission)}", choices.find(mission)]
    commands += ["say", "signal", "wait"] * mission.is_coop
    lines += [boons.in_words(mission), party.awaited(mission)]
    return "\n".join(filter(None, [*lines, f"Commands: {', '.join(commands)}."]))


def _scene(mission: Mission) -> Scene:
    return kind_of(mission.kind).scene(mission)
