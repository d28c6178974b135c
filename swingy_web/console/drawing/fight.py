"""The forecast before a fight, and its play-by-play."""

from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from swingy_web.console.drawing import frames
from swingy_web.console.drawing.land import DANGER
from swingy_web.console.replies import Mission
from swingy_web.console.text import percent, title

_SECONDS_A_LINE = 0.7
_SECONDS_TO_LINGER = 1.5
_LONGEST_SECONDS = 12


def forecast(mission: Mission) -> RenderableType:
    encounter = mission.encounter
    assert encounter
    lines = []
    for each in encounter.villains:
        _, style = DANGER.get(each.rating, ("", "bold"))
        lines += [
            Text(f"{title(each.kind, each.rank)}: {each.rating}", style),
            Text(f"Attack {each.attack} Defense {each.defense} HP {each.hit_points}"),
        ]
    chance = frames.bar(int(encounter.win_chance * 100), 100, 14, "green")
    return Group(
        *lines,
        Text.assemble("Fight ", chance, f" {percent(encounter.win_chance)} to win"),
        Text(f"      about -{encounter.wounds} HP, +{encounter.experience:,} XP"),
        Text(f"Run   {percent(encounter.run_chance)} to get away"),
    )


def forecast_in_words(mission: Mission) -> str:
    encounter = mission.encounter
    assert encounter
    villains = " ".join(
        f"{title(each.kind, each.rank)}, {each.rating}: attack {each.attack}, "
        f"defense {each.defense}, {each.hit_points} hit points."
        for each in encounter.villains
    )
    return (
        f"{villains}\nFight: {percent(encounter.win_chance)} to win, about {encounter.wounds} "
        f"hit points lost, {encounter.experience:,} experience. "
        f"Run: {percent(encounter.run_chance)} to get away."
    )


def play_by_play(mission: Mission) -> list[tuple[RenderableType, float]]:
    """A picture for each event from the first clash on, with the seconds that it stays."""
    pictures = []
    fighters: list[dict[str, Any]] = []
    for count, event in enumerate(mission.events, 1):
        match event:
            case {"type": "engaged", "fighters": list(engaged)}:
                fighters = [dict(fighter) for fighter in engaged]
            case {"type": "struck", "target": int(target), "hit_points_left": left} if fighters:
                fighters[target]["hit_points"] = left
        if fighters:
            body = frames.stacked(
                frames.part(Group("", _bars(mission, fighters)), size=len(fighters) + 2),
                frames.part(frames.Scroll(frames.told(mission.events[:count]), frames.END)),
            )
            pictures.append(frames.framed("The fight", body, "Any key skips"))
    seconds = min(_SECONDS_A_LINE, _LONGEST_SECONDS / max(1, len(pictures)))
    return [(each, _SECONDS_TO_LINGER if each is pictures[-1] else seconds) for each in pictures]


def _bars(mission: Mission, fighters: list[dict[str, Any]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True, max_width=30)
    for each in fighters:
        seat = each.get("seat")
        name = title(each["kind"], each.get("rank")) if seat is None else mission.party[seat].name
        health = frames.health(each["hit_points"], each["max_hit_points"], 30)
        table.add_row(frames.line(name, "bold"), health)
    return table
