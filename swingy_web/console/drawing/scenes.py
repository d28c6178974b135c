"""A mission's screen, chosen by what the mission holds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from swingy_web.console.drawing import fight, frames, land, party
from swingy_web.console.replies import Event, Mission
from swingy_web.console.text import title

_STAGE_WIDTH, _STAGE_HEIGHT = 45, 14


class Scene(NamedTuple):
    """`stage` fills the left of the screen, `side` goes under the party, `words` is for pipes."""

    stage: Callable[[Mission], RenderableType]
    side: Callable[[Mission], RenderableType]
    words: Callable[[Mission], str]


# By field of the mission. The first that it holds is drawn.
SCENES = {
    "encounter": Scene(land.window, fight.forecast, fight.forecast_in_words),
    "map": Scene(land.window, land.in_sight, land.in_words),
}
_BARE = Scene(lambda _: "", lambda _: "", lambda _: "")


def heading(mission: Mission) -> str:
    return f"The {title(mission.kind)}, turn {mission.turn}"


def picture(
    mission: Mission, chronicle: Sequence[Event], choices: Sequence[str], chosen: int, notice: str
) -> RenderableType:
    scene = _scene(mission)
    top = frames.stacked(
        frames.part(scene.stage(mission), size=_STAGE_WIDTH),
        frames.part(Group(party.panel(mission), "", scene.side(mission))),
        splitter="row",
    )
    top.size = _STAGE_HEIGHT
    story = Group(frames.told(chronicle), *([_buttons(choices, chosen)] if choices else []))
    body = frames.stacked(
        top,
        frames.part(Rule(Text(land.LEGEND if mission.map else "", "dim"), style="dim"), size=1),
        frames.part(frames.Scroll(story, frames.END)),
    )
    keys = "Arrows and Enter choose" if choices else "Arrows walk"
    hint = f"{keys}, or type a command · help · map · Esc menu · exit"
    return frames.framed(heading(mission), body, hint, notice)


def in_words(mission: Mission) -> str:
    lines = [f"Turn {mission.turn}. {party.in_words(mission)}", _scene(mission).words(mission)]
    return "\n".join(filter(None, [*lines, f"Commands: {', '.join(mission.commands)}."]))


def _scene(mission: Mission) -> Scene:
    return next((scene for held, scene in SCENES.items() if getattr(mission, held)), _BARE)


def _buttons(choices: Sequence[str], chosen: int) -> Text:
    return Text(" ").join(
        Text(f"[ {each} ]", "bold reverse") if index == chosen else Text(f"  {each}  ")
        for index, each in enumerate(choices)
    )
