"""Beside a Quest's map stands the place, or what is to be decided there."""

from rich.console import Group, RenderableType
from rich.text import Text

from swingy_web.console.drawing import choices, land
from swingy_web.console.drawing.choices import Choice
from swingy_web.console.text import percent, title
from swingy_web.game.quest.view_types import TaleAnswer
from swingy_web.schemas.missions import Mission


def caption(mission: Mission) -> str:
    assert mission.quest
    return mission.quest.next


def side(mission: Mission) -> RenderableType:
    quest, met = mission.quest, mission.encounter
    assert quest
    if met:
        chief, more = met.villains[0], len(met.villains) - 1
        name = title(chief.kind, chief.rank) + f" and {more} more" * bool(more)
        return Group(
            land.rated(name, chief.rating),
            Text(f"Attack {chief.attack} Defense {chief.defense} HP {chief.hit_points}"),
            Text(f"Fight for +{met.experience:,} XP"),
            Text(f"Flee  {percent(met.run_chance)} to get away"),
        )
    if quest.dilemma:
        return Group(*(_answer(each) for each in quest.dilemma.answers))
    words = "go, village" if quest.village else "go, home" + ", hunt" * ("hunt" in mission.commands)
    return Group(Text(_place(mission)), Text(f"Type {words}", "cyan"), Text(land.LEGEND, "dim"))


def options(mission: Mission, aim: int | None = None) -> list[Choice]:
    """At a question, a slip of Enter gives the last answer, which cannot kill."""
    dilemma = mission.quest and mission.quest.dilemma
    last = dilemma.answers[-1].command if dilemma else ""
    return sorted(choices.unless_walking(mission), key=lambda each: each.command != last)


def in_words(mission: Mission) -> str:
    quest = mission.quest
    assert quest
    if mission.encounter or quest.dilemma:
        return " ".join(quest.asks)
    return f"{_place(mission)} {land.in_words(mission)}\n{quest.next} “go” does that."


def _answer(answer: TaleAnswer) -> Text:
    line = Text.assemble((f"{answer.command}: {answer.label}. ", "bold"), answer.terms)
    return Text(f"{answer.label}. {answer.barred}", "dim") if answer.barred else line


def _place(mission: Mission) -> str:
    assert mission.quest
    return f"{title(mission.quest.terrain)}. Keys: {len(mission.quest.keys)} of 3."
