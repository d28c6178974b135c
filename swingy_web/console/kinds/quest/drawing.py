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
            *([Text(quest.asks[-2], "cyan")] if "parley" in mission.commands else []),
        )
    if quest.dilemma:
        answers = [_answer(each) for each in quest.dilemma.answers]
        return Group(*answers or map(Text, quest.asks))  # An older server lists no answers.
    if "visit" in mission.commands:
        return Text(quest.asks[0], "bold")
    words = "village" if quest.village else "home" + ", hunt" * ("hunt" in mission.commands)
    hint = Text(f"Type go, places, {words}", "cyan")
    return Group(Text(_place(mission)), hint, Text(land.LEGEND, "dim"))


def options(mission: Mission, aim: int | None = None) -> list[Choice]:
    """At a question, a slip of Enter gives the last answer, which cannot kill."""
    dilemma = mission.quest and mission.quest.dilemma
    if not dilemma:
        return choices.unless_walking(mission)
    terms = {each.command: each.terms for each in dilemma.answers}
    offered = (each._replace(note=terms.get(each.command, "")) for each in choices.plain(mission))
    last = dilemma.answers[-1].command if dilemma.answers else "no"
    return sorted(offered, key=lambda each: each.command != last)


def in_words(mission: Mission) -> str:
    quest = mission.quest
    assert quest
    if mission.encounter or quest.dilemma:
        return " ".join(quest.asks)
    deed = f"{quest.asks[0]}\n" if "visit" in mission.commands else ""
    return f"{_place(mission)} {land.in_words(mission)}\n{deed}{quest.next} “go” does that."


def _answer(answer: TaleAnswer) -> Text:
    if answer.barred:
        return Text(f"{answer.label}. {answer.barred}", "dim")
    return Text(f"{answer.command.removeprefix('answer ')}: {answer.label}", "bold")


def _place(mission: Mission) -> str:
    quest = mission.quest
    assert quest
    clock = "" if quest.hours is None else f" Hours to the wedding: {quest.hours}."
    return f"{title(quest.terrain)}. Keys: {len(quest.keys)} of 3.{clock}"
