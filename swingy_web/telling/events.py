"""A sentence for each event."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from swingy_web.game import events as facts
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.events import Event, Fighter
from swingy_web.game.grid import Cell, Direction
from swingy_web.telling.words import bearing, counted, villain_title


class Line(NamedTuple):
    event: Event
    text: str

    @property
    def type(self) -> str:
        return str(self.event.__struct_config__.tag)


def tell(events: Sequence[Event], names: Sequence[str]) -> list[Line]:
    """`names` are the heroes', by seat."""
    lines = []
    fighters: Sequence[Fighter] = ()
    for event in events:
        if isinstance(event, facts.Engaged):
            fighters = event.fighters
        lines.append(Line(event, _sentence(event, names, fighters)))
    return lines


def _sentence(event: Event, names: Sequence[str], fighters: Sequence[Fighter]) -> str:
    match event:
        case facts.Began(side, belts):
            return (
                f"You wake at the heart of a land {side} cells wide, inside "
                f"{counted(belts, 'belt')} of villains. Reach any border."
            )
        case facts.Walked(path):
            return _walk(path)
        case facts.Halted():
            return "No safe way leads further."
        case facts.Met(villain, in_mist):
            title = villain_title(villain.kind, villain.rank)
            return f"A {title} {'looms out of the mist!' if in_mist else 'bars the way.'}"
        case facts.Fled(villain):
            return f"You give the {VILLAINS[villain.kind].name} the slip."
        case facts.Caught(villain):
            return f"The {VILLAINS[villain.kind].name} cuts you off. You must fight!"
        case facts.Engaged():
            return f"{_called(fighters[0], names)} faces {_called(fighters[1], names)}."
        case facts.Struck():
            return _blow(event, names, fighters)
        case facts.Beaten(villain):
            return f"The {VILLAINS[villain.kind].name} falls."
        case facts.Died(seat):
            return f"{names[seat]} falls, and the mission is lost."
        case facts.Gained(seat, experience, reason):
            cause = " for getting out alive" if reason == "victory" else ""
            return f"{names[seat]} gains {experience:,} experience{cause}."
        case facts.Levelled(seat, level):
            return f"{names[seat]} reaches level {level}, and is fully healed!"
        case facts.Prayed(_, 0):
            return "A shrine glows here. It will keep until you are wounded."
        case facts.Prayed(_, healed):
            return f"The shrine heals {counted(healed, 'hit point')}, and goes dark."
        case facts.Escaped(score):
            return f"You cross the border and are free, with a score of {score:,}."
        case facts.Abandoned():
            return "You give up the mission and turn for home."
        case _:
            assert_never(event)


def _walk(path: Sequence[Cell]) -> str:
    if len(path) == 2:
        return f"You walk {Direction.between(*path)}."
    return f"You travel {bearing(path[0], path[-1])}."


def _blow(blow: facts.Struck, names: Sequence[str], fighters: Sequence[Fighter]) -> str:
    striker, target = fighters[blow.striker], fighters[blow.target]
    verb = VILLAINS[striker.kind].verb if striker.rank else CLASSES[striker.kind].verb
    sentence = f"{_called(striker, names, 'The')} {verb} {_called(target, names)} for {blow.damage}"
    return sentence + (", a critical blow!" if blow.critical else ".")


def _called(fighter: Fighter, names: Sequence[str], article: str = "the") -> str:
    if fighter.seat is None:
        return f"{article} {VILLAINS[fighter.kind].name}"
    return names[fighter.seat]
